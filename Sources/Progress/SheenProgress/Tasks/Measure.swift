import SheenKit

/// How far a task has come.
package struct Measure: Equatable, Sendable {
  /// The most that a task whose total is only that of its children so far can show. More may come.
  private static let mostOfOpenFamily: Double = 0.999

  package var count: Int
  package var total: Int?
  package var unit: ProgressUnit
  /// From 0 to 1, and 1 only when all is done. Nil when it is unknown, or the count has passed the total.
  package var fraction: Double?
  /// Whether the fraction is finer than the count, as it comes from children.
  package var isFromChildren: Bool = false

  package init(count: Int, total: Int?, unit: ProgressUnit) {
    self.count = count
    self.total = total
    self.unit = unit
    guard let total, count <= max(0, total) else { return }
    fraction = count >= total ? 1 : min(1.0.nextDown, Double(max(0, count)) / Double(max(1, total)))
  }

  /// The value of a task that `children` are running under. One that has ended counts whole, however it ended, as it
  /// leaves no work to do.
  init(of children: [TaskReading], endedWeight: Double, startCount: Int, total: Int?, unit: ProgressUnit) {
    let ended = Double(startCount) + endedWeight
    let shares = children.map { $0.status.end == nil ? $0.measure.fraction : 1 }
    let done = zip(children, shares).reduce(ended) { $0 + $1.0.node.weight * ($1.1 ?? 0) }
    // A hair is added, as weights such as 0.1 do not sum exactly.
    self.init(count: Int((ended + 1e-6).clamped(to: 0...9e18)), total: total, unit: total == nil ? .fraction : unit)
    isFromChildren = true
    if let total {
      if fraction ?? 1 < 1 { fraction = (done / Double(total)).clamped(to: 0...Self.mostOfOpenFamily) }
    } else if ended > 0 || shares.contains(where: { $0 != nil }) {
      let whole = children.reduce(ended) { $0 + $1.node.weight }
      fraction = (done / whole).clamped(to: 0...Self.mostOfOpenFamily)
    }
  }

  /// For work of unknown progress: even for the first 80% of the expected time, then ever slower toward 95%.
  static func fraction(after elapsed: Double, expecting expected: Double) -> Double {
    let evenPart = 0.8
    let rest = 0.15
    let share = elapsed / max(expected, 1e-9)
    return share <= evenPart ? share : evenPart + rest * (1 - exp((evenPart - share) / rest))
  }

  /// A total is often an estimate, so work that has passed it keeps its true count.
  mutating func complete() {
    count = max(count, total ?? count)
    fraction = 1
  }
}
