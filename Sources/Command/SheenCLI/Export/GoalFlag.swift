import SheenExport
import SheenKit

/// Reads an export's `--total`, and the values that count toward it.
enum GoalFlag {
  static func goal(_ arguments: Arguments) throws -> Goal? {
    let showsCounts = (try? arguments.read(CompositionFlags.caption, Caption.init))?.countingField != nil
    return try arguments.read(ExportFlags.total) { text in
      try refuseGrouping(in: text, marks: showsCounts ? ",." : ",")
      if showsCounts, let decimal = try? Spelling.amount(text, base: 1000), try decimal != Spelling.amount(text) {
        throw UsageError("'\(text)' could be \(decimal) or \(try Spelling.amount(text))", fix: "write it out")
      }
      return try Goal(parsing: text)
    }
  }

  /// With a goal, a number above 1 is a count of it.
  static func share(in text: String, of goal: Goal?) throws -> Double? {
    guard let goal, goal.amount > 0 else { return try Spelling.value(text) }
    try refuseGrouping(in: text, marks: goal.amount >= 1000 && goal.decimals < 3 ? ",." : ",")
    let number = try? Spelling.number(text)
    if number == 1 && goal.amount != 1 {
      complain("warning: a bare 1 is the whole; write 1/\(goal.amount.spelled()) for a count of one, or 100%")
    }
    let places = text.drop { $0 != "." }.count - 1
    let looksLikeAmount = places == goal.decimals || places == 2 && text.hasSuffix("0")
    if let number, number > 0, number < 1, goal.amount > 1, looksLikeAmount {
      complain("warning: \(text) is a share of the whole; write \(text)/\(goal.amount.spelled()) for an amount")
    }
    if let count = number, count > 1 { return count / goal.amount }
    if number == nil && text.contains(where: \.isCurrencySymbol) { throw TimelineError.notACount(text) }
    return try Spelling.value(text, mayPassWhole: true)
  }

  private static func refuseGrouping(in text: String, marks: String) throws(UsageError) {
    let groups = text.split(whereSeparator: marks.contains)
    guard groups.count > 1, groups[0].count <= 3, groups[0].first != "0", groups[1].count == 3,
      groups.joined().allSatisfy(\.isNumber)
    else { return }
    throw UsageError(
      "'\(text)' could have a decimal mark or a thousands mark",
      fix: "write it without grouping, as in \(groups.joined())")
  }
}
