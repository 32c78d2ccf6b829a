import SheenKit

/// Reports bars as a few plain lines with no control characters. Every step and every ending gets one.
struct LogPresenter: Presenter {
  private struct Entry {
    var tracker: BarTracker
    var reportedAt: Double
    var reportedPercent: Int = 0
    /// The label of the last line. Nil before the first.
    var reportedLabel: String?
    /// The wait before a line that has no news. It doubles each time.
    var patience: Double = LogPresenter.patience.lowerBound
  }

  /// In seconds.
  private static let patience: ClosedRange<Double> = 5...300
  private static let lookInterval: Double = 0.25
  /// A line is due after this much more is done, but not more often than this.
  private static let news: (percent: Int, seconds: Double) = (10, 1)

  private let motion: BarTracker.Motion
  /// The seconds between lines, if the user has chosen them.
  private let interval: Double?
  private let screen: SharedScreen
  private var entries: [Int: Entry] = [:]
  /// The tasks whose last line is out, while they may still be seen.
  private var ended: Set<Int> = []
  /// Lines that wait for a suspension to end.
  private var unwritten: [String] = []

  init(_ options: ProgressDisplay.Options, screen: SharedScreen) {
    interval = options.numberInterval?.seconds
    // Each line has the numbers of its moment.
    motion = BarTracker.Motion(numberInterval: 0)
    self.screen = screen
  }

  mutating func step(_ roots: [TaskReading], events: [TaskEvent], at now: Double) -> PresenterStep {
    for event in events { report(event, at: now) }
    let running = roots.flatMap(\.flattened).filter { !$0.hasEnded }
    for task in running { reportIfDue(task, at: now) }
    // A root that has ended is let go only once its event has come, which follows those of its children.
    let retired = ended.intersection(roots.map(\.node.id))
    ended.subtract(retired)

    if !screen.isSuspended && !unwritten.isEmpty {
      screen.writeLine(unwritten.joined(separator: "\n"))
      unwritten = []
    }
    let delay = max(0.01, min(Self.lookInterval, interval ?? .infinity))
    return PresenterStep(delay: delay, retired: retired, isCaughtUp: unwritten.isEmpty)
  }

  /// Stands in for live rows. The final lines are still the live display's to draw.
  mutating func standIn(for roots: [TaskReading], at now: Double) {
    let running = Set(roots.flatMap(\.flattened).filter { !$0.hasEnded }.map(\.node.id))
    entries = entries.filter { running.contains($0.key) }
    _ = step(roots, events: [], at: now)
  }

  private mutating func report(_ event: TaskEvent, at now: Double) {
    switch event {
    case .stepEnded(let task):
      var entry = observe(task, at: now)
      if !task.status.label.isEmpty && entry.reportedLabel != task.status.label { write(&entry, at: now) }
      entries[task.node.id] = entry
    case .ended(let task):
      var entry = observe(task, at: now)
      if !task.status.isWithdrawn { write(&entry, at: now) }
      entries[task.node.id] = nil
      if task.node.parent == nil { ended.insert(task.node.id) }
    }
  }

  private mutating func reportIfDue(_ task: TaskReading, at now: Double) {
    var entry = observe(task, at: now)
    let isQuiet = task.node.parent != nil && task.isWaiting
    if isDue(entry, at: now) && !isQuiet && !screen.isInsideText { write(&entry, at: now) }
    entries[task.node.id] = entry
  }

  private func isDue(_ entry: Entry, at now: Double) -> Bool {
    let snapshot = entry.tracker.snapshot
    let waited = now - entry.reportedAt
    let isUnnamedStep = !snapshot.label.isEmpty && entry.reportedLabel != snapshot.label
    if let interval { return waited >= interval || isUnnamedStep && waited >= Self.news.seconds }
    let hasNews = isUnnamedStep || snapshot.percent ?? 0 >= entry.reportedPercent + Self.news.percent
    return waited >= (hasNews ? Self.news.seconds : entry.patience)
  }

  private func observe(_ task: TaskReading, at now: Double) -> Entry {
    var entry =
      entries[task.node.id] ?? Entry(tracker: BarTracker(task, motion: motion), reportedAt: task.node.plan.startedAt)
    entry.tracker.observe(task, at: now)
    return entry
  }

  private mutating func write(_ entry: inout Entry, at now: Double) {
    var snapshot = entry.tracker.snapshot
    entry.reportedAt = now
    entry.reportedPercent = snapshot.percent ?? 0
    entry.reportedLabel = snapshot.label
    entry.patience = (2 * entry.patience).clamped(to: Self.patience)

    let ancestors = sequence(first: entry.tracker.reading.node, next: \.parent).dropFirst().map(\.status.label)
    snapshot.label = (ancestors.reversed() + [snapshot.label]).filter { !$0.isEmpty }.joined(separator: " / ")
    unwritten.append(entry.tracker.template.plainLine(for: snapshot))
  }
}
