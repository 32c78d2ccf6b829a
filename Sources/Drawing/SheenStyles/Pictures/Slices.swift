import SheenKit

/// A length for each side of a picture, in its own pixels.
struct Sides {
  var top: Double = 0
  var right: Double = 0
  var bottom: Double = 0
  var left: Double = 0

  /// In a narrow box, the left and the right give way, so that half of its width is left.
  func inset(_ box: Rect, scale: Double) -> Rect {
    let across = left + right > 0 ? min(scale, box.width / 2 / (left + right)) : scale
    return Rect(
      x: box.x + (left * across).rounded(), y: box.y + (top * scale).rounded(),
      width: max(0, box.width - (left * across).rounded() - (right * across).rounded()),
      height: max(0, box.height - (top * scale).rounded() - (bottom * scale).rounded()))
  }

  func less(_ other: Sides) -> Sides {
    Sides(
      top: max(0, top - other.top), right: max(0, right - other.right), bottom: max(0, bottom - other.bottom),
      left: max(0, left - other.left))
  }
}

extension Sides {
  /// Reads one to four numbers in the order of CSS: top, right, bottom and left. Nil for empty text.
  init?(parsing text: String) throws {
    let numbers = try text.split { $0 == "," || $0.isWhitespace }.map { try Spelling.number($0) }
    guard let top = numbers.first else { return nil }
    guard numbers.count <= 4, numbers.allSatisfy((0...16_384).contains) else {
      throw UsageError(
        "'\(text)' is no set of sides", fix: "give one to four lengths, from the top clockwise, as in '4 8'")
    }
    let right = numbers.count > 1 ? numbers[1] : top
    self.init(
      top: top, right: right, bottom: numbers.count > 2 ? numbers[2] : top, left: numbers.count > 3 ? numbers[3] : right
    )
  }
}

/// A picture in nine parts: corners that keep their shape, edges that stretch one way, and a middle that stretches both.
struct Slices {
  /// A row or a column of parts: where it lies in the picture, and where it is drawn.
  private typealias Strip = (from: (start: Double, length: Double), to: (start: Double, length: Double))

  let picture: Picture
  let border: Sides
  /// The output's pixels for each of a corner's.
  let scale: Double
  /// Whether the middle column repeats, in place of stretching.
  let repeats: Bool

  /// Parts meet on whole pixels, which leaves no seam.
  func draw(over box: Rect, time: Double, crisp: Bool, on scene: inout Scene) {
    guard !picture.isBlank else { return }
    let columns = strips(picture.size.width, ends: (border.left, border.right), over: box.width, repeats: repeats)
    for row in strips(picture.size.height, ends: (border.top, border.bottom), over: box.height, repeats: false) {
      for column in columns {
        scene.draw(
          picture,
          in: Rect(x: box.x + column.to.start, y: box.y + row.to.start, width: column.to.length, height: row.to.length),
          part: Rect(x: column.from.start, y: row.from.start, width: column.from.length, height: row.from.length),
          time: time, crisp: crisp)
      }
    }
  }

  private func strips(_ own: Double, ends given: (Double, Double), over room: Double, repeats: Bool) -> [Strip] {
    // Something must be left to stretch.
    let squeeze = given.0 + given.1 < own ? 1 : 0.9 * own / (given.0 + given.1)
    let ends = [given.0, given.1].map { $0 * squeeze }
    let shown = ends.map { ($0 * min(scale, room / (ends[0] + ends[1] + 1e-9)) + 1e-6).rounded(.down) }
    let (middle, length) = (own - ends[0] - ends[1], room - shown[0] - shown[1])
    let count = repeats ? (length / (middle * scale)).rounded().clamped(to: 1...512) : 1
    let cuts = (0...Int(count)).map { shown[0] + (length * Double($0) / count).rounded() }
    let inner: [Strip] = zip(cuts, cuts.dropFirst()).map { ((ends[0], middle), ($0, $1 - $0)) }
    return [((0, ends[0]), (0, shown[0]))] + inner + [((own - ends[1], ends[1]), (room - shown[1], shown[1]))]
  }
}
