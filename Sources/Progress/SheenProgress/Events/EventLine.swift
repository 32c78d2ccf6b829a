import SheenTasks

/// One line of `--events`. The format is a promise: later versions may only add keys.
enum EventLine {
  private static let version: Int = 1
  /// The most bytes of a label or a message, and of a unit. A line then fits the 4096 that a pipe takes in one piece.
  private static let longestText: Int = 1700
  private static let longestUnit: Int = 200

  /// How every line starts.
  static let opening: String = #"{"v":\#(version),"time":"#

  /// With its ending. `fields` are from `fields(of:)`, and `time` is in seconds.
  static func line(_ fields: String, at time: Double) -> String {
    #"\#(opening)\#(time.spelled(places: 3)),\#(fields)}"# + "\n"
  }

  /// All but the version and the time.
  static func fields(of task: ProgressSnapshot) -> String {
    let isCounted = task.unit != .fraction
    let millionths = 1_000_000
    let fields: KeyValuePairs<String, String?> = [
      "id": String(task.id),
      "parent": task.parent.map { String($0) },
      "label": text(task.label),
      "state": text(task.state.rawValue),
      "fraction": task.fraction.map { (Double($0.share(of: millionths)) / Double(millionths)).spelled() },
      "count": isCounted ? String(task.count) : nil,
      "total": isCounted ? task.total.map { String($0) } : nil,
      "unit": isCounted ? text(task.unit.isBytes ? ProgressUnit.bytes.name : task.unit.name, limit: longestUnit) : nil,
      "remaining": task.remaining?.seconds.spelled(places: 1),
      "source": isCounted || task.fraction != nil ? text(task.source.rawValue) : nil,
      "message": text(task.message),
    ]
    return fields.map { #""\#($0.key)":\#($0.value ?? "null")"# }.joined(separator: ",")
  }

  private static func text(_ given: String, limit: Int = longestText) -> String? {
    guard !given.isEmpty else { return nil }
    var kept = String(given.unicodeScalars.prefix(limit)).unstyled.unicodeScalars[...]
    while true {
      let quoted = String(kept).quotedForJSON
      guard quoted.utf8.count > limit else { return quoted }
      kept = kept.prefix(kept.count * limit / quoted.utf8.count)
    }
  }
}
