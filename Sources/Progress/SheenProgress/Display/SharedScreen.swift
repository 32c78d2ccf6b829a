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
    /// Whether a frame has come since the last text, and may have reset its colours.
    var hasDrawn: Bool = false
  }

  /// The state only reads them, and keeps no pointer.
  private struct LentBytes: @unchecked Sendable {
    let bytes: UnsafeRawBufferPointer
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
  /// Whether a line that was printed now would land on other text.
  var isInsideText: Bool { state.with { $0.text.linesToFreshRow > 0 } || isFileLeftOpen }

  /// Whether other processes have rows on this terminal.
  var hasNeighbours: Bool { state.with { $0.stage?.hasNeighbours == true } }

  /// Whether live rows have no safe place.
  var isCrowded: Bool { state.with { $0.stage?.isCrowded == true } }

  func suspend() {
    suspensions.add(1, ordering: .relaxed)
    state.with { $0.stage?.withdraw() }
  }

  /// A suspension that never ends, and that leaves the rows to whoever has taken over the terminal's guard.
  func abandon() { suspensions.add(1, ordering: .relaxed) }

  func warn(_ text: String) {
    if let hook = options.onWarning { hook(text) } else { writeLine(options.messageLead + "warning: " + text.harmless) }
  }

  func resume() { suspensions.subtract(1, ordering: .relaxed) }

  /// `send` writes to the terminal. It is given all the bytes, in order.
  func write(_ bytes: UnsafeRawBufferPointer, by send: @Sendable (UnsafeRawBufferPointer) throws -> Void) throws {
    let lent = LentBytes(bytes: bytes)
    let window = WindowSize(of: options.output)
    try state.with { try write(lent.bytes, by: send, in: window, &$0) }
  }

  /// Writes a line of sheen's own, on a line of its own.
  func writeLine(_ text: String) {
    let ending = TerminalModes(of: options.output)?.addsReturns == false ? "\r\n" : "\n"
    let start = state.with { state in
      String(repeating: ending, count: max(state.text.linesToFreshRow, isFileLeftOpen ? 1 : 0))
        + (state.stage?.lineStart ?? "")
    }
    try? Array((start + text + ending).utf8).withUnsafeBytes { try write($0) { try options.output.write($0) } }
  }

  /// Whether a frame can be drawn now. With `leavesLines`, it is the last, and the cursor is taken below all the text
  /// to make it so.
  func access(leavesLines: Bool) -> StageAccess {
    state.with { state in
      guard !isSuspended, let stage = state.stage ?? makeStage() else { return .stalled }
      state.stage = stage
      stage.follow(state.text)
      let isLineLeftOpen = state.lineOpenedAt.map { monotonicTime() - $0 >= Self.openLinePatience } ?? false
      if (isLineLeftOpen || state.text.redrawsLines) && !stage.canDrawBelowText { stage.pin() }
      guard leavesLines || canDraw(on: stage, state) else { return .taken }
      let access = stage.prepare()
      if case .open(let window, _) = access, leavesLines { goBelowText(on: stage, in: window, &state) }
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
        frame.settled.isEmpty || state.text.linesToFreshRow == 0
      else { return nil }
      var again = frame
      again.settled = []
      state.last = frame.live.rows.isEmpty ? nil : (again, window)
      state.hasDrawn = true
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

  private func write(
    _ bytes: UnsafeRawBufferPointer, by send: (UnsafeRawBufferPointer) throws -> Void, in window: WindowSize,
    _ state: inout State
  ) throws {
    let before = TextPlace(state.text, in: window)
    if state.hasDrawn { state.text.noteFrame() }
    let pen = (state.hasDrawn && !before.isMidway ? state.text.penBytes : []) + state.text.lostWrap(before: bytes)
    let claim = state.text.watch(bytes, in: window)
    let isSameLine = !before.isOnEmptyRow && bytes.position(of: .lineFeed) == nil
    state.lineOpenedAt = !state.text.isLineOpen ? nil : isSameLine ? state.lineOpenedAt : monotonicTime()
    state.hasDrawn = false
    let stage = state.stage
    func writePart(_ range: Range<Int>, after lead: [UInt8], from start: TextPlace, to end: TextPlace) throws {
      func write() throws {
        if !lead.isEmpty { try options.output.write(lead) }
        try send(UnsafeRawBufferPointer(rebasing: bytes[range]))
      }
      if let stage { try stage.makeWay(before: start, after: end, for: write) } else { try write() }
    }

    let after = TextPlace(state.text, in: window)
    if let stage, let claim, stage.hasRows {
      // Up to the claim, the text may end a character or a sequence that nothing must cut in on.
      try writePart(0..<claim.offset, after: pen, from: before, to: before)
      stage.withdraw()
      try writePart(claim.offset..<bytes.count, after: claim.earlierPart, from: after, to: after)
    } else {
      try writePart(0..<bytes.count, after: pen, from: before, to: after)
    }
    guard let stage else { return }
    stage.follow(state.text)
    if state.text.redrawsLines { stage.distrustScreen() }
    if !stage.isPinned { redraw(stage, &state) }
  }

  /// Whether the output is a file that ends in an unfinished line. What a job writes there does not pass through here.
  private var isFileLeftOpen: Bool {
    guard options.output.status?.isRegular == true, let end = options.output.writeOffset, end > 0,
      let file = try? options.output.reopenedForReading()
    else { return false }
    defer { file.close() }
    return file.read(upTo: 1, at: end - 1).first ?? .lineFeed != .lineFeed
  }

  private func canDraw(on stage: Stage, _ state: State) -> Bool {
    state.text.leavesRoom && (stage.canDrawBelowText || state.text.linesToFreshRow == 0)
  }

  private func goBelowText(on stage: Stage, in window: WindowSize, _ state: inout State) {
    let count = state.text.linesToFreshRow
    let before = TextPlace(state.text, in: window)
    state.text.noteFreshRow()
    state.lineOpenedAt = nil
    guard count > 0 else { return }
    try? stage.makeWay(before: before, after: TextPlace(state.text, in: window)) {
      try options.output.write("\r" + String(repeating: "\n", count: count))
    }
    stage.follow(state.text)
  }

  /// Inline bars come straight back, so that they do not blink. In a flood they wait for the next frame.
  private func redraw(_ stage: Stage, _ state: inout State) {
    guard let last = state.last, !isSuspended, canDraw(on: stage, state),
      monotonicTime() - state.redrawnAt > FramePacer.frameInterval, case .open(last.window, _) = stage.prepare()
    else { return }
    _ = stage.show(last.frame, at: options.clock())
    state.hasDrawn = true
    state.redrawnAt = monotonicTime()
  }

  private func makeStage() -> Stage? {
    Stage(
      options.output, viewer: viewer, placement: options.placement, hooksSignals: options.handlesSignals,
      job: options.job ?? ThisProcess.session, carriesAllOutput: options.carriesAllOutput)
  }
}
