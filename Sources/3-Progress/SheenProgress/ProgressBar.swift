import SheenKit
import SheenStyles
import Synchronization

/// Shows the progress of one piece of work. Every member may be used from any thread.
///
/// ```swift
/// let bar = ProgressBar(total: files.count, style: .rainbow, label: "Indexing")
/// for file in files {
///   index(file)
///   bar.advance()
/// }
/// bar.finish()
/// ```
///
/// Bars that run at the same time share one region of the terminal. Off a terminal a bar is silent, or writes a few
/// plain lines to a CI log. A bar that is dropped before it ends stops where it got to.
public final class ProgressBar: Sendable {
  @usableFromInline let counter: Counter
  private let model: BarModel
  private let display: ProgressDisplay

  /// Starts a bar. Leave `total` out when it is unknown.
  public init(
    total: Int? = nil, style: any Style = .retro, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) {
    let status = BarModel.Status(total: total, label: label, unit: unit, leaves: options.clears)
    model = BarModel(style: style, options: options, status: status, startedAt: display.now)
    counter = model.counter
    self.display = display
    display.add(model)
  }

  /// Starts a bar whose style is picked by name. Throws `InputError` when `registry` has no such style.
  public convenience init(
    total: Int? = nil, style name: String, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws {
    self.init(
      total: total, style: try registry.style(named: name), label: label, unit: unit, options: options, display: display
    )
  }

  deinit { stop() }

  /// Counts work done. It is one atomic add: it never draws, locks or reads a clock.
  @inlinable public func advance(by amount: Int = 1) { counter.value.wrappingAdd(amount, ordering: .relaxed) }

  /// The work done so far.
  public var count: Int { counter.value.load(ordering: .relaxed) }

  /// The whole of the work, or nil while it is unknown.
  public var total: Int? {
    get { model.status.withLock { $0.total } }
    set { model.change { $0.total = newValue } }
  }

  /// Shown beside the bar, as text only: escape sequences in it are never sent.
  public var label: String {
    get { model.status.withLock { $0.label } }
    set { model.change { $0.label = newValue } }
  }

  /// Jumps to a count. The numbers change at once, while the picture glides there from where it is now.
  public func set(_ count: Int, transition: Transition? = nil) {
    let jump = transition.map { BarModel.Jump(transition: $0, time: display.now) }
    model.change { status in
      status.jump = jump
      counter.value.store(count, ordering: .relaxed)
    }
  }

  /// Jumps to a count, and returns once the picture has arrived, the bar has ended, or the task is cancelled.
  public func animate(to count: Int, transition: Transition? = nil) async {
    let transition = transition ?? model.options.transition
    set(count, transition: transition)
    if display.isAnimated { await model.frame(after: display.now + transition.duration.seconds) }
  }

  /// Prints a line above the bars, as `Swift.print` would without them.
  public func print(_ line: String, to stream: StandardStream = .output) { display.print(line, to: stream) }

  /// Takes all bars off the screen while `body` runs, for a prompt or another program's output.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result { try display.suspend(body) }

  /// Ends the bar at 100%.
  ///
  /// Ending the last bar waits until its final line is drawn, so that later output lands below it. That takes at most
  /// 0.3 s, and next to nothing for work that lasted under a second. Only the first ending counts.
  public func finish() { end(.complete) }

  /// Ends the bar where it is, as a failure.
  public func fail() { end(.failed) }

  /// Ends the bar where it is, without calling it either done or failed.
  public func stop() { end(.stopped) }

  /// Ends the bar and takes it off the screen.
  public func remove() {
    model.change { $0.leaves = true }
    stop()
  }

  /// Changes several things as one, so that no frame shows half of the change.
  package func update(count: Int, total: Int?, unit: ProgressUnit) {
    model.change { status in
      status.total = total
      status.unit = unit
      counter.value.store(count, ordering: .relaxed)
    }
  }

  /// Without `animated`, the bar goes straight to its settled picture.
  /// Without `waits`, the caller must let the display become idle before the program ends.
  package func end(_ kind: ProgressSnapshot.Ending, animated: Bool = true, waits: Bool = true) {
    if model.end(kind, at: display.now, animated: animated) { display.noteEnding(waits: waits) }
  }

  /// Takes the bar away at once, and leaves no line of it in a log either.
  package func withdraw() {
    model.change {
      $0.leaves = true
      $0.isWithdrawn = true
    }
    end(.stopped, animated: false)
  }
}

/// Runs `work` under a bar, which finishes when it returns and fails if it throws.
public func withProgressBar<Result>(
  total: Int? = nil, style: any Style = .retro, label: String = "", unit: ProgressUnit = .items,
  options: BarOptions = .init(), display: ProgressDisplay = .standard, _ work: (ProgressBar) throws -> Result
) rethrows -> Result {
  let bar = ProgressBar(
    total: total, style: style, label: label, unit: unit, options: options, display: display)
  defer { bar.fail() }
  let result = try work(bar)
  bar.finish()
  return result
}

/// Runs `work` under a bar, which finishes when it returns and fails if it throws or its task is cancelled.
public func withProgressBar<Result>(
  total: Int? = nil, style: any Style = .retro, label: String = "", unit: ProgressUnit = .items,
  options: BarOptions = .init(), display: ProgressDisplay = .standard,
  isolation: isolated (any Actor)? = #isolation, _ work: (ProgressBar) async throws -> Result
) async rethrows -> Result {
  let bar = ProgressBar(
    total: total, style: style, label: label, unit: unit, options: options, display: display)
  defer { bar.fail() }
  let result = try await work(bar)
  if !Task.isCancelled { bar.finish() }
  return result
}
