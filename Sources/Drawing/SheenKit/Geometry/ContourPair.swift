/// Two contours resampled so that their points correspond one to one. Closed pairs run clockwise.
struct ContourPair: Sendable {
  private var from: [Point]
  private var to: [Point]
  private let isClosed: Bool

  init(_ source: Contour, _ target: Contour) {
    isClosed = source.isClosed && target.isClosed
    let first = isClosed && source.area < 0 ? source.reversed : source
    let second = isClosed && target.area < 0 ? target.reversed : target
    if first.isConvex && second.isConvex {
      (from, to) = Self.matchByDirection(first, second)
    } else if second.isClosed || !first.isClosed {
      (from, to) = Self.matchByLength(Polyline(first.opened()), second, mayReverse: !isClosed)
    } else {
      (to, from) = Self.matchByLength(Polyline(second.opened()), first, mayReverse: true)
    }
  }

  var swapped: ContourPair {
    var result = self
    result.from = to
    result.to = from
    return result
  }

  var reversed: ContourPair {
    var result = self
    result.from = from.reversed()
    result.to = to.reversed()
    return result
  }

  func path(at amount: Double) -> Path {
    Path(points: zip(from, to).map { $0.mixed(with: $1, by: amount) }, closed: isClosed)
  }

  /// Walks both outlines in order of edge direction. Mixing the result is a Minkowski sum, which is always convex.
  private static func matchByDirection(_ first: Contour, _ second: Contour) -> ([Point], [Point]) {
    // No edge of a usual drawing points exactly this way, so rounding cannot put one on the wrong side of the cut.
    let cut = 0.012_345
    func edgesByDirection(_ contour: Contour, side: Int) -> [(angle: Double, side: Int, start: Point, edge: Point)] {
      let edges = contour.edges
      let angles = edges.map { (atan2($0.y, $0.x) + 2 * .pi + cut).truncatingRemainder(dividingBy: 2 * .pi) }
      let drops = angles.indices.map { angles[($0 + angles.count - 1) % angles.count] - angles[$0] }
      let start = drops.indices.max { drops[$0] < drops[$1] } ?? 0
      var highest = 0.0
      return (Array(start..<edges.count) + Array(0..<start)).map { index in
        highest = max(highest, angles[index])
        return (highest, side, contour.points[index], edges[index])
      }
    }
    let sides = [
      edgesByDirection(first, side: 0), edgesByDirection(second, side: 1),
    ]
    var pens = sides.map { $0[0].start }
    var result: ([Point], [Point]) = ([], [])
    for step in sides.joined().sorted(by: { $0.angle < $1.angle }) {
      result.0.append(pens[0])
      result.1.append(pens[1])
      pens[step.side] = step.start + step.edge
    }
    return result
  }

  /// Matches by fraction of length, from the start point and in the direction that moves the points least.
  /// Every corner of both outlines is kept.
  private static func matchByLength(_ fixed: Polyline, _ free: Contour, mayReverse: Bool) -> ([Point], [Point]) {
    let probes = (0...32).map { Double($0) / 32 }
    let anchors = fixed.points(at: probes)
    let starts = Array(
      stride(from: 0, to: free.isClosed ? free.points.count : 1, by: free.points.count / 64 + 1))
    var best: (cost: Double, line: Polyline) = (.infinity, Polyline(free.opened()))
    for contour in mayReverse ? [free, free.reversed] : [free] {
      for start in starts {
        let line = Polyline(contour.opened(at: start))
        let cost = zip(anchors, line.points(at: probes)).reduce(0) { $0 + pow(($1.0 - $1.1).length, 2) }
        if cost < best.cost { best = (cost, line) }
      }
    }
    let fractions = Set(fixed.fractions + best.line.fractions + [1]).sorted()
    return (fixed.points(at: fractions), best.line.points(at: fractions))
  }
}
