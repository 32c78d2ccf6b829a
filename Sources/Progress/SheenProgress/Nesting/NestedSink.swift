import SheenGauge
import SheenSystem
import SheenTasks

/// The connection to an enclosing `sheen run`. Nothing here ever waits for it.
final class Uplink: Sendable {
  private let socket: Descriptor
  /// What the socket has not taken yet. Nil once the other end has gone.
  private let unsent: Monitor<ArraySlice<UInt8>?> = .init(ArraySlice((TreeMessage.greeting + "\n").utf8))

  /// Nil if nobody listens there.
  init?(path: String) {
    guard let socket = try? Descriptor.connected(to: path) else { return nil }
    self.socket = socket
  }

  deinit { socket.close() }

  /// Returns how many bytes still wait, or nil if the other end has gone.
  func send(_ bytes: [UInt8]) -> Int? {
    unsent.with { unsent in
      // A listener never says anything, so this is its leaving.
      if socket.isNow(.readable) { unsent = nil }
      unsent?.append(contentsOf: bytes)
      while let waiting = unsent, !waiting.isEmpty {
        let count = try? socket.sendAvailable(waiting)
        unsent = count.map { $0 == waiting.count ? [] : waiting.dropFirst($0) }
        if count == 0 { break }
      }
      return unsent?.count
    }
  }
}

/// Tells an enclosing `sheen run` of the bars, and hands them to another sink if that goes away.
struct NestedSink: Sink {
  private enum Phase {
    case linked
    case cutOff(at: Double)
    case alone
  }

  /// All of a task that is worth a message when it changes.
  private struct News: Equatable {
    let label, message: String
    let state: ProgressSnapshot.State
    let figure: ProgressFigure
    let tally: ProgressSnapshot.Tally
    let forecast: TaskDetails.Forecast
    let isBusy: Bool

    init(_ task: ProgressSnapshot) {
      label = task.label
      message = task.message
      state = task.state
      figure = task.figure
      tally = task.tally
      forecast = task.details.forecast
      isBusy = task.details.isBusy
    }
  }

  static let interest: MilestoneInterest = .labelChanges
  private static let interval: Double = 0.1
  /// A signal that has ended the enclosing bar gets this many seconds to arrive here.
  private static let signalDelay: Double = 0.25
  /// With this many bytes waiting, only failures and the endings of tasks that were told of are added.
  private static let backlogLimit: Int = 64 << 20

  private let uplink: Uplink
  private let fallbackPlan: SinkPlan?
  private var phase: Phase = .linked
  private var fallback: (any Sink)?
  private var roll: TaskRoll<News> = .init(message: News.init)
  private var backlog: Int = 0

  init(_ uplink: Uplink, fallback: SinkPlan?) {
    self.uplink = uplink
    fallbackPlan = fallback
  }

  mutating func step(_ report: Report) -> SinkStep {
    switch phase {
    case .linked: return tell(report)
    case .cutOff(let time) where report.milestones.isEmpty && report.now - time < Self.signalDelay:
      return SinkStep(delay: Self.interval)
    case .cutOff:
      phase = .alone
      if !Self.endsWithEnclosingBar(report) { fallback = fallbackPlan?.make() }
      return step(report)
    case .alone: return fallback?.step(report) ?? SinkStep(delay: 1)
    }
  }

  /// That bar has then shown these already, and the shell may have prompted.
  private static func endsWithEnclosingBar(_ report: Report) -> Bool {
    Signals.received != nil || Farewell.isUnderWay
      || report.unended.isEmpty && report.milestones.last?.task.state == .cancelled
  }

  private mutating func tell(_ report: Report) -> SinkStep {
    var news = report.milestones.flatMap { self.news(in: $0) }
    if backlog == 0 { news += roll.takeNews(among: report.unended) }
    let lines = news.flatMap(TreeMessage.line)
    guard let waiting = uplink.send(lines) else {
      phase = .cutOff(at: report.now)
      return step(report)
    }
    defer { backlog = waiting }
    return SinkStep(
      delay: waiting > 0 ? Self.interval / 20 : Self.interval, progress: waiting > 0 ? .behind : .caughtUp,
      hasMadeHeadway: waiting < backlog + lines.count && waiting > 0)
  }

  private mutating func news(in milestone: Milestone) -> [ProgressSnapshot] {
    let task = milestone.task
    let isVital = task.hasEnded && (task.parent == nil || task.state == .failed || roll.knows(task))
    return backlog < Self.backlogLimit || isVital ? roll.takeNews(in: milestone) : []
  }
}
