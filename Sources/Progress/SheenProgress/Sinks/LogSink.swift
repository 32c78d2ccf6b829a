import SheenColumns
import SheenTasks

/// Reports bars as a few plain lines with no control characters. Every step and every ending gets one.
struct LogSink: Sink {
  /// A task's last line.
  private struct Entry {
    var time: Double
    var percent: Int = 0
    /// Nil before the first.
    var label: String?
    /// The wait before a line that has no news. It doubles each time.
    var patience: Double = LogSink.patience.lowerBound
  }

  static let interest: MilestoneInterest = .labelChanges
  /// In seconds.
  private static let patience: ClosedRange<Double> = 5...300
  private static let lookInterval: Double = 0.25
  /// A line is due after this much more is done, but not more often than this.
  private static let news: (percent: Int, seconds: Double) = (10, 1)

  /// The seconds between lines, if the user has chosen them.
  private let interval: Double?
  private let screen: SharedScreen
  private var entries: [Int: Entry] = [:]
  /// Lines that wait for a suspension to end.
  private var unwritten: [String] = []

  init(_ options: ProgressDisplay.Options, screen: SharedScreen) {
    interval = options.numberInterval?.seconds
    self.screen = screen
  }

  mutating func step(_ report: Report) -> SinkStep {
    for milestone in report.milestones { tell(of: milestone, at: report.now) }
    if !screen.isInsideText {
      for root in report.roots { tellIfDue(root, under: [], in: report) }
    }
    if !screen.isSuspended && !unwritten.isEmpty {
      screen.writeLine(unwritten.joined(separator: "\n"))
      unwritten = []
    }
    return SinkStep(
      delay: max(0.01, min(Self.lookInterval, interval ?? .infinity)), progress: unwritten.isEmpty ? .caughtUp : .behind
    )
  }

  /// Stands in for live rows. The final lines are still the live sink's to draw.
  mutating func standIn(for roots: [ProgressSnapshot], at now: Double) {
    let report = Report(roots: roots, milestones: [], now: now)
    let running = Set(report.unended.map(\.id))
    entries = entries.filter { running.contains($0.key) }
    _ = step(report)
  }

  private mutating func tell(of milestone: Milestone, at now: Double) {
    let task = milestone.task
    let isWorthALine =
      task.hasEnded ? task.details.fate.leavesTrace : !task.label.isEmpty && entries[task.id]?.label != task.label
    if isWorthALine { write(task, under: milestone.ancestors.map(\.label), at: now) }
    if task.hasEnded { entries[task.id] = nil }
  }

  private mutating func tellIfDue(_ task: ProgressSnapshot, under labels: [String], in report: Report) {
    guard task.state == .running && !report.overtaken.contains(task.id) else { return }
    if isDue(task, at: report.now) { write(task, under: labels, at: report.now) }
    for child in task.children { tellIfDue(child, under: labels + [task.label], in: report) }
  }

  private func isDue(_ task: ProgressSnapshot, at now: Double) -> Bool {
    let entry = entry(for: task, at: now)
    let waited = now - entry.time
    let isUnnamedStep = !task.label.isEmpty && entry.label != task.label
    if let interval { return waited >= interval || isUnnamedStep && waited >= Self.news.seconds }
    let hasNews = isUnnamedStep || task.percent ?? 0 >= entry.percent + Self.news.percent
    return waited >= (hasNews ? Self.news.seconds : entry.patience)
  }

  private func entry(for task: ProgressSnapshot, at now: Double) -> Entry {
    entries[task.id] ?? Entry(time: task.details.startedAt ?? now)
  }

  private mutating func write(_ task: ProgressSnapshot, under labels: [String], at now: Double) {
    let patience = (2 * entry(for: task, at: now).patience).clamped(to: Self.patience)
    entries[task.id] = Entry(time: now, percent: task.percent ?? 0, label: task.label, patience: patience)
    var shown = task
    shown.label = (labels + [task.label]).filter { !$0.isEmpty }.joined(separator: " / ")
    unwritten.append(task.look.template.plainLine(for: shown))
  }
}
