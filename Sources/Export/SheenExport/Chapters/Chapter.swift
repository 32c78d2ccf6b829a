/// A named part of a film.
public struct Chapter: Equatable, Sendable {
  /// In seconds.
  public var start: Double
  /// It may be empty.
  public var title: String
  /// In seconds. Without one, it lasts until the next starts.
  public var end: Double?

  /// Times are in seconds.
  public init(start: Double, title: String, end: Double? = nil) {
    self.start = start
    self.title = title
    self.end = end
  }
}

extension [Chapter] {
  /// Seconds. A chapter that is no longer is a marker, and a gap that is no longer is the one in `1:29`, `1:30`.
  private static let slack: Double = 1.001

  /// With only those ends that a gap follows, in a film of this length.
  package func endingOnlyAtGaps(length: Double) -> [Chapter] {
    zip(self, dropFirst().map(\.start) + [length]).map { chapter, next in
      let end = chapter.end.flatMap { Swift.min($0 - chapter.start, next - $0) > Self.slack ? $0 : nil }
      return Chapter(start: chapter.start, title: chapter.title, end: end)
    }
  }

  /// With a chapter that has no title in each gap.
  func fillingGaps(length: Double) -> [Chapter] {
    endingOnlyAtGaps(length: length).flatMap { chapter in
      [Chapter(start: chapter.start, title: chapter.title)]
        + (chapter.end.map { [Chapter(start: $0, title: "")] } ?? [])
    }
  }

  func delayed(by seconds: Double) -> [Chapter] {
    map { Chapter(start: $0.start + seconds, title: $0.title, end: $0.end.map { $0 + seconds }) }
  }
}
