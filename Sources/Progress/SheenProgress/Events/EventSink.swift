import SheenTasks

/// Writes each task as a line of JSON when it has changed, and when it ends.
struct EventSink: Sink {
  static let wantsEveryEnding: Bool = true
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

  init(_ stream: EventStream, interval: Double, origin: Double, warn: @escaping (String) -> Void) {
    self.stream = stream
    self.interval = interval
    self.origin = origin
    self.warn = warn
  }

  mutating func step(_ report: Report) -> SinkStep {
    var news = report.milestones.filter(\.task.hasEnded).flatMap { self.news(in: $0) }
    // A reader that has fallen behind gets the latest state once it has caught up, and not all that it missed.
    if backlog == 0 { news += report.unended.filter { isDue($0, at: report.now) && roll.admit($0) } }
    for task in news { toldAt[task.id] = task.hasEnded ? nil : report.now }
    let lines = news.map { EventLine.line(EventLine.fields(of: $0), at: max(0, report.now - origin)) }
    do { backlog = try stream.send(Array(lines.joined().utf8)) } catch {
      backlog = 0
      warn("\(error) (the events stop here)")
    }
    let delay =
      backlog > 0 && stream.hasReader ? Self.longestDelay / 10 : interval.clamped(to: 0.005...Self.longestDelay)
    return SinkStep(delay: delay, progress: backlog > 0 ? .unread : .caughtUp, hasMadeHeadway: !lines.isEmpty)
  }

  private func isDue(_ task: ProgressSnapshot, at now: Double) -> Bool {
    task.details.fate != .withdrawn && now - (toldAt[task.id] ?? -.infinity) >= interval
  }

  private mutating func news(in milestone: Milestone) -> [ProgressSnapshot] {
    let task = milestone.task
    let isMinor = task.parent != nil && task.state != .failed && backlog > Self.backlogLimit
    return roll.knows(task) || task.details.fate != .withdrawn && !isMinor ? roll.admit(milestone) : []
  }
}
