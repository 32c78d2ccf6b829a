import SheenKit
import SheenStyles
import Synchronization

/// Shows the progress of one piece of work. Every member may be used from any thread.
///
/// ```swift
/// let bar = ProgressBar(total: files.count, style: .rainbow, label: "Indexing")
/// for file in files {
///   bar.message = file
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
  let node: TaskNode
  let display: ProgressDisplay
  /// A parent must not stop for having been dropped while its children run.
  private let parent: ProgressBar?

  /// Starts a bar. Leave `total` out when it is unknown, or when the bar's value is to be its children's.
  ///
  /// `start` is work that was done earlier. It counts in the percent, and not in the rate.
  public convenience init(
    total: Int? = nil, startingAt start: Int = 0, style: any Style = .retro, label: String = "",
    unit: ProgressUnit = .items, options: BarOptions = .init(), display: ProgressDisplay = .standard
  ) {
    let plan = TaskNode.Plan(style: style, options: options, startCount: start, startedAt: display.now)
    self.init(plan, total: total, label: label, unit: unit, parent: nil, display: display)
  }

  /// Starts a bar whose style is picked by name. Throws `UnknownNameError` when `registry` has no such style.
  public convenience init(
    total: Int? = nil, startingAt start: Int = 0, style name: String, label: String = "", unit: ProgressUnit = .items,
    options: BarOptions = .init(), display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws {
    self.init(
      total: total, startingAt: start, style: try registry.style(named: name), label: label, unit: unit,
      options: options,
      display: display)
  }

  init(
    _ plan: TaskNode.Plan, total: Int?, label: String, unit: ProgressUnit, parent: ProgressBar?,
    display: ProgressDisplay
  ) {
    let status = TaskNode.Status(total: total, label: label, unit: unit, leaves: plan.options.clears)
    node = TaskNode(plan, status: status, parent: parent?.node)
    counter = node.counter
    self.parent = parent
    self.display = display
    if parent == nil { display.add(node) }
  }

  deinit { conclude(Task.isCancelled ? .cancelled : .stopped, "") }

  /// Starts a part of this work, which is shown below it and can have parts of its own.
  ///
  /// This bar's value is then the mean of its children's, by `weight`. If it has a total, each child counts for its
  /// weight out of that, so children can be made as they are needed. Once this bar is given a count of its own, that
  /// rules. A child that is still running when its parent ends is stopped. Nil takes the parent's style or options.
  public func child(
    total: Int? = nil, startingAt start: Int = 0, style: (any Style)? = nil, label: String = "", weight: Double = 1,
    unit: ProgressUnit = .items, options: BarOptions? = nil
  ) -> ProgressBar {
    var plan = TaskNode.Plan(
      style: style ?? node.plan.style, options: options ?? node.plan.childOptions, startCount: start,
      startedAt: display.now)
    plan.weight = weight
    return ProgressBar(plan, total: total, label: label, unit: unit, parent: self, display: display)
  }

  /// Counts work done. It is one atomic add: it never draws, locks or reads a clock.
  @inlinable public func advance(by amount: Int = 1) { counter.value.wrappingAdd(amount, ordering: .relaxed) }

  /// The work done so far, without that of any children.
  public var count: Int { counter.value.load(ordering: .relaxed) }

  /// The share that is done, children included. Nil while that is unknown.
  public var fraction: Double? { TaskReading(of: node, at: display.now).measure.fraction }

  /// The whole of the work, or nil while it is unknown.
  public var total: Int? {
    get { node.status.total }
    set { node.change { $0.total = newValue } }
  }

  /// The name of the work, or of its present step. A log gets a line for each.
  ///
  /// Escape sequences that set a colour or bold show as that. No other is ever sent.
  public var label: String {
    get { node.status.label }
    set {
      display.noteStep(of: node, endingWith: newValue)
      node.change { $0.label = newValue }
    }
  }

  /// The present item, such as a file's name. It may change as often as you like, and never resizes the bar.
  public var message: String {
    get { node.status.message }
    set { node.change { $0.message = newValue } }
  }

  /// Lines that are shown in grey below the bar while it runs, such as the last that a tool has printed.
  public var footer: [String] {
    get { node.status.footer }
    set { node.change { $0.footer = newValue } }
  }

  /// Whether the bar is erased at its end. It starts as ``BarOptions/clears``.
  public var clears: Bool {
    get { node.status.leaves }
    set { node.change { $0.leaves = newValue } }
  }

  /// Whether children add to this bar's value. Turn it off when there is no telling how many will come.
  public var followsChildren: Bool {
    get { node.status.followsChildren }
    set { node.change { $0.followsChildren = newValue } }
  }

  /// Jumps to a count. The numbers change at once, while the picture glides there from where it is now.
  public func set(_ count: Int, transition: Transition? = nil) {
    let jump = transition.map { TaskNode.Jump(transition: $0, time: display.now) }
    node.set(count) { $0.jump = jump }
  }

  /// Changes the count, the total and the unit as one, so that no frame shows half of the change.
  public func set(_ count: Int, of total: Int?, unit: ProgressUnit) {
    node.set(count) { status in
      status.total = total
      status.unit = unit
    }
  }

  /// Jumps to a count, and returns once the picture has arrived, the bar has ended, or the task is cancelled.
  public func animate(to count: Int, transition: Transition? = nil) async {
    let transition = transition ?? node.plan.options.transition
    set(count, transition: transition)
    await display.waitForFrame(after: transition.duration) { [node] in node.status.end != nil }
  }

  /// Prints a line above the bars, as `Swift.print` would without them.
  public func print(_ line: String, to stream: StandardStream = .output) { display.print(line, to: stream) }

  /// Takes all bars off the screen while `body` runs, for a prompt or a program that uses the whole screen.
  public func suspend<Result>(_ body: () throws -> Result) rethrows -> Result { try display.suspend(body) }
}
