import SheenKit
import SheenSystem
import SheenTerminal

/// Animates bars on a terminal.
struct LivePresenter: Presenter {
  /// A step lets go of no more than this many bars, so that a waiting caller sees it making headway.
  private static let retirementLimit: Int = 16
  /// Seconds between rewrites of the lines that are left if the process ends.
  private static let epitaphInterval: Double = 0.25

  private let options: ProgressDisplay.Options
  private let motion: BarTracker.Motion
  private let viewer: Viewer
  private let screen: SharedScreen
  private var composer: Composer
  private var pacer: FramePacer
  /// For where live rows have no safe place.
  private var log: LogPresenter
  private var views: [Int: BarView] = [:]
  private var complaints: Set<String> = []
  private var last: StageFrame?
  private var epitaphAt: Double = -.infinity

  init(_ options: ProgressDisplay.Options, viewer: Viewer, screen: SharedScreen) {
    self.options = options
    self.viewer = viewer
    self.screen = screen
    motion = options.motion
    composer = Composer(options, profile: viewer.profile)
    log = LogPresenter(options, screen: screen)
    pacer = FramePacer(isRemote: viewer.profile.isRemote, hasMotion: motion.isOn)
  }

  mutating func step(_ roots: [TaskReading], events: [TaskEvent], at now: Double) -> PresenterStep {
    let start = monotonicTime()
    observe(roots, at: now)
    var step = stepBeforeFirstFrame(roots, at: now) ?? draw(roots, at: now, since: start)
    if step.retired.count == roots.count { step.isCaughtUp = screen.close() }
    return step
  }

  private mutating func observe(_ roots: [TaskReading], at now: Double) {
    var current: [Int: BarView] = [:]
    for task in roots.flatMap(\.flattened) {
      let view = views[task.node.id] ?? BarView(task, motion: motion, viewer: viewer)
      view.observe(task, at: now)
      if view.tracker.lastMovedAt == now { pacer.noteMotion(at: now) }
      current[task.node.id] = view
    }
    views = current
  }

  /// Quick work draws only its final line, and nothing at all if it is to leave none. Nil when there is something to
  /// draw.
  private func stepBeforeFirstFrame(_ roots: [TaskReading], at now: Double) -> PresenterStep? {
    guard let first = roots.first else { return PresenterStep(delay: FramePacer.frameInterval) }
    guard last == nil else { return nil }
    if !options.playsWholeOutro && roots.allSatisfy({ $0.hasEnded && $0.status.leaves }) {
      return PresenterStep(delay: 0, retired: Set(roots.map(\.node.id)))
    }
    let wait = first.node.plan.startedAt + options.firstFrameDelay.seconds - now
    let hasNews = roots.allSatisfy(\.hasEnded) || roots.contains { $0.status.end?.kind == .failed }
    return wait > 0 && !hasNews ? PresenterStep(delay: min(wait, FramePacer.restingInterval)) : nil
  }

  private mutating func draw(_ roots: [TaskReading], at now: Double, since start: Double) -> PresenterStep {
    let isFinal = roots.allSatisfy(\.hasEnded)
    let retry = FramePacer.restingInterval / 2
    switch screen.access(leavesLines: isFinal && !roots.allSatisfy(\.status.leaves)) {
    case .stalled:
      pacer.terminalStalled()
      return PresenterStep(delay: retry, isCaughtUp: false)
    case .taken:
      // With nothing left to run, there is no waiting for the terminal to come back.
      return PresenterStep(delay: retry, retired: isFinal ? Set(roots.map(\.node.id)) : [])
    case .open(let window, let rows):
      let retiring = screen.isInsideText && !isFinal ? [] : retiring(roots, room: rows, at: now)
      let retired = Set(retiring.map(\.node.id))
      let staying = roots.filter { !retired.contains($0.node.id) }
      let frame = screen.composing {
        compose(retiring: retiring, staying: staying, window: window, room: rows, at: now)
      }
      tellComplaints()
      guard let size = screen.show(frame, in: window, at: now) else {
        return PresenterStep(delay: retry, isCaughtUp: false)
      }

      if screen.isCrowded {
        log.standIn(for: staying, at: now)
      } else if frame.live != last?.live {
        pacer.noteMotion(at: now)
      }
      last = frame
      if retired.count == Self.retirementLimit { return PresenterStep(delay: 0, retired: retired) }
      if isFinal { return PresenterStep(delay: FramePacer.frameInterval / 2, retired: retired) }
      let paidFor = frame.settled.isEmpty ? size : 0
      return PresenterStep(
        delay: pacer.delay(afterShowing: frame.live, bytes: paidFor, cost: monotonicTime() - start, at: now),
        retired: retired)
    }
  }

  /// A finished bar keeps its place until those above it have finished too, unless its row is needed.
  private func retiring(_ roots: [TaskReading], room: Int, at now: Double) -> [TaskReading] {
    guard roots.contains(where: \.hasEnded) else { return [] }
    let isCrowded = Outline(roots, views: views, at: now).height > room
    let settled = roots.map { views[$0.node.id]?.isSettled(at: now) == true }
    let firstBusy = settled.firstIndex(of: false) ?? roots.count
    let ready = roots.indices.filter { settled[$0] && (isCrowded || $0 < firstBusy || roots[$0].status.leaves) }
    return ready.prefix(Self.retirementLimit).map { roots[$0] }
  }

  private mutating func compose(
    retiring: [TaskReading], staying: [TaskReading], window: WindowSize, room: Int, at now: Double
  )
    -> StageFrame
  {
    var live = Outline(staying, views: views, at: now)
    live.trim(to: room)
    let settled = retiring.filter { !$0.status.leaves }.map { Outline([$0], views: views, at: now) }
    var pages = composer.pages(
      for: settled + [live], window: window, height: room, hasNeighbours: screen.hasNeighbours, at: now)

    var frame = StageFrame()
    frame.live = pages.removeLast().cut(toRows: room)
    // A page is drawn from its top, so none may be taller than the room.
    frame.settled = pages.flatMap { $0.split(intoRows: room) }
    frame.taskbar = Self.taskbar(staying.compactMap { views[$0.node.id]?.tracker.snapshot })
    frame.epitaph = epitaph(of: live, at: now)
    return frame
  }

  private mutating func epitaph(of outline: Outline, at now: Double) -> [String] {
    let views = outline.rows.compactMap { if case .bar(let view) = $0.content { view } else { nil } }
      .filter { !$0.reading.status.leaves }
    let hasFailure = views.contains { $0.tracker.snapshot.ending == .failed }
    if let last, now - epitaphAt < Self.epitaphInterval, last.epitaph.count == views.count, !hasFailure {
      return last.epitaph
    }
    epitaphAt = now
    return views.map { $0.tracker.template.plainLine(for: $0.tracker.snapshot) }
  }

  private mutating func tellComplaints() {
    for text in views.values.compactMap({ $0.takeComplaint() }) where complaints.insert(text).inserted {
      screen.writeLine("sheen: warning: \(text.harmless) (showing a plain bar)")
    }
  }

  /// The mean of the bars that have a value.
  private static func taskbar(_ bars: [ProgressSnapshot]) -> TaskbarState? {
    let percents = bars.compactMap(\.percent)
    guard !percents.isEmpty else { return bars.isEmpty ? nil : .unknown }
    let mean = percents.reduce(0, +) / percents.count
    return bars.contains { $0.ending == .failed } ? .failed(percent: mean) : .running(percent: mean)
  }
}
