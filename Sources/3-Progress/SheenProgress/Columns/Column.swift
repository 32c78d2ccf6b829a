import SheenKit

/// A piece of text beside a bar. A column grows to its widest text and never shrinks, so the line stays steady.
public struct Column: Sendable {
  /// The side of its column that short text keeps to.
  public enum Alignment: Sendable { case left, right }

  let text: @Sendable (ProgressSnapshot) -> String
  let alignment: Alignment
  let priority: Int
  var reservedWidth: @Sendable (ProgressSnapshot) -> Int
  var tint: @Sendable (ProgressSnapshot) -> Color? = { _ in nil }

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
}

extension Column {
  /// The bar, the label and the percent have priorities of at least this, and are shrunk before they are dropped.
  static let essential: Int = 1000

  static let builtIn: KeyValuePairs<String, Column> = [
    "label": Column(alignment: .left, priority: essential) { $0.label },
    "bar": Column(priority: essential + 1) { _ in "" },
    "percent": Column(width: 4, priority: essential + 2) { $0.percent.map { "\($0)%" } ?? "" },
    "count": count,
    "total": Column(alignment: .left, priority: 20) { $0.total.map($0.unit.amount) ?? "" },
    "rate": rate,
    "elapsed": Column(width: 4, priority: 10) { Int($0.elapsed.seconds).clock }.tinted { _ in quiet },
    "eta": eta,
  ]

  private static let quiet: Color = .init(hex: 0x8A8A8A)

  private static var count: Column {
    var column = Column(priority: 40) { $0.unit.amount($0.count) }
    column.reservedWidth = { $0.unit == .bytes ? 8 : String($0.total ?? 0).utf8.count }
    return column
  }

  private static var rate: Column {
    var column = Column(priority: 30) { $0.unit.rate($0.rate) }.tinted { _ in quiet }
    column.reservedWidth = { $0.unit == .bytes ? 10 : 7 }
    return column
  }

  private static var eta: Column {
    Column(width: 9, alignment: .left, priority: 60) { bar in
      switch bar.ending {
      case .failed: return "failed"
      case .complete: return "done"
      case .stopped: return bar.fraction == 1 ? "done" : "ended"
      case nil:
        guard !bar.isStalled else { return "stalled" }
        guard bar.total != nil, bar.fraction != nil else { return " " }
        let seconds = bar.remaining.map { Int($0.seconds.rounded(.up)) }
        return "ETA " + (seconds.map { $0 < 3600 ? $0.clock : $0.roughly } ?? "-:--")
      }
    }.tinted { $0.ending == .failed ? .red : $0.isStalled ? .orange : quiet }
  }

  private func tinted(_ tint: @escaping @Sendable (ProgressSnapshot) -> Color?) -> Column {
    var column = self
    column.tint = tint
    return column
  }
}
