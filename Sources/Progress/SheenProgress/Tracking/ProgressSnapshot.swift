/// A bar's numbers at one moment: what columns are written from.
public struct ProgressSnapshot: Equatable, Sendable {
  /// How a bar ended.
  public enum Ending: Sendable {
    /// The work is done.
    case complete
    /// It ended without a failure, wherever it had got to.
    case stopped
    case failed
    /// Its task was cancelled.
    case cancelled
  }

  /// As it was set. Control characters are replaced when a column is drawn.
  public package(set) var label: String = ""
  /// The present item. After the end it is the summary or the reason, if one was given.
  public package(set) var message: String = ""
  /// What the count is of.
  public package(set) var unit: ProgressUnit = .items
  /// The true count, never eased. It may pass the total.
  public package(set) var count: Int = 0
  /// Nil while it is unknown.
  public package(set) var total: Int?
  /// From 0 to 1. Nil without a total, and while the count is past the total, which was then wrong.
  public package(set) var fraction: Double?
  /// Since the bar started. It stops when the bar ends.
  public package(set) var elapsed: Duration = .zero
  /// Units a second, or nil until there is enough to go on. After the end it is the average.
  public package(set) var rate: Double?
  /// Nil until both the total and a rate are known, and during a stall. Zero would read as "finished".
  public package(set) var remaining: Duration?
  /// Whether nothing has happened for much longer than is usual for this work.
  public package(set) var isStalled: Bool = false
  /// Nil while the work runs.
  public package(set) var ending: Ending?

  /// For tests of what is written from one.
  package init(label: String = "", message: String = "", _ measure: Measure? = nil, ending: Ending? = nil) {
    self.label = label
    self.message = message
    self.ending = ending
    if let measure { take(measure) }
  }

  /// Rounded down, so it is 100 only when all is done.
  public var percent: Int? { fraction.map(Frame.percent(of:)) }

  mutating func take(_ measure: Measure) {
    count = measure.count
    total = measure.total
    unit = measure.unit
    fraction = measure.fraction
  }
}
