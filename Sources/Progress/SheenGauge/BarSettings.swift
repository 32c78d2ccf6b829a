import SheenTasks

/// What the user has said of a job's bar.
package struct BarSettings: Sendable {
  package var label: String = ""
  package var total: Int?
  package var start: Int = 0
  package var unit: ProgressUnit = .items
  /// How bytes are written, wherever they turn up.
  package var byteUnit: ProgressUnit = .bytes
  /// Its style and the like.
  package var details: TaskDetails = .init()
  /// Whether the job may start any number of parts, so that they say nothing of the whole.
  package var isOpenEnded: Bool = false
  /// Whether a failure stays on the screen though bars are cleared.
  package var keepsFailures: Bool = false

  package init() {}

  /// The total, if that is in bytes.
  package var totalBytes: Int? { unit.isBytes ? total : nil }

  /// The task as it begins.
  package var task: ProgressSnapshot {
    var task = ProgressSnapshot(label: label, count: start, total: total, unit: unit)
    task.details = details
    return task
  }
}
