import SheenGauge
import SheenTasks
import SheenText

/// Reads the lines of the tools that `ToolRule` knows.
package struct ToolPattern: LinePattern {
  private typealias Field = ToolRule.Field

  /// Made only once a line calls for them.
  private static let expressions: [RegularExpression?] = ToolRule.all.map { try? RegularExpression($0.pattern) }
  private static let leads: [[UInt8]] = Set(ToolRule.all.compactMap(\.lead)).map { Array($0.utf8) }
  private static let initials: [Bool] = (0...UInt8.max).map { byte in leads.contains { $0[0] == byte } }

  /// Nil for a tool that is not running.
  let argumentsOf: @Sendable (_ tool: String) -> [String]?
  /// Whether each tool was running when the current row first looked like its meter. It may have ended by the row's end.
  private var isRunning: [String: Bool] = [:]
  /// What each tool has announced. Nil once its meter has started, so that the next run's does not add to it.
  private var announced: [String: Int] = [:]
  private var totals: [String: Int] = [:]
  private var arguments: [String: [String]] = [:]

  /// `argumentsOf` looks up a running tool by the start of its name.
  package init(argumentsOf: @escaping @Sendable (_ tool: String) -> [String]?) {
    self.argumentsOf = argumentsOf
  }

  package func mayMatch(wholeLine: Bytes) -> Bool {
    guard let start = wholeLine.firstIndex(where: { !$0.isBlank }) else { return false }
    let first = wholeLine[start]
    return first == .escape || Self.initials[Int(first)] && Self.leads.contains { wholeLine[start...].starts(with: $0) }
  }

  package mutating func find(in line: Bytes, isStatus: Bool) -> LineMatch? {
    guard !line.isEmpty, isStatus || mayMatch(wholeLine: line) else { return nil }
    for (rule, expression) in zip(ToolRule.all, Self.expressions) where isStatus || rule.lead != nil {
      guard let ranges = expression?.match(in: line) else { continue }
      let groups = zip(rule.fields, ranges.dropFirst()).compactMap { field, range in
        range.map { (field, line.part($0).trimmed.text) }
      }
      var estimate = estimate(from: Dictionary(uniqueKeysWithValues: groups), by: rule)
      // An ordinary line stays on the screen, and need not be said twice.
      if !isStatus { estimate?.message = "" }
      return LineMatch(
        change: estimate.map { .estimate($0) }, standing: standing(of: rule), isHeading: rule.fields.isEmpty)
    }
    return nil
  }

  package mutating func endRow() { isRunning.removeAll(keepingCapacity: true) }

  /// Any program can print what looks like a meter, as `cat` does with a saved log.
  private mutating func standing(of rule: ToolRule) -> LineMatch.Standing {
    guard rule.lead == nil || rule.vanishes else { return .text }
    let runs = isRunning[rule.tool] ?? (argumentsOf(rule.tool) != nil)
    isRunning[rule.tool] = runs
    return !runs ? .text : rule.vanishes ? .vanishingMeter : .meter
  }

  private mutating func estimate(from fields: [Field: String], by rule: ToolRule) -> Estimate? {
    guard !fields.isEmpty else { return nil }
    let tool = rule.tool
    let stated =
      fields[.total].flatMap(Int.init) ?? fields[.byteTotal].flatMap(Self.bytes)
      ?? fields[.duration].flatMap(Self.milliseconds)
    if rule.fields == [.duration] || rule.fields == [.byteTotal] {
      announced[tool] = rule.fields == [.duration] ? max(announced[tool] ?? 0, stated ?? 0) : stated ?? 0
      arguments[tool] = nil
      return nil
    }
    if let total = announced.removeValue(forKey: tool) { totals[tool] = total }
    let total = (stated ?? totals[tool]).flatMap { $0 > 0 ? $0 : nil }
    guard var estimate = Self.value(from: fields, total: total, by: rule) else { return nil }
    estimate.message = fields[.phase] ?? fields[.message] ?? ""
    estimate.lifetime = rule.lifetime
    if let refine = rule.refine {
      let known = arguments[tool] ?? argumentsOf(tool) ?? []
      arguments[tool] = known
      refine(&estimate, known)
    }
    if estimate.hasOverrun { estimate.figure.total = nil }
    return estimate
  }

  private static func value(from fields: [Field: String], total: Int?, by rule: ToolRule) -> Estimate? {
    let phase = rule.tool + (fields[.phase] ?? "")
    func estimate(_ count: Int, of total: Int?, _ unit: ProgressUnit) -> Estimate {
      Estimate(rule.source, phase: phase, ProgressFigure(count: count, total: total, unit: unit))
    }
    let share = fields[.percent].flatMap { Array($0.utf8).withUnsafeBytes(\.decimal) }.map { min(1, $0 / 100) }
    if let count = fields[.count].flatMap(Int.init) { return estimate(count, of: total, .items) }
    if let position = fields[.position] { return estimate(milliseconds(position) ?? 0, of: total, .fraction) }
    // Where there is a percent but no total, the tool knows a whole that it has not told.
    if let count = fields[.bytes].flatMap(bytes), total != nil || share ?? 0 == 0 {
      // The bytes may be only those received, of a job that sends.
      return estimate(max(min(count, total ?? .max), Int((share ?? 0) * Double(total ?? 0))), of: total, .bytes)
    }
    return share.map { Estimate(rule.source, phase: phase, ProgressFigure(unit: .fraction, fraction: $0)) }
  }

  private static func bytes(_ text: String) -> Int? {
    // Before a prefix, a comma is a decimal mark.
    let digits = text.last?.isLetter == true ? String(text.map { $0 == "," ? "." : $0 }) : text.filter(\.isNumber)
    return (try? Spelling.amount(digits)).flatMap { $0 < 1 << 60 ? $0 : nil }
  }

  private static func milliseconds(_ text: String) -> Int? { try? Int(Spelling.duration(text) * 1000) }
}
