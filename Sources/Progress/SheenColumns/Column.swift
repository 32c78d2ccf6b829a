import SheenSystem
import SheenTasks
import SheenText

/// A piece of text beside a bar. A column grows to its widest text and stays so, which keeps the line steady.
public struct Column: Sendable {
  /// The side of its column that short text keeps to.
  public enum Alignment: Sendable { case left, right }

  /// How much text stands out.
  package enum Emphasis: Sendable {
    case plain, strong, quiet
    case good, doubtful, bad
  }

  package let text: @Sendable (ProgressSnapshot) -> String
  package let alignment: Alignment
  package let priority: Int
  package private(set) var reservedWidth: @Sendable (ProgressSnapshot) -> Int
  package private(set) var emphasis: @Sendable (ProgressSnapshot) -> Emphasis = { _ in .plain }

  /// A column for ``Template/init(_:columns:)``.
  ///
  /// - Parameters:
  ///   - width: Cells to keep free from the start, for text that will grow.
  ///   - alignment: The side that shorter text keeps to.
  ///   - priority: On a narrow line the lowest goes first. The built-in columns run from 10, for `elapsed`, to 60.
  ///   - text: Called on the drawing thread. Empty text takes no room.
  public init(
    width: Int = 0, alignment: Alignment = .right, priority: Int = 45,
    text: @escaping @Sendable (ProgressSnapshot) -> String
  ) {
    self.text = text
    self.alignment = alignment
    self.priority = priority
    reservedWidth = { _ in width }
  }

  package var quiet: Column { emphasized { _ in .quiet } }

  private func emphasized(_ emphasis: @escaping @Sendable (ProgressSnapshot) -> Emphasis) -> Column {
    var column = self
    column.emphasis = emphasis
    return column
  }

  private func reserving(_ width: @escaping @Sendable (ProgressSnapshot) -> Int) -> Column {
    var column = self
    column.reservedWidth = width
    return column
  }
}

extension Column {
  /// The bar, the label and the percent have priorities of at least this, and are shrunk before they are dropped.
  package static let essential: Int = 1000
  /// A message may push out the columns below this.
  package static let timeLeftPriority: Int = 60

  static let builtIn: KeyValuePairs<String, Column> = [
    "mark": mark,
    "label": Column(alignment: .left, priority: essential) { $0.label },
    "bar": Column(priority: essential + 1) { _ in "" },
    "percent": Column(width: 4, priority: essential + 2) { $0.percentText ?? "" }.emphasized { _ in .strong },
    "count": count,
    "total": Column(alignment: .left, priority: 20) { $0.total.map($0.unit.amount) ?? "" }.quiet,
    "amount": amount,
    "rate": rate,
    "elapsed": Column(width: 4, priority: 10) { $0.elapsedClock }.quiet,
    "eta": timing { $0.hasEnded ? $0.state.rawValue : $0.timeLeft ?? " " },
    "time": timing { $0.ending == nil ? $0.timeLeft ?? $0.elapsedClock : $0.outcome },
    "finish": Column(width: 8, priority: 15) { $0.finishClock ?? " " }.quiet,
    "message": Column(alignment: .left, priority: 35) { $0.remark }.emphasized { $0.tally.failed > 0 ? .bad : .plain },
  ]

  private static var mark: Column {
    Column(priority: 55) { $0.ending?.mark ?? " " }.emphasized { $0.ending?.emphasis ?? .plain }
  }

  private static var count: Column {
    Column(priority: 40) { $0.unit.bareAmount($0.count) }.quiet
      .reserving { $0.unit.isBytes ? "0.00 MiB".count : String($0.total ?? 0).count }
  }

  private static var amount: Column {
    Column(priority: 40) { $0.amount }.quiet.reserving { bar in
      guard let total = bar.total else { return bar.unit.isBytes ? "0.00 MiB".count : 0 }
      let whole = bar.unit.amount(total).count
      return whole + "/".count + (bar.unit.isBytes ? "0.00" : String(total)).count
    }
  }

  private static var rate: Column {
    Column(priority: 30) { $0.unit == .fraction ? "" : $0.rate.map($0.unit.rate) ?? " " }.quiet
      .reserving { $0.unit.isBytes ? "0.00 MiB/s".count : $0.unit.rate(9_990).count }
  }

  private static func timing(_ text: @escaping @Sendable (ProgressSnapshot) -> String) -> Column {
    Column(width: "0:00 left".count, alignment: .left, priority: timeLeftPriority, text: text)
      .emphasized { $0.ending == .failed ? .bad : $0.isStalled ? .doubtful : .quiet }
  }
}

extension ProgressSnapshot {
  /// The time of day at which the work should end, with the number of days to go if that is not today.
  fileprivate var finishClock: String? {
    guard !hasEnded, fraction != nil, let remaining else { return nil }
    let day = 86_400
    let time = clockTime(after: remaining.seconds.rounded())
    let clock = [time % day / 3600, time / 60 % 60, time % 60].map { $0.spelled(digits: 2) }
    return clock.joined(separator: ":") + (time >= day ? "+\(time / day)d" : "")
  }
}

extension ProgressSnapshot.Ending {
  package var mark: String {
    switch self {
    case .complete: "✓"
    case .failed: "✗"
    case .stopped, .cancelled: "•"
    }
  }

  package var asciiMark: String { self == .complete ? "+" : self == .failed ? "x" : "-" }

  package var emphasis: Column.Emphasis {
    switch self {
    case .complete: .good
    case .failed: .bad
    case .cancelled: .doubtful
    case .stopped: .quiet
    }
  }
}
