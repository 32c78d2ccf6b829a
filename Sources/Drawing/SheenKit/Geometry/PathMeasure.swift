/// A path with its arc lengths worked out. Keep one to trim the same path in many frames.
public struct PathMeasure: Sendable {
  private let path: Path
  private let subpaths: [Subpath]
  private let segmentLengths: [[Double]]

  /// The length of all subpaths together.
  public let length: Double

  public init(_ path: Path) {
    self.path = path
    subpaths = path.subpaths
    segmentLengths = subpaths.map { $0.segments.map(\.length) }
    length = segmentLengths.joined().reduce(0, +)
  }

  /// The stretch between two fractions of the length, running through the subpaths in order.
  public func trimmed(from start: Double = 0, to end: Double) -> Path {
    if start <= 0 && end >= 1 { return path }
    guard end.clamped() > start.clamped() else { return Path() }
    let low = start.clamped() * length
    let high = end >= 1 ? .infinity : end.clamped() * length
    var elements: [Path.Element] = []
    var position = 0.0
    for (subpath, lengths) in zip(subpaths, segmentLengths) where position <= high {
      let startsWhole = position >= low
      var isPenDown = false
      for (segment, length) in zip(subpath.segments, lengths) {
        defer { position += length }
        guard position + length > low || position >= low, position < high else { continue }
        let from = position >= low ? 0 : segment.parameter(atLength: low - position)
        let to = position + length <= high ? 1 : segment.parameter(atLength: high - position)
        if !isPenDown { elements.append(.move(segment.point(at: from))) }
        isPenDown = true
        elements.append(segment.element(from: from, to: to))
      }
      if subpath.isClosed && isPenDown && startsWhole && position <= high { elements.append(.close) }
    }
    return Path(elements: elements)
  }
}

extension Path {
  /// The arc length of all subpaths together.
  public var length: Double { PathMeasure(self).length }

  /// The stretch between two fractions of the arc length. `PathMeasure` does the same without measuring again.
  public func trimmed(from start: Double = 0, to end: Double) -> Path {
    start <= 0 && end >= 1 ? self : PathMeasure(self).trimmed(from: start, to: end)
  }
}

extension Segment {
  var length: Double { walk(until: .infinity).length }

  func parameter(atLength length: Double) -> Double { walk(until: length).parameter }

  private func walk(until limit: Double) -> (parameter: Double, length: Double) {
    var travelled = 0.0
    var previous = start
    for step in 1...steps {
      let next = point(at: Double(step) / Double(steps))
      let piece = (next - previous).length
      if travelled + piece > limit { return ((Double(step - 1) + (limit - travelled) / piece) / Double(steps), limit) }
      travelled += piece
      previous = next
    }
    return (1, travelled)
  }
}
