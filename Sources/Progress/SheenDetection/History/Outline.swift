/// The parts of a run, by the lines that began them.
struct Outline: Equatable, Sendable {
  struct Part: Equatable {
    /// That of its heading.
    let name: String
    /// The share of the run before it.
    let place: Double
  }

  /// A heading begins a part if no new kind of line comes for this share of the run.
  static let shortestPart: Double = 0.05

  /// In order.
  private(set) var parts: [Part] = []

  func moved(to place: (Double) -> Double) -> Outline {
    Outline(parts: parts.map { Part(name: $0.name, place: place($0.place)) })
  }
}

extension Outline {
  /// Of a run that took `duration` seconds.
  init(_ headings: [Heading], ofRunLasting duration: Double) {
    guard headings.count < Headings.most else { return }
    let ends = headings.dropFirst().map(\.firstAt) + [duration]
    let lasting = zip(headings, ends).filter { $1 - $0.firstAt >= Self.shortestPart * duration }.map(\.0)
    // A line that comes more often than once a part is of items, and one failure among those begins nothing.
    let items = headings.filter { $0.count > lasting.count }
    func isAmongItems(_ time: Double) -> Bool { items.contains { $0.firstAt < time && time < $0.lastAt } }
    parts = lasting.filter { !isAmongItems($0.firstAt) }.map { Part(name: $0.name, place: $0.firstAt / duration) }
  }
}

/// It is stored as words such as `x2c9:35`, with places in hundredths.
extension Outline {
  init?(words: [Substring]) {
    for fields in words.map({ $0.split(separator: ":") }) {
      guard fields.count == 2, let point = Int(fields[1]), (0...RunRecord.pointCount).contains(point) else {
        return nil
      }
      parts.append(Part(name: String(fields[0]), place: Double(point) * Curve.step))
    }
  }

  var words: [String] { parts.map { "\($0.name):\(Int(($0.place / Curve.step).rounded()))" } }
}
