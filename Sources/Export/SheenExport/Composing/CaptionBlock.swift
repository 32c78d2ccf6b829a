import SheenFonts
import SheenKit

/// The size of a caption's letters and of the box that holds it in every frame. What is too wide wraps, and what is
/// then too tall shrinks.
struct CaptionBlock: Sendable {
  /// A caption in one frame, in the lines that it was written in.
  typealias Text = [String]

  /// Of a line's room, in ems.
  private static let usual: (ascent: Double, descent: Double) = (1.01, 0.29)
  /// The ems of a line's room that its letters leave empty.
  private static let leading: Double = 0.4
  private static let shrinkingStep: Double = 0.94
  /// A size that sheen has chosen gives way by this much before the text takes another line.
  private static let leastShare: Double = 0.8
  private static let edge: Double = 1

  private(set) var font: Font
  private(set) var size: Size = .init(0, 0)
  /// These are in ems too.
  private var ascent: Double = Self.usual.ascent
  private var descent: Double = Self.usual.descent
  private var overhang: Double = 0
  private var wrapWidth: Double = .infinity
  private var lineCount: Int = 1

  /// Fits `texts` into the `room`, at `font.size` if it can. With `prefersOneLine`, it first shrinks a little.
  init(_ texts: [Text], font: Font, room: Size, prefersOneLine: Bool) throws(StyleError) {
    self.font = font
    var widest: (text: Text, ems: Double) = ([], 0.01)
    for text in texts {
      for line in text {
        let (room, ink) = try Fonts.extents(of: line, font: font)
        if room.width > widest.ems { widest = (text, room.width) }
        ascent = max(ascent, -ink.y)
        descent = max(descent, ink.maxY)
        overhang = max(overhang, -ink.x, ink.maxX - room.width)
      }
    }
    let width = max(1, room.width - 2 * Self.edge - 1)
    let onOneLine = width / (widest.ems + 2 * overhang)
    if prefersOneLine && onOneLine >= Self.leastShare * font.size { self.font.size = min(font.size, onOneLine) }
    // The widest is the quickest guide, and then all must fit.
    for judged in [[widest.text], texts] {
      while try !wrap(judged, within: width, height: room.height) { self.font.size *= Self.shrinkingStep }
    }
  }

  /// Fits `texts` into a circle.
  init(_ texts: [Text], font: Font, diameter: Double) throws(StyleError) {
    var (font, side) = (font, diameter)
    try self.init(texts, font: font, room: Size(side, side), prefersOneLine: true)
    while inkDiagonal > diameter && self.font.size >= 1 {
      side *= Self.shrinkingStep
      font.size *= Self.shrinkingStep
      self = try .init(texts, font: font, room: Size(side, side), prefersOneLine: true)
    }
  }

  private var inkDiagonal: Double {
    Point(size.width - 2 * Self.edge, size.height - Self.leading * font.size).length
  }

  private var pitch: Double { (ascent + descent) * font.size }

  /// The lines of one frame. `box` has this block's size, and `rise` is the share of its spare rows that lie above them.
  func lines(of text: Text, in box: Rect, alignment: TextLine.Alignment, rise: Double) throws(StyleError) -> [(
    text: String, anchor: Point, font: Font
  )] {
    let lines = try wrapped(text)
    // A frame that was not among the samples may need a little more.
    let inset = Self.edge + overhang * font.size
    let scale = min(
      1, Double(lineCount) / Double(lines.count), (box.width - inset) / (try widest(of: lines) * font.size))
    var fitted = font
    fitted.size *= scale
    let top =
      box.center.y - Double(lineCount) * pitch / 2 + rise * (Double(lineCount) - scale * Double(lines.count)) * pitch
    let x = box.x + inset + alignment.share * (box.width - 2 * inset)
    return lines.enumerated().map {
      ($1, Point(x, (top + scale * (Double($0) * pitch + ascent * font.size)).rounded()), fitted)
    }
  }

  /// Whether they fit.
  private mutating func wrap(_ texts: [Text], within width: Double, height: Double) throws(StyleError) -> Bool {
    wrapWidth = width / font.size - 2 * overhang + 1e-6
    var ems = 0.01
    lineCount = 1
    for text in texts {
      let lines = try wrapped(text)
      lineCount = max(lineCount, lines.count)
      ems = max(ems, try widest(of: lines))
    }
    size = Size(
      ((ems + 2 * overhang) * font.size).rounded(.up) + 2 * Self.edge, (Double(lineCount) * pitch).rounded(.up))
    return font.size < 1 || size.height <= height && ems <= wrapWidth + 0.01
  }

  private func wrapped(_ text: Text) throws(StyleError) -> [String] {
    var lines: [String] = []
    for line in text { lines += try Fonts.lines(of: line, font: font, width: wrapWidth) }
    return lines
  }

  private func widest(of lines: [String]) throws(StyleError) -> Double {
    try lines.map { line throws(StyleError) in try Fonts.extents(of: line, font: font).room.width }.max() ?? 0
  }
}
