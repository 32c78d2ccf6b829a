/// An outline of lines and cubic Bézier curves, in any number of subpaths.
public struct Path: Hashable, Sendable {
  /// One step of a path. A curve has two control points, and then its end.
  public enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    /// Two control points, then the end.
    case curve(Point, Point, Point)
    case close
  }

  public private(set) var elements: [Element]

  public init(elements: [Element] = []) { self.elements = elements }

  /// Straight lines through the points.
  public init(points: [Point], closed: Bool = false) {
    elements = points.prefix(1).map(Element.move) + points.dropFirst().map(Element.line)
    if closed && !points.isEmpty { close() }
  }

  /// Starts a new subpath.
  public mutating func move(to point: Point) { elements.append(.move(point)) }

  /// Starts a subpath instead when the path is empty.
  public mutating func line(to point: Point) { elements.append(elements.isEmpty ? .move(point) : .line(point)) }

  public mutating func curve(_ first: Point, _ second: Point, to end: Point) {
    elements.append(.curve(first, second, end))
  }

  public mutating func close() { elements.append(.close) }

  public mutating func append(_ other: Path) { elements += other.elements }

  /// Adds a line to the arc's start, then the arc. Angles are radians, clockwise from three o'clock.
  public mutating func arc(center: Point, radius: Double, from start: Double, sweep: Double) {
    line(to: center + Point(cos(start), sin(start)) * radius)
    unitArc(from: start, sweep: sweep, placedBy: Transform(a: radius, d: radius, e: center.x, f: center.y))
  }

  /// Adds the curves of an arc of the unit circle, in pieces of at most a quarter turn.
  mutating func unitArc(from start: Double, sweep: Double, placedBy map: Transform) {
    let quarters = abs(sweep) / (Double.pi / 2) - 1e-9
    let count = Int(quarters.rounded(.up).clamped(to: 1...64))
    let step = sweep / Double(count)
    let handle = 4.0 / 3 * tan(step / 4)
    for index in 0..<count {
      let angle = start + step * Double(index)
      let from = Point(cos(angle), sin(angle))
      let to = Point(cos(angle + step), sin(angle + step))
      curve(
        map.apply(to: from + Point(-from.y, from.x) * handle), map.apply(to: to - Point(-to.y, to.x) * handle),
        to: map.apply(to: to))
    }
  }

  public func transformed(by map: Transform) -> Path {
    Path(
      elements: elements.map { element in
        switch element {
        case .move(let point): .move(map.apply(to: point))
        case .line(let point): .line(map.apply(to: point))
        case .curve(let first, let second, let end):
          .curve(map.apply(to: first), map.apply(to: second), map.apply(to: end))
        case .close: .close
        }
      })
  }

  /// A rectangle, clockwise from the top edge. The corner radius stops at half the shorter side.
  public static func rect(_ rect: Rect, radius: Double = 0) -> Path {
    let corner = min(radius, rect.width / 2, rect.height / 2)
    return self.rect(rect, corner: Size(corner, corner))
  }

  package static func rect(_ rect: Rect, corner: Size) -> Path {
    guard corner.width > 0, corner.height > 0 else { return Path(points: rect.corners, closed: true) }
    let inner = Rect(
      center: rect.center, width: rect.width - 2 * corner.width, height: rect.height - 2 * corner.height
    ).corners
    var path = Path(points: [Point(inner[0].x, rect.y)])
    for (quarter, direction) in [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)].enumerated() {
      let center = inner[(quarter + 1) % 4]
      let map = Transform(a: corner.width, d: corner.height, e: center.x, f: center.y)
      path.line(to: map.apply(to: direction))
      path.unitArc(from: Double(quarter - 1) * .pi / 2, sweep: .pi / 2, placedBy: map)
    }
    path.close()
    return path
  }

  /// Clockwise from three o'clock, as in SVG.
  public static func ellipse(in rect: Rect) -> Path {
    var path = Path(points: [Point(rect.maxX, rect.center.y)])
    let map = Transform(a: rect.width / 2, d: rect.height / 2, e: rect.center.x, f: rect.center.y)
    path.unitArc(from: 0, sweep: 2 * .pi, placedBy: map)
    path.close()
    return path
  }

  /// A rectangle whose shorter sides are half circles. Empty when the rectangle is.
  public static func capsule(_ box: Rect) -> Path {
    box.width > 0 && box.height > 0 ? rect(box, radius: min(box.width, box.height) / 2) : Path()
  }

  /// Clockwise from twelve o'clock, which is where progress rings start.
  public static func circle(center: Point, radius: Double) -> Path {
    var path = Path()
    path.arc(center: center, radius: radius, from: -.pi / 2, sweep: 2 * .pi)
    path.close()
    return path
  }
}
