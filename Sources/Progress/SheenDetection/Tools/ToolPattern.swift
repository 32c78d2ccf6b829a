import SheenGauge
import SheenTasks
import SheenText

/// Reads the lines of the tools that `ToolRule` knows.
package struct ToolPattern: LinePattern {
  private typealias Field = ToolRule.Field

  /// Made only once a line calls for them.
  private static let expressions: [RegularExpression?] = ToolRule.all.map { try? RegularExpression($0.pattern) }
  /// Most status lines are no known tool's, and one search tells that.
  private static let anyRule: RegularExpression? = try? .init(ToolRule.all.map(\.pattern).joined(separator: "|"))
  private static let leads: [[UInt8]] = Set(ToolRule.all.compactMap(\.lead)).map { Array($0.utf8) }
  private static let initials: [Bool] = (0...UInt8.max).map { byte in leads.contains { $0[0] == byte } }

  /// Nil for a tool that is not running.
  let argumentsOf: @Sendable (_ tool: String) -> [String]?
  /// Whether each tool was running when the current row first looked like its meter. It may have ended by the row's end.
  private var isRunning: [String: Bool] = [:]
  private var runs: [String: ToolRule.Run] = [:]
  /// Each transfer has a row of its own.
  private var rowCount: Int = 0

  /// `argumentsOf` looks up a running tool by the start of its name.
  package init(argumentsOf: @escaping @Sendable (_ tool: String) -> [String]?) {
    self.argumentsOf = argumentsOf
  }

  package func mayMatch(wholeLine: Bytes) -> Bool {
    guard let start = wholeLine.firstIndex(where: { !$0.isBlank }) else { return false }
    let first = wholeLine[start]
    return Self.initials[Int(first)] && Self.leads.contains { wholeLine[start...].starts(with: $0) }
  }

  package mutating func find(in line: Bytes, isStatus: Bool) -> LineMatch? {
    guard !line.isEmpty, isStatus ? Self.anyRule?.match(in: line) != nil : mayMatch(wholeLine: line) else { return nil }
    for (rule, expression) in zip(ToolRule.all, Self.expressions) where isStatus || rule.lead != nil {
      guard let ranges = expression?.match(in: line) else { continue }
      let groups = zip(rule.fields, ranges.dropFirst()).compactMap { field, range in
        range.map { (field, line.part($0).trimmed.text) }
      }
      let fields = Dictionary(uniqueKeysWithValues: groups)
      if rule.lead != nil { runs[rule.tool, default: .init()].note(fields) }
      let partingWord = fields[.quit] == nil ? nil : runs[rule.tool]?.latest
      let estimate = rule.lead == nil ? estimate(from: fields, by: rule) : partingWord
      // A meter that gives the bar nothing to show keeps its own place.
      guard estimate?.lifetime != 0 else { return nil }
      return LineMatch(estimate: estimate, standing: standing(of: rule), isHeading: rule.fields.isEmpty)
    }
    return nil
  }

  package mutating func endRow() {
    isRunning.removeAll(keepingCapacity: true)
    rowCount += 1
  }

  /// Any program can print what looks like a meter, as `cat` does with a saved log.
  private mutating func standing(of rule: ToolRule) -> LineMatch.Standing {
    guard rule.lead == nil || rule.vanishes else { return .text }
    let runs = isRunning[rule.tool] ?? (argumentsOf(rule.tool) != nil)
    isRunning[rule.tool] = runs
    return !runs ? .text : rule.vanishes ? .vanishingMeter : .meter
  }

  private mutating func estimate(from fields: [Field: String], by rule: ToolRule) -> Estimate? {
    var run = runs[rule.tool] ?? .init()
    // The tool may have been started anew since the last row.
    if isRunning[rule.tool] == nil { run.arguments = argumentsOf(rule.tool) ?? run.arguments }
    run.remark = fields[.remark] ?? run.remark
    runs[rule.tool] = run
    let total = (fields[.byteTotal].flatMap(ToolRule.bytes) ?? run.length).flatMap { $0 > 0 ? $0 : nil }
    guard let figure = Self.figure(from: fields, total: total) else { return nil }
    let phase = rule.tool + (fields[.phase] ?? (rule.vanishes ? " \(rowCount)" : ""))
    var estimate = Estimate(rule.source, of: rule.tool, phase: phase, figure)
    estimate.name = fields[.phase] ?? rule.tool
    estimate.message = fields[.message] ?? ""
    estimate.lifetime = rule.lifetime
    rule.refine?(&estimate, run)
    if estimate.hasOverrun { estimate.figure.total = nil }
    runs[rule.tool]?.latest = estimate
    return estimate
  }

  private static func figure(from fields: [Field: String], total: Int?) -> ProgressFigure? {
    let share = fields[.percent].flatMap { Array($0.utf8).withUnsafeBytes(\.decimal) }.map { min(1, $0 / 100) }
    if let position = fields[.position] {
      return ProgressFigure(count: ToolRule.milliseconds(position) ?? 0, unit: .fraction)
    }
    guard let count = fields[.bytes].flatMap(ToolRule.bytes) else {
      return share.map { ProgressFigure(unit: .fraction, fraction: $0) }
    }
    // Where there is a percent but no total, the tool knows a whole that it has not told.
    guard let total else { return ProgressFigure(count: count, unit: .bytes, fraction: share == 0 ? nil : share) }
    // The bytes may be only those received, of a job that sends.
    return ProgressFigure(count: max(min(count, total), Int((share ?? 0) * Double(total))), total: total, unit: .bytes)
  }
}

extension ToolRule {
  fileprivate static func bytes(_ text: String) -> Int? {
    // Before a prefix, a comma is a decimal mark.
    let digits = text.last?.isLetter == true ? String(text.map { $0 == "," ? "." : $0 }) : text.filter(\.isNumber)
    return (try? Spelling.amount(digits)).flatMap { $0 < 1 << 60 ? $0 : nil }
  }

  static func milliseconds(_ text: String) -> Int? { try? Int(Spelling.duration(text) * 1000) }
}

extension ToolRule.Run {
  private static let mostInputs: Int = 1000

  fileprivate mutating func note(_ fields: [ToolRule.Field: String]) {
    if fields[.input] == "0" { self = Self() }
    if let output = fields[.output].flatMap(Int.init) { outputCount = output.saturatingAdding(1) }
    if fields[.quit] != nil { latest?.wasQuit = true }
    // An input may name the encoder that once made it.
    if outputCount > 0 && fields[.farsightedEncoder] != nil { holdsFramesBack = true }
    if let text = fields[.byteTotal] { length = ToolRule.bytes(text) }
    guard durations.count + usedInputs.count + videoInputs.count < Self.mostInputs else { return }
    if let text = fields[.duration] { durations.append(ToolRule.milliseconds(text)) }
    if let input = fields[.usedInput].flatMap(Int.init) { usedInputs.insert(input) }
    // An output's streams are described in the same words.
    if outputCount == 0, let input = fields[.videoInput].flatMap(Int.init) { videoInputs.insert(input) }
  }
}
