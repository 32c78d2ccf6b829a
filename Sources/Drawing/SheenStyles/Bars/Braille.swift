import SheenKit

/// Dots that pile up one at a time, six steps to a cell.
public struct Braille: BarStyle {
  public static let summary: String = "Braille dots that pile up one at a time"
  public static let options: [StyleOption<Braille>] = [.colors("colors", \.colors, "The dots, from left to right")]

  private static let rising: [Character] = Array("⣀⣄⣆⣇⣧⣷⣿")
  private static let falling: [Character] = Array("⣀⣠⣰⣸⣼⣾⣿")

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0xFF7A1A), Color(hex: 0xFFB300)]) { self.colors = colors }

  public var layout: Layout { Layout(isText: true) }

  public var keepsColors: Bool { colors != Self().colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let steps = slot.isHead ? Self.rising : Self.falling
    let step = Int(slot.lit * Double(steps.count - 1))
    return step == 0
      ? BarGlyph(steps[0], bar.frame.track(.gray))
      : BarGlyph(steps[step], bar.color(colors, at: slot.place), bold: true)
  }
}
