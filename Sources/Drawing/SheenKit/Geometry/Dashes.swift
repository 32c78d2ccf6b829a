extension Path {
  /// A pattern so fine that there would be more dashes than this is left solid, as it would look.
  private static let mostDashes: Double = 20_000

  /// Cut into dashes, as by SVG's `stroke-dasharray` and `stroke-dashoffset`: each subpath starts `offset` into the
  /// pattern. A dash of length 0 is a dot under a round cap.
  public func dashed(_ dash: Double, gap: Double, offset: Double = 0) -> Path {
    let pitch = dash + gap
    guard dash >= 0, gap > 0, offset.isFinite, pitch.isFinite, length / pitch <= Self.mostDashes else { return self }
    let first = (offset / pitch).rounded(.down) * pitch - offset
    return Path(elements: subpaths.flatMap { Self.dashes(of: $0, first: first, dash: max(dash, 1e-3), pitch: pitch) })
  }

  private static func dashes(of subpath: Subpath, first: Double, dash: Double, pitch: Double) -> [Element] {
    var elements: [Element] = []
    var start = first
    var position = 0.0
    for segment in subpath.segments {
      let length = segment.length
      while start < position + length {
        let end = start + dash
        if end > position {
          let from = start > position ? segment.parameter(atLength: start - position) : 0
          if start >= position || elements.isEmpty { elements.append(.move(segment.point(at: from))) }
          elements.append(segment.element(from: from, to: segment.parameter(atLength: end - position)))
        }
        guard end <= position + length else { break }
        start += pitch
      }
      position += length
    }
    return elements
  }
}
