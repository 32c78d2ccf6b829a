/// A subpath flattened to straight lines. A closed one does not repeat its first point.
struct Contour: Sendable {
  var points: [Point]
  var isClosed: Bool
  var isHole: Bool = false

  init(points: [Point], isClosed: Bool) {
    self.points = points
    self.isClosed = isClosed
  }

  init(_ subpath: Subpath, closing: Bool) {
    self.init(points: [subpath.segments[0].start], isClosed: closing || subpath.isClosed)
    for segment in subpath.segments {
      for step in 1...segment.steps {
        let point = segment.point(at: Double(step) / Double(segment.steps))
        if (point - points[points.count - 1]).length > 1e-9 { points.append(point) }
      }
    }
    if points.count > 2 && (points[0] - points[points.count - 1]).length < 1e-6 {
      points.removeLast()
      isClosed = true
    }
  }

  var bounds: Rect { Rect(around: points) ?? Rect(width: 0, height: 0) }

  /// The vector from each point to the next, as if the contour were closed.
  var edges: [Point] { points.indices.map { points[($0 + 1) % points.count] - points[$0] } }

  /// Positive when the contour runs clockwise on screen.
  var area: Double { zip(points, edges).reduce(0) { $0 + $1.0.cross($1.1) } / 2 }

  var reversed: Contour {
    var result = self
    result.points.reverse()
    return result
  }

  /// Whether the contour goes round once, always turning the same way.
  var isConvex: Bool {
    guard isClosed, points.count > 2 else { return false }
    let edges = edges
    let turning = edges.indices.reduce(0) { sum, index in
      let next = edges[(index + 1) % edges.count]
      return sum + abs(atan2(edges[index].cross(next), edges[index].x * next.x + edges[index].y * next.y))
    }
    return turning < 2 * .pi + 0.01
  }

  /// How many times the contour goes clockwise round `point`.
  func winding(around point: Point) -> Int {
    var count = 0
    var from = points[points.count - 1]
    for to in points {
      if (from.y <= point.y) != (to.y <= point.y) && ((to - from).cross(point - from) > 0) == (to.y > from.y) {
        count += to.y > from.y ? 1 : -1
      }
      from = to
    }
    return count
  }

  /// The contour as an open line: a closed one is cut at its point `index`, which then stands at both ends.
  func opened(at index: Int = 0) -> [Point] { isClosed ? Array(points[index...] + points[...index]) : points }
}

/// An open line of points, addressed by fraction of its length.
struct Polyline {
  let points: [Point]
  let fractions: [Double]

  init(_ points: [Point]) {
    self.points = points
    var distances: [Double] = [0]
    for (from, to) in zip(points, points.dropFirst()) {
      distances.append(distances[distances.count - 1] + (to - from).length)
    }
    let total = max(distances[distances.count - 1], .leastNormalMagnitude)
    fractions = distances.map { $0 / total }
  }

  /// `targets` must ascend.
  func points(at targets: [Double]) -> [Point] {
    guard points.count > 1 else { return targets.map { _ in points[0] } }
    var index = 1
    return targets.map { target in
      while index < points.count - 1 && fractions[index] < target { index += 1 }
      let amount = (target - fractions[index - 1]) / (fractions[index] - fractions[index - 1])
      return points[index - 1].mixed(with: points[index], by: amount.clamped())
    }
  }
}
