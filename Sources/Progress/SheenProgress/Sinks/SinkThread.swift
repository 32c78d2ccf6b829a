import SheenSystem
import SheenTasks

/// Runs one sink for as long as there are bars. Each has its own thread, so that none can hold up another.
final class SinkThread: Sendable {
  fileprivate struct State {
    var arrivals: [SharedTree] = []
    var milestones: [Milestone] = []
    var runningRoots: Int = 0
    var isRunning: Bool = false
    var isUrgent: Bool = false
    var stepsBegun: Int = 0
    /// The number of the last step that left nothing to send, and of the last that left only what waits for a reader.
    var lastCaughtUp: Int = 0, lastUnread: Int = 0
    /// How many steps have made headway.
    var headway: Int = 0
    var lastStepTime: Double = -.infinity
    var farewell: Farewell?
  }

  /// With this many milestones waiting, whoever brings another waits too. So none is lost, and memory stays flat.
  private static let milestoneLimit: Int = 1024

  /// Whether this code runs on a sink's thread, as an observer does. It must then wait for no sink.
  @TaskLocal static var isCurrent: Bool = false

  let plan: SinkPlan
  fileprivate let state: Monitor<State> = .init(State())
  private let clock: @Sendable () -> Double

  init(_ plan: SinkPlan, clock: @escaping @Sendable () -> Double) {
    self.plan = plan
    self.clock = clock
  }

  /// On the display's clock.
  var lastStepTime: Double { state.with { $0.lastStepTime } }

  /// `makeFarewell` is called if the thread is not running, and what it gives is kept while that runs.
  func add(_ tree: SharedTree, makeFarewell: () -> Farewell?) {
    state.update { state in
      state.arrivals.append(tree)
      state.runningRoots += 1
      guard !state.isRunning else { return }
      state.isRunning = startThread { Self.$isCurrent.withValue(true, operation: self.run) }
      if state.isRunning { state.farewell = makeFarewell() }
    }
  }

  func take(_ milestones: [Milestone]) {
    let endsRoot = milestones.last?.endsRoot == true
    guard plan.interest > .rootEndings || endsRoot else { return }
    let wanted = milestones.filter { $0.interest <= plan.interest }
    let wakes = state.with { state in
      if state.isRunning { state.milestones += wanted } else { state.arrivals = [] }
      if endsRoot { state.runningRoots -= 1 }
      return endsRoot && state.runningRoots == 0
    }
    if wakes { state.update { $0.isUrgent = true } }
  }

  /// A sink of the roots' endings alone is never waited for, as it may be one for a terminal that has stalled.
  var isFull: Bool { plan.interest > .rootEndings && state.with { $0.milestones.count >= Self.milestoneLimit } }

  /// A program that has been told to end waits no longer.
  func waitForRoom() {
    guard isFull else { return }
    state.update { $0.isUrgent = true }
    let deadline = monotonicTime() + plan.patience
    while isFull && monotonicTime() < deadline && Signals.received == nil {
      state.wait(by: min(deadline, monotonicTime() + Flush.lookInterval)) { $0.milestones.count < Self.milestoneLimit }
    }
  }

  private func run() {
    var sink = plan.make()
    var trees: [SharedTree] = []
    var deadline = 0.0
    while true {
      state.wait(by: deadline, until: { $0.isUrgent })
      let start = monotonicTime()
      let report = makeReport(on: &trees)
      let step = sink.step(report)
      deadline = start + step.delay
      guard endStep(step, at: report.now, hasRoots: !trees.isEmpty) else { return }
    }
  }

  private func makeReport(on trees: inout [SharedTree]) -> Report {
    let (arrivals, milestones) = state.update { state in
      defer {
        state.arrivals = []
        state.milestones = []
      }
      state.isUrgent = false
      state.stepsBegun += 1
      return (state.arrivals, state.milestones)
    }
    trees += arrivals
    let ended = Set(milestones.filter(\.endsRoot).map(\.task.id))
    let roots = trees.map(\.snapshot)
    trees.removeAll { ended.contains($0.rootID) }
    let overtaken = state.with { Set($0.milestones.map(\.task.id)) }
    return Report(roots: roots, milestones: milestones, now: clock(), overtaken: overtaken)
  }

  /// False when the thread is to end.
  private func endStep(_ step: SinkStep, at now: Double, hasRoots: Bool) -> Bool {
    state.update { state in
      if step.progress != .behind { state.lastCaughtUp = state.stepsBegun }
      if step.progress == .unread { state.lastUnread = state.stepsBegun }
      if step.hasMadeHeadway { state.headway += 1 }
      state.lastStepTime = now
      state.isRunning = hasRoots || step.progress != .caughtUp || !state.arrivals.isEmpty || !state.milestones.isEmpty
      if !state.isRunning { state.farewell = nil }
      return state.isRunning
    }
  }
}

extension Milestone {
  var endsRoot: Bool { task.parent == nil && task.hasEnded }

  fileprivate var interest: MilestoneInterest { endsRoot ? .rootEndings : task.hasEnded ? .allEndings : .labelChanges }
}

/// One wait for a sink to catch up.
struct Flush: Sendable {
  /// Seconds between looks for a signal, and the most patience that is left after one.
  fileprivate static let lookInterval: Double = 0.1
  private static let patienceAfterSignal: Double = 0.6

  private let thread: SinkThread
  private let patience: Double
  private let deadline: Double
  /// The first step that sees all that had been said.
  private let step: Int
  private var headway: (count: Int, time: Double)

  /// It gives up once `patience` seconds pass without headway, or at the `deadline`.
  init(of thread: SinkThread, patience: Double, deadline: Double = .infinity) {
    let (nextStep, count) = thread.state.update { state in
      state.isUrgent = true
      return (state.stepsBegun + 1, state.headway)
    }
    self.thread = thread
    self.patience = patience
    self.deadline = deadline
    step = nextStep
    headway = (count, monotonicTime())
  }

  mutating func wait() {
    while !isOver() {
      thread.state.wait(by: min(end, monotonicTime() + Self.lookInterval)) { [self] in isDone($0) }
    }
  }

  mutating func isOver() -> Bool {
    let (isDone, count) = thread.state.with { [self] in (self.isDone($0), $0.headway) }
    if count != headway.count { headway = (count, monotonicTime()) }
    return isDone || monotonicTime() >= end
  }

  private var end: Double {
    let isCutShort = patience == .infinity && Signals.received != nil
    return min(deadline, headway.time + (isCutShort ? Self.patienceAfterSignal : patience))
  }

  private func isDone(_ state: SinkThread.State) -> Bool {
    !state.isRunning || state.lastUnread >= step || state.runningRoots > 0 && state.lastCaughtUp >= step
  }
}
