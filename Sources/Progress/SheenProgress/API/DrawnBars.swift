import SheenKit
import SheenStyles
import SheenTasks

/// Bars that are drawn.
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
/// plain lines to a CI log.
extension ProgressBar {
  /// Starts a bar. Leave `total` out when it is unknown, or when the bar's value is to be its children's.
  ///
  /// `start` is work that was done earlier. It counts in the percent, and not in the rate.
  public convenience init(
    total: Int? = nil, startingAt start: Int = 0, style: any Style = .retro, label: String = "",
    unit: ProgressUnit = .items, options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) {
    var task = ProgressSnapshot(label: label, count: start, total: total, unit: unit)
    task.details = TaskDetails(style: style, options: options)
    self.init(task, on: display.host)
  }

  /// Starts a bar whose style is picked by name. Throws `UnknownNameError` when `registry` has no such style.
  public convenience init(
    total: Int? = nil, startingAt start: Int = 0, style name: String, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws {
    self.init(
      total: total, startingAt: start, style: try registry.style(named: name), label: label, unit: unit,
      options: options, display: display)
  }

  /// Makes a child with a style or options of its own. Nil takes this bar's.
  @_disfavoredOverload
  public func child(
    total: Int? = nil, startingAt start: Int = 0, style: (any Style)? = nil, label: String = "", weight: Double? = nil,
    unit: ProgressUnit = .items, options: BarOptions? = nil
  ) -> ProgressBar {
    let inherited = BarLook.of(look).forChildren
    var task = ProgressSnapshot(label: label, count: start, total: total, unit: unit, weight: weight)
    task.details = TaskDetails(style: style ?? inherited.style, options: options ?? inherited.options)
    return child(task)
  }

  /// Jumps to a count. The numbers change at once, while the picture glides there from where it is now.
  public func set(_ count: Int, transition: Transition?) {
    let jump = transition.map { Jump(transition: $0, time: host.now) }
    send([.count(count)]) { $0.jump = jump }
  }

  /// The same for a share of the work, from 0 to 1.
  public func set(fraction: Double, transition: Transition?) {
    let jump = transition.map { Jump(transition: $0, time: host.now) }
    send([.fraction(fraction)]) { $0.jump = jump }
  }

  /// Jumps to a count, and returns once the picture has arrived, the bar has ended, or the task is cancelled.
  public func animate(to count: Int, transition: Transition? = nil) async {
    let transition = transition ?? BarLook.of(look).options.transition
    set(count, transition: transition)
    await (host as? ProgressDisplay)?.waitForFrame(after: transition.duration) { hasEnded }
  }

  /// Prints a line above the bars, as `Swift.print` would without them.
  public func print(_ line: String, to stream: StandardStream = .output) { display.print(line, to: stream) }

  /// Takes all bars off the screen while `body` runs, for a prompt or a program that uses the whole screen. What other
  /// tasks and threads print through the bars meanwhile comes after it.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result { try display.suspend(body) }

  /// The same for async work.
  public func suspend<Result>(isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Result)
    async rethrows -> Result
  {
    try await display.suspend(body)
  }

  /// A bar that is not drawn still keeps its lines clear of those that are.
  var display: ProgressDisplay { host as? ProgressDisplay ?? .standard }

  package var handlesSignals: Bool { (host as? ProgressDisplay)?.options.handlesSignals ?? true }
}
