import SheenKit

/// A round glutton that eats its way along a row of pellets.
public struct Muncher: BarStyle {
  public static let summary: String = "A glutton that eats a row of pellets"
  public static let options: [StyleOption<Muncher>] = [
    .color("color", \.color, "The glutton and its trail"), .color("pellets", \.pellets, "What is left to eat"),
  ]

  private static let bitesInPeriod: Double = 6

  public var color: Color
  public var pellets: Color = .init(hex: 0x6F9BF0)

  public init(color: Color = .init(hex: 0xF2B705)) { self.color = color }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let head = min(slot.columns - 1, Int(place(bar) * Double(slot.columns)))
    let ink = bar.frame.ink(color)
    if slot.column == head { return BarGlyph(bar.life == 0 ? "●" : gape(bar) > 0.5 ? "C" : "c", ink, bold: true) }
    if slot.column < head && bar.frame.value != nil { return BarGlyph("─", ink) }
    return (slot.columns - slot.column).isMultiple(of: 2)
      ? .blank : BarGlyph("•", slot.column < head ? bar.track : pellets)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let radius = 0.46 * min(box.height, box.width)
    let center = Point(radius + (box.width - 2 * radius) * place(bar), box.center.y)
    let ink = bar.frame.ink(color)
    for slot in bar.slots(box.width / (1.7 * radius)) {
      let pellet = Point(box.width * slot.place, center.y)
      if pellet.x > center.x + bar.success * radius {
        scene.fill(.circle(center: pellet, radius: radius / 4.5), pellets)
      }
    }
    let trail = Rect(y: center.y - radius / 6, width: center.x, height: radius / 3)
    if bar.frame.value != nil {
      scene.fill(.capsule(trail), .linear(from: .zero, to: center, colors: [ink.opacity(0.3), ink]))
    }

    let jaw = 0.05 + 0.7 * gape(bar) * bar.life
    var body = Path(points: [center - Point(radius / 5, 0)])
    body.arc(center: center, radius: radius, from: jaw, sweep: 2 * (.pi - jaw))
    body.close()
    scene.fill(body, ink)
    scene.fill(.circle(center: center + Point(0.05, -0.55) * radius, radius: radius / 7), Color(hex: 0x302400))
  }

  /// With no value it eats along the row again and again.
  private func place(_ bar: BarState) -> Double { bar.frame.value ?? bar.phase.mixed(with: 1, by: 1 - bar.life) }

  private func gape(_ bar: BarState) -> Double { (1 + cos(2 * .pi * Self.bitesInPeriod * bar.phase)) / 2 }
}
