extension TextRun {
  /// A character with the left end of its baseline, and its room.
  package typealias Glyph = (text: String, baseline: Point, width: Double)

  /// How image outputs draw a run, so that pixels and SVG agree.
  package struct Drawing {
    /// Blocks and braille, as geometry: a font leaves seams between the first and often lacks the second.
    package var shapes: Scene = .init()
    /// The other characters. Those of a script that joins or runs from the right stay together.
    package var glyphs: [Glyph] = []
    package let fontSize: Double
  }

  // A monospace font's measures, in ems.
  private static let glyphWidth: Double = 0.602
  private static let lineHeight: Double = 1.164
  private static let baselineBelowMiddle: Double = 0.346
  /// The light, medium and dark shades, which cover a quarter, half and three quarters.
  private static let shades: ClosedRange<UInt32> = 0x2591...0x2593

  package var drawing: Drawing {
    var drawing = Drawing(fontSize: min(cell.width / Self.glyphWidth, cell.height / Self.lineHeight))
    var solid = Path()
    var x = origin.x
    var isJoining = false
    for character in text {
      let box = Rect(x: x, y: origin.y, width: cell.width, height: cell.height)
      let code = character.unicodeScalars.first?.value ?? 0
      let width = cell.width * Double(character.joinedWidth)
      if Self.shades.contains(code) {
        drawing.shapes.fill(.rect(box), color.opacity(Double(code - Self.shades.lowerBound + 1) / 4))
      } else if let outline = Self.outline(of: code, in: box) {
        solid.append(outline)
      } else if isJoining && (character == " " || Self.joins(code)), let last = drawing.glyphs.popLast() {
        drawing.glyphs.append((last.text + String(character), last.baseline, last.width + width))
      } else if character != " " {
        drawing.glyphs.append(
          (String(character), Point(x, box.center.y + drawing.fontSize * Self.baselineBelowMiddle), width))
      }
      isJoining = Self.joins(code) || isJoining && character == " "
      x += width
    }
    drawing.shapes.fill(solid, color)
    return drawing
  }

  /// From Hebrew to Myanmar, and the presentation forms of Hebrew and Arabic.
  static func joins(_ code: UInt32) -> Bool {
    (0x0590...0x109F).contains(code) || (0xFB1D...0xFEFC).contains(code)
  }

  private static func outline(of code: UInt32, in box: Rect) -> Path? {
    func eighths(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Path {
      Path.rect(Rect(x: x, y: y, width: width, height: height))
        .transformed(by: Transform(a: box.width / 8, d: box.height / 8, e: box.x, f: box.y))
    }
    switch code {
    case 0x2500: return eighths(0, 3.75, 8, 0.5)
    case 0x2501: return eighths(0, 3.4, 8, 1.2)
    case 0x2576: return eighths(4, 3.75, 4, 0.5)
    case 0x2578: return eighths(0, 3.4, 4, 1.2)
    case 0x257A: return eighths(4, 3.4, 4, 1.2)
    case 0x2580: return eighths(0, 0, 8, 4)
    case 0x2581...0x2588: return eighths(0, Double(0x2588 - code), 8, Double(code - 0x2580))
    case 0x2589...0x258F: return eighths(0, 0, Double(0x2590 - code), 8)
    case 0x2590: return eighths(4, 0, 4, 8)
    case 0x2595: return eighths(7, 0, 1, 8)
    case 0x2800...0x28FF:
      let places: [(column: Double, row: Double)] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
      var dots = Path()
      for (bit, place) in places.enumerated() where code >> bit & 1 == 1 {
        let center = Point(
          box.x + box.width * (0.27 + place.column * 0.46), box.y + box.height * (0.155 + place.row * 0.23))
        dots.append(.circle(center: center, radius: min(box.width, box.height / 2) * 0.17))
      }
      return dots
    default: return nil
    }
  }
}
