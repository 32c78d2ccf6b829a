import SheenTasks
import SheenText

/// The tasks of another process, as children of a bar in this one.
package struct Graft: Sendable {
  private let host: ProgressBar
  /// The tasks that have not ended, by their ids in the other process.
  private var bars: [Int: (bar: ProgressBar, isRoot: Bool)] = [:]

  init(onto host: ProgressBar) { self.host = host }

  /// `task` is as a `TreeMessage` gives it.
  package mutating func apply(_ task: ProgressSnapshot) {
    let began = host.host.now - task.elapsed.seconds
    guard let bar = bars[task.id]?.bar ?? makeBar(for: task, at: began) else { return }
    bar.label = task.label
    if task.state != .waiting {
      bar.send([.start], at: began)
      bar.send([.figure(task.figure), .message(task.message)]) { details in
        details.isBusy = task.details.isBusy
        details.forecast = task.details.forecast
        details.toldTally = task.details.toldTally
        details.fate = task.state == .failed && task.details.fate == .leaves ? .stays : task.details.fate
      }
    } else {
      bar.total = task.total
    }
    bars[task.id] = task.hasEnded ? nil : (bar, task.parent == nil)
    if let ending = task.ending { bar.endWithoutWaiting(ending, task.message) }
  }

  /// For when the process has gone, and has not ended these tasks.
  package mutating func fail(_ reason: String) {
    for bar in roots { bar.endWithoutWaiting(.failed, reason) }
    bars = [:]
  }

  /// For when the process goes on, and will show its tasks by itself. If the job was cut short, they end with it and
  /// keep what they had done.
  package mutating func release(cutShortAs ending: ProgressSnapshot.Ending?) {
    for bar in roots {
      if let ending {
        bar.endWithoutWaiting(ending == .cancelled ? .cancelled : .stopped, animated: false)
      } else {
        bar.withdraw()
      }
    }
    bars = [:]
  }

  private var roots: [ProgressBar] { bars.values.filter(\.isRoot).map(\.bar).sorted { $0.id < $1.id } }

  private func makeBar(for task: ProgressSnapshot, at time: Double) -> ProgressBar? {
    let parent = if let id = task.parent { bars[id]?.bar } else { host as ProgressBar? }
    var given = ProgressSnapshot(
      label: task.label, count: task.details.startCount, total: task.total, unit: task.unit, weight: task.weight)
    if task.details.fate == .passes { given.details.fate = .passes }
    return parent?.child(given, at: time)
  }
}
