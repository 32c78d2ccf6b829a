import SheenKit

/// The columns of a sound's spectrum, which dance as far as the value reaches.
public struct Equalizer: BarStyle {
  public static let summary: String = "Columns that dance like a sound's spectrum"
  public static let options: [StyleOption<Equalizer>] = [.colors("colors", \.colors, "The columns, from left to right")]

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x00C2A8), Color(hex: 0x3E8BFF), Color(hex: 0xC44DFF)]) {
    self.colors = colors
  }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    guard slot.column.isMultiple(of: 2) else { return .blank }
    return slot.lit > 0 ? .column(0.88 * height(of: slot, bar), color(of: slot, bar)) : .column(0, bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    for slot in bar.slots(3 * box.width / box.height) {
      let width = 0.55 * box.width / Double(slot.columns)
      let height = max(min(width, box.height), box.height * height(of: slot, bar) * slot.lit)
      let column = Path.capsule(Rect(center: Point(box.width * slot.place, box.center.y), width: width, height: height))
      scene.fill(column, slot.lit > 0 ? color(of: slot, bar) : bar.track)
    }
  }

  private func color(of slot: BarSlot, _ bar: BarState) -> Color {
    bar.frame.ink(bar.frame.gradient(colors).color(at: slot.place))
  }

  /// The columns come to rest in an arch after a success, and drop after a failure.
  private func height(of slot: BarSlot, _ bar: BarState) -> Double {
    let dancing = 0.65 * bar.noise(slot.column, steps: 10) + 0.35 * bar.noise(-1 - slot.column / 5, steps: 4)
    let resting = 0.2 + 0.8 * bar.success * sin(.pi * slot.place)
    return 0.2 + 0.8 * ((dancing - 0.15) / 0.7).clamped().mixed(with: resting, by: 1 - bar.life)
  }
}
