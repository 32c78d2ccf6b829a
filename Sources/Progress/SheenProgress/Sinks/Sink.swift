import SheenTasks

/// What a sink is given at each of its steps.
package struct Report {
  /// The tasks that have no parent, oldest first. One is given for the last time in the step that has its ending among the milestones.
  package let roots: [ProgressSnapshot]
  /// Since the last step, in order. Those of children are there only for a sink that `wantsEveryEnding`.
  package let milestones: [Milestone]
  /// On the display's clock.
  package let now: Double

  /// Every task that has not ended, each before its children.
  package var unended: [ProgressSnapshot] { roots.flatMap(\.unended) }
}

/// Something that reads a display's tasks, one step at a time, on a thread of its own.
package protocol Sink {
  /// Whether it needs the endings of children and of labelled steps, which a later snapshot may not show.
  static var wantsEveryEnding: Bool { get }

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
  let wantsEveryEnding: Bool
  /// The seconds for which a flush waits while it makes no headway.
  let patience: Double
  /// Whether it writes to the display's own output, and so rests while that is suspended.
  var usesScreen: Bool = false

  package init<Kind: Sink>(patience: Double, _ make: @escaping @Sendable () -> Kind) {
    self.make = make
    self.patience = patience
    wantsEveryEnding = Kind.wantsEveryEnding
  }
}

extension ProgressSnapshot {
  fileprivate var unended: [ProgressSnapshot] { hasEnded ? [] : [self] + children.flatMap(\.unended) }

  /// Without its children.
  var alone: ProgressSnapshot {
    var copy = self
    copy.children = []
    return copy
  }
}
