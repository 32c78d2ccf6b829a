import SheenKit

extension Path {
  /// Each subpath that draws anything, as a move and then lines and curves.
  package var contours: [(elements: [Element], isClosed: Bool)] {
    var all: [(elements: [Element], isClosed: Bool)] = []
    for element in elements {
      switch element {
      case .move: all.append(([element], false))
      case .close: if !all.isEmpty { all[all.count - 1].isClosed = true }
      case .line, .curve:
        if all.last?.isClosed ?? true { all.append(([all.last?.elements[0] ?? .move(.zero)], false)) }
        all[all.count - 1].elements.append(element)
      }
    }
    return all.filter { $0.elements.count > 1 }
  }

  /// Around its points, those that only steer a curve among them.
  var roughBounds: Rect {
    var (low, high) = (SIMD2<Double>(repeating: .infinity), SIMD2<Double>(repeating: -.infinity))
    for element in elements {
      guard let points = element.coordinates else { continue }
      for point in 0..<3 {
        let place = SIMD2(points[2 * point], points[2 * point + 1])
        (low, high) = (pointwiseMin(low, place), pointwiseMax(high, place))
      }
    }
    return low.x > high.x
      ? Rect(width: 0, height: 0) : Rect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  /// The x, y, width, height and corner radius of a rectangle or a circle. Nil for any other path.
  var asBox: [Double]? {
    guard elements.count <= 11, elements.last == .close, case .move(let start) = elements[0] else { return nil }
    let box = roughBounds
    let half = min(box.width, box.height) / 2
    guard half > 0 else { return nil }
    if isNear(.rect(box, radius: start.x - box.x)) { return [box.x, box.y, box.width, box.height, start.x - box.x] }
    let disc = Rect(center: box.center, width: 2 * half, height: 2 * half)
    guard isNear(.circle(center: box.center, radius: half)) || isNear(.ellipse(in: disc)) else { return nil }
    return [box.x, box.y, box.width, box.height, half]
  }

  /// For rectangles from left to right: those that abut and are level become one.
  var withRowsJoined: Path {
    var boxes: [Rect] = []
    for box in contours.map({ Path(elements: $0.elements).roughBounds }) {
      if let last = boxes.last, abs(last.maxX - box.x) + abs(last.y - box.y) + abs(last.height - box.height) < 1e-6 {
        boxes[boxes.count - 1].width += box.width
      } else {
        boxes.append(box)
      }
    }
    return Path(elements: boxes.flatMap { Path.rect($0).elements })
  }

  func mapPoints(_ change: (Point) -> Point) -> Path {
    Path(
      elements: elements.map {
        switch $0 {
        case .move(let point): .move(change(point))
        case .line(let point): .line(change(point))
        case .curve(let first, let second, let end): .curve(change(first), change(second), change(end))
        case .close: .close
        }
      })
  }

  private func isNear(_ other: Path) -> Bool {
    guard elements.count == other.elements.count else { return false }
    return elements.indices.allSatisfy {
      let offset = (elements[$0].coordinates ?? .zero) - (other.elements[$0].coordinates ?? .zero)
      return (offset * offset).sum() < 1e-12
    }
  }
}

extension Path.Element {
  /// Of three points, which are all the same but in a curve. Nil for a close.
  fileprivate var coordinates: SIMD8<Double>? {
    switch self {
    case .move(let end), .line(let end): SIMD8(end.x, end.y, end.x, end.y, end.x, end.y, 0, 0)
    case .curve(let first, let second, let end): SIMD8(first.x, first.y, second.x, second.y, end.x, end.y, 0, 0)
    case .close: nil
    }
  }
}

/// The one sequence of moves, lines and curves that can draw a path as it is at every frame.
package struct PathForm: Sendable {
  /// For each subpath, whether each of its segments is ever a curve.
  private var curves: [[Bool]] = []
  /// Empty where all are closed.
  private let closed: [Bool]

  init(closed: [Bool]) { self.closed = closed }

  /// As SVG names them.
  package var verbs: String {
    curves.indices.map { "M" + curves[$0].map { $0 ? "C" : "L" } + (closed.isEmpty || closed[$0] ? "Z" : "") }.joined()
  }

  package func path(_ numbers: [Double]) -> Path {
    let pattern = verbs.utf8.map { verb -> Path.Element in
      switch Unicode.Scalar(verb) {
      case "M": .move(.zero)
      case "L": .line(.zero)
      case "C": .curve(.zero, .zero, .zero)
      default: .close
      }
    }
    return Path(elements: Self.elements(like: pattern, from: numbers[...]))
  }

  /// Elements of the same kinds, through other points.
  package static func elements(like pattern: [Path.Element], from numbers: ArraySlice<Double>) -> [Path.Element] {
    var rest = numbers
    return Path(elements: pattern).mapPoints { _ in Point(rest.removeFirst(), rest.removeFirst()) }.elements
  }

  mutating func makeRoom(for contours: [[Path.Element]]) {
    for (number, contour) in contours.enumerated() {
      if number == curves.count { curves.append([]) }
      for (index, segment) in contour.dropFirst().enumerated() {
        if index == curves[number].count { curves[number].append(false) }
        if case .curve = segment { curves[number][index] = true }
      }
    }
  }

  /// What it lacks of the form lies, with no length, at its last point.
  func numbers(of contours: [[Path.Element]]) -> [Double] {
    var numbers: [Double] = []
    var pen = Point.zero
    func add(_ point: Point) {
      numbers.append(point.x)
      numbers.append(point.y)
    }
    for (number, segments) in curves.enumerated() {
      let contour = number < contours.count ? contours[number] : []
      if case .move(let start) = contour.first { pen = start }
      add(pen)
      for (index, isCurve) in segments.enumerated() {
        switch index + 1 < contour.count ? contour[index + 1] : .line(pen) {
        case .curve(let first, let second, let end):
          add(first)
          add(second)
          pen = end
        case .line(let end):
          if isCurve { [pen, end].forEach(add) }
          pen = end
        case .move, .close: break
        }
        add(pen)
      }
    }
    return numbers
  }
}
