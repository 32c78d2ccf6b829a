import Synchronization

/// Whoever looks after trees of tasks: a display, a recorder, or nobody.
package protocol TaskHost: AnyObject, Sendable {
  /// Seconds on a clock that never goes back.
  var now: Double { get }
  var ids: TaskIDs { get }
  /// Whether each single count is to be followed by `noteChange`.
  var followsEveryCount: Bool { get }
  var interest: MilestoneInterest { get }

  func add(_ tree: SharedTree)
  /// It is called under the tree's lock, so that they come in order, and must not wait.
  func take(_ milestones: [Milestone])
  /// It is called after every event, outside the lock. With `mayWait`, the host may hold the caller until it catches up.
  func noteChange(in tree: SharedTree, mayWait: Bool)
  /// Whether whoever ended this task should wait for it to be shown, as the program may exit or print next.
  func needsFlush(afterEnding task: ProgressSnapshot) -> Bool
  func flush(waitingForStyles: Bool)
  func flushed() async
}

/// By default a host shows nothing.
extension TaskHost {
  package var followsEveryCount: Bool { false }
  package var interest: MilestoneInterest { .rootEndings }

  package func add(_ tree: SharedTree) {}
  package func take(_ milestones: [Milestone]) {}
  package func noteChange(in tree: SharedTree, mayWait: Bool) {}
  package func needsFlush(afterEnding task: ProgressSnapshot) -> Bool { false }
  package func flush(waitingForStyles: Bool) {}
  package func flushed() async {}
}

/// Numbers a host's tasks from 1.
package final class TaskIDs: Sendable {
  private let last: Atomic<Int> = .init(0)

  package init() {}

  func next() -> Int { last.add(1, ordering: .relaxed).newValue }
}

/// The host of bars that nobody shows.
final class NoDisplay: TaskHost {
  let ids: TaskIDs = .init()
  private let origin: SuspendingClock.Instant = .now

  var now: Double { (SuspendingClock.now - origin) / .seconds(1) }
}

/// A source that has to be asked for its news, such as a `Foundation.Progress`.
package protocol TaskFeed: Sendable {
  /// What is new. It is called before each snapshot and before the task ends, on any thread, and must not wait.
  func poll() -> [ProgressEvent]
  /// The task, or one above it, is about to end in this way. It may be called more than once.
  func close(as ending: ProgressSnapshot.Ending)
}

extension TaskFeed {
  package func poll() -> [ProgressEvent] { [] }
  package func close(as ending: ProgressSnapshot.Ending) {}
}
