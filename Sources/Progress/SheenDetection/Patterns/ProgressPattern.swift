import SheenGauge
import SheenText

/// Finds progress in another program's line. Two groups are a count and a total. One is a percent, unless the total is
/// known and no `%` follows it.
package struct ProgressPattern: LinePattern {
  private let expression: RegularExpression
  private let hasTotal: Bool

  package init(_ pattern: String, hasTotal: Bool) throws(PatternError) {
    expression = try RegularExpression(pattern)
    self.hasTotal = hasTotal
    guard (1...2).contains(expression.groupCount) else { throw .wrongGroupCount(expression.groupCount) }
  }

  package func mayMatch(wholeLine: Bytes) -> Bool { true }

  package func endRow() {}

  package func find(in line: Bytes, isStatus: Bool) -> LineMatch? {
    guard let ranges = expression.match(in: line), let whole = ranges[0] else { return nil }
    let groups = ranges.dropFirst().compactMap { $0 }
    let change: Statement.Change? =
      switch groups.count {
      case 1: value(line.part(groups[0]).trimmed, before: line.rest(from: groups[0].upperBound).trimmed)
      case 2: Self.fraction(line.part(groups[0]).trimmed, of: line.part(groups[1]).trimmed)
      default: nil
      }
    return change.map {
      LineMatch(change: $0, message: isStatus ? line.rest(from: whole.upperBound).trimmed.text : nil)
    }
  }

  private func value(_ group: Bytes, before rest: Bytes) -> Statement.Change? {
    let sign = UInt8(ascii: "%")
    if group.last == sign { return group.part(0..<group.count - 1).trimmed.decimal.map { .percent($0) } }
    guard hasTotal, rest.first != sign else { return group.decimal.map { .percent($0) } }
    return (group.integer ?? group.groupedDecimal.map { Int($0) }).map { .count($0) }
  }

  private static func fraction(_ done: Bytes, of whole: Bytes) -> Statement.Change? {
    if let count = done.integer, let total = whole.integer { return .fraction(count: count, total: total) }
    guard let count = done.groupedDecimal, let total = whole.groupedDecimal, total > 0 else { return nil }
    return .percent(100 * count / total)
  }
}
