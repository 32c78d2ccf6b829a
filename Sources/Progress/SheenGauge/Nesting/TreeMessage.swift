import SheenTasks
import SheenText

/// How a process tells a task, without its children, to an enclosing `sheen run`.
///
/// On the socket, the `greeting` comes first. Each message is then one line of fields with tabs between. Two releases
/// can meet there, so a listener closes a connection whose greeting it does not know, and the caller then draws by
/// itself. Later versions may add fields at the end without a new greeting.
package enum TreeMessage {
  package static let socketVariable: String = "SHEEN_SOCKET"
  package static let greeting: String = "sheen 1 tree"

  /// In their order on the line. A caller may leave out those after `message`.
  private enum Field: Int, CaseIterable {
    case id, parent, weight, startCount, count, total, unit, fraction, isFromChildren, ending, fate, elapsed, label
    case message, isWaiting, hasWeight, source, failedChildren, allChildren, isBusy, forecast, script
  }

  /// The most characters of a label, a message or a unit that are sent.
  private static let longestText: Int = 1024
  /// By their codes in the field `ending`.
  private static let states: [ProgressSnapshot.State] = [.running, .done, .stopped, .failed, .cancelled]

  /// Nil for a line that is no message. It comes without its ending.
  package static func task(in line: some Collection<UInt8>) -> ProgressSnapshot? {
    let fields = line.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    func text(_ field: Field) -> String { field.rawValue < fields.count ? fields[field.rawValue] : "" }
    guard fields.count > Field.message.rawValue, let id = Int(text(.id)), let parent = Int(text(.parent)),
      let weight = Double(text(.weight)), let startCount = Int(text(.startCount)), let count = Int(text(.count)),
      let ending = Int(text(.ending)), states.indices.contains(ending),
      let fate = Int(text(.fate)).flatMap(TaskDetails.Fate.init), let elapsed = Double(text(.elapsed))
    else { return nil }
    var task = ProgressSnapshot(
      id: id, parent: parent == 0 ? nil : parent, label: text(.label), message: text(.message),
      state: text(.isWaiting) == "1" ? .waiting : states[ending], count: count, total: Int(text(.total)),
      unit: unit(from: text(.unit)), fraction: Double(text(.fraction)),
      source: text(.isFromChildren) == "1" ? .children : .init(rawValue: text(.source)) ?? .reported,
      weight: text(.hasWeight) == "1" || weight != 1 ? weight : nil,
      elapsed: .seconds(elapsed.clamped(to: 0...Spelling.longestDuration)))
    task.details.startCount = startCount
    task.details.fate = fate
    task.details.isBusy = text(.isBusy) == "1"
    task.details.forecast =
      text(.forecast) == "-" ? .withheld : Double(text(.forecast)).map { .given(seconds: $0) } ?? .rate
    task.details.script = Int32(text(.script))
    if let failed = Int(text(.failedChildren)), let all = Int(text(.allChildren)) {
      task.details.toldTally = (failed, all)
    }
    return task
  }

  /// With its ending.
  package static func line(for task: ProgressSnapshot) -> [UInt8] {
    let fields = Field.allCases.map { field in
      text(of: field, for: task).prefix(longestText).utf8.map { $0.endsLine || $0.isBlank ? UInt8.space : $0 }
    }
    return fields.joined(separator: "\t".utf8) + [.lineFeed]
  }

  private static func text(of field: Field, for task: ProgressSnapshot) -> String {
    switch field {
    case .id: String(task.id)
    case .parent: String(task.parent ?? 0)
    case .weight: String(task.weight ?? 1)
    case .startCount: String(task.details.startCount)
    case .count: String(task.count)
    case .total: task.total.map { String($0) } ?? ""
    case .unit: code(of: task.unit)
    case .fraction: task.fraction.map { String($0) } ?? ""
    case .isFromChildren: task.source == .children ? "1" : "0"
    case .ending: String(states.firstIndex(of: task.state) ?? 0)
    case .fate: String(task.details.fate.rawValue)
    case .elapsed: String(task.elapsed.seconds)
    case .label: task.label
    case .message: task.message
    case .isWaiting: task.state == .waiting ? "1" : "0"
    case .hasWeight: task.weight == nil ? "0" : "1"
    case .failedChildren: String(task.tally.failed)
    case .allChildren: String(task.tally.all)
    case .source: task.source.rawValue
    case .isBusy: task.details.isBusy ? "1" : "0"
    case .forecast: code(of: task.details.forecast)
    case .script: task.details.script.map { String($0) } ?? ""
    }
  }

  private static func code(of forecast: TaskDetails.Forecast) -> String {
    switch forecast {
    case .rate: ""
    case .withheld: "-"
    case .given(let seconds): String(seconds)
    }
  }

  private static func code(of unit: ProgressUnit) -> String {
    switch unit {
    case .items: "i"
    case .named(let name): "n" + name
    case .bytes: "b"
    case .decimalBytes: "d"
    case .fraction: "f"
    }
  }

  private static func unit(from code: String) -> ProgressUnit {
    if code.utf8.first == UInt8(ascii: "n") { return .named(String(decoding: code.utf8.dropFirst(), as: UTF8.self)) }
    return [.bytes, .decimalBytes, .fraction].first { Self.code(of: $0) == code } ?? .items
  }
}
