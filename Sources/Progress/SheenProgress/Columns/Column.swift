import SheenKit
import SheenSystem

/// A piece of text beside a bar. A column grows to its widest text and stays so, which keeps the line steady.
public struct Column: Sendable {
  /// The side of its column that short text keeps to.
  public enum Alignment: Sendable { case left, right }

  /// How much text stands out.
  enum Emphasis: Equatable {
    case plain, strong, quiet
    case colored(Color)
  }

  let text: @Sendable (ProgressSnapshot) -> String
  let alignment: Alignment
  let priority: Int
  private(set) var reservedWidth: @Sendable (ProgressSnapshot) -> Int
  private(set) var emphasis: @Sendable (ProgressSnapshot) -> Emphasis = { _ in .plain }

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
  static let essential: Int = 1000
  /// A message may push out the columns below this.
  static let timeLeftPriority: Int = 60

  static let builtIn: KeyValuePairs<String, Column> = [
    "mark": mark,
    "label": Column(alignment: .left, priority: essential) { $0.label },
    "bar": Column(priority: essential + 1) { _ in "" },
    "percent": Column(width: 4, priority: essential + 2) { $0.percent.map { "\($0)%" } ?? "" }.emphasized { _ in .strong
    },
    "count": count,
    "total": Column(alignment: .left, priority: 20) { $0.total.map($0.unit.amount) ?? "" }.quiet,
    "amount": amount,
    "rate": rate,
    "elapsed": Column(width: 4, priority: 10) { $0.elapsedClock }.quiet,
    "eta": timing { $0.ending?.word ?? $0.timeLeft ?? " " },
    "time": timing { $0.ending == nil ? $0.timeLeft ?? $0.elapsedClock : $0.outcome },
    "finish": Column(width: 8, priority: 15) { $0.finishClock ?? " " }.quiet,
    "message": Column(alignment: .left, priority: 35) { $0.message },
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
      .emphasized { $0.ending == .failed ? .colored(.red) : $0.isStalled ? .colored(.orange) : .quiet }
  }
}
