import SheenKit
import SheenSystem
import SheenTerminal
import Synchronization

/// The region of a terminal that bars share, and the thread that draws them.
///
/// Bars use ``standard`` unless given another. The thread runs only while there are bars, and wakes at most ten times
/// a second while nothing moves.
public final class ProgressDisplay: Sendable {
  private static let chosenStandard: Mutex<ProgressDisplay?> = .init(nil)
  /// How often async code looks at what it waits for.
  private static let pollInterval: Duration = .milliseconds(2)

  /// The display of bars that name none. Unless it is set, it draws text on standard error.
  public static var standard: ProgressDisplay {
    get {
      chosenStandard.withLock { chosen in
        let display = chosen ?? ProgressDisplay()
        chosen = display
        return display
      }
    }
    set { chosenStandard.withLock { $0 = newValue } }
  }

  /// How it shows its bars. One that is nested goes on by itself if the enclosing bar goes away.
  public let mode: Mode
  package let viewer: Viewer
  private let options: Options
  private let screen: SharedScreen
  /// Nil when it is silent.
  private let thread: DrawingThread?

  /// Looks at the terminal and the environment, once. Several displays on one terminal each get their own rows.
  public convenience init(_ options: Options = .init(), renderer: Renderer = .text) {
    self.init(options, viewer: Viewer(options.detectProfile(), renderer: renderer))
  }

  package init(_ options: Options, viewer: Viewer) {
    let uplink = options.enclosingSocket.flatMap(Uplink.init)
    let ownMode = options.ownMode(on: viewer.profile)
    let screen = SharedScreen(options, viewer: viewer)
    self.options = options
    self.viewer = viewer
    self.screen = screen
    mode = uplink == nil ? ownMode : .nested

    let ownPresenter: @Sendable () -> any Presenter = {
      switch ownMode {
      case .live: LivePresenter(options, viewer: viewer, screen: screen)
      case .log: LogPresenter(options, screen: screen)
      case .nested, .silent: SilentPresenter()
      }
    }
    thread =
      mode == .silent
      ? nil
      : DrawingThread(clock: options.clock) {
        uplink.map { NestedPresenter($0, fallback: ownPresenter) } ?? ownPresenter()
      }
  }

  package var output: Descriptor { options.output }

  /// Prints a line above the bars. It is never dropped, so this waits for a stalled terminal.
  public func print(_ line: String, to stream: StandardStream = .output) {
    ThisProcess.flushStandardStreams()
    try? Array((line + "\n").utf8).withUnsafeBytes { try write($0, to: stream == .output ? 1 : 2) }
  }

  /// Writes any bytes to a file descriptor: clear of the bars if it leads to their terminal, and otherwise as they are.
  /// Throws `SystemError`.
  public func write(_ bytes: UnsafeRawBufferPointer, to fileDescriptor: Int32) throws {
    try write(bytes, to: Descriptor(fileDescriptor, name: fileDescriptor == 1 ? "standard output" : "the output"))
  }

  package func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws {
    try write(bytes, to: descriptor) { try descriptor.write($0) }
  }

  /// `send` does the writing. It is given all the bytes, in order, in one or more parts.
  package func write(
    _ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor, by send: (UnsafeRawBufferPointer) throws -> Void
  ) throws {
    guard mode != .silent, descriptor.leadsToSamePlace(as: options.output) else { return try send(bytes) }
    try screen.write(bytes, by: send)
  }

  /// Takes the bars off the screen while `body` runs.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result {
    screen.suspend()
    defer {
      resume()
      flush()
    }
    return try body()
  }

  /// Takes the bars off the screen while `body` runs.
  public func suspend<Result>(isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Result)
    async rethrows -> Result
  {
    screen.suspend()
    defer { resume() }
    return try await body()
  }

  /// Returns once all that has been said of the bars is shown, and if none runs, once their final lines are out.
  ///
  /// A log is waited for as long as it takes. A terminal that has stalled is given 0.3 s. So is a style that hangs,
  /// unless `waitingForStyles`: there is then time for the plain bar to take its place.
  public func flush(waitingForStyles: Bool = false) {
    guard var flush = beginFlush() else { return }
    flush.wait()
    let timeToFindOut = 3.0
    if waitingForStyles && screen.isComposing {
      flush = Flush(of: flush.thread, patience: timeToFindOut)
      flush.wait()
    }
  }

  /// As ``flush(waitingForStyles:)``, without blocking a thread. It waits even if the task is cancelled.
  public func flushed() async {
    guard let started = beginFlush() else { return }
    await Task {
      var flush = started
      while !flush.isOver() { try? await Task.sleep(for: Self.pollInterval) }
    }.value
  }

  private func beginFlush() -> Flush? {
    guard let thread, !screen.isSuspended else { return nil }
    // Just under the promised 0.3 s, which includes an outro of 0.2 s.
    let grace = 0.09
    return Flush(of: thread, patience: mode == .log ? .infinity : options.motion.longestOutro + grace)
  }

  private func resume() {
    ThisProcess.flushStandardStreams()
    screen.resume()
  }
}

/// What bars tell their display.
extension ProgressDisplay {
  var now: Double { options.clock() }

  /// A live display shows how things stand. The others also need what happened between two looks.
  private var wantsEvents: Bool { mode == .log || mode == .nested }

  func add(_ root: TaskNode) { thread?.add(root) }

  /// Call it before a label changes.
  func noteStep(of node: TaskNode, endingWith label: String) {
    guard wantsEvents, node.status.label != label, node.status.end == nil else { return }
    thread?.post(.stepEnded(TaskReading(of: node, at: now)), waitsForRoom: !screen.isSuspended)
  }

  /// Returns whether the caller should wait for the display, as the program may exit or print next.
  func end(_ node: TaskNode, as ending: ProgressSnapshot.Ending, note: String, animated: Bool) -> Bool {
    let time = now
    let isFirst = node.end(as: ending, note: note, at: time, animated: animated) { ended in
      if wantsEvents { thread?.post(.ended(TaskReading(of: ended, at: time)), waitsForRoom: !screen.isSuspended) }
    }
    guard isFirst, let thread else { return false }
    guard node.parent == nil else { return ending == .failed && wantsEvents }
    let wasLast = thread.noteRootEnded()
    return wasLast || wantsEvents || ending == .failed
  }

  /// Returns once a frame has been drawn that much later, the task is cancelled, or `isOver`.
  func waitForFrame(after delay: Duration, unless isOver: () -> Bool) async {
    guard let thread, mode == .live, options.motion.isOn else { return }
    let due = now + delay.seconds
    while thread.lastFrameTime < due && !isOver() && !Task.isCancelled {
      try? await Task.sleep(for: Self.pollInterval * 5)
    }
  }
}
