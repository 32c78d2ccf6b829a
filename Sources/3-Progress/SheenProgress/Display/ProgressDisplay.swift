import SheenKit
import SheenSystem
import SheenTerminal
import Synchronization

/// The region of a terminal that bars share, and the thread that draws them.
///
/// Bars use `standard` unless given another. The thread runs only while there are bars, and wakes at most ten times
/// a second while nothing moves.
public final class ProgressDisplay: Sendable {
  private struct Roster {
    /// Bars that the drawing thread has yet to pick up.
    var arrivals: [BarModel] = []
    var runningCount: Int = 0
    var hasThread: Bool = false
    var isUrgent: Bool = false
    var stepCount: Int = 0
    /// Grows whenever final lines go out, which tells a busy thread from a stuck one.
    var retiredCount: Int = 0
  }

  /// Draws on standard error.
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

  private static let chosenStandard: Mutex<ProgressDisplay?> = .init(nil)

  private let viewer: Viewer

  package let mode: Mode
  private let options: Options
  private let roster: Monitor<Roster> = .init(Roster())
  private let screen: SharedScreen

  /// Use one display for a terminal at a time: two would draw over each other.
  public init(_ options: Options = .init(), renderer: Renderer = .text) {
    self.options = options
    viewer = Viewer(options.detectedProfile, renderer: renderer)
    mode = options.mode(viewer.profile)
    screen = SharedScreen(options)
  }

  var now: Double { options.clock() }
  var isAnimated: Bool { mode == .live && options.pacing.hasMotion }

  /// Prints a line above the bars. It is never dropped, so this waits for a stalled terminal.
  public func print(_ line: String, to stream: StandardStream = .output) {
    ThisProcess.flushStandardStreams()
    try? Array((line + "\n").utf8).withUnsafeBytes {
      try write($0, to: stream == .output ? .standardOutput : .standardError)
    }
  }

  /// Takes the bars off the screen while `body` runs.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result {
    screen.suspend()
    defer { resume() }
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

  /// Writes any bytes: above the bars if they are bound for the same terminal, and otherwise as they are.
  package func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws {
    guard mode != .silent, descriptor.isSameFile(as: options.output) else { return try descriptor.write(bytes) }
    try screen.write(bytes, to: descriptor)
  }

  /// Waits until no bar is left to draw. Gives up once `patience` seconds pass without a final line going out.
  private func waitUntilIdle(patience: Double?) {
    var seen = roster.with { $0.retiredCount }
    while let (count, isDone) = roster.take(
      by: monotonicTime() + (patience ?? .infinity),
      { roster in
        let isDone = !roster.hasThread || roster.runningCount > 0
        return isDone || roster.retiredCount != seen ? (roster.retiredCount, isDone) : nil
      }), !isDone
    { seen = count }
  }

  /// Gives a style that hangs the time to be found out, so that the plain bar can draw the final line in its place.
  package func waitForSlowStyle() {
    if screen.isComposing { waitUntilIdle(patience: 3) }
  }

  /// Waits up to a second for the first frame.
  package func waitUntilDrawn() {
    roster.wait(by: monotonicTime() + 1) { $0.stepCount > 0 || !$0.hasThread }
  }

  /// Writes a line where the bars are drawn, unless they are not.
  package func note(_ text: String) {
    if mode != .silent { screen.writeLine(text.harmless) }
  }

  func add(_ bar: BarModel) {
    guard mode != .silent else { return }
    roster.update { roster in
      roster.arrivals.append(bar)
      roster.runningCount += 1
      if !roster.hasThread { roster.hasThread = startThread { self.drawUntilIdle() } }
    }
  }

  func noteEnding(waits: Bool) {
    guard mode != .silent else { return }
    let isLast = roster.update { roster in
      roster.runningCount -= 1
      roster.isUrgent = roster.runningCount == 0
      return roster.isUrgent
    }
    guard waits, !screen.isSuspended else { return }
    if isLast { waitForFinalLines() } else if mode == .log { waitForNextStep() }
  }

  /// The program may exit at once after a bar ends, and its line must be in the log by then.
  private func waitForNextStep() {
    // The step that is under way may have missed the ending.
    let goal = roster.with { $0.stepCount + 2 }
    while roster.update({ roster in
      roster.isUrgent = true
      return roster.hasThread && roster.stepCount < goal
    }) { roster.wait(by: monotonicTime() + 0.001) { $0.stepCount >= goal } }
  }

  private func resume() {
    ThisProcess.flushStandardStreams()
    screen.resume()
    roster.update { $0.isUrgent = true }
    waitForFinalLines()
  }

  /// A log's lines are never dropped. A terminal that has stalled is not waited for.
  package func waitForFinalLines() {
    waitUntilIdle(patience: mode == .log ? nil : options.playsWholeOutro ? 2.3 : 0.29)
  }

  private func drawUntilIdle() {
    var presenter: any Presenter =
      mode == .live ? LivePresenter(options, viewer: viewer, screen: screen) : LogPresenter(options, screen: screen)
    var deadline = 0.0
    while true {
      roster.wait(by: deadline, until: \.isUrgent)
      let arrivals = roster.with { roster in
        defer {
          roster.arrivals = []
          roster.isUrgent = false
        }
        return roster.arrivals
      }
      let start = monotonicTime()
      let step = presenter.step(adding: arrivals, at: now)
      deadline = start + step.delay
      let isOver = roster.update { roster in
        roster.stepCount += 1
        roster.retiredCount += step.retired
        if step.isIdle && roster.arrivals.isEmpty { roster.hasThread = false }
        return !roster.hasThread
      }
      if isOver { return }
    }
  }
}

/// Shows a display's bars, one step at a time, on the drawing thread.
protocol Presenter {
  mutating func step(adding arrivals: [BarModel], at now: Double) -> PresenterStep
}

struct PresenterStep {
  /// Seconds from the start of this step to the next.
  var delay: Double
  /// How many bars had their final line.
  var retired: Int = 0
  /// Whether no bar is left and the terminal is as it was.
  var isIdle: Bool = false
}
