import SheenKit

/// All that there is to say of one task, as a process tells it to an enclosing `sheen run`.
///
/// On the socket, the `greeting` comes first. Each message is then one line of fields with tabs between. Two releases
/// can meet there, so a listener closes a connection whose greeting it does not know, and the caller then draws by
/// itself. Later versions may add fields at the end without a new greeting.
package struct TreeMessage: Equatable, Sendable {
  package static let socketVariable: String = "SHEEN_SOCKET"
  package static let greeting: String = "sheen 1 tree"

  private static let fieldCount: Int = 14
  /// The most characters of a label, a message or a unit that are sent.
  private static let longestText: Int = 1024
  private static let endings: [ProgressSnapshot.Ending?] = [nil, .complete, .stopped, .failed, .cancelled]

  /// What becomes of a task's row at its end.
  package enum Fate: Int, Sendable { case stays, leaves, withdrawn }

  package var id: Int
  /// 0 for a root.
  package var parent: Int
  package var weight: Double
  package var startCount: Int
  package var measure: Measure
  package var ending: ProgressSnapshot.Ending?
  package var fate: Fate
  package var label: String
  /// The present item, or after the end the summary or the reason.
  package var message: String
  /// The seconds that it had run when it was first told of.
  package var age: Double = 0

  init(_ task: TaskReading) {
    let status = task.status
    id = task.node.id
    parent = task.node.parent?.id ?? 0
    weight = task.node.weight
    startCount = task.node.plan.startCount
    measure = task.measure
    ending = status.end?.kind
    fate = status.isWithdrawn ? .withdrawn : status.leaves ? .leaves : .stays
    label = status.label
    message = status.end?.note ?? status.message
  }

  /// Nil for a line that is not one. It comes without its ending.
  package init?(line: some Collection<UInt8>) {
    let fields = line.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    guard fields.count >= Self.fieldCount, let id = Int(fields[0]), let parent = Int(fields[1]),
      let weight = Double(fields[2]),
      let startCount = Int(fields[3]), let count = Int(fields[4]), let endingCode = Int(fields[9]),
      Self.endings.indices.contains(endingCode), let fate = Int(fields[10]).flatMap(Fate.init),
      let age = Double(fields[11])
    else { return nil }
    self.id = id
    self.parent = parent
    self.weight = weight
    self.startCount = startCount
    measure = Measure(count: count, total: Int(fields[5]), unit: Self.unit(from: fields[6]))
    measure.fraction = Double(fields[7])?.clamped()
    measure.isFromChildren = fields[8] == "1"
    ending = Self.endings[endingCode]
    self.fate = fate
    self.age = age.clamped(to: 0...Spelling.longestDuration)
    label = fields[12]
    message = fields[13]
  }

  /// With its ending.
  package var line: [UInt8] {
    let total = measure.total.map { String($0) } ?? ""
    let fraction = measure.fraction.map { String($0) } ?? ""
    let endingCode = Self.endings.firstIndex(of: ending) ?? 0
    let fields = [
      String(id), String(parent), String(weight), String(startCount), String(measure.count), total,
      Self.code(of: measure.unit), fraction, measure.isFromChildren ? "1" : "0", String(endingCode),
      String(fate.rawValue), String(age), label, message,
    ]
    let safe = fields.map { $0.prefix(Self.longestText).utf8.map { $0.endsLine || $0.isBlank ? UInt8.space : $0 } }
    return safe.joined(separator: "\t".utf8) + [.lineFeed]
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
