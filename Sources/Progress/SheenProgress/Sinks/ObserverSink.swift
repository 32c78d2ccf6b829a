import SheenTasks

/// Hands an app's observer each tree that has changed.
struct ObserverSink: Sink {
  static let interest: MilestoneInterest = .rootEndings

  let interval: Double
  let observer: @Sendable (ProgressSnapshot) -> Void
  var last: [Int: ProgressSnapshot] = [:]

  mutating func step(_ report: Report) -> SinkStep {
    for milestone in report.milestones {
      last[milestone.task.id] = nil
      observer(milestone.task)
    }
    for root in report.roots where !root.hasEnded && last[root.id].map(root.hasNews) ?? true {
      last[root.id] = root
      observer(root)
    }
    return SinkStep(delay: interval, hasMadeHeadway: !report.milestones.isEmpty)
  }
}
