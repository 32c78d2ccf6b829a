/// How a task is to be drawn. The model only carries it, from whoever makes a bar to whoever shows it.
package protocol TaskLook: AnyObject, Sendable {
  /// For a child that is given none of its own.
  var inherited: any TaskLook { get }
}

/// What sheen's own sinks know of a task beyond its value. Times are seconds on its tree's clock.
package struct TaskDetails: Sendable {
  /// What becomes of a task's row at its end. The numbers cross the socket.
  package enum Fate: Int, Sendable {
    case stays, leaves
    /// As if it had never been: it has no last line, and no share in its parent.
    case withdrawn
  }

  package var look: (any TaskLook)?
  package var fate: Fate = .stays
  package var footer: [String] = []
  /// The latest jump that brought its own way for the picture to follow.
  package var jump: (any Sendable)?
  package var playsOutro: Bool = true
  /// For work of unknown progress, the seconds that it should take.
  package var expectedDuration: Double?
  /// Whether children add to its figure.
  package var followsChildren: Bool = true
  /// For work that may never be counted: until it is, it has no count, where another has 0.
  package var hidesEmptyCount: Bool = false

  /// For a task of another process, which may not tell of every child.
  package var toldTally: (failed: Int, all: Int)?

  /// Work that was done before it was made.
  package var startCount: Int = 0
  /// Nil while it waits.
  package var startedAt: Double?
  package var endedAt: Double?
  /// Known once it has ended.
  package var hasFailureBelow: Bool = false
  /// Whether it has ended with work undone. One that was skipped, or that stopped with no figure, has not.
  var fellShort: Bool = false
  package var movedAt: Double = -.infinity
  /// The children that have ended with no failure and whose rows stay, whether or not it still has them.
  package var settledChildren: (done: Int, unfinished: Int) = (0, 0)

  package init() {}
}
