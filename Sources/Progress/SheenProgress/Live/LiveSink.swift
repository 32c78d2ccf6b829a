import SheenColumns
import SheenKit
import SheenSystem
import SheenTasks
import SheenTerminal

/// Animates bars on a terminal.
struct LiveSink: Sink {
  static let interest: MilestoneInterest = .rootEndings
  /// A step lets go of no more than this many bars, so that a waiting caller sees it making headway.
  private static let retirementLimit: Int = 32
  /// Seconds between rewrites of the lines that are left if the process ends with no time for a last frame.
  private static let partingInterval: (moving: Double, still: Double) = (0.1, 0.5)

  private let options: ProgressDisplay.Options
  private let motion: BarTracker.Motion
  private let viewer: Viewer
  private let screen: SharedScreen
  private var composer: Composer
  private var pacer: FramePacer
  /// For where live rows have no safe place.
  private var log: LogSink
  /// The roots that have ended and are still to have their final line: those that may have a row, and the rest.
  private var closing: [ProgressSnapshot] = []
  private var queued: ArraySlice<ProgressSnapshot> = []
  private var views: [Int: BarView] = [:]
  private var complaints: Set<String> = []
  private var last: StageFrame?
  /// When those lines were last written, and of what.
  private var parting: (time: Double, figures: [ProgressFigure]) = (-.infinity, [])

  init(_ options: ProgressDisplay.Options, viewer: Viewer, screen: SharedScreen) {
    self.options = options
    self.viewer = viewer
    self.screen = screen
    motion = options.motion
    composer = Composer(options, profile: viewer.profile)
    log = LogSink(options, screen: screen)
    pacer = FramePacer(isRemote: viewer.profile.isRemote, hasMotion: motion.isOn)
  }

  mutating func step(_ report: Report) -> SinkStep {
    let start = monotonicTime()
    let ended = report.milestones.filter(\.endsRoot).map(\.task)
    let endedIDs = Set(ended.map(\.id))
    queued += ended
    while closing.count < Shortlist.longest, let next = queued.popFirst() { closing.append(next) }
    let running = Shortlist(report.roots.filter { !endedIDs.contains($0.id) }, at: report.now)
    let roots = (closing + running.tasks).sorted { $0.id < $1.id }

    var step =
      stepBeforeFirstFrame(roots, at: report.now)
      ?? draw(roots, omitted: running.omittedCount + queued.count, at: report.now, since: start)
    if running.tasks.isEmpty && closing.isEmpty && queued.isEmpty {
      step.progress = screen.close() ? .caughtUp : .behind
    } else if step.progress == .caughtUp && !(closing.isEmpty && queued.isEmpty) {
      step.progress = .closing
    }
    return step
  }

  /// Quick work draws only its final line, and nothing at all if it is to leave none. Nil when there is something to
  /// draw.
  private mutating func stepBeforeFirstFrame(_ roots: [ProgressSnapshot], at now: Double) -> SinkStep? {
    guard let first = roots.first else { return SinkStep(delay: FramePacer.frameInterval) }
    guard last == nil else { return nil }
    if !options.playsWholeOutro && roots.allSatisfy({ $0.hasEnded && $0.leaves }) {
      closing = []
      return SinkStep(delay: 0, hasMadeHeadway: true)
    }
    let wait = (first.details.startedAt ?? now) + options.firstFrameDelay.seconds - now
    let hasNews = roots.allSatisfy(\.hasEnded) || roots.contains { $0.state == .failed }
    return wait > 0 && !hasNews ? SinkStep(delay: min(wait, FramePacer.restingInterval)) : nil
  }

  private mutating func draw(_ roots: [ProgressSnapshot], omitted: Int, at now: Double, since start: Double) -> SinkStep
  {
    let isFinal = roots.allSatisfy(\.hasEnded)
    let retry = FramePacer.restingInterval / 2
    switch screen.access(leavesLines: isFinal && !roots.allSatisfy(\.leaves)) {
    case .stalled:
      pacer.terminalStalled()
      return SinkStep(delay: retry, progress: .behind)
    case .taken:
      // With nothing left to run, there is no waiting for the terminal to come back.
      if isFinal { (closing, queued) = ([], []) }
      return SinkStep(delay: retry)
    case .open(let window, let rows):
      let whole = observe(roots, omitted: omitted, at: now)
      let retiring = screen.isInsideText && !isFinal ? [] : retiring(roots, isCrowded: whole.height > rows, at: now)
      let retired = Set(retiring.map(\.id))
      let staying = roots.filter { !retired.contains($0.id) }
      let frame = screen.composing {
        let live = retiring.isEmpty ? whole : outline(of: staying, omitted: omitted, at: now)
        return compose(retiring: retiring, live: live, window: window, room: rows, at: now)
      }
      tellComplaints()
      guard let size = screen.show(frame, in: window, at: now) else { return SinkStep(delay: retry, progress: .behind) }

      closing.removeAll { retired.contains($0.id) }
      if screen.isCrowded {
        log.standIn(for: staying, at: now)
      } else if frame.live != last?.live {
        pacer.noteMotion(at: now)
      }
      last = frame
      let paidFor = frame.settled.isEmpty ? size : 0
      var delay = pacer.delay(afterShowing: frame.live, bytes: paidFor, cost: monotonicTime() - start, at: now)
      if isFinal { delay = FramePacer.frameInterval / 2 }
      return SinkStep(delay: retired.count == Self.retirementLimit ? 0 : delay, hasMadeHeadway: !retired.isEmpty)
    }
  }

  /// Brings the views up to date, and lets go of those that are no longer needed.
  private mutating func observe(_ roots: [ProgressSnapshot], omitted: Int, at now: Double) -> Outline {
    var current: [Int: BarView] = [:]
    var hasMoved = false
    let outline = Outline(roots, omitted: omitted, at: now) { task in
      let view = views[task.id] ?? BarView(task, motion: motion, viewer: viewer)
      hasMoved = hasMoved || task.details.movedAt > view.task.details.movedAt
      view.observe(task, at: now)
      current[task.id] = view
      return view
    }
    if hasMoved { pacer.noteMotion(at: now) }
    views = current
    return outline
  }

  private func outline(of roots: [ProgressSnapshot], omitted: Int = 0, at now: Double) -> Outline {
    Outline(roots, omitted: omitted, at: now) { views[$0.id] ?? BarView($0, motion: motion, viewer: viewer) }
  }

  /// A finished bar keeps its place until those above it have finished too, unless its row is needed.
  private func retiring(_ roots: [ProgressSnapshot], isCrowded: Bool, at now: Double) -> [ProgressSnapshot] {
    guard !closing.isEmpty else { return [] }
    let closingIDs = Set(closing.map(\.id))
    let settled = roots.map { closingIDs.contains($0.id) && views[$0.id]?.isSettled(at: now) == true }
    let firstBusy = settled.firstIndex(of: false) ?? roots.count
    let isRowNeeded = isCrowded || !queued.isEmpty
    let ready = roots.indices.filter { settled[$0] && (isRowNeeded || $0 < firstBusy || roots[$0].leaves) }
    return ready.prefix(Self.retirementLimit).map { roots[$0] }
  }

  private mutating func compose(
    retiring: [ProgressSnapshot], live whole: Outline, window: WindowSize, room: Int, at now: Double
  )
    -> StageFrame
  {
    var live = whole
    live.trim(to: room)
    let settled = retiring.filter { !$0.leaves }.map { outline(of: [$0], at: now) }
    var pages = composer.pages(
      for: settled + [live], window: window, height: room, hasNeighbours: screen.hasNeighbours, at: now)

    var frame = StageFrame()
    frame.live = pages.removeLast().cut(toRows: room)
    // A page is drawn from its top, so none may be taller than the room.
    frame.settled = pages.flatMap { $0.split(intoRows: room) }
    frame.taskbar = Self.taskbar(whole.views.map(\.tracker.shown).filter { $0.parent == nil })
    frame.partingLines = partingLines(for: live.views.filter { !$0.task.leaves }, at: now)
    return frame
  }

  private mutating func partingLines(for views: [BarView], at now: Double) -> [String] {
    let hasFailure = views.contains { $0.task.state == .failed }
    let figures = views.map(\.task.figure)
    let interval = figures == parting.figures ? Self.partingInterval.still : Self.partingInterval.moving
    if let last, now - parting.time < interval, last.partingLines.count == views.count, !hasFailure {
      return last.partingLines
    }
    parting = (now, figures)
    return views.map { view in
      var task = view.task
      if !task.hasEnded { (task.state, task.message) = (.stopped, "") }
      return view.tracker.look.template.plainLine(for: task)
    }
  }

  private mutating func tellComplaints() {
    for text in views.values.compactMap({ $0.takeComplaint() }) where complaints.insert(text).inserted {
      screen.warn("\(text) (showing a plain bar)")
    }
  }

  /// The mean of the bars that have a value.
  private static func taskbar(_ bars: [ProgressSnapshot]) -> TaskbarState? {
    let percents = bars.compactMap(\.percent)
    guard !percents.isEmpty else { return bars.isEmpty ? nil : .unknown }
    let mean = percents.reduce(0, +) / percents.count
    return bars.contains { $0.state == .failed } ? .failed(percent: mean) : .running(percent: mean)
  }
}
