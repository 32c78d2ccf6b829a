import SheenTasks
import SheenText

/// What may be progress in one line of a program that nothing is known of.
struct PrintedFigure: Equatable {
  enum Form {
    /// `[ 45%] Building`, and `test_a.py ... [ 45%]`.
    case leadingPercent, trailingPercent
    /// `[3/12] Building` or `3/12 Test`, and `Building core [3/7]`.
    case leadingRatio, trailingRatio
    case ratio, percent, count
  }

  private static let number: String = #"(\d{1,15}(?:[.,]\d{1,3}){0,5})"#
  private static let unit: String = #"( ?[kKMGT]i?B?\b| ?B\b)?"#
  private static let wordsForOf: String = "of|out of|von|van|av|af|ud af|de|di|su|sur|din|dari|od|z|ze|из|із|з|от|από"
  /// Two amounts with a slash or a word for "of" between, that are no part of a date, a path or a version.
  private static let ratio: RegularExpression? = try? .init(
    #"(?<![\w/.,:-])\#(number)\#(unit)(?: */ *| (?:\#(wordsForOf)) )\#(number)\#(unit)(?![\w/]|[.,]\d)"#)
  private static let percent: RegularExpression? = try? .init(
    #"(?<![\w.,])(?|(\d{1,3}(?:[.,]\d+)?)\h?[%％]|%(\d{1,3})\b)"#)
  /// A whole number that is no time.
  private static let count: RegularExpression? = try? .init(
    #"(?<![\w.,:])(\d{1,15})(?![\d.,:]|\h?(?:m?s|secs?|seconds?|m|min)\b)"#)
  private static let longestName: Int = 30

  let form: Form
  let figure: ProgressFigure
  /// The words that the line starts with. It may be empty.
  let name: String

  /// The line has no escape sequences. Only one that `isRewritten` is searched for a bare percent or count, as a log is
  /// full of those.
  init?(in untrimmed: Bytes, isRewritten: Bool) {
    let line = untrimmed.trimmed
    let percent = Self.percent(in: line)
    let ratio = Self.ratio(in: line)
    var found: (figure: ProgressFigure, range: Range<Int>)?
    if let percent, let form = Self.form(ofBracketed: percent.range, in: line, [.leadingPercent, .trailingPercent]) {
      self.form = form
      found = percent
    } else if let ratio {
      let edge = Self.form(ofBracketed: ratio.range, in: line, [.leadingRatio, .trailingRatio])
      form = edge ?? (ratio.range.lowerBound == 0 ? .leadingRatio : .ratio)
      found = ratio
    } else {
      form = percent == nil ? .count : .percent
      found = isRewritten ? percent ?? Self.count(in: line) : nil
    }
    guard let found else { return nil }
    figure = found.figure
    // Such lines are about one item each, which does not name the whole.
    name = [.ratio, .percent, .count].contains(form) ? Self.words(startingLine: line) : ""
  }

  /// It rises as the work goes on.
  var position: Double { figure.fraction ?? Double(figure.count) }

  private static func form(ofBracketed range: Range<Int>, in line: Bytes, _ ends: [Form]) -> Form? {
    let (before, after) = (line.part(0..<range.lowerBound).trimmed, line.rest(from: range.upperBound).trimmed)
    guard before.last == UInt8(ascii: "["), after.first == UInt8(ascii: "]") else { return nil }
    return before.count == 1 ? ends[0] : after.count == 1 ? ends[1] : nil
  }

  private static func percent(in line: Bytes) -> (figure: ProgressFigure, range: Range<Int>)? {
    guard let ranges = percent?.match(in: line), let whole = ranges[0],
      let value = ranges[1].flatMap({ line.part($0).decimal }), value <= 100
    else { return nil }
    return (ProgressFigure(unit: .fraction, fraction: value / 100), whole)
  }

  private static func ratio(in line: Bytes) -> (figure: ProgressFigure, range: Range<Int>)? {
    guard let ranges = ratio?.match(in: line), let whole = ranges[0] else { return nil }
    let parts = ranges.dropFirst().map { $0.map { line.part($0).trimmed.text } ?? "" }
    let countsUnit = parts[1].isEmpty && parts[3].hasSuffix("B") ? parts[3] : parts[1]
    guard let count = amount(parts[0], countsUnit), let total = amount(parts[2], parts[3]), count <= total, total > 1,
      total < 1e18
    else { return nil }
    let isExact = parts[1].isEmpty && parts[3].isEmpty && count == count.rounded() && total == total.rounded()
    guard isExact || parts[3].hasSuffix("B") else {
      return (ProgressFigure(unit: .fraction, fraction: count / total), whole)
    }
    return (ProgressFigure(count: Int(count), total: Int(total), unit: isExact ? .items : .bytes), whole)
  }

  private static func count(in line: Bytes) -> (figure: ProgressFigure, range: Range<Int>)? {
    guard let range = count?.match(in: line)?[1], let value = line.part(range).integer else { return nil }
    return (ProgressFigure(count: value), range)
  }

  private static func amount(_ digits: String, _ unit: String) -> Double? {
    let groups = digits.split { ".,".contains($0) }
    let isGrouped = unit.isEmpty && groups.dropFirst().allSatisfy { $0.count == 3 }
    guard let value = Double(groups.joined(separator: isGrouped ? "" : ".")) else { return nil }
    let prefix = unit.uppercased().first.flatMap(Array("KMGT").firstIndex)
    let power = (prefix ?? -1) + 1
    return (0..<power).reduce(value) { size, _ in size * (unit.contains("i") ? 1024 : 1000) }
  }

  private static func words(startingLine line: Bytes) -> String {
    let words = line.text.split(separator: " ").drop { !$0.contains { $0.isLetter || $0.isNumber } }
      .prefix { $0.first?.isLetter == true }
    let name = words.joined(separator: " ").prefix(longestName)
    return String(name.dropLast(name.reversed().prefix { !$0.isLetter && !$0.isNumber }.count))
  }
}
