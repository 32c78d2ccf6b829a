import SheenTasks

/// The tasks of one family that may get a row, so that a frame costs the same however many there are.
struct Shortlist {
  /// No window has room for more.
  static let longest: Int = 100
  /// A task that has moved within this many seconds counts as active.
  private static let activeFor: Double = 3
  /// With more children than this that have ended with no failure, they all give way to one row.
  private static let mostSettledRows: Int = 5

  /// In the order that they were made.
  private(set) var tasks: [ProgressSnapshot]
  /// How many are left out for lack of room.
  private(set) var omittedCount: Int = 0
  /// The children that have ended with no failure, if one row stands for them all.
  private(set) var folded: (done: Int, unfinished: Int)?

  init(_ all: [ProgressSnapshot], at now: Double) {
    tasks = all
    guard all.count > Self.longest else { return }
    let ranks = all.indices.map { (Self.rank(of: all[$0], at: now), $0) }
    tasks = ranks.sorted(by: <).prefix(Self.longest).map(\.1).sorted().map { all[$0] }
    omittedCount = all.count - tasks.count
  }

  /// A final line names every failure, however many there are.
  init(childrenOf parent: ProgressSnapshot, isFinal: Bool, at now: Double) {
    let settled = parent.details.settledChildren
    let settledCount = settled.done + settled.unfinished
    let rows = parent.children.count { $0.hasEnded && !$0.holdsFailure && !$0.leaves }
    // A child that has ended shrinks to one row, but a failure below it stays.
    let isShrunk = parent.parent != nil && parent.hasEnded && parent.state != .failed
    let folds = settledCount > min(rows, Self.mostSettledRows)
    let wanted = parent.children.filter { !$0.hasEnded || $0.holdsFailure || !$0.leaves && !folds && !isShrunk }
    self.init(isFinal ? [] : wanted, at: now)
    if isFinal { tasks = wanted }
    omittedCount += max(0, parent.tally.failed - parent.children.count { $0.state == .failed })
    if folds && !isShrunk { folded = settled }
  }

  /// The lower, the more a task deserves a place when not all fit.
  static func rank(of task: ProgressSnapshot, at now: Double) -> Int {
    switch task.state {
    case .running: now - task.details.movedAt < activeFor ? 0 : 2
    case .failed: 1
    case .waiting: 3
    case .done, .cancelled, .stopped: 4
    }
  }
}
