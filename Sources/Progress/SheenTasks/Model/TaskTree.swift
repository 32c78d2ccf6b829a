/// A task and those below it, as a plain value. Events change it, and snapshots are read from it.
///
/// It has no clock, lock or thread: it is told the time, in seconds on any clock that never goes back. A
/// ``ProgressBar`` is a handle to one of these that many threads can share.
public struct TaskTree: Sendable {
  /// The id of the task at the top.
  public let rootID: Int
  /// The tasks that have not ended.
  private var records: [Int: TaskRecord] = [:]
  private var endedRoot: ProgressSnapshot?

  /// Starts a task with the id, the label and the figure of `root`.
  public init(_ root: ProgressSnapshot = .init(), at time: Double) {
    rootID = root.id
    records[root.id] = TaskRecord(root, under: nil, at: time)
    start(root.id, at: time, isInferred: false)
  }

  /// Returns what a later snapshot would not show: each ending, children first, and the end of a labelled step.
  @discardableResult
  public mutating func apply(_ event: ProgressEvent, to id: Int, at time: Double) -> [Milestone] {
    guard records[id] != nil else { return [] }
    switch event {
    case .child(let child): add(child, to: id, at: time)
    case .start: start(id, at: time, isInferred: false)
    case .count(let count): changeFigure(of: id, at: time) { $0.set(count: count) }
    case .fraction(let fraction): changeFigure(of: id, at: time) { $0.set(fraction: fraction) }
    case .figure(let figure?): changeFigure(of: id, at: time) { $0 = figure }
    case .figure(nil): records[id]?.dropOwnFigure()
    case .total(let total): records[id]?.set(total: total)
    case .label(let label): return relabel(id, as: label, at: time)
    case .message(let message):
      records[id]?.task.message = message
      if !message.isEmpty { start(id, at: time, isInferred: true) }
    case .end(let ending, let note): return end(id, as: ending, note: note, at: time)
    }
    return []
  }

  /// The whole tree. Each snapshot is also a sample for the rates and the times left, so take several a second.
  public mutating func snapshot(at time: Double) -> ProgressSnapshot {
    endedRoot ?? snapshot(of: rootID, at: time) ?? ProgressSnapshot(id: rootID)
  }

  /// Nil once that task has ended.
  mutating func snapshot(of id: Int, at time: Double) -> ProgressSnapshot? {
    let running = children(of: id).compactMap { snapshot(of: $0, at: time) }
    return records[id]?.snapshot(with: running, at: time)
  }

  /// What has been said of a task, with nothing worked out. Nil once it has ended.
  func read<Value>(_ id: Int, _ part: (ProgressSnapshot) -> Value) -> Value? { records[id].map { part($0.task) } }

  /// With no milestone.
  mutating func change(_ id: Int, _ body: (inout ProgressSnapshot) -> Void) {
    if let index = records.index(forKey: id) { body(&records.values[index].task) }
  }

  /// The ids of its children that have not ended, oldest first.
  func children(of id: Int) -> [Int] {
    guard let first = records[id]?.firstChild else { return [] }
    return Array(sequence(first: first) { records[$0]?.younger })
  }

  private mutating func add(_ child: ProgressSnapshot, to parent: Int, at time: Double) {
    guard records[child.id] == nil else { return }
    var record = TaskRecord(child, under: parent, at: time)
    record.elder = records[parent]?.lastChild
    if let elder = record.elder { records[elder]?.younger = child.id } else { records[parent]?.firstChild = child.id }
    records[parent]?.lastChild = child.id
    records[child.id] = record
  }

  /// A parent is at work once any of its children is.
  private mutating func start(_ id: Int, at time: Double, isInferred: Bool) {
    let wasWaiting = records[id]?.task.state == .waiting
    records[id]?.start(at: time, isInferred: isInferred)
    if wasWaiting, let parent = records[id]?.task.parent { start(parent, at: time, isInferred: isInferred) }
  }

  private mutating func changeFigure(of id: Int, at time: Double, _ change: (inout ProgressFigure) -> Void) {
    records[id]?.changeFigure(change)
    start(id, at: time, isInferred: true)
  }

  private mutating func relabel(_ id: Int, as label: String, at time: Double) -> [Milestone] {
    guard records[id]?.task.label != label, let step = snapshot(of: id, at: time) else { return [] }
    records[id]?.task.label = label
    return [Milestone(task: step, ancestors: lineage(of: step.parent))]
  }

  private mutating func end(_ id: Int, as ending: ProgressSnapshot.Ending, note: String, at time: Double)
    -> [Milestone]
  {
    let orphans = children(of: id).flatMap { child in
      records[child]?.task.details.playsOutro = false
      return end(child, as: ending == .cancelled ? .cancelled : .stopped, note: "", at: time)
    }
    guard var record = records.removeValue(forKey: id) else { return orphans }
    record.earliestStart = max(record.earliestStart, earliestStart(under: record.task.parent))
    let last = record.end(as: ending, note: note, at: time)
    if let parent = last.parent { unlink(record, endedAs: last, from: parent, at: time) } else { endedRoot = last }
    return orphans + [Milestone(task: last, ancestors: lineage(of: last.parent))]
  }

  private mutating func unlink(_ child: TaskRecord, endedAs last: ProgressSnapshot, from parent: Int, at time: Double) {
    if let elder = child.elder {
      records[elder]?.younger = child.younger
    } else {
      records[parent]?.firstChild = child.younger
    }
    if let younger = child.younger {
      records[younger]?.elder = child.elder
      records[younger]?.earliestStart = time
    } else {
      records[parent]?.lastChild = child.elder
    }
    records[parent]?.noteEnd(of: last)
    guard last.details.fate != .withdrawn, let workBegan = last.details.startedAt else { return }
    // A child that is timed only now may have begun before its parent was known to have.
    var ancestor: Int? = parent
    while let id = ancestor {
      records[id]?.start(noLaterThan: workBegan)
      ancestor = records[id]?.task.parent
    }
  }

  /// No task's work begins before that of its ancestors can have.
  private func earliestStart(under id: Int?) -> Double {
    guard let id, let own = records[id]?.earliestWork else { return -.infinity }
    return max(own, earliestStart(under: records[id]?.task.parent))
  }

  private func lineage(of id: Int?) -> [ProgressSnapshot] {
    guard let id, let task = records[id]?.task else { return [] }
    return lineage(of: task.parent) + [task]
  }
}
