import SheenKit

/// The parts of a run, by the lines that began them.
package struct Outline: Equatable, Sendable {
  struct Part: Equatable {
    /// That of its heading.
    let name: String
    /// The share of the run before it.
    let place: Double
  }

  /// A heading begins a part if no new kind of line comes for this share of the run.
  private static let shortestPart: Double = 0.05

  /// In order.
  private(set) var parts: [Part] = []
}

extension Outline {
  /// Of a run that took `duration` seconds.
  init(_ headings: [Heading], ofRunLasting duration: Double) {
    let ends = headings.dropFirst().map(\.firstAt) + [duration]
    var previous: Heading?
    for (heading, end) in zip(headings, ends) where end - heading.firstAt >= Self.shortestPart * duration {
      // Where the lines before it go on, it is an event within a part, as one failure is among many items.
      guard previous?.lastAt ?? 0 <= heading.firstAt else { continue }
      parts.append(Part(name: heading.name, place: heading.firstAt / duration))
      previous = heading
    }
  }

  func moved(to place: (Double) -> Double) -> Outline {
    Outline(parts: parts.map { Part(name: $0.name, place: place($0.place)) })
  }
}

/// It is stored as pairs such as `x2c9k:35`, with places in hundredths.
extension Outline {
  init(pairs: [(tag: String, size: Int)]) {
    parts = pairs.map { Part(name: $0.tag, place: (Double($0.size) * Curve.step).clamped(to: 0...1)) }
  }

  var words: [String] { parts.map { "\($0.name):\(Int(($0.place / Curve.step).rounded()))" } }
}
