import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem
import SheenTerminal

/// Holds back the output that a command meant for the terminal, in a file, in case the command fails.
final class Curtain: Sendable {
  /// What `run --show` takes.
  enum Show: String, CaseIterable { case all, tail, errors }

  private struct State {
    /// Nil once all is passed on as it comes.
    var spool: Descriptor?
    var screen: OutputWatcher = .init()
    /// The last of the output.
    var recent: [UInt8] = []
    var heardAt: Double = 0
    var footerAt: Double = 0
    /// Whether the unfinished line has been shown, so that the rest of it must be.
    var isShowingLine: Bool = false
  }

  private static let tailLines: Int = 4
  private static let recentLimit: Int = 4096
  /// An unfinished line and then this many seconds of silence make a prompt.
  private static let promptSilence: Double = 0.4
  private static let footerInterval: Double = 0.1

  private let path: String
  private let terminal: Descriptor
  private let display: ProgressDisplay
  /// The bar to show the last lines under.
  private let bar: ProgressBar?
  private let state: Monitor<State>

  /// The file has a name until the end, so that even SIGKILL does not lose it.
  init(_ show: Show, before terminal: Descriptor, gauge: Gauge) {
    // /tmp is often memory.
    let folder = environmentValue("TMPDIR") ?? "/var/tmp"
    path = "\(folder)/sheen-output-\(ThisProcess.id)-\(UInt32.random(in: 0 ... .max))"
    self.terminal = terminal
    display = gauge.settings.display
    bar = show == .tail ? gauge.mainBar : nil
    state = Monitor(State(spool: try? Descriptor(opening: path, [.readAndWrite, .mustBeNew], permissions: 0o600)))
  }

  func take(_ bytes: [UInt8]) throws {
    guard !bytes.isEmpty else { return }
    try state.with { state in
      guard let spool = state.spool else { return try show(bytes) }
      let kept = spool.offset ?? 0
      do { try spool.write(bytes) } catch {
        // With nowhere to keep it, it is all shown.
        try? spool.truncate(to: kept)
        return try open(&state, adding: bytes)
      }
      let heldScreen = holdsScreen(state)
      bytes.withUnsafeBytes { state.screen.watch($0) }
      state.recent = Array((state.recent + bytes.suffix(Self.recentLimit)).suffix(Self.recentLimit))
      state.heardAt = monotonicTime()
      if heldScreen || holdsScreen(state) { return try show(bytes) }
      guard state.isShowingLine else { return }
      let feed = bytes.firstIndex(of: .lineFeed)
      state.isShowingLine = feed == nil
      try show(Array(bytes[...(feed ?? bytes.count - 1)]))
    }
  }

  /// Call it often. It shows a prompt, and keeps the last lines up to date.
  func lapse() throws {
    try state.with { state in
      let now = monotonicTime()
      guard state.spool != nil, now - state.footerAt >= Self.footerInterval, !holdsScreen(state) else { return }
      state.footerAt = now
      var lines = state.recent.split(separator: .lineFeed, omittingEmptySubsequences: false)
      if !state.isShowingLine, now - state.heardAt >= Self.promptSilence, state.screen.isLineOpen, let line = lines.last
      {
        state.isShowingLine = true
        try show(Array(line))
      }
      if state.isShowingLine { lines.removeLast() }
      bar?.footer = lines.compactMap { $0.split(separator: .carriageReturn).last }.suffix(Self.tailLines)
        .map { String(decoding: $0.map { $0.isBlank ? .space : $0 }, as: UTF8.self) }
    }
  }

  /// Shows all that was held, and from now on all that comes.
  func open() { state.with { try? open(&$0, adding: []) } }

  func discard() { try? removeFile(path) }

  private func holdsScreen(_ state: State) -> Bool { state.screen.holdsScreen(rows: 0) }

  private func open(_ state: inout State, adding bytes: [UInt8]) throws {
    guard let spool = state.spool else { return }
    state.spool = nil
    bar?.footer = []
    if state.isShowingLine { try show([.lineFeed]) }
    spool.move(to: 0)
    while case let chunk = try spool.read(), !chunk.isEmpty { try show(chunk) }
    try show(bytes)
    spool.close()
    discard()
  }

  private func show(_ bytes: [UInt8]) throws {
    if !bytes.isEmpty { try bytes.withUnsafeBytes { try display.write($0, to: terminal) } }
  }
}
