import SheenKit
import SheenSystem
import SheenTerminal
import Synchronization

/// The terminal, as the drawing thread and the threads that print take turns at it.
/// Styles are drawn outside its lock, so a slow one never holds up the program's own output.
final class SharedScreen: Sendable {
  private struct State {
    var stage: Stage?
    var text: OutputWatcher = .init()
    /// When the unfinished line was first seen to be so.
    var lineOpenedAt: Double?
    var last: (frame: StageFrame, window: WindowSize)?
    var redrawnAt: Double = 0
  }

  /// A line that stays unfinished for this many seconds is no accident of how the output was cut up.
  private static let openLinePatience: Double = 0.08

  private let options: ProgressDisplay.Options
  private let viewer: Viewer
  private let state: Monitor<State> = .init(State())
  private let suspensions: Atomic<Int> = .init(0)
  private let composing: Atomic<Bool> = .init(false)

  init(_ options: ProgressDisplay.Options, viewer: Viewer) {
    self.options = options
    self.viewer = viewer
  }

  var isSuspended: Bool { suspensions.load(ordering: .relaxed) > 0 }
  var isComposing: Bool { composing.load(ordering: .relaxed) }
  var isLineOpen: Bool { state.with { $0.text.isLineOpen } }

  /// Whether other processes have rows on this terminal.
  var hasNeighbours: Bool { state.with { $0.stage?.hasNeighbours == true } }

  func suspend() {
    suspensions.add(1, ordering: .relaxed)
    state.with { $0.stage?.withdraw() }
  }

  func resume() { suspensions.subtract(1, ordering: .relaxed) }

  func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws {
    try state.with { state in
      let wasOpen = state.text.isLineOpen
      state.text.watch(bytes)
      let isSameLine = wasOpen && bytes.position(of: .lineFeed) == nil
      state.lineOpenedAt = !state.text.isLineOpen ? nil : isSameLine ? state.lineOpenedAt : monotonicTime()
      guard let stage = state.stage else { return try descriptor.write(bytes) }

      if state.text.holdsScreen(rows: stage.windowRows) { stage.withdraw() }
      try stage.makeWay { try descriptor.write(bytes) }
      if state.text.hasMovedUp { stage.distrustScreen() }
      if !stage.isPinned { redraw(stage, &state) }
    }
  }

  /// Writes a line of sheen's own, on a line of its own.
  func writeLine(_ text: String) {
    let ending = TerminalModes(of: options.output)?.addsReturns == false ? "\r\n" : "\n"
    let bytes = Array(((isLineOpen ? ending : "") + text + ending).utf8)
    try? bytes.withUnsafeBytes { try write($0, to: options.output) }
  }

  /// Whether a frame can be drawn now. With `isFinal`, an unfinished line is ended to make it so.
  func access(isFinal: Bool) -> StageAccess {
    state.with { state in
      guard !isSuspended, let stage = state.stage ?? makeStage() else { return .stalled }
      state.stage = stage
      let isLineLeftOpen = state.lineOpenedAt.map { monotonicTime() - $0 >= Self.openLinePatience } ?? false
      if isLineLeftOpen || state.text.hasMovedUp { stage.pin() }
      guard isFinal || canDraw(on: stage, state) else { return .taken }
      let access = stage.prepare()
      if case .open = access, isFinal, state.text.isLineOpen { endLine(on: stage, &state) }
      return access
    }
  }

  func composing<Result>(_ body: () -> Result) -> Result {
    composing.store(true, ordering: .relaxed)
    defer { composing.store(false, ordering: .relaxed) }
    return body()
  }

  /// The bytes sent, or nil when another thread or process has taken the screen since `access`.
  func show(_ frame: StageFrame, in window: WindowSize, at now: Double) -> Int? {
    state.with { state in
      guard !isSuspended, let stage = state.stage, frame.live.rows.isEmpty || canDraw(on: stage, state),
        frame.settled.isEmpty || !state.text.isLineOpen
      else { return nil }
      var again = frame
      again.settled = []
      state.last = frame.live.rows.isEmpty ? nil : (again, window)
      return stage.show(frame, at: now)
    }
  }

  /// False while the terminal has yet to take the last bytes.
  func close() -> Bool {
    state.with { state in
      state.last = nil
      if state.stage?.close() == true { state.stage = nil }
      return state.stage == nil
    }
  }

  private func canDraw(on stage: Stage, _ state: State) -> Bool {
    guard !state.text.holdsScreen(rows: stage.windowRows), !state.text.isMidway else { return false }
    return stage.isPinned || !state.text.isLineOpen && !state.text.hasMovedUp
  }

  private func endLine(on stage: Stage, _ state: inout State) {
    try? stage.makeWay { try options.output.write("\r\n") }
    state.text = OutputWatcher()
    state.lineOpenedAt = nil
  }

  /// Inline bars come straight back, so that they do not blink. In a flood they wait for the next frame.
  private func redraw(_ stage: Stage, _ state: inout State) {
    guard let last = state.last, !isSuspended, canDraw(on: stage, state),
      monotonicTime() - state.redrawnAt > FramePacer.frameInterval, case .open(last.window, _) = stage.prepare()
    else { return }
    _ = stage.show(last.frame, at: options.clock())
    state.redrawnAt = monotonicTime()
  }

  private func makeStage() -> Stage? {
    Stage(
      options.output, viewer: viewer, placement: options.placement, hooksSignals: options.handlesSignals,
      job: options.job ?? ThisProcess.session)
  }
}
