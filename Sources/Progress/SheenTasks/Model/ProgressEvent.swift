/// Something that is said of a task. Nothing counts once the task has ended.
public enum ProgressEvent: Sendable {
  /// It has a new child, which begins as this snapshot, and waits. The id must be new to the tree.
  indirect case child(ProgressSnapshot)
  /// Its work begins. A first count, fraction or message says so too.
  case start
  case count(Int)
  case total(Int?)
  /// From 0 to 1. With a total, the count follows.
  case fraction(Double?)
  /// The whole figure at once. Nil takes back all that was said of it, so that it follows its children again.
  case figure(ProgressFigure?)
  case label(String)
  case message(String)
  /// Any below it that have not ended are stopped, or cancelled with it. The `note` is a summary or a reason.
  case end(ProgressSnapshot.Ending, note: String = "")
}

/// Something that happened to a task, which a later snapshot would not show.
public struct Milestone: Sendable {
  /// As it ended, or as it stood just before its label changed, without its children.
  public let task: ProgressSnapshot
  /// From the root down, without their children.
  public let ancestors: [ProgressSnapshot]
}

/// Which milestones someone has a use for. Each includes those before it.
package enum MilestoneInterest: Comparable, Sendable {
  case rootEndings
  /// With their ancestors.
  case allEndings
  case labelChanges
}
