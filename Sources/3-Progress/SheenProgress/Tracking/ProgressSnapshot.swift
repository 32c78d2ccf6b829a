/// A bar's numbers at one moment: what columns are written from.
public struct ProgressSnapshot: Sendable {
  /// How a bar ended.
  public enum Ending: Sendable {
    case complete
    /// It ended without a failure, wherever it had got to.
    case stopped
    case failed
  }

  /// As it was set. Control characters are replaced when a column is drawn.
  public internal(set) var label: String = ""
  public internal(set) var unit: ProgressUnit = .items
  /// The true count, never eased. It may pass the total.
  public internal(set) var count: Int = 0
  /// Nil while it is unknown.
  public internal(set) var total: Int?
  /// From 0 to 1. Nil without a total, and once the count has passed the total, which was then wrong.
  public internal(set) var fraction: Double?
  /// Since the bar started. It stops when the bar ends.
  public internal(set) var elapsed: Duration = .zero
  /// Units a second, or nil until there is enough to go on. After the end it is the average.
  public internal(set) var rate: Double?
  /// Nil until both the total and a rate are known, and during a stall. Zero would read as "finished".
  public internal(set) var remaining: Duration?
  /// Whether nothing has happened for much longer than is usual for this work.
  public internal(set) var isStalled: Bool = false
  /// Nil while the work runs.
  public internal(set) var ending: Ending?

  /// Rounded down, so it is 100 only when all is done.
  public var percent: Int? {
    guard let total, total > 0, (0...total).contains(count) else { return fraction.map { Int($0 * 100) } }
    return total.dividingFullWidth(count.multipliedFullWidth(by: 100)).quotient
  }
}
