/// The look of real text.
public struct Font: Hashable, Sendable {
  /// A family's name, or `sans-serif`, `serif` or `monospace`. Other fonts stand in for characters that it lacks.
  public var family: String
  /// The height of an em, in the scene's units.
  public var size: Double
  /// From 100 to 1000: 400 is regular, and 700 bold.
  public var weight: Int
  /// Whether it slants.
  public var isItalic: Bool

  /// By default, the system's regular sans-serif.
  public init(_ family: String = "sans-serif", size: Double, weight: Int = 400, isItalic: Bool = false) {
    self.family = family
    self.size = size
    self.weight = weight
    self.isItalic = isItalic
  }
}

/// One line of real text in any script. It is never markup. In a terminal's text it becomes the terminal's characters.
public struct TextLine: Hashable, Sendable {
  /// Which part of the line stands at its anchor.
  public enum Alignment: String, CaseIterable, Sendable {
    case left, center, right

    /// The share of the width that lies left of the anchor.
    package var share: Double { Double(code) / 2 }
  }

  /// Longer text is cut, as it could not be read anyway.
  package static let longest: Int = 4096

  /// Never holds a control character.
  public let text: String
  /// A point on the baseline.
  public let anchor: Point
  /// Its look.
  public let font: Font
  /// Emoji keep their own colours, and take only its alpha.
  public let color: Color
  /// Where the anchor lies along it.
  public let alignment: Alignment

  /// Control characters are replaced by visible ones.
  public init(_ text: String, anchor: Point, font: Font, color: Color, alignment: Alignment = .left) {
    self.text = Self.fit(text)
    self.anchor = anchor
    self.font = font
    self.color = color
    self.alignment = alignment
  }

  static func fit(_ text: String) -> String { String(text.unicodeScalars.prefix(longest)).harmless }

  /// The same characters on a terminal's grid.
  package func run(on cell: Size) -> TextRun {
    let width = Double(TextRun.columns(of: text)) * cell.width
    let middleOfLetters = anchor.y - 0.35 * font.size
    let origin = Point(anchor.x - alignment.share * width, middleOfLetters - cell.height / 2)
    return TextRun(text, origin: origin, cell: cell, color: color, isBold: font.weight >= 600)
  }
}

/// The host's way to measure text. All compare as equal, so that frames do.
package struct TextRuler: Hashable, Sendable {
  let measure: @Sendable (String, Font) -> Rect?

  package init(_ measure: @escaping @Sendable (String, Font) -> Rect?) { self.measure = measure }

  package static func == (first: TextRuler, second: TextRuler) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}

extension Frame {
  /// The room that a line takes, with the left end of its baseline at zero: so `y` is negative, by its ascent.
  ///
  /// In text that is whole cells. A frame that no output has made gives an estimate.
  public func measure(_ text: String, font: Font) -> Rect {
    let line = TextLine.fit(text)
    if cell == nil, let measured = ruler?.measure(line, font) { return measured }
    let box = cell ?? Size(0.6 * font.size, 1.16 * font.size)
    return Rect(
      y: -0.35 * font.size - box.height / 2, width: Double(TextRun.columns(of: line)) * box.width, height: box.height)
  }
}

extension Scene {
  /// Writes a line of real text. `anchor` lies on its baseline.
  public mutating func write(
    _ text: String, at anchor: Point, font: Font, color: Color, alignment: TextLine.Alignment = .left
  ) {
    if !text.isEmpty {
      nodes.append(.line(TextLine(text, anchor: anchor, font: font, color: color, alignment: alignment)))
    }
  }
}
