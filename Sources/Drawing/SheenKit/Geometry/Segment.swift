/// One line or cubic curve, with its start point.
struct Segment: Sendable {
  let start: Point
  let controls: (first: Point, second: Point)?
  let end: Point

  /// The straight pieces that stand in for a curve when it is measured: within 0.05% on a quarter circle.
  var steps: Int { controls == nil ? 1 : 24 }

  func point(at t: Double) -> Point {
    guard let controls else { return start.mixed(with: end, by: t) }
    return blossom(controls, t, t, t)
  }

  /// The element that draws from parameter `low` to `high`, given that the pen is at `low`.
  func element(from low: Double, to high: Double) -> Path.Element {
    guard let controls else { return .line(point(at: high)) }
    return .curve(blossom(controls, low, low, high), blossom(controls, low, high, high), point(at: high))
  }

  /// The ends, and the points where x or y turns back.
  var extremes: [Point] {
    guard let controls else { return [start, end] }
    let turns =
      Self.turns(start.x, controls.first.x, controls.second.x, end.x)
      + Self.turns(start.y, controls.first.y, controls.second.y, end.y)
    return [start, end] + turns.map(point(at:))
  }

  /// De Casteljau's construction with its own parameter at each level.
  private func blossom(_ controls: (first: Point, second: Point), _ u: Double, _ v: Double, _ w: Double) -> Point {
    let middle = controls.first.mixed(with: controls.second, by: u)
    let left = start.mixed(with: controls.first, by: u).mixed(with: middle, by: v)
    let right = middle.mixed(with: controls.second.mixed(with: end, by: u), by: v)
    return left.mixed(with: right, by: w)
  }

  private static func turns(_ p0: Double, _ p1: Double, _ p2: Double, _ p3: Double) -> [Double] {
    let a = p3 - p0 + 3 * (p1 - p2)
    let b = 2 * (p0 - 2 * p1 + p2)
    let c = p1 - p0
    let root = (b * b - 4 * a * c).squareRoot()
    let roots = abs(a) < 1e-12 ? [-c / b] : [(-b + root) / (2 * a), (-b - root) / (2 * a)]
    return roots.filter { $0 > 0 && $0 < 1 }
  }
}

/// A connected run of segments. A closed one includes the line back to its start.
struct Subpath: Sendable {
  var segments: [Segment] = []
  var isClosed: Bool = false
}

extension Path {
  var subpaths: [Subpath] {
    var result: [Subpath] = []
    var current = Subpath()
    var origin: Point = .zero
    var pen: Point = .zero
    func endSubpath() {
      if !current.segments.isEmpty { result.append(current) }
      current = Subpath()
    }
    func add(_ controls: (Point, Point)?, to end: Point) {
      current.segments.append(Segment(start: pen, controls: controls, end: end))
      pen = end
    }
    for element in elements {
      switch element {
      case .move(let point):
        endSubpath()
        origin = point
        pen = point
      case .line(let point): add(nil, to: point)
      case .curve(let first, let second, let end): add((first, second), to: end)
      case .close:
        if pen != origin || current.segments.isEmpty { add(nil, to: origin) }
        current.isClosed = true
        endSubpath()
      }
    }
    endSubpath()
    return result
  }

  /// The tight box around the outline, without any stroke. Nil when the path draws nothing.
  public var bounds: Rect? { Rect(around: subpaths.lazy.flatMap { $0.segments.lazy.flatMap(\.extremes) }) }

  /// Scaled evenly to the largest size that `rect` holds, and centred there.
  public func fitted(in rect: Rect) -> Path { bounds.map { transformed(by: .fitting($0, in: rect)) } ?? self }
}
