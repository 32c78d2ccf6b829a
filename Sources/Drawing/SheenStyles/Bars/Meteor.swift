import SheenKit

/// A meteor whose tail is what is done, among stars that twinkle.
public struct Meteor: BarStyle {
  public static let summary: String = "A meteor with a long tail, among stars"
  public static let options: [StyleOption<Meteor>] = [
    .colors("colors", \.colors, "From the end of the tail to the head")
  ]

  private static let starlight: Color = .init(hex: 0xC9A227)

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x6A3DE8), Color(hex: 0x2F7BFF), Color(hex: 0x19C8E6)]) {
    self.colors = colors
  }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let (tip, head) = flight(bar)
    let columns = Double(slot.columns)
    let share = ((slot.place - tip) / (head - tip)).clamped()
    let shades = bar.frame.gradient(colors)
    let headColumn = min(slot.columns - 1, Int(((head * columns * 1e6).rounded() / 1e6).rounded(.up)) - 1)
    if slot.column == max(headColumn, bar.frame.value == nil ? 0 : -1) {
      return BarGlyph(bar.success == 1 ? "★" : "●", bar.frame.ink(shades.color(at: 1)), bold: true)
    }
    if (min(tip, head)...max(tip, head)).contains(slot.place) {
      return BarGlyph(share > 0.55 ? "━" : share > 0.25 ? "─" : "╌", bar.frame.ink(shades.color(at: share)))
    }
    guard BarState.random(slot.column) < 0.3 || slot.column == slot.columns - 1 else { return .blank }
    return bar.noise(slot.column, steps: 3) * bar.life > 0.7 ? BarGlyph("+", Self.starlight) : BarGlyph("·", bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let glow = min(box.height, box.width) / 2
    func point(_ place: Double) -> Point { Point(glow + (box.width - 2 * glow) * place, box.center.y) }
    let (tip, head) = (point(flight(bar).tip), point(flight(bar).head))
    let shades = bar.frame.gradient(colors).map(bar.frame.ink)
    let hot = shades.color(at: 1)
    let pen = Stroke(width: bar.frame.cell.map { $0.height / 8 } ?? glow / 6, cap: .round)
    scene.stroke(Path(points: [point(0), point(1)]), bar.track, pen)
    drawStars(bar, in: box, around: head, color: hot, on: &scene)

    let fading = [shades.color(at: 0).opacity(0.25 + 0.75 * bar.success)] + shades
    for (width, opacity) in [(0.5, 0.22), (0.3, 1)] where abs(head.x - tip.x) > 0.01 {
      let spread = Point(0, width * glow)
      let tail = Path(points: [tip + spread * 0.15, head + spread, head - spread, tip - spread * 0.15], closed: true)
      scene.fill(tail, .linear(from: tip, to: head, colors: fading.map { $0.opacity(opacity) }))
    }
    let halo = [1, 0.85, 0.55, 0.28, 0.11, 0.03, 0].map(hot.opacity)
    scene.fill(.circle(center: head, radius: glow), .radial(center: head, radius: glow, colors: halo))
    scene.fill(.circle(center: head, radius: 0.36 * glow), hot)
    scene.fill(.circle(center: head, radius: 0.22 * glow), Color.white.opacity(1 - bar.frame.failure))
    let burst = Easing(0.3, 1.5, 0.6, 1)(bar.success) * 0.9 * glow
    guard burst > 0 else { return }
    scene.fill(.sparkle(center: head, radius: burst), hot)
    scene.fill(.sparkle(center: head, radius: burst / 2), .white)
  }

  /// They stand clear of the path, on either side in turn, and dim as the meteor passes.
  private func drawStars(_ bar: BarState, in box: Rect, around head: Point, color: Color, on scene: inout Scene) {
    for slot in bar.slots(box.width / (1.7 * box.height)) where bar.life > 0 && bar.frame.cell == nil {
      let shift = (BarState.random(slot.column) - 0.5) * 0.5 / Double(slot.columns)
      let center = Point(box.width * (slot.place + shift), box.height * (slot.column.isMultiple(of: 2) ? 0.21 : 0.79))
      let lead = (center.x - head.x) / box.height
      let clearance = ((bar.frame.value == nil ? abs(lead) : lead) - 0.5).clamped()
      let twinkle = bar.noise(slot.column, steps: 3)
      guard clearance > 0 else { continue }
      scene.fill(
        .sparkle(center: center, radius: box.height * (0.1 + 0.1 * twinkle)),
        color.opacity((0.35 + 0.65 * twinkle) * clearance * bar.life))
    }
  }

  /// With no value it flies to and fro, and its tail is where it was a moment ago: so that shrinks as it turns.
  private func flight(_ bar: BarState) -> (tip: Double, head: Double) {
    if let value = bar.frame.value { return (0, value) }
    func place(lag: Double) -> Double { (1 - cos(2 * .pi * (bar.phase - lag))) / 2 }
    return (place(lag: 0.13) * bar.life, 1.0.mixed(with: place(lag: 0), by: bar.life))
  }
}
