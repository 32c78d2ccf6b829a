import SheenText

/// A task and those below it, as they stood at one moment. Everything that shows progress reads this.
public struct ProgressSnapshot: Identifiable, Equatable, Sendable {
  /// Where a task is in its life.
  public enum State: String, CaseIterable, Codable, Sendable {
    /// A child that has been made, and whose work has not begun.
    case waiting
    case running
    case done
    case failed
    case cancelled
    /// It ended without a failure, wherever it had got to.
    case stopped
  }

  /// How a task ended.
  public enum Ending: Sendable {
    /// The work is done.
    case complete
    /// It ended without a failure, wherever it had got to.
    case stopped
    case failed
    /// It was cancelled, as by Ctrl-C.
    case cancelled

    var state: State {
      switch self {
      case .complete: .done
      case .stopped: .stopped
      case .failed: .failed
      case .cancelled: .cancelled
      }
    }
  }

  /// How many children are in each state.
  public struct Tally: Equatable, Codable, Sendable {
    public var waiting: Int = 0, running: Int = 0, done: Int = 0, failed: Int = 0, cancelled: Int = 0, stopped: Int = 0
    /// All of those, and any that the parent's total says are still to come.
    public var all: Int = 0

    mutating func add(_ state: State) {
      all += 1
      switch state {
      case .waiting: waiting += 1
      case .running: running += 1
      case .done: done += 1
      case .failed: failed += 1
      case .cancelled: cancelled += 1
      case .stopped: stopped += 1
      }
    }
  }

  /// Counted from 1 in each display or recorder, in the order that tasks are made.
  public var id: Int
  /// The parent's id. Nil for a root.
  public var parent: Int?
  /// As it was set. Control characters are replaced when it is drawn.
  public var label: String
  /// The present item. After the end it is the summary or the reason, if one was given.
  public var message: String
  /// Whether it waits, runs or has ended, and how.
  public var state: State
  /// The count, the total and the fraction, which can also be read from the snapshot itself.
  public var figure: ProgressFigure
  /// Its share of its parent, if it was given one.
  public var weight: Double?
  /// Since its work began. It stops at the end.
  public var elapsed: Duration
  /// Units a second, or nil until there is enough to go on. After the end it is the average.
  public var rate: Double?
  /// Nil until both the whole and a rate are known, and during a stall. Zero would read as "finished".
  public var remaining: Duration?
  /// Whether nothing has happened for much longer than is usual for this work.
  public var isStalled: Bool
  /// In the order that they were made. Once over 1,000 tasks below it have ended with no failure, those are only in
  /// the tally, so that memory does not grow with their number. Failures past 1,000 are listed only once it has ended.
  public var children: [ProgressSnapshot]
  /// It counts every child, whether or not that is among `children`.
  public var tally: Tally = .init()
  /// No part of its value: it is neither compared nor encoded.
  package var details: TaskDetails = .init()

  /// A snapshot of your own, as for a test of what reads one. Without a `fraction`, that is the count out of the total.
  public init(
    id: Int = 1, parent: Int? = nil, label: String = "", message: String = "", state: State = .running, count: Int = 0,
    total: Int? = nil, unit: ProgressUnit = .items, fraction: Double? = nil, source: ProgressFigure.Source = .reported,
    weight: Double? = nil, elapsed: Duration = .zero, rate: Double? = nil, remaining: Duration? = nil,
    isStalled: Bool = false, children: [ProgressSnapshot] = []
  ) {
    self.id = id
    self.parent = parent
    self.label = label
    self.message = message
    self.state = state
    figure = ProgressFigure(count: count, total: total, unit: unit, fraction: fraction, source: source)
    self.weight = weight
    self.elapsed = elapsed
    self.rate = rate
    self.remaining = remaining
    self.isStalled = isStalled
    self.children = children
    for child in children { tally.add(child.state) }
  }

  /// The true count, never eased. It may pass the total.
  public var count: Int { figure.count }
  /// Nil while it is unknown.
  public var total: Int? { figure.total }
  /// What the count is of. With `fraction`, the count means nothing.
  public var unit: ProgressUnit { figure.unit }
  /// From 0 to 1. Nil when it is unknown, and while the count is past the total, which was then wrong.
  public var fraction: Double? { figure.fraction }
  /// Where the figure comes from.
  public var source: ProgressFigure.Source { figure.source }
  /// Rounded down, so it is 100 only when all is done.
  public var percent: Int? { fraction?.share(of: 100) }

  /// Nil until the task has ended.
  public var ending: Ending? {
    switch state {
    case .waiting, .running: nil
    case .done: .complete
    case .failed: .failed
    case .cancelled: .cancelled
    case .stopped: .stopped
    }
  }

  /// Whether it is done, has failed, was cancelled or has stopped.
  public var hasEnded: Bool { ending != nil }

  /// Itself and all below it, each before its children.
  public var flattened: [ProgressSnapshot] { [self] + children.flatMap(\.flattened) }

  /// For one that has ended: whether it has failed, or a task below it has.
  package var holdsFailure: Bool { state == .failed || details.hasFailureBelow }

  public static func == (left: ProgressSnapshot, right: ProgressSnapshot) -> Bool {
    (left.id, left.parent, left.label, left.message, left.state, left.figure)
      == (right.id, right.parent, right.label, right.message, right.state, right.figure)
      && (left.weight, left.elapsed, left.rate, left.remaining, left.isStalled, left.tally)
        == (right.weight, right.elapsed, right.rate, right.remaining, right.isStalled, right.tally)
      && left.children == right.children
  }
}
