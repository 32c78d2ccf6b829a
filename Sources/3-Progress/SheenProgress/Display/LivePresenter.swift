import SheenKit
import SheenSystem
import SheenTerminal

/// Animates bars on a terminal.
struct LivePresenter: Presenter {
  private static let frameInterval: Double = 1.0 / 30
  /// A step lets go of no more than this many bars, so that a waiting caller sees it making headway.
  private static let retirementLimit: Int = 16

  private let options: ProgressDisplay.Options
  private let pacing: BarTracker.Pacing
  private let screen: SharedScreen
  private let viewer: Viewer
  private var profile: TerminalProfile { viewer.profile }
  private var layout: LineLayout
  private var views: [BarView] = []
  private var complaints: Set<String> = []
  private var hasDrawn: Bool = false
  private var lastLive: Page = .init()
  private var lastMotionAt: Double = -.infinity
  /// Added to the frame interval. It grows while the terminal cannot keep up.
  private var backoff: Double = 0

  init(_ options: ProgressDisplay.Options, viewer: Viewer, screen: SharedScreen) {
    self.options = options
    pacing = options.pacing
    self.screen = screen
    self.viewer = viewer
    layout = LineLayout(unicode: viewer.profile.unicode.value, colors: viewer.profile.colors.value)
  }

  mutating func step(adding arrivals: [BarModel], at now: Double) -> PresenterStep {
    views += arrivals.map { BarView($0, pacing: pacing, viewer: viewer) }
    for view in views { view.tracker.observe(at: now) }
    let before = views
    var step = PresenterStep(delay: views.isEmpty ? 0.05 : draw(at: now))
    for view in before { view.tracker.model.noteFrame(at: now) }
    step.retired = before.count - views.count
    step.isIdle = views.isEmpty && screen.close()
    return step
  }

  /// Returns the delay until the next step.
  private mutating func draw(at now: Double) -> Double {
    let allHaveEnded = views.allSatisfy(\.hasEnded)
    let untilFirstFrame = views[0].tracker.model.startedAt + options.firstFrameDelay - now
    if !hasDrawn && !allHaveEnded && untilFirstFrame > 0 { return min(untilFirstFrame, 0.1) }
    if !hasDrawn && allHaveEnded && !options.playsWholeOutro { views.removeAll { $0.tracker.status.leaves } }
    guard !views.isEmpty else { return 0 }
    let access = screen.access(viewer: viewer, isFinal: allHaveEnded)
    guard case .open(let window, let rows) = access else {
      if access == .taken { views.removeAll(where: \.hasEnded) } else { backoff = min(0.4, backoff + 0.02) }
      return 0.05
    }

    let start = monotonicTime()
    let selection = BarSelection(views, rows: rows, retiring: Self.retirementLimit, at: now)
    let (settled, live) = screen.composing { compose(selection, window: window, rows: rows, at: now) }
    for view in selection.retiring + selection.live {
      if let text = view.complaint, complaints.insert(text).inserted {
        screen.writeLine("sheen: warning: \(text.harmless) (showing a plain bar)")
      }
      view.complaint = nil
    }
    let remaining = views.filter { view in !selection.retiring.contains { $0 === view } }
    guard let size = screen.show(settled: settled, live: live, taskbar: Self.taskbar(remaining), window: window) else {
      return 0.05
    }
    views = remaining
    hasDrawn = true
    backoff = backoff * 0.9
    if live != lastLive || views.contains(where: { $0.tracker.lastMovedAt == now }) { lastMotionAt = now }
    lastLive = live
    if selection.retiring.count == Self.retirementLimit { return 0 }
    if allHaveEnded { return Self.frameInterval / 2 }

    // A frame may take a tenth of the time, and its bytes a share of a modest link.
    let bytesPerSecond =
      live.pictures.isEmpty ? 36_000 * Double(live.rows.count) : profile.isRemote ? 60_000 : 190_000
    let cost = max(10 * (monotonicTime() - start), settled.isEmpty ? Double(size) / max(1, bytesPerSecond) : 0)
    let isResting = now - lastMotionAt > 0.2 || !pacing.hasMotion
    return max(isResting ? 0.1 : Self.frameInterval + backoff, min(cost, 1))
  }

  private mutating func compose(_ selection: BarSelection, window: WindowSize, rows: Int, at now: Double) -> (
    [Page], Page
  ) {
    let margin = options.placement == .modal ? window.columns / 10 : 0
    // The last column is left empty, as terminals disagree about what follows a character there.
    let width = max(1, min(options.width ?? .max, window.columns - 1 - 2 * margin))
    let staying = selection.retiring.filter { !$0.tracker.status.leaves }
    let lines = (staying + selection.live).map {
      layout.write($0.tracker.template, for: $0.tracker.snapshot)
    }
    let pages = zip(staying + selection.live, lines).map {
      $0.page($1, layout: layout, width: width, height: rows, window: window, at: now).flanked(
        by: [].padded(to: margin), and: [], on: 0)
    }
    var live = Page()
    for page in pages.dropFirst(staying.count) { live.append(page) }
    if selection.hiddenCount > 0 && live.rows.count < rows {
      live.rows.append(Cell.row("... and \(selection.hiddenCount) more").cut(to: width))
    }
    return (Array(pages.prefix(staying.count)), live)
  }

  /// The mean of the bars that have a value.
  private static func taskbar(_ views: [BarView]) -> TaskbarState? {
    let percents = views.compactMap(\.tracker.snapshot.percent)
    guard !percents.isEmpty else { return views.isEmpty ? nil : .unknown }
    let mean = percents.reduce(0, +) / percents.count
    return views.contains { $0.tracker.snapshot.ending == .failed } ? .failed(percent: mean) : .running(percent: mean)
  }
}

/// Which bars a frame shows, and which it lets go of.
private struct BarSelection {
  let retiring: [BarView]
  let live: [BarView]
  let hiddenCount: Int

  init(_ views: [BarView], rows: Int, retiring limit: Int, at now: Double) {
    let isCrowded = views.reduce(0) { $0 + min($1.rows, rows) } > rows
    // A finished bar keeps its place until those above it have finished too, unless its row is needed.
    let firstBusy = views.firstIndex { !$0.isSettled(at: now) } ?? views.count
    let leaving = Set(
      views.indices.filter {
        views[$0].isSettled(at: now) && (isCrowded || $0 < firstBusy || views[$0].tracker.status.leaves)
      }.prefix(limit))
    var staying = views.indices.filter { !leaving.contains($0) }
    let count = staying.count
    if staying.reduce(0, { $0 + min(views[$1].rows, rows) }) > rows {
      func rank(_ index: Int) -> Int {
        let idle = now - views[index].tracker.lastMovedAt
        return views[index].hasEnded ? 3 : idle < 3 ? 0 : idle.isFinite ? 1 : 2
      }
      var used = 0
      staying = staying.sorted { (rank($0), $0) < (rank($1), $1) }.prefix { index in
        defer { used += views[index].rows }
        return used == 0 || used + views[index].rows < rows
      }.sorted()
    }
    retiring = leaving.sorted().map { views[$0] }
    live = staying.map { views[$0] }
    hiddenCount = count - staying.count
  }
}
