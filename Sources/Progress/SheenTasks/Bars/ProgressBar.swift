import Synchronization

/// The progress of one piece of work. Every member may be used from any thread.
///
/// ```swift
/// func index(_ files: [String], progress: ProgressBar = .unshown()) {
///   progress.total = files.count
///   for file in files {
///     progress.message = file
///     add(file)
///     progress.advance()
///   }
/// }
/// ```
///
/// Whoever makes a bar decides how it is shown. `SheenProgress` makes those that are drawn, and a ``ProgressRecorder``
/// those of a test. A bar that is dropped before it ends stops where it got to.
public final class ProgressBar: Sendable {
  @usableFromInline let cell: TaskCell
  @usableFromInline let startCount: Int
  @usableFromInline let reportsEveryCount: Bool
  let tree: SharedTree
  /// A parent must not stop for having been dropped while its children run.
  private let parent: ProgressBar?
  private let stopsWhenDropped: Bool

  /// A bar that nobody draws, and that can still be read. It suits a parameter's default.
  public static func unshown(total: Int? = nil, label: String = "", unit: ProgressUnit = .items) -> ProgressBar {
    ProgressBar(ProgressSnapshot(label: label, total: total, unit: unit), on: NoDisplay())
  }

  /// A root, which begins as `task`.
  package convenience init(_ task: ProgressSnapshot, on host: any TaskHost) {
    var root = task
    root.id = host.ids.next()
    let tree = SharedTree(root, host: host)
    self.init(tree.root, startCount: task.count, in: tree, under: nil)
    host.add(tree)
  }

  private init(
    _ cell: TaskCell, startCount: Int, in tree: SharedTree, under parent: ProgressBar?, stopsWhenDropped: Bool = true
  ) {
    self.stopsWhenDropped = stopsWhenDropped
    self.cell = cell
    self.startCount = startCount
    self.tree = tree
    self.parent = parent
    reportsEveryCount = tree.followsEveryCount
  }

  deinit { if stopsWhenDropped { conclude(Task.isCancelled ? .cancelled : .stopped, "") } }

  /// Makes a part of this work, which can have parts of its own. It waits until ``start()``, ``track(_:)``, or its
  /// first count or message.
  ///
  /// This bar's value is then its children's. If they and it were given one unit, such as bytes, and no weights, their
  /// counts add up. Otherwise each counts for its `weight`, or for 1: out of this bar's total if it has one, so that
  /// children can be made as they are needed. Once this bar is given a count of its own, that rules.
  public func child(
    total: Int? = nil, startingAt start: Int = 0, label: String = "", weight: Double? = nil, unit: ProgressUnit = .items
  ) -> ProgressBar {
    child(ProgressSnapshot(label: label, count: start, total: total, unit: unit, weight: weight))
  }

  /// Without a look of its own, it takes after this bar. The child of a bar that has ended is shown nowhere, and has
  /// ended as it would have with that bar.
  package func child(_ given: ProgressSnapshot, at time: Double? = nil) -> ProgressBar {
    var task = given
    task.id = host.ids.next()
    task.details.look = given.details.look ?? look?.inherited
    guard let made = tree.add(task, under: cell, at: time ?? host.now) else {
      let latecomer = ProgressBar(task, on: NoDisplay())
      latecomer.endWithoutWaiting(state == .cancelled ? .cancelled : .stopped)
      return latecomer
    }
    return ProgressBar(made, startCount: task.count, in: tree, under: self)
  }

  /// Says that a child's work begins, which starts its clock. A bar with no parent starts when it is made.
  public func start() { send(.start) }

  /// Counts work done. It is one atomic add, and never draws. Only the first count also locks, to note the time.
  @inlinable public func advance(by amount: Int = 1) {
    if cell.count.wrappingAdd(amount, ordering: .relaxed).oldValue == startCount || reportsEveryCount { noteCount() }
  }

  @usableFromInline func noteCount() { tree.apply(EmptyCollection(), to: cell.id) }

  /// For a sequence's iterator, which counts by ones and tells nobody.
  @usableFromInline func startWalk() {
    start()
    if reportsEveryCount { tree.noteWalk(of: cell) }
  }

  /// Jumps to a count.
  public func set(_ count: Int) { send([.count(count)]) { $0.jump = nil } }

  /// Jumps to a share of the work, from 0 to 1. It needs no total. If there is one, the count follows.
  public func set(fraction: Double) { send([.fraction(fraction)]) { $0.jump = nil } }

  /// Changes the count, the total and the unit as one, so that no frame shows half of the change.
  public func set(_ count: Int, of total: Int?, unit: ProgressUnit) {
    send(.figure(ProgressFigure(count: count, total: total, unit: unit)))
  }

  /// This bar and those below it, as they stand.
  public var snapshot: ProgressSnapshot { tree.snapshot(of: cell) }

  /// The work done so far, without that of any children.
  public var count: Int { cell.count.load(ordering: .relaxed) }

  /// The share that is done, children included. Nil while that is unknown.
  public var fraction: Double? { snapshot.fraction }

  /// The whole of the work, or nil while it is unknown. A negative total is taken for nil.
  public var total: Int? {
    get { tree.read(cell, \.total) }
    set { send(.total(newValue)) }
  }

  /// The name of the work, or of its present step. A log gets a line for each.
  ///
  /// Escape sequences that set a colour or bold show as that. No other is ever sent.
  public var label: String {
    get { tree.read(cell, \.label) }
    set { send(.label(newValue)) }
  }

  /// The present item, such as a file's name. It may change as often as you like, and never resizes the bar.
  public var message: String {
    get { tree.read(cell, \.message) }
    set { send(.message(newValue)) }
  }

  /// Lines that are shown in grey below the bar while it runs, such as the last that a tool has printed.
  public var footer: [String] {
    get { tree.read(cell, \.details.footer) }
    set { send([]) { $0.footer = newValue } }
  }

  /// Whether the bar is erased at its end.
  public var clears: Bool {
    get { tree.read(cell, \.details.fate) != .stays }
    set { send([]) { $0.fate = newValue ? .leaves : .stays } }
  }

  /// Whether children add to this bar's value. Turn it off when there is no telling how many will come.
  public var followsChildren: Bool {
    get { tree.read(cell, \.details.followsChildren) }
    set { send([]) { $0.followsChildren = newValue } }
  }

  /// A `time` on the host's clock stands for now.
  package func send(
    _ events: [ProgressEvent], at time: Double? = nil, changing change: ((inout TaskDetails) -> Void)? = nil
  ) {
    tree.apply(events, to: cell.id, at: time, changing: change)
  }

  /// Another handle to the same task, which does not keep this one from stopping when it is dropped.
  package var borrowed: ProgressBar {
    ProgressBar(cell, startCount: startCount, in: tree, under: nil, stopsWhenDropped: false)
  }

  package var id: Int { cell.id }
  package var host: any TaskHost { tree.host }
  package var look: (any TaskLook)? { tree.read(cell, \.details.look) }
  package var unit: ProgressUnit { tree.read(cell, \.unit) }
  package var state: ProgressSnapshot.State { tree.read(cell, \.state) }
  package var hasEnded: Bool { tree.read(cell, \.hasEnded) }
  /// False once it has ended, or it or a bar above it is about to.
  package var isOpen: Bool { tree.isOpen(cell) }

  /// The tree keeps it until the task ends. False if it is not open.
  @discardableResult
  package func attach(_ feed: any TaskFeed) -> Bool { tree.attach(feed, to: cell) }

  package var feeds: [any TaskFeed] { tree.feeds(of: cell) }

  private func send(_ event: ProgressEvent) { tree.apply(CollectionOfOne(event), to: cell.id) }
}
