import SheenKit

/// The `ascii` style: an arrow of equals signs with a ripple in it, for consoles that have nothing else.
public struct Teletype: BarStyle {
  public static let name: String = "ascii"
  public static let summary: String = "An arrow in plain ASCII, for old consoles"
  public static let options: [StyleOption<Teletype>] = [.color("color", \.color, "The arrow")]

  public var color: Color

  public init(color: Color = .init(hex: 0x12A5C4)) { self.color = color }

  public var layout: Layout { Layout(isText: true) }
  public var inASCII: (any Style)? { self }

  public var keepsColors: Bool { color != Self().color }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let grey = bar.frame.track(.gray)
    guard slot.column > 0, slot.column < slot.columns - 1 else { return BarGlyph(slot.column == 0 ? "[" : "]", grey) }
    let room = Double(slot.columns - 2)
    let first = Int(bar.start * room) + 1
    let last = bar.end < 1 ? min(Int(bar.end * room) + 1, slot.columns - 2) : slot.columns - 1
    let ink = bar.color([color], at: slot.place, shining: 0)
    guard bar.end > 0, (first...max(first, last)).contains(slot.column) else { return BarGlyph(".", grey) }
    if slot.column == last { return BarGlyph(bar.frame.outcome == .failed ? "X" : ">", ink, bold: true) }
    if slot.column == first && bar.frame.value == nil && bar.life > 0 { return BarGlyph("<", ink, bold: true) }
    return BarGlyph(bar.shine(at: slot.place) > 0.8 ? "~" : "=", ink, bold: true)
  }
}
