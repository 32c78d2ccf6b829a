import SheenKit
import SheenSystem
import SheenTerminal
import Synchronization

/// The terminal, as the drawing thread and the threads that print take turns at it.
/// Styles are drawn outside its lock, so a slow one never holds up the program's own output.
final class SharedScreen: Sendable {
  private struct State {
    var stage: (any Stage)?
    var line: LineWatcher = .init()
    var last: (page: Page, taskbar: TaskbarState?, window: WindowSize)?
    var redrawnAt: Double = 0
  }

  private let options: ProgressDisplay.Options
  private let state: Monitor<State> = .init(State())
  private let suspensions: Atomic<Int> = .init(0)
  private let composing: Atomic<Bool> = .init(false)

  init(_ options: ProgressDisplay.Options) { self.options = options }

  var isSuspended: Bool { suspensions.load(ordering: .relaxed) > 0 }
  var isComposing: Bool { composing.load(ordering: .relaxed) }
  var isLineOpen: Bool { state.with { $0.line.isOpen } }

  func suspend() {
    suspensions.add(1, ordering: .relaxed)
    state.with { $0.stage?.withdraw() }
  }

  func resume() { suspensions.subtract(1, ordering: .relaxed) }

  func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws {
    try state.with { state in
      state.stage?.withdraw()
      try descriptor.write(bytes)
      state.line.watch(bytes)
      // The bars come straight back, so that they do not blink. In a flood they wait for the next frame.
      guard let last = state.last, !state.line.isOpen, !isSuspended, monotonicTime() - state.redrawnAt > 0.03,
        case .open(last.window, _) = state.stage?.prepare()
      else { return }
      _ = state.stage?.show(settled: [], live: last.page, taskbar: last.taskbar)
      state.redrawnAt = monotonicTime()
    }
  }

  /// Writes a line of sheen's own, on a line of its own.
  func writeLine(_ text: String) {
    let bytes = Array(((isLineOpen ? "\n" : "") + text + "\n").utf8)
    try? bytes.withUnsafeBytes { try write($0, to: options.output) }
  }

  /// Whether a frame can be drawn now. A half-written line hides the bars, until `isFinal` ends it.
  func access(viewer: Viewer, isFinal: Bool) -> StageAccess {
    state.with { state in
      guard !isSuspended, !state.line.isOpen || isFinal else { return .stalled }
      state.stage = state.stage ?? makeStage(viewer)
      let access = state.stage?.prepare() ?? .taken
      if case .open = access, state.line.isOpen {
        try? options.output.write("\n")
        state.line = LineWatcher()
      }
      return access
    }
  }

  func composing<Result>(_ body: () -> Result) -> Result {
    composing.store(true, ordering: .relaxed)
    defer { composing.store(false, ordering: .relaxed) }
    return body()
  }

  /// The bytes sent, or nil when another thread has taken the screen since `access`.
  func show(settled: [Page], live: Page, taskbar: TaskbarState?, window: WindowSize) -> Int? {
    state.with { state in
      guard !isSuspended, !state.line.isOpen else { return nil }
      state.last = live.rows.isEmpty ? nil : (live, taskbar, window)
      return state.stage?.show(settled: settled, live: live, taskbar: taskbar)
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

  private func makeStage(_ viewer: Viewer) -> (any Stage)? {
    switch options.placement {
    case .inline, .shared: InlineStage(options.output, viewer: viewer, sharesTerminal: options.placement == .shared)
    case .pinned, .modal: PinnedStage(options.output, viewer: viewer, isModal: options.placement == .modal)
    }
  }
}
