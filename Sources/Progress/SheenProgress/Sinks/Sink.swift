import SheenTasks

/// What a sink is given at each of its steps.
package struct Report {
  /// The tasks that have no parent, oldest first. One is given for the last time in the step that has its ending among the milestones.
  package let roots: [ProgressSnapshot]
  /// Since the last step, in order. They are those that the sink has an `interest` in.
  package let milestones: [Milestone]
  /// On the display's clock.
  package let now: Double

  /// The tasks that had a milestone while the roots were being read. It comes with the next report.
  var overtaken: Set<Int> = []

  /// Every task that has not ended, each before its children, but for those whose news would come out of order.
  package var unended: [ProgressSnapshot] { roots.flatMap(unended) }

  private func unended(from task: ProgressSnapshot) -> [ProgressSnapshot] {
    task.hasEnded || overtaken.contains(task.id) ? [] : [task] + task.children.flatMap(unended)
  }
}

/// Something that reads a display's tasks, one step at a time, on a thread of its own.
package protocol Sink {
  /// With more than the roots' endings, bars wait for it when it falls far behind, so that it misses none.
  static var interest: MilestoneInterest { get }

  mutating func step(_ report: Report) -> SinkStep
}

package struct SinkStep {
  package enum Progress {
    /// Some of what it was told has not gone out.
    case behind
    /// It is up to date, and still has tasks to take leave of.
    case closing
    case caughtUp
    /// What is left waits for a reader, and nobody else is to wait for that.
    case unread
  }

  /// Seconds from the start of this step to the next.
  package var delay: Double
  package var progress: Progress
  /// Whether final lines went out, which tells a busy sink from a stuck one.
  package var hasMadeHeadway: Bool

  package init(delay: Double, progress: Progress = .caughtUp, hasMadeHeadway: Bool = false) {
    self.delay = delay
    self.progress = progress
    self.hasMadeHeadway = hasMadeHeadway
  }
}

/// How a display runs one sink.
package struct SinkPlan: Sendable {
  /// A new one is made for each spell in which there are bars.
  let make: @Sendable () -> any Sink
  let interest: MilestoneInterest
  /// The seconds for which a flush waits while it makes no headway.
  let patience: Double
  /// Whether it writes to the display's own output, and so rests while that is suspended.
  var usesScreen: Bool = false

  package init<Kind: Sink>(patience: Double, _ make: @escaping @Sendable () -> Kind) {
    self.make = make
    self.patience = patience
    interest = Kind.interest
  }
}

extension ProgressSnapshot {
  /// Without its children.
  var alone: ProgressSnapshot {
    var copy = self
    copy.children = []
    return copy
  }
}
