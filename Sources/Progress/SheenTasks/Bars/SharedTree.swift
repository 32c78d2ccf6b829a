import Synchronization

/// What a bar keeps outside its tree: its count, and its last snapshot once the tree has let go of it.
@usableFromInline final class TaskCell: Sendable {
  // The count has a cache line of its own, so that adding to it does not slow down those who read its neighbours.
  private let before: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)
  @usableFromInline let count: Atomic<Int>
  private let after: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)
  let id: Int
  fileprivate let ending: Mutex<Ending> = .init(Ending())

  fileprivate struct Ending {
    var last: ProgressSnapshot?
    var listeners: [@Sendable (ProgressSnapshot) -> Void] = []
  }

  init(for task: ProgressSnapshot) {
    id = task.id
    count = Atomic(task.count)
  }
}

/// A `TaskTree` that threads share. Counts are added beside it, and taken in whenever it is read.
package final class SharedTree: Sendable {
  private struct State {
    var tree: TaskTree
    /// For each task that has not ended, with the count that the tree has.
    var cells: [Int: (cell: TaskCell, known: Int)]
    var feeds: [Int: [any TaskFeed]] = [:]
    /// The tasks whose feeds are being closed.
    var closing: Set<Int> = []
    /// Of tasks that have just ended. One may hold a bar, which must not be dropped under the lock.
    var spentFeeds: [any TaskFeed] = []
    /// The tasks whose counts are taken in one step at a time.
    var walks: [Int] = []

    /// False if there was none to take.
    mutating func takeInOneCount(at time: Double) -> Bool {
      walks.removeAll { [cells] in cells[$0] == nil }
      for id in walks {
        guard let (cell, known) = cells[id], cell.count.load(ordering: .relaxed) > known else { continue }
        cells[id]?.known = known + 1
        tree.apply(.count(known + 1), to: id, at: time)
        return true
      }
      return false
    }

    mutating func takeInCount(of id: Int, at time: Double) {
      guard let (cell, known) = cells[id], case let count = cell.count.load(ordering: .relaxed), count != known,
        !walks.contains(id)
      else {
        return
      }
      cells[id]?.known = count
      tree.apply(.count(count), to: id, at: time)
    }

    mutating func takeInCounts(from id: Int, at time: Double) {
      takeInCount(of: id, at: time)
      for child in tree.children(of: id) { takeInCounts(from: child, at: time) }
    }

    mutating func apply(_ event: ProgressEvent, to id: Int, at time: Double) -> [Milestone] {
      switch event {
      case .label where tree.interest == .labelChanges && tree.isSmall, .end:
        for child in tree.children(of: id) { takeInCounts(from: child, at: time) }
      default: break
      }
      let milestones = tree.apply(event, to: id, at: time)
      for milestone in milestones where milestone.task.hasEnded { release(milestone.task) }
      // The difference is added, so that no count that comes meanwhile is lost.
      if let count = tree.read(id, { $0.count }), let (cell, known) = cells[id], count != known {
        cell.count.wrappingAdd(count &- known, ordering: .relaxed)
        cells[id]?.known = count
      }
      return milestones
    }

    /// False once it has ended, or it or a task above it is about to.
    func isOpen(_ id: Int) -> Bool {
      guard cells[id] != nil, !closing.contains(id) else { return false }
      return tree.read(id, \.parent).flatMap { $0 }.map(isOpen) ?? true
    }

    /// The feeds to close before it ends. No more can be attached from now on. Nil if it has ended.
    mutating func beginClosing(_ id: Int) -> [(id: Int, feed: any TaskFeed)]? {
      guard cells[id] != nil else { return nil }
      closing.insert(id)
      return feeds(from: id)
    }

    func feeds(from id: Int) -> [(id: Int, feed: any TaskFeed)] {
      guard !feeds.isEmpty else { return [] }
      return tree.children(of: id).flatMap(feeds(from:)) + (feeds[id] ?? []).map { (id, $0) }
    }

    private mutating func release(_ task: ProgressSnapshot) {
      guard let cell = cells.removeValue(forKey: task.id)?.cell else { return }
      closing.remove(task.id)
      spentFeeds += feeds.removeValue(forKey: task.id) ?? []
      cell.ending.withLock { ending in
        for listener in ending.listeners { listener(task) }
        ending = TaskCell.Ending(last: task)
      }
      if task.state == .done && task.source != .children { cell.count.max(task.count, ordering: .relaxed) }
    }
  }

  package let host: any TaskHost
  let root: TaskCell
  let followsEveryCount: Bool
  private let state: Mutex<State>
  /// Two threads that asked at once could bring the answers out of order.
  private let pollingTurn: Mutex<Void> = .init(())

  init(_ task: ProgressSnapshot, host: any TaskHost) {
    let root = TaskCell(for: task)
    self.host = host
    self.root = root
    followsEveryCount = host.followsEveryCount
    var tree = TaskTree(task, at: host.now)
    tree.interest = host.interest
    state = Mutex(State(tree: tree, cells: [task.id: (root, task.count)]))
  }

  package var rootID: Int { root.id }

  package var snapshot: ProgressSnapshot { snapshot(of: root) }

  /// Ends every task at once, with no closing animation. It waits for no display.
  package func abandon(as ending: ProgressSnapshot.Ending) {
    end(root, as: ending, note: "", playsOutro: false, mayWait: false)
  }

  func snapshot(of cell: TaskCell) -> ProgressSnapshot {
    replayWalks()
    poll(state.withLock { $0.feeds(from: cell.id) })
    return snapshotAsTold(of: cell)
  }

  /// Without asking any feed.
  func snapshotAsTold(of cell: TaskCell) -> ProgressSnapshot {
    let running = state.withLock { state in
      let now = host.now
      state.takeInCounts(from: cell.id, at: now)
      return state.tree.snapshot(of: cell.id, at: now)
    }
    return running ?? lastSnapshot(of: cell)
  }

  /// What has been said of a task, or what it ended as.
  func read<Value: Sendable>(_ cell: TaskCell, _ part: (ProgressSnapshot) -> Value) -> Value {
    state.withLock { $0.tree.read(cell.id, part) } ?? part(lastSnapshot(of: cell))
  }

  /// Nil if the parent has ended.
  func add(_ child: ProgressSnapshot, under parent: TaskCell, at time: Double) -> TaskCell? {
    replayWalks()
    let cell = TaskCell(for: child)
    let isAdded = state.withLock { state in
      guard state.cells[parent.id] != nil else { return false }
      state.tree.apply(.child(child), to: parent.id, at: time)
      state.cells[child.id] = (cell, child.count)
      return true
    }
    host.noteChange(in: self, mayWait: false)
    return isAdded ? cell : nil
  }

  /// The events, and any change of details, are seen together or not at all. Returns the task of the last milestone.
  @discardableResult
  func apply(
    _ events: some Sequence<ProgressEvent>, to id: Int, at time: Double? = nil, mayWait: Bool = true,
    changing change: ((inout TaskDetails) -> Void)? = nil
  ) -> ProgressSnapshot? {
    replayWalks()
    let (milestones, spentFeeds) = state.withLock { state in
      defer { state.spentFeeds = [] }
      let time = time ?? host.now
      if let change { state.tree.change(id) { change(&$0.details) } }
      state.takeInCount(of: id, at: time)
      var milestones: [Milestone] = []
      for event in events {
        let more = state.apply(event, to: id, at: time)
        milestones = milestones.isEmpty ? more : milestones + more
      }
      if !milestones.isEmpty { host.take(milestones) }
      return (milestones, state.spentFeeds)
    }
    withExtendedLifetime(spentFeeds) { host.noteChange(in: self, mayWait: mayWait && !milestones.isEmpty) }
    return milestones.last?.task
  }

  /// Its feeds have their last word first, and one may end it in another way. Nil if it had ended before.
  @discardableResult
  func end(_ cell: TaskCell, as ending: ProgressSnapshot.Ending, note: String, playsOutro: Bool, mayWait: Bool = true)
    -> ProgressSnapshot?
  {
    guard let feeds = state.withLock({ $0.beginClosing(cell.id) }) else { return nil }
    poll(feeds)
    for (_, feed) in feeds { feed.close(as: ending) }
    let last = apply(CollectionOfOne(.end(ending, note: note)), to: cell.id, mayWait: mayWait) {
      $0.playsOutro = playsOutro
    }
    return last ?? (feeds.isEmpty ? nil : lastSnapshot(of: cell))
  }

  /// Does nothing unless the task has ended.
  func withdrawEnded(_ cell: TaskCell) {
    guard let last = cell.ending.withLock({ $0.last }) else { return }
    state.withLock { $0.tree.withdraw(last) }
    host.noteChange(in: self, mayWait: false)
  }

  /// The listener is called under a lock, and must neither wait nor use a bar.
  func whenEnded(_ cell: TaskCell, call listener: @escaping @Sendable (ProgressSnapshot) -> Void) {
    cell.ending.withLock { if let last = $0.last { listener(last) } else { $0.listeners.append(listener) } }
  }

  /// Runs `body` so that it comes before any listener's call, or not at all.
  func unlessEnded(_ cell: TaskCell, _ body: () -> Void) { cell.ending.withLock { if $0.last == nil { body() } } }

  func isOpen(_ cell: TaskCell) -> Bool { state.withLock { $0.isOpen(cell.id) } }

  /// False if the task has ended, or is about to.
  func attach(_ feed: any TaskFeed, to cell: TaskCell) -> Bool {
    state.withLock { state in
      guard state.isOpen(cell.id) else { return false }
      state.feeds[cell.id, default: []].append(feed)
      return true
    }
  }

  func feeds(of cell: TaskCell) -> [any TaskFeed] { state.withLock { $0.feeds[cell.id] ?? [] } }

  /// For a host that follows every count: it hears of each step of this task, though only before whatever comes next.
  func noteWalk(of cell: TaskCell) { state.withLock { $0.walks.append(cell.id) } }

  private func replayWalks() {
    while followsEveryCount {
      let hasMoved = state.withLock { $0.takeInOneCount(at: host.now) }
      guard hasMoved else { return }
      host.noteChange(in: self, mayWait: false)
    }
  }

  private func poll(_ feeds: [(id: Int, feed: any TaskFeed)]) {
    guard !feeds.isEmpty else { return }
    pollingTurn.withLock { _ in
      for (id, feed) in feeds {
        let news = feed.poll()
        if !news.isEmpty { apply(news, to: id, mayWait: false) }
      }
    }
  }

  private func lastSnapshot(of cell: TaskCell) -> ProgressSnapshot {
    cell.ending.withLock { $0.last } ?? ProgressSnapshot(id: cell.id, state: .stopped)
  }
}
