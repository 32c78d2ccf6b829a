import SheenTasks

/// Writes each task as a line of JSON when it has changed, and when it ends.
struct EventSink: Sink {
  static let interest: MilestoneInterest = .allEndings
  /// Looks are also the samples for the rates, so they do not thin out with the lines.
  private static let longestDelay: Double = 0.1
  /// With this many bytes unread, children that went well and were never told of are left out.
  private static let backlogLimit: Int = 64 << 20

  private let stream: EventStream
  private let interval: Double
  /// The time that lines count from.
  private let origin: Double
  private let warn: (String) -> Void
  private var roll: TaskRoll<String> = .init(message: EventLine.fields)
  /// When each task that has not ended had its last line.
  private var toldAt: [Int: Double] = [:]
  private var backlog: Int = 0
  private var hadReader: Bool = false

  init(_ stream: EventStream, interval: Double, origin: Double, warn: @escaping (String) -> Void) {
    self.stream = stream
    self.interval = interval
    self.origin = origin
    self.warn = warn
  }

  mutating func step(_ report: Report) -> SinkStep {
    // One that comes after another has left is told how every task stands.
    let hasReader = stream.hasReader
    if hadReader && !hasReader { roll.forgetAll() }
    hadReader = hasReader
    // A reader that has fallen behind gets the latest state once it has caught up, and not all that it missed.
    var news = backlog > 0 ? [] : roll.takeNews(among: report.unended.filter { isDue($0, at: report.now) })
    for milestone in report.milestones where isWorthTelling(milestone.task) { news += roll.takeNews(in: milestone) }
    for task in news { toldAt[task.id] = task.hasEnded ? nil : report.now }
    let lines = news.map { EventLine.line(EventLine.fields(of: $0), at: max(0, report.now - origin)) }
    do { backlog = try stream.send(Array(lines.joined().utf8)) } catch {
      backlog = 0
      warn("\(error) (the events stop here)")
    }
    let delay =
      backlog > 0 && hasReader ? Self.longestDelay / 10 : interval.clamped(to: 0.005...Self.longestDelay)
    return SinkStep(delay: delay, progress: backlog > 0 ? .unread : .caughtUp, hasMadeHeadway: !lines.isEmpty)
  }

  private func isDue(_ task: ProgressSnapshot, at now: Double) -> Bool {
    task.details.fate != .withdrawn && now - (toldAt[task.id] ?? -.infinity) >= interval
  }

  private func isWorthTelling(_ ended: ProgressSnapshot) -> Bool {
    let isMinor = ended.parent != nil && ended.state != .failed && backlog > Self.backlogLimit
    return roll.knows(ended) || ended.details.fate != .withdrawn && !isMinor
  }
}
