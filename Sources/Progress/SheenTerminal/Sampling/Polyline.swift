import SheenKit

/// A subpath as straight lines.
struct Polyline {
  /// No two in a row are equal, and a closed line does not repeat its first.
  private(set) var points: [Point]
  /// The indices of the points that lie within a curve, where the path has no corner.
  private(set) var smoothPoints: Set<Int> = []
  private(set) var isClosed: Bool = false
  /// Whether it is more than a move. One that goes nowhere still shows its caps.
  private var isDrawn: Bool = false

  /// The path's subpaths, straying from it by at most `tolerance`.
  static func all(in path: Path, tolerance: Double) -> [Polyline] {
    var lines: [Polyline] = []
    var current = Polyline(points: [])
    for element in path.elements {
      switch element {
      case .move(let point):
        lines.append(current)
        current = Polyline(points: [point])
      case .line(let point): current.add(point)
      case .curve(let first, let second, let end): current.addCurve(first, second, end, tolerance: tolerance)
      case .close:
        current.close()
        lines.append(current)
        current = Polyline(points: Array(current.points.prefix(1)))
      }
    }
    return (lines + [current]).filter(\.isDrawn)
  }

  private mutating func add(_ point: Point) {
    isDrawn = !points.isEmpty
    if point != points.last { points.append(point) }
  }

  private mutating func addCurve(_ first: Point, _ second: Point, _ end: Point, tolerance: Double) {
    if points.isEmpty { points = [first] }
    let start = points[points.count - 1]
    // A chord strays by at most an eighth of the second derivative, over the square of the number of chords.
    let bend = 6 * max((start - first * 2 + second).length, (first - second * 2 + end).length)
    let steps = Int((bend / (8 * tolerance)).squareRoot().rounded(.up).clamped(to: 1...64))
    for step in 1..<steps {
      let t = Double(step) / Double(steps)
      let u = 1 - t
      add(start * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) + end * (t * t * t))
      smoothPoints.insert(points.count - 1)
    }
    add(end)
  }

  private mutating func close() {
    isClosed = true
    isDrawn = !points.isEmpty
    if points.count > 1 && (points[0] - points[points.count - 1]).length < 1e-9 { points.removeLast() }
  }
}
