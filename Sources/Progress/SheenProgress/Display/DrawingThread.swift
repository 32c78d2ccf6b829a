import SheenSystem

/// Something that happened to a task, which a later look at it would not show.
enum TaskEvent: Sendable {
  /// Its label is about to change.
  case stepEnded(TaskReading)
  case ended(TaskReading)
}

/// Shows a display's bars, one step at a time, on the drawing thread.
protocol Presenter {
  /// `roots` are the bars that have no parent, oldest first. Each is given until it is retired.
  mutating func step(_ roots: [TaskReading], events: [TaskEvent], at now: Double) -> PresenterStep
}

struct PresenterStep {
  /// Seconds from the start of this step to the next.
  var delay: Double
  /// The ids of the roots that have had their final line.
  var retired: Set<Int> = []
  /// Whether all that it was told has gone out. With no roots left, the terminal is then as it was.
  var isCaughtUp: Bool = true
}

/// Lets go of bars as they end.
struct SilentPresenter: Presenter {
  func step(_ roots: [TaskReading], events: [TaskEvent], at now: Double) -> PresenterStep {
    PresenterStep(delay: 1, retired: Set(roots.filter(\.hasEnded).map(\.node.id)))
  }
}

/// Runs a presenter for as long as there are bars.
final class DrawingThread: Sendable {
  fileprivate struct State {
    var arrivals: [TaskNode] = []
    var events: [TaskEvent] = []
    var runningRoots: Int = 0
    var isRunning: Bool = false
    var isUrgent: Bool = false
    var stepsBegun: Int = 0
    /// The number of the last step that left nothing to send.
    var lastCaughtUp: Int = 0
    /// Grows whenever final lines go out, which tells a busy thread from a stuck one.
    var retiredCount: Int = 0
    var lastFrameTime: Double = -.infinity
  }

  /// With this many events waiting, whoever brings another waits too. So none is lost, and memory stays flat.
  private static let eventLimit: Int = 1024

  fileprivate let state: Monitor<State> = .init(State())
  private let clock: @Sendable () -> Double
  private let makePresenter: @Sendable () -> any Presenter

  init(clock: @escaping @Sendable () -> Double, makePresenter: @escaping @Sendable () -> any Presenter) {
    self.clock = clock
    self.makePresenter = makePresenter
  }

  /// On the display's clock.
  var lastFrameTime: Double { state.with { $0.lastFrameTime } }

  func add(_ root: TaskNode) {
    state.update { state in
      state.arrivals.append(root)
      state.runningRoots += 1
      start(&state)
    }
  }

  func post(_ event: TaskEvent, waitsForRoom: Bool) {
    let isFull = state.with { state in
      state.events.append(event)
      start(&state)
      return state.events.count >= Self.eventLimit
    }
    guard isFull, waitsForRoom else { return }
    state.update { $0.isUrgent = true }
    state.wait { $0.events.count < Self.eventLimit || !$0.isRunning }
  }

  /// True if that was the last one.
  func noteRootEnded() -> Bool {
    state.update { state in
      state.runningRoots -= 1
      state.isUrgent = state.isUrgent || state.runningRoots == 0
      return state.runningRoots == 0
    }
  }

  private func start(_ state: inout State) {
    if !state.isRunning { state.isRunning = startThread { self.run() } }
  }

  private func run() {
    var presenter = makePresenter()
    var roots: [TaskNode] = []
    var deadline = 0.0
    while true {
      state.wait(by: deadline, until: { $0.isUrgent })
      let events = beginStep(adding: &roots)
      let start = monotonicTime()
      let now = clock()
      let step = presenter.step(roots.map { TaskReading(of: $0, at: now) }, events: events, at: now)
      deadline = start + step.delay
      roots.removeAll { step.retired.contains($0.id) }
      guard endStep(step, at: now, hasRoots: !roots.isEmpty) else { return }
    }
  }

  private func beginStep(adding roots: inout [TaskNode]) -> [TaskEvent] {
    state.update { state in
      let events = state.events
      roots += state.arrivals
      state.arrivals = []
      state.events = []
      state.isUrgent = false
      state.stepsBegun += 1
      return events
    }
  }

  /// False when the thread is to end.
  private func endStep(_ step: PresenterStep, at now: Double, hasRoots: Bool) -> Bool {
    state.update { state in
      if step.isCaughtUp { state.lastCaughtUp = state.stepsBegun }
      state.retiredCount += step.retired.count
      state.lastFrameTime = now
      state.isRunning = hasRoots || !step.isCaughtUp || !state.arrivals.isEmpty || !state.events.isEmpty
      return state.isRunning
    }
  }
}

/// One wait for a display to catch up.
struct Flush: Sendable {
  let thread: DrawingThread
  private let patience: Double
  /// The first step that sees all that had been said.
  private let step: Int
  private var retiredCount: Int
  private var deadline: Double

  /// It gives up once `patience` seconds pass without a final line going out.
  init(of thread: DrawingThread, patience: Double) {
    let state = thread.state.update { state in
      state.isUrgent = true
      return state
    }
    self.thread = thread
    self.patience = patience
    step = state.stepsBegun + 1
    retiredCount = state.retiredCount
    deadline = monotonicTime() + patience
  }

  mutating func wait() {
    while !isOver() {
      thread.state.wait(by: deadline) { [self] in isDone($0) || $0.retiredCount != retiredCount }
    }
  }

  mutating func isOver() -> Bool {
    let state = thread.state.with { $0 }
    if state.retiredCount != retiredCount { deadline = monotonicTime() + patience }
    retiredCount = state.retiredCount
    return isDone(state) || monotonicTime() >= deadline
  }

  private func isDone(_ state: DrawingThread.State) -> Bool {
    !state.isRunning || state.runningRoots > 0 && state.lastCaughtUp >= step
  }
}
