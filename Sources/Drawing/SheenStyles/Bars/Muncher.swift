import SheenKit

/// A round glutton that eats its way along a row of pellets.
public struct Muncher: BarStyle {
  public static let summary: String = "A glutton that eats a row of pellets"
  public static let options: [StyleOption<Muncher>] = [
    .color("color", \.color, "The glutton and its trail"), .color("pellets", \.pellets, "What is left to eat"),
  ]

  private static let bitesInPeriod: Double = 6
  /// With no value, a pellet starts to grow back this far behind the glutton, and is whole after as far again.
  private static let regrowth: Double = 0.18

  public var color: Color
  public var pellets: Color = .init(hex: 0x6F9BF0)

  public init(color: Color = .init(hex: 0xF2B705)) { self.color = color }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let head = min(slot.columns - 1, Int(place(bar) * Double(slot.columns)))
    if slot.column == head {
      return BarGlyph(bar.life == 0 ? "●" : gape(bar) > 0.5 ? "C" : "c", ink(at: place(bar), bar), bold: true)
    }
    if slot.column < head && bar.frame.value != nil { return BarGlyph("─", ink(at: slot.place, bar)) }
    let size = bar.frame.value == nil ? regrown(at: slot.place, bar) : 1
    return (slot.columns - slot.column).isMultiple(of: 2) || size == 0
      ? .blank : BarGlyph(size < 1 ? "·" : "•", food(bar))
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let radius = 0.46 * min(box.height, box.width)
    let isRoaming = bar.frame.value == nil
    // While it roams, it leaves on the right as it comes in on the left.
    let margin = isRoaming ? radius * (1 - bar.life) : radius
    let center = Point(margin + (box.width - 2 * margin) * place(bar), box.center.y)
    for slot in bar.slots(box.width / (1.7 * radius)) {
      let pellet = Point(box.width * slot.place, center.y)
      let lead = pellet.x - center.x + (isRoaming && pellet.x < center.x ? box.width : 0)
      let unbitten = (2 * lead / radius - 2 * bar.success).clamped()
      let size = unbitten * (isRoaming ? regrown(at: slot.place, bar) : 1)
      if size > 0 { scene.fill(.circle(center: pellet, radius: size * radius / 4.5), food(bar)) }
    }
    if !isRoaming {
      let shades = (0...8).map { ink(at: place(bar) * Double($0) / 8, bar).opacity(0.3 + 0.7 * Double($0) / 8) }
      scene.fill(
        .capsule(Rect(y: center.y - radius / 6, width: center.x, height: radius / 3)),
        .linear(from: Point(0, center.y), to: center, colors: shades))
    }
    for lap in isRoaming ? [-1.0, 0, 1] : [0] {
      let middle = center + Point(lap * box.width, 0)
      guard middle.x > -radius, middle.x < box.width + radius else { continue }
      drawGlutton(at: middle, radius: radius, bar, on: &scene)
    }
  }

  private func drawGlutton(at center: Point, radius: Double, _ bar: BarState, on scene: inout Scene) {
    let jaw = 0.05 + 0.7 * gape(bar) * bar.life
    var body = Path(points: [center - Point(radius / 5, 0)])
    body.arc(center: center, radius: radius, from: jaw, sweep: 2 * (.pi - jaw))
    body.close()
    scene.fill(body, ink(at: center.x / bar.frame.size.width, bar))
    scene.fill(.circle(center: center + Point(0.05, -0.55) * radius, radius: radius / 7), Color(hex: 0x302400))
  }

  private func ink(at place: Double, _ bar: BarState) -> Color {
    bar.frame.ink(bar.frame.gradient([color]).color(at: place), success: nil)
  }

  private func food(_ bar: BarState) -> Color { bar.frame.theme.track ?? pellets }

  /// With no value it eats along the row again and again.
  private func place(_ bar: BarState) -> Double { bar.frame.value ?? bar.phase.mixed(with: 1, by: 1 - bar.life) }

  /// From 0 to 1: the size of the pellet at a place, while it does that.
  private func regrown(at spot: Double, _ bar: BarState) -> Double {
    let behind = place(bar) - spot + (spot > place(bar) ? 1 : 0)
    return (behind / Self.regrowth - 1).clamped() * bar.life
  }

  private func gape(_ bar: BarState) -> Double { (1 + cos(2 * .pi * Self.bitesInPeriod * bar.phase)) / 2 }
}
