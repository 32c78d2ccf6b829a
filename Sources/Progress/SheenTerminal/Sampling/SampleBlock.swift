import SheenKit

/// An upright rectangle of whole samples. Bars in text are mostly made of these, and they need no `Coverage`.
struct SampleBlock {
  let columns: Range<Int>
  let rows: Range<Int>

  /// The part that lies on the grid. Nil for a path that `map` makes anything else of.
  init?(_ path: Path, under map: Transform, on grid: SampleGrid) {
    let elements = path.elements
    guard elements.count == 5, case .move(let start) = elements[0], case .line(let second) = elements[1],
      case .line(let opposite) = elements[2], case .line(let fourth) = elements[3], case .close = elements[4],
      second == Point(opposite.x, start.y), fourth == Point(start.x, opposite.y), map.b == 0, map.c == 0
    else { return nil }
    let from = map.apply(to: start)
    let to = map.apply(to: opposite)
    guard let columns = Self.span(from.x, to.x, limit: grid.width),
      let rows = Self.span(from.y, to.y, limit: grid.height)
    else { return nil }
    self.columns = columns
    self.rows = rows
  }

  private static func span(_ first: Double, _ second: Double, limit: Int) -> Range<Int>? {
    guard let low = Int(exactly: min(first, second)), let high = Int(exactly: max(first, second)) else { return nil }
    return (low..<high).clamped(to: 0..<limit)
  }
}
