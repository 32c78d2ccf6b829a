import SheenText

/// All that a tree remembers of one task that has not ended.
struct TaskRecord {
  /// Slots of the tree. Children that have not ended form a chain, in the order that they were made.
  struct Links {
    var parent: Int?, elder: Int?, younger: Int?, firstChild: Int?, lastChild: Int?
  }

  /// A first count or message that comes within this many seconds of the end tells of work that is over.
  private static let lastMoment: Double = 0.05

  /// What has been said of it, with no children and nothing worked out.
  var task: ProgressSnapshot
  var links: Links = .init()
  /// Its making or its elder sibling's end, whichever is later.
  var earliestStart: Double
  private(set) var ended: EndedChildren = .init()
  /// The figure that it was made with, and any total since.
  private var planned: ProgressFigure
  private var hasOwnFigure: Bool = false
  /// Whether its start is known only from a first count or message.
  private var isStartInferred: Bool = false
  private var pace: Pace?
  /// What its children came to in its last snapshot.
  private var lastSum: (figure: ProgressFigure, tally: ProgressSnapshot.Tally)?

  init(_ given: ProgressSnapshot, under parent: Int?, at time: Double) {
    task = given
    task.parent = parent
    task.state = .waiting
    task.children = []
    task.tally = .init()
    task.weight = given.weight?.clamped(to: 0...1e18)
    task.details.startCount = given.count
    planned = given.figure
    earliestStart = time
  }

  var earliestWork: Double { isStartInferred ? earliestStart : task.details.startedAt ?? earliestStart }

  mutating func start(at time: Double, isInferred: Bool) {
    if !isInferred { isStartInferred = false }
    guard task.state == .waiting else { return }
    task.state = .running
    task.details.startedAt = time
    isStartInferred = isInferred
  }

  /// Nothing begins before its own earliest start.
  mutating func start(noLaterThan time: Double) {
    guard task.state == .waiting || isStartInferred else { return }
    task.state = .running
    task.details.startedAt = min(task.details.startedAt ?? .infinity, max(time, earliestStart))
    isStartInferred = true
  }

  mutating func changeFigure(_ change: (inout ProgressFigure) -> Void) {
    change(&task.figure)
    hasOwnFigure = true
    guard task.source == .children else { return }
    planned.total = task.total
    planned.unit = task.unit
  }

  mutating func set(total: Int?) {
    task.figure.set(total: total)
    planned.total = total
  }

  mutating func dropOwnFigure() {
    task.figure = planned
    hasOwnFigure = false
  }

  mutating func withdraw(endedChild id: Int) { ended.withdraw(id, under: task.unit) }

  mutating func noteEnd(of child: ProgressSnapshot) { ended.add(child, under: task.unit) }

  /// `running` are its children that have not ended. Each call is also a sample for the rate.
  mutating func snapshot(with running: [ProgressSnapshot], at now: Double, listsChildren: Bool) -> ProgressSnapshot {
    var (snapshot, work) = combine(with: running, at: now)
    if snapshot.tally.all > 0 {
      lastSum = (snapshot.figure, snapshot.tally)
      if listsChildren { snapshot.children = Self.inOrder(ended.listed(isFinal: false), running) }
    } else if listsChildren {
      snapshot.children = running
    }
    guard let work, let start = task.details.startedAt else { return snapshot }
    if pace == nil { pace = Pace(startingAt: start, in: work.scale) }
    let estimate = pace?.observe(work, at: now) ?? .init()
    snapshot.details.movedAt = pace?.movedAt ?? -.infinity
    let isWorkingUnseen = estimate.isStalled && task.details.isBusy
    snapshot.rate = Self.isInOwnUnit(work, snapshot) && !isWorkingUnseen ? estimate.rate : nil
    let remaining: Double? =
      switch task.details.forecast {
      case .rate: estimate.remaining
      case .withheld: nil
      case .given(let seconds): seconds
      }
    snapshot.remaining = remaining.map { .seconds($0.clamped(to: 0...Spelling.longestDuration)) }
    snapshot.isStalled = estimate.isStalled && !isWorkingUnseen && snapshot.fraction != 1
    if snapshot.source == .children { Self.reconcile(&snapshot, with: running.filter(\.details.fate.leavesTrace)) }
    return snapshot
  }

  /// Without a look at its children.
  func asLastSeen(at now: Double) -> ProgressSnapshot {
    var snapshot = links.firstChild == nil ? combine(with: [], at: now).0 : told(at: now)
    guard links.firstChild != nil, let lastSum else { return snapshot }
    if !hasOwnFigure { snapshot.figure = lastSum.figure }
    snapshot.tally = lastSum.tally
    return snapshot
  }

  /// Its last snapshot. Its children have all ended.
  mutating func end(as ending: ProgressSnapshot.Ending, note: String, at time: Double) -> ProgressSnapshot {
    let hadBegun = task.state != .waiting
    if !hadBegun || isStartInferred && time - (task.details.startedAt ?? 0) < Self.lastMoment {
      task.details.startedAt = min(earliestStart, task.details.startedAt ?? time)
      pace = nil
    }
    var (snapshot, work) = combine(with: [], at: time)
    snapshot.children = Self.inOrder(ended.listed(isFinal: true), [])
    let countBefore = snapshot.count
    snapshot.details.hasFailureBelow = snapshot.children.contains(where: \.holdsFailure)
    if ending == .complete { complete(&snapshot.figure) }
    snapshot.details.fellShort =
      switch ending {
      case .complete: snapshot.fraction != 1
      case .stopped: hadBegun && snapshot.fraction ?? 1 < 1
      case .failed, .cancelled: true
      }
    snapshot.state = ending.state
    snapshot.message = note
    snapshot.details.endedAt = time
    ended = EndedChildren()
    if let work, let start = task.details.startedAt, task.details.hasMeanRate, Self.isInOwnUnit(work, snapshot) {
      let done = work.scale == .weights ? work.done : work.done + Double(snapshot.count) - Double(countBefore)
      snapshot.rate = (pace ?? Pace(startingAt: start, in: work.scale)).average(
        reaching: done, in: work.scale, at: time)
    }
    return snapshot
  }

  /// Children are counted as they were, even if fewer came than the total said. A figure that another process has
  /// worked out from them is settled already.
  private func complete(_ figure: inout ProgressFigure) {
    guard figure.source == .children else { return figure.complete() }
    if !hasOwnFigure && !ended.sum.fallsShort(of: planned) { figure.statedFraction = 1 }
  }

  private func told(at now: Double) -> ProgressSnapshot {
    var snapshot = task
    snapshot.elapsed = .seconds((now - (task.details.startedAt ?? now)).clamped(to: 0...Spelling.longestDuration))
    return snapshot
  }

  /// The snapshot has no children yet. The work is nil where it says nothing of a rate.
  private func combine(with running: [ProgressSnapshot], at now: Double) -> (ProgressSnapshot, Work?) {
    var snapshot = told(at: now)
    var sum = ended.sum
    for child in running where child.details.fate.leavesTrace { sum.add(child, under: task.unit) }
    if !running.isEmpty || !sum.isEmpty {
      let followsChildren = task.source == .children || task.details.followsChildren && !hasOwnFigure
      snapshot.tally = sum.tally(under: planned, followsChildren: followsChildren)
      if let told = task.details.toldTally { (snapshot.tally.failed, snapshot.tally.all) = told }
      snapshot.details.settledChildren = ended.settled
      // Another process has worked out its own task's figure, from children that may not all have been told of.
      if followsChildren && !hasOwnFigure { snapshot.figure = sum.figure(under: planned) }
      if followsChildren { return (snapshot, sum.work(under: planned)) }
    }
    if task.total == nil, task.fraction == nil, let expected = task.details.expectedDuration {
      snapshot.figure.statedFraction = ProgressFigure.fraction(after: snapshot.elapsed.seconds, expecting: expected)
      snapshot.figure.source = .expected
    }
    let isUncounted = task.total == nil && task.count == 0
    if isUncounted && (task.fraction != nil || task.details.hidesEmptyCount && !hasOwnFigure) {
      snapshot.figure.unit = .fraction
    }
    return (snapshot, ownWork)
  }

  private var ownWork: Work? {
    let figure = task.figure
    if figure.total == nil, let fraction = figure.fraction {
      let done = fraction - (planned.statedFraction ?? 0)
      return figure.source == .expected ? nil : Work(scale: .share, done: done, left: 1 - fraction)
    }
    let count = figure.statedFraction.map { $0 * Double(figure.total ?? 0) } ?? Double(figure.count)
    return Work(
      scale: .counts(figure.unit), done: count - Double(task.details.startCount),
      left: figure.total.map { Double($0) - count })
  }

  private static func isInOwnUnit(_ work: Work, _ snapshot: ProgressSnapshot) -> Bool {
    work.scale != .share && snapshot.unit != .fraction
  }

  private static func inOrder(_ ended: [ProgressSnapshot], _ running: [ProgressSnapshot]) -> [ProgressSnapshot] {
    guard !ended.isEmpty else { return running }
    let all = ended + running
    let ids = all.map(\.id)
    return all.indices.sorted { ids[$0] < ids[$1] }.map { all[$0] }
  }

  /// A parent cannot end before its children do, and has not stalled while one of them may be at work.
  private static func reconcile(_ parent: inout ProgressSnapshot, with children: [ProgressSnapshot]) {
    if let own = parent.remaining { parent.remaining = children.reduce(own) { max($0, $1.remaining ?? .zero) } }
    guard parent.isStalled, children.contains(where: { $0.state == .running && !$0.isStalled }) else { return }
    parent.isStalled = false
    parent.rate = nil
  }
}
