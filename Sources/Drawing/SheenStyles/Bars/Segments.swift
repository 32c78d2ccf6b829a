import SheenKit

/// A row of lamps. The next one blinks.
public struct Segments: BarStyle {
  public static let summary: String = "A row of lamps; the next one blinks"
  public static let options: [StyleOption<Segments>] = [.colors("colors", \.colors, "The lamps, from left to right")]

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x00A8E0), Color(hex: 0x00CDA0)]) { self.colors = colors }

  public var keepsColors: Bool { colors != Self().colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let color = bar.color(colors, at: slot.place)
    let glow = glow(of: slot, bar)
    return glow > 0.6 ? BarGlyph("▮", color) : glow > 0.25 ? BarGlyph("▯", color) : BarGlyph("·", bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    for slot in bar.slots(box.width / (0.62 * box.height)) {
      let pitch = box.width / Double(slot.columns)
      let place = Rect(
        center: Point(box.width * slot.place, box.center.y), width: 0.74 * pitch, height: box.height * 0.84)
      let lamp = Path.rect(place, radius: pitch / 6)
      let glow = glow(of: slot, bar)
      if glow < 1 { scene.fill(lamp, bar.track) }
      if glow > 0 { scene.fill(lamp, bar.color(colors, at: slot.place).opacity(glow)) }
    }
  }

  private func glow(of slot: BarSlot, _ bar: BarState) -> Double {
    let isNext = (0..<1).contains(slot.depth) && bar.frame.value != nil
    let blink = (1 - cos(4 * .pi * bar.phase)) / 4
    return isNext ? slot.lit / 2 + blink * bar.life : slot.lit
  }
}
