import SheenKit

/// How much of each sample some polygons cover. It is exact across, and counted on a few scanlines down.
struct Coverage {
  /// Where an edge crosses a scanline, and whether it runs down (1) or up (-1).
  private struct Crossing {
    let line: Int
    let x: Double
    let direction: Int
  }

  /// From here to the right, every sample of a row is covered by this much more.
  private struct Step {
    let column: Int
    let change: Double
  }

  private static let linesPerRow: Int = 8

  private var crossings: [Crossing] = []
  private let rule: FillRule
  private let width: Int

  init(of polygons: [[Point]], rule: FillRule, width: Int, height: Int) {
    self.rule = rule
    self.width = width
    for polygon in polygons {
      guard var from = polygon.last else { continue }
      for to in polygon {
        addEdge(from: from, to: to, lineCount: height * Self.linesPerRow)
        from = to
      }
    }
    crossings.sort { $0.line != $1.line ? $0.line < $1.line : $0.x < $1.x }
  }

  /// Calls `visit` for each run of samples in a row that are covered alike, and by more than nothing.
  func forEachRun(_ visit: (_ row: Int, _ columns: Range<Int>, _ share: Float) -> Void) {
    var steps: [Step] = []
    var winding = 0
    for (index, crossing) in crossings.enumerated() {
      let wasInside = isInside(winding)
      winding += crossing.direction
      if isInside(winding) != wasInside {
        let column = Int(crossing.x)
        let change = (wasInside ? -1 : 1) / Double(Self.linesPerRow)
        let missed = crossing.x - Double(column)
        steps.append(Step(column: column, change: change * (1 - missed)))
        if missed > 0 { steps.append(Step(column: column + 1, change: change * missed)) }
      }
      let row = crossing.line / Self.linesPerRow
      guard index + 1 == crossings.count || crossings[index + 1].line / Self.linesPerRow != row else { continue }
      Self.forEachRun(in: &steps) { visit(row, $0, $1) }
      steps.removeAll(keepingCapacity: true)
    }
  }

  private static func forEachRun(in steps: inout [Step], _ visit: (Range<Int>, Float) -> Void) {
    // Sums of fractions miss 0 and 1 by a hair, and flat colour must come out exactly flat.
    let hair = 1e-4
    steps.sort { $0.column < $1.column }
    var share = 0.0
    for (step, next) in zip(steps, steps.dropFirst()) {
      share += step.change
      if next.column > step.column && share > hair {
        visit(step.column..<next.column, share > 1 - hair ? 1 : Float(share))
      }
    }
  }

  private func isInside(_ winding: Int) -> Bool { rule == .evenOdd ? winding & 1 != 0 : winding != 0 }

  private mutating func addEdge(from: Point, to: Point, lineCount: Int) {
    let scale = Double(Self.linesPerRow)
    func firstLine(below y: Double) -> Int { Int((y * scale - 0.5).rounded(.up).clamped(to: 0...Double(lineCount))) }
    let slope = (to.x - from.x) / (to.y - from.y)
    for line in firstLine(below: min(from.y, to.y))..<firstLine(below: max(from.y, to.y)) {
      let x = from.x + slope * ((Double(line) + 0.5) / scale - from.y)
      crossings.append(Crossing(line: line, x: x.clamped(to: 0...Double(width)), direction: to.y > from.y ? 1 : -1))
    }
  }
}
