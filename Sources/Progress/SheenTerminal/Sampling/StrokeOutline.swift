import SheenKit

/// The area that a pen covers, as convex pieces that all run the same way round. Fill them by the non-zero rule.
struct StrokeOutline {
  private(set) var pieces: [[Point]] = []
  private let pen: Stroke
  private let tolerance: Double

  private var radius: Double { pen.width / 2 }

  init(of path: Path, pen: Stroke, tolerance: Double) {
    self.pen = pen
    self.tolerance = tolerance
    guard pen.width > 0 else { return }
    for line in Polyline.all(in: path, tolerance: tolerance) { add(line) }
  }

  private mutating func add(_ line: Polyline) {
    let points = line.points
    guard points.count > 1 else {
      if pen.cap == .round { addDisc(at: points[0]) }
      return
    }
    let segments = 0..<(line.isClosed ? points.count : points.count - 1)
    let ends = segments.map { points[($0 + 1) % points.count] }
    let directions = segments.map { (ends[$0] - points[$0]) * (1 / (ends[$0] - points[$0]).length) }
    for index in segments {
      addBand(from: points[index], to: ends[index], direction: directions[index])
      guard index > 0 || line.isClosed else { continue }
      let incoming = directions[(index + directions.count - 1) % directions.count]
      addJoin(
        line.smoothPoints.contains(index) ? .round : pen.join, at: points[index], from: incoming, to: directions[index])
    }
    guard !line.isClosed else { return }
    addCap(at: points[0], facing: directions[0] * -1)
    addCap(at: points[points.count - 1], facing: directions[directions.count - 1])
  }

  private mutating func addBand(from start: Point, to end: Point, direction: Point) {
    let side = direction.quarterTurned * radius
    addPiece([start + side, end + side, end - side, start - side])
  }

  private mutating func addCap(at end: Point, facing direction: Point) {
    switch pen.cap {
    case .butt: break
    case .round: addDisc(at: end)
    case .square: addBand(from: end, to: end + direction * radius, direction: direction)
    }
  }

  /// Fills the wedge that opens between two bands on the outside of a turn.
  private mutating func addJoin(_ join: Stroke.Join, at corner: Point, from incoming: Point, to outgoing: Point) {
    let cosine = incoming.x * outgoing.x + incoming.y * outgoing.y
    let outward = incoming.cross(outgoing) > 0 ? -radius : radius
    let before = incoming.quarterTurned * outward
    let after = outgoing.quarterTurned * outward
    switch join {
    case .miter where pen.miterLimit * pen.miterLimit * (1 + cosine) >= 2:
      addPiece([corner, corner + before, corner + (before + after) * (1 / (1 + cosine)), corner + after])
    case .miter, .bevel: addPiece([corner, corner + before, corner + after])
    case .round:
      addPiece([corner] + arc(around: corner, from: before, sweep: atan2(incoming.cross(outgoing), cosine)))
    }
  }

  private mutating func addDisc(at center: Point) {
    addPiece(arc(around: center, from: Point(radius, 0), sweep: 2 * .pi))
  }

  private func arc(around center: Point, from spoke: Point, sweep: Double) -> [Point] {
    let widestStep = (8 * tolerance / radius).squareRoot()
    let steps = Int((abs(sweep) / min(widestStep, .pi / 4)).rounded(.up).clamped(to: 1...128))
    return (0...steps).map { center + Transform.rotation(radians: sweep * Double($0) / Double(steps)).apply(to: spoke) }
  }

  private mutating func addPiece(_ points: [Point]) {
    let area = points.indices.reduce(0) {
      $0 + (points[$1] - points[0]).cross(points[($1 + 1) % points.count] - points[0])
    }
    pieces.append(area < 0 ? points.reversed() : points)
  }
}

extension Point {
  fileprivate var quarterTurned: Point { Point(-y, x) }
}
