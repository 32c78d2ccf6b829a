/// A short line of monospaced text: real characters in a terminal's cells, glyphs in pixels and in SVG.
public struct TextRun: Hashable, Sendable {
  /// Never holds a control character.
  public let text: String
  /// The top left of the first cell.
  public let origin: Point
  /// The size of one cell. A wide character takes two.
  public let cell: Size
  /// The characters' colour. Nothing is drawn behind them.
  public let color: Color
  /// Blocks and braille look the same either way in images.
  public let isBold: Bool

  /// Control characters are replaced by visible ones.
  public init(_ text: String, origin: Point, cell: Size, color: Color, isBold: Bool = false) {
    self.text = text.harmless
    self.origin = origin
    self.cell = cell
    self.color = color
    self.isBold = isBold
  }

  /// How many cells `text` takes: two for each emoji or East Asian character, and none for a combining mark.
  public static func columns(of text: String) -> Int { text.reduce(0) { $0 + $1.cellWidth } }
}
