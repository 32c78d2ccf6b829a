/// Finds the lines along which a map has one level, by marching squares.
package struct Tracer {
  /// How far an outline may stray from the pixels, and the least that an island must measure.
  private static let tolerance: Double = 0.6
  private static let leastPoints: Int = 12

  /// The map with a clear border, so that every line closes.
  private let levels: [Float]
  private let width: Int
  private let level: Float

  /// `map` goes row after row.
  package init(_ map: [Float], width columns: Int, level: Float) {
    let rows = map.count / columns
    width = columns + 2
    self.level = level
    var padded = [Float](repeating: 0, count: width * (rows + 2))
    for row in 0..<rows {
      padded.replaceSubrange(
        (row + 1) * width + 1..<(row + 2) * width - 1, with: map[row * columns..<(row + 1) * columns])
    }
    levels = padded
  }

  /// The corners of each line, in the map's pixels.
  package var loops: [[Point]] {
    var links = links()
    var loops: [[Point]] = []
    for start in links.keys.sorted() {
      var points: [Point] = []
      var edge = start
      while let next = links.removeValue(forKey: edge) {
        points.append(crossing(on: edge))
        edge = next
      }
      if points.count >= Self.leastPoints {
        loops.append(Self.simplified(points + [points[0]]).dropLast())
      }
    }
    return loops
  }

  /// For each edge that a line crosses, the next. An edge is twice its first pixel's index, plus 1 if it runs down.
  private func links() -> [Int: Int] {
    var links: [Int: Int] = [:]
    for index in 0..<levels.count - width - 1 {
      let isInside = levels[index] > level
      guard
        (levels[index + 1] > level) != isInside || (levels[index + width] > level) != isInside
          || (levels[index + width + 1] > level) != isInside
      else { continue }
      // Both go clockwise from the top left.
      let corners = [index, index + 1, index + width + 1, index + width].map { levels[$0] > level }
      let edges = [2 * index, 2 * (index + 1) + 1, 2 * (index + width), 2 * index + 1]
      for side in 0..<4 where !corners[side] && corners[(side + 1) % 4] {
        let exit = (1...3).map { (side + $0) % 4 }.first { !corners[($0 + 1) % 4] }
        links[edges[side]] = exit.map { edges[$0] }
      }
    }
    return links
  }

  private func crossing(on edge: Int) -> Point {
    let index = edge / 2
    let runsDown = edge % 2 == 1
    let share = Double((level - levels[index]) / (levels[index + (runsDown ? width : 1)] - levels[index]))
    return Point(Double(index % width) - 0.5, Double(index / width) - 0.5)
      + (runsDown ? Point(0, share) : Point(share, 0))
  }

  /// By Douglas and Peucker's method.
  private static func simplified(_ points: [Point]) -> [Point] {
    var kept = [0]
    var pending = [points.count - 1]
    while let last = pending.last, let first = kept.last {
      let chord = points[last] - points[first]
      func distance(_ index: Int) -> Double {
        let offset = points[index] - points[first]
        return chord.length > 0 ? abs(chord.x * offset.y - chord.y * offset.x) / chord.length : offset.length
      }
      if let farthest = (first + 1..<last).max(by: { distance($0) < distance($1) }), distance(farthest) > tolerance {
        pending.append(farthest)
      } else {
        kept.append(pending.removeLast())
      }
    }
    return kept.map { points[$0] }
  }
}

extension Path {
  package init(loops: [[Point]]) { self.init(elements: loops.flatMap { Path(points: $0, closed: true).elements }) }
}
