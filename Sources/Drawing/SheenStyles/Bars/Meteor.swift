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
    let along = ((slot.place - bar.start) / (bar.end - bar.start)).clamped()
    let share = isFlyingBack(bar) ? 1 - along : along
    let color = bar.frame.ink(colors.color(at: share))
    let isHead = isFlyingBack(bar) ? slot.lit > 0 && slot.place - bar.start <= 0.5 / Double(slot.columns) : slot.isHead
    if isHead { return BarGlyph(bar.success == 1 ? "★" : "●", color, bold: true) }
    if slot.lit > 0 { return BarGlyph(share > 0.55 ? "━" : share > 0.25 ? "─" : "╌", color) }
    guard BarState.random(slot.column) < 0.3 || slot.column == slot.columns - 1 else { return .blank }
    return bar.noise(slot.column, steps: 3) * bar.life > 0.7 ? BarGlyph("+", Self.starlight) : BarGlyph("·", bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    for slot in bar.slots(2 * box.width / box.height) where slot.lit == 0 && BarState.random(slot.column) < 0.45 {
      let twinkle = bar.noise(slot.column, steps: 3) * bar.life
      let center = Point(box.width * slot.place, box.height * (0.15 + 0.7 * BarState.random(slot.column, 1)))
      scene.fill(
        .circle(center: center, radius: box.height * (0.035 + 0.035 * twinkle)),
        Color.gray.mixed(with: Self.starlight, by: twinkle))
    }
    let glow = min(box.height, box.width) / 2
    let ends = [bar.start, bar.end].map { Point(glow + (box.width - 2 * glow) * $0, box.center.y) }
    let head = isFlyingBack(bar) ? ends[0] : ends[1]
    let tip = isFlyingBack(bar) ? ends[1] : ends[0]
    let shades = colors.map(bar.frame.ink)
    let fading = [shades.color(at: 0).opacity(0.25 + 0.75 * bar.success)] + shades
    for (width, opacity) in [(0.8, 0.25), (0.42, 1)] {
      let spread = Point(0, width * glow * (1 - 0.1 * bar.noise(0, steps: 12) * bar.life))
      let tail = Path(points: [tip + spread * 0.1, head + spread, head - spread, tip - spread * 0.1], closed: true)
      scene.fill(tail, .linear(from: tip, to: head, colors: fading.map { $0.opacity(opacity) }))
    }
    let hot = shades.color(at: 1)
    scene.fill(
      .circle(center: head, radius: glow),
      .radial(center: head, radius: glow, colors: [.white, .white, hot, hot.opacity(0.45), hot.opacity(0)]))
  }

  private func isFlyingBack(_ bar: BarState) -> Bool { bar.frame.value == nil && bar.phase >= 0.5 }
}
