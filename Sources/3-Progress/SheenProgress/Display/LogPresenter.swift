import SheenKit

/// Reports bars as a few plain lines with no control characters, the final state among them.
struct LogPresenter: Presenter {
  private struct Entry {
    var tracker: BarTracker
    var reportedAt: Double
    var reportedPercent: Int = 0
    /// The wait before a line that has no tenth of the work to report. It doubles each time.
    var patience: Double = 5
  }

  private let pacing: BarTracker.Pacing
  private let screen: SharedScreen
  private var entries: [Entry] = []

  init(_ options: ProgressDisplay.Options, screen: SharedScreen) {
    pacing = options.pacing
    self.screen = screen
  }

  mutating func step(adding arrivals: [BarModel], at now: Double) -> PresenterStep {
    entries += arrivals.map { Entry(tracker: BarTracker($0, pacing: pacing), reportedAt: $0.startedAt) }
    guard !screen.isSuspended else { return PresenterStep(delay: 0.25) }
    for index in entries.indices {
      entries[index].tracker.observe(at: now)
      let entry = entries[index]
      let percent = entry.tracker.snapshot.percent ?? 0
      let waited = now - entry.reportedAt
      let isDue = waited >= entry.patience || waited >= 1 && percent >= entry.reportedPercent + 10
      guard !entry.tracker.status.isWithdrawn, entry.tracker.status.end != nil || isDue && !screen.isLineOpen else {
        continue
      }
      screen.writeLine(Self.line(entry.tracker))
      entries[index].reportedAt = now
      entries[index].reportedPercent = percent
      entries[index].patience = min(300, 2 * entry.patience)
    }
    let count = entries.count
    entries.removeAll { $0.tracker.status.end != nil }
    return PresenterStep(delay: 0.25, retired: count - entries.count, isIdle: entries.isEmpty)
  }

  private static func line(_ tracker: BarTracker) -> String {
    let snapshot = tracker.snapshot
    let bar = snapshot.percent.map {
      "[" + String(repeating: "#", count: $0 / 5) + String(repeating: "-", count: 20 - $0 / 5) + "]"
    }
    return tracker.template.items.map { item in
      let text = item.name == "bar" ? bar ?? "" : item.column.text(snapshot).trimmed
      return text.isEmpty ? "" : item.before + text + item.after
    }.joined().harmless.trimmed
  }
}
