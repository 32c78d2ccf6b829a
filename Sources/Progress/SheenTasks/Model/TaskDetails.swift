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
    /// A step that was only made out. It is told of while it runs, but has no last line, and no share in its parent.
    case passes

    package var leavesTrace: Bool { self == .stays || self == .leaves }
  }

  /// Where a task's time left comes from.
  package enum Forecast: Equatable, Sendable {
    case rate
    /// There is too little to go on.
    case withheld
    case given(seconds: Double)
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
  package var forecast: Forecast = .rate
  /// Whether its count, once it has ended, was all done in the time that it ran.
  package var hasMeanRate: Bool = true
  /// Whether its process is seen to work, so that it has not stalled though its figure stands still.
  package var isBusy: Bool = false
  /// Whether its row shrinks to its mark, its label and its story once it is done.
  package var foldsWhenDone: Bool = false
  /// The id of the script whose whole work it stands for.
  package var script: Int32?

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
