/// A task and those below it, as a plain value. Events change it, and snapshots are read from it.
///
/// It has no clock, lock or thread: it is told the time, in seconds on any clock that never goes back. A
/// ``ProgressBar`` is a handle to one of these that many threads can share.
public struct TaskTree: Sendable {
  /// The id of the task at the top.
  public let rootID: Int
  /// What nobody has a use for is not worked out.
  var interest: MilestoneInterest = .labelChanges
  /// The tasks that have not ended, among vacant slots. They are large, and so are used where they lie.
  private var records: [TaskRecord] = []
  /// By id.
  private var slots: [Int: Int] = [:]
  private var vacantSlots: [Int] = []
  private var endedRoot: ProgressSnapshot?

  /// Starts a task with the id, the label and the figure of `root`.
  public init(_ root: ProgressSnapshot = .init(), at time: Double) {
    rootID = root.id
    start(place(TaskRecord(root, under: nil, at: time)), at: time, isInferred: false)
  }

  /// Returns what a later snapshot would not show: each ending, children first, and the end of a labelled step.
  @discardableResult
  public mutating func apply(_ event: ProgressEvent, to id: Int, at time: Double) -> [Milestone] {
    guard let slot = slots[id] else { return [] }
    switch event {
    case .child(let child): add(child, to: slot, at: time)
    case .start: start(slot, at: time, isInferred: false)
    case .count(let count): changeFigure(in: slot, at: time) { $0.set(count: count) }
    case .fraction(let fraction): changeFigure(in: slot, at: time) { $0.set(fraction: fraction) }
    case .figure(let figure?): changeFigure(in: slot, at: time) { $0 = figure }
    case .figure(nil): records[slot].dropOwnFigure()
    case .total(let total): records[slot].set(total: total)
    case .label(let label): return relabel(slot, as: label, at: time)
    case .message(let message):
      records[slot].task.message = message
      if !message.isEmpty { start(slot, at: time, isInferred: true) }
    case .end(let ending, let note):
      var milestones: [Milestone] = []
      end(slot, as: ending, note: note, at: time, addingTo: &milestones)
      return milestones
    }
    return []
  }

  /// The whole tree. Each snapshot is also a sample for the rates and the times left, so take several a second.
  public mutating func snapshot(at time: Double) -> ProgressSnapshot {
    endedRoot ?? snapshot(of: rootID, at: time) ?? ProgressSnapshot(id: rootID)
  }

  /// Whether its figures can be worked out afresh at each change of a label. Otherwise those of the last snapshot do.
  var isSmall: Bool { slots.count <= 100 }

  /// Nil once that task has ended.
  mutating func snapshot(of id: Int, at time: Double) -> ProgressSnapshot? {
    slots[id].map { snapshot(in: $0, at: time) }
  }

  /// What has been said of a task, with nothing worked out. Nil once it has ended.
  @inline(__always) func read<Value>(_ id: Int, _ part: (ProgressSnapshot) -> Value) -> Value? {
    guard let slot = slots[id] else { return nil }
    return part(records[slot].task)
  }

  /// Takes a child that has ended out of its parent.
  mutating func withdraw(_ child: ProgressSnapshot) {
    if let parent = child.parent.flatMap({ slots[$0] }) { records[parent].withdraw(endedChild: child.id) }
  }

  /// With no milestone.
  mutating func change(_ id: Int, _ body: (inout ProgressSnapshot) -> Void) {
    if let slot = slots[id] { body(&records[slot].task) }
  }

  /// The ids of its children that have not ended, oldest first.
  func children(of id: Int) -> [Int] { slots[id].map(children(in:))?.map { records[$0].task.id } ?? [] }

  private func children(in slot: Int) -> [Int] {
    guard let first = records[slot].links.firstChild else { return [] }
    return Array(sequence(first: first) { records[$0].links.younger })
  }

  private mutating func snapshot(in slot: Int, at time: Double, listsChildren: Bool = true) -> ProgressSnapshot {
    let running = children(in: slot).map { snapshot(in: $0, at: time, listsChildren: listsChildren) }
    return records[slot].snapshot(with: running, at: time, listsChildren: listsChildren)
  }

  private mutating func place(_ record: consuming TaskRecord) -> Int {
    let slot = vacantSlots.popLast() ?? records.count
    slots[record.task.id] = slot
    if slot == records.count { records.append(record) } else { records[slot] = record }
    return slot
  }

  private mutating func add(_ child: ProgressSnapshot, to parent: Int, at time: Double) {
    guard slots[child.id] == nil else { return }
    let elder = records[parent].links.lastChild
    let slot = place(TaskRecord(child, under: records[parent].task.id, at: time))
    records[slot].links = TaskRecord.Links(parent: parent, elder: elder)
    if let elder { records[elder].links.younger = slot } else { records[parent].links.firstChild = slot }
    records[parent].links.lastChild = slot
  }

  /// A parent is at work once any of its children is.
  private mutating func start(_ slot: Int, at time: Double, isInferred: Bool) {
    let wasWaiting = records[slot].task.state == .waiting
    records[slot].start(at: time, isInferred: isInferred)
    if wasWaiting, let parent = records[slot].links.parent { start(parent, at: time, isInferred: isInferred) }
  }

  private mutating func changeFigure(in slot: Int, at time: Double, _ change: (inout ProgressFigure) -> Void) {
    records[slot].changeFigure(change)
    start(slot, at: time, isInferred: true)
  }

  private mutating func relabel(_ slot: Int, as label: String, at time: Double) -> [Milestone] {
    guard records[slot].task.label != label else { return [] }
    defer { records[slot].task.label = label }
    guard interest == .labelChanges else { return [] }
    let task = isSmall ? snapshot(in: slot, at: time, listsChildren: false) : records[slot].asLastSeen(at: time)
    return [Milestone(task: task, ancestors: lineage(of: records[slot].links.parent, at: time))]
  }

  private mutating func end(
    _ slot: Int, as ending: ProgressSnapshot.Ending, note: String, at time: Double,
    addingTo milestones: inout [Milestone]
  ) {
    while let child = records[slot].links.firstChild {
      records[child].task.details.playsOutro = false
      end(child, as: ending == .cancelled ? .cancelled : .stopped, note: "", at: time, addingTo: &milestones)
    }
    let links = records[slot].links
    records[slot].earliestStart = max(records[slot].earliestStart, earliestStart(under: links.parent))
    let last = records[slot].end(as: ending, note: note, at: time)
    slots[last.id] = nil
    vacantSlots.append(slot)
    if let parent = links.parent {
      unlink(links, from: parent, at: time)
      noteEnd(of: last, under: parent)
    } else {
      endedRoot = last
    }
    milestones.append(Milestone(task: last, ancestors: lineage(of: links.parent, at: time)))
  }

  private mutating func unlink(_ child: TaskRecord.Links, from parent: Int, at time: Double) {
    if let elder = child.elder {
      records[elder].links.younger = child.younger
    } else {
      records[parent].links.firstChild = child.younger
    }
    if let younger = child.younger {
      records[younger].links.elder = child.elder
      records[younger].earliestStart = time
    } else {
      records[parent].links.lastChild = child.elder
    }
  }

  private mutating func noteEnd(of child: ProgressSnapshot, under parent: Int) {
    records[parent].noteEnd(of: child)
    guard child.details.fate.leavesTrace, let workBegan = child.details.startedAt else { return }
    // A child that is timed only now may have begun before its parent was known to have.
    var ancestor: Int? = parent
    while let slot = ancestor {
      records[slot].start(noLaterThan: workBegan)
      ancestor = records[slot].links.parent
    }
  }

  /// No task's work begins before that of its ancestors can have.
  private func earliestStart(under slot: Int?) -> Double {
    slot.map { max(records[$0].earliestWork, earliestStart(under: records[$0].links.parent)) } ?? -.infinity
  }

  private func lineage(of slot: Int?, at time: Double) -> [ProgressSnapshot] {
    guard interest >= .allEndings, let slot else { return [] }
    return lineage(of: records[slot].links.parent, at: time) + [records[slot].asLastSeen(at: time)]
  }
}
