import SheenText

/// How far a task has come, and how that is known.
public struct ProgressFigure: Equatable, Sendable {
  /// Where a figure comes from.
  public enum Source: String, Codable, Sendable {
    /// The work has said so itself.
    case reported
    case children
    /// A tool's own meter.
    case meter
    /// How far a process has read its files.
    case offsets
    /// Earlier runs of the same work.
    case history
    /// The time that has passed, out of the time that was expected.
    case expected
  }

  /// It may pass the total.
  public var count: Int
  /// Nil while it is unknown. A negative one, as servers give for an unknown length, is taken for nil.
  public var total: Int? { didSet { if total ?? 0 < 0 { total = nil } } }
  /// What the count is of.
  public var unit: ProgressUnit
  /// How it is known.
  public var source: Source
  /// The fraction, where that is not simply the count out of the total.
  package var statedFraction: Double?

  /// Without a `fraction`, that is the count out of the total.
  public init(
    count: Int = 0, total: Int? = nil, unit: ProgressUnit = .items, fraction: Double? = nil, source: Source = .reported
  ) {
    self.count = count
    self.total = total ?? 0 < 0 ? nil : total
    self.unit = unit
    self.source = source
    statedFraction = fraction.flatMap { $0.isNaN ? nil : $0.clamped() }
  }

  /// From 0 to 1, and 1 only when all is done. Nil when it is unknown, or the count has passed the total.
  public var fraction: Double? {
    if let statedFraction { return statedFraction }
    guard let total, count <= total else { return nil }
    return count == total ? 1 : min(1.0.nextDown, Double(max(0, count)) / Double(max(1, total)))
  }

  public static func == (left: ProgressFigure, right: ProgressFigure) -> Bool {
    (left.count, left.total, left.unit, left.source, left.fraction)
      == (right.count, right.total, right.unit, right.source, right.fraction)
  }

  /// With a total, the count follows the fraction. NaN, as from 0 of 0, is no fraction.
  package mutating func set(fraction: Double?) {
    statedFraction = ProgressFigure(fraction: fraction).statedFraction
    if let total, let statedFraction { count = statedFraction.share(of: total) }
  }

  /// With a total, the fraction follows the count.
  package mutating func set(count newCount: Int) {
    count = newCount
    if total != nil { statedFraction = nil }
  }

  /// A fraction that was given with no count is kept, and the count follows it.
  package mutating func set(total newTotal: Int?) {
    let kept = total == nil && (count == 0 || newTotal == nil) ? statedFraction : nil
    total = newTotal
    set(fraction: kept)
  }

  /// A total is often an estimate, so work that has passed it keeps its true count.
  mutating func complete() {
    count = max(count, total ?? count)
    statedFraction = 1
  }

  /// For work of unknown progress: even for the first 80% of the expected time, then ever slower toward 95%.
  package static func fraction(after elapsed: Double, expecting expected: Double) -> Double {
    let evenPart = 0.8
    let rest = 0.15
    let share = elapsed / max(expected, 1e-9)
    return share <= evenPart ? share : evenPart + rest * (1 - exp((evenPart - share) / rest))
  }
}
