import SheenKit
import Synchronization

/// A count on a cache line of its own, so that adding to it does not slow down the threads that read its neighbours.
@usableFromInline final class Counter: Sendable {
  private let before: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)
  @usableFromInline let value: Atomic<Int>
  private let after: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)

  init(_ start: Int) { value = Atomic(start) }
}

/// One task of a tree: what a `ProgressBar` shares with the thread that draws it. No two nodes' locks are ever held
/// together.
final class TaskNode: Sendable {
  /// What never changes.
  struct Plan: Sendable {
    let style: any Style
    let options: BarOptions
    let startCount: Int
    let startedAt: Double
    var weight: Double = 1

    var childOptions: BarOptions { BarOptions(template: options.template, transition: options.transition) }
  }

  struct Jump: Equatable {
    let transition: Transition
    let time: Double
  }

  struct End {
    let kind: ProgressSnapshot.Ending
    /// A summary or a reason.
    let note: String
    let time: Double
    let measure: Measure
    let isAnimated: Bool
  }

  struct Status {
    var total: Int?
    var label: String
    var unit: ProgressUnit
    var leaves: Bool
    var message: String = ""
    var footer: [String] = []
    var isWithdrawn: Bool = false
    var followsChildren: Bool = true
    /// Whether it has been given a count outright, even the one that it had.
    var isCountSet: Bool = false
    /// For a task of another process, which has worked this out.
    var told: Measure?
    /// The latest jump that brought its own transition.
    var jump: Jump?
    var end: End?
  }

  /// A task's children. Those that have ended are mostly only counted, so memory does not grow with their number.
  struct Family {
    /// With more than this many, those that went well all leave.
    static let mostShown: Int = 5

    var running: [Int: TaskNode] = [:]
    /// Those that have failed, or have a failure below them.
    var troubled: [TaskNode] = []
    /// The others that have ended, while they are few.
    var shown: [TaskNode] = []
    var untroubledCount: Int = 0
    /// How many of the untroubled were stopped or cancelled.
    var unfinishedCount: Int = 0
    var endedWeight: Double = 0

    var isEmpty: Bool { running.isEmpty && troubled.isEmpty && untroubledCount == 0 && endedWeight == 0 }
  }

  struct State {
    var status: Status
    var family: Family = .init()
  }

  private static let lastID: Atomic<Int> = .init(0)

  /// Grows with each task of the process, and is never 0.
  let id: Int = TaskNode.lastID.add(1, ordering: .relaxed).newValue
  let plan: Plan
  let counter: Counter
  /// From 0 up.
  let weight: Double
  private let state: Mutex<State>
  /// A parent keeps some of its ended children, so the link back is weak. Its `ProgressBar` keeps it alive for them.
  weak let parent: TaskNode?

  init(_ plan: Plan, status: Status, parent: TaskNode?) {
    self.plan = plan
    self.parent = parent
    counter = Counter(plan.startCount)
    weight = plan.weight.clamped(to: 0...1e18)
    state = Mutex(State(status: status))
    parent?.state.withLock { if $0.status.end == nil { $0.family.running[id] = self } }
  }

  var status: Status { state.withLock { $0.status } }

  /// The state and the count, as they stood at one moment.
  var current: (state: State, count: Int) { state.withLock { ($0, counter.value.load(ordering: .relaxed)) } }

  /// Does nothing once the task has ended.
  func change(_ body: (inout Status) -> Void) { state.withLock { if $0.status.end == nil { body(&$0.status) } } }

  func set(_ count: Int, andChange body: (inout Status) -> Void) {
    change { status in
      body(&status)
      status.isCountSet = true
      counter.value.store(count, ordering: .relaxed)
    }
  }

  /// Ends the task and any below it that still run, and calls `report` for each, children first.
  /// False when it had ended already.
  func end(as kind: ProgressSnapshot.Ending, note: String, at time: Double, animated: Bool, report: (TaskNode) -> Void)
    -> Bool
  {
    guard state.withLock({ $0.status.end == nil }) else { return false }
    var measure = TaskReading(of: self, at: time).measure
    if kind == .complete { measure.complete() }
    let end = End(kind: kind, note: note, time: time, measure: measure, isAnimated: animated)
    let orphans = state.withLock { state -> [TaskNode]? in
      guard state.status.end == nil else { return nil }
      state.status.end = end
      if kind == .complete, let total = state.status.total { counter.value.max(total, ordering: .relaxed) }
      return Array(state.family.running.values)
    }
    guard let orphans else { return false }
    for orphan in orphans.sorted(by: { $0.id < $1.id }) {
      _ = orphan.end(
        as: kind == .cancelled ? .cancelled : .stopped, note: "", at: time, animated: false, report: report)
    }
    report(self)
    parent?.noteEnd(of: self, state.withLock { $0 })
    return true
  }

  private func noteEnd(of child: TaskNode, _ childState: State) {
    let kind = childState.status.end?.kind
    let isTroubled = kind == .failed || !childState.family.troubled.isEmpty
    state.withLock { state in
      guard state.family.running.removeValue(forKey: child.id) != nil, !childState.status.isWithdrawn else { return }
      state.family.endedWeight += child.weight
      if isTroubled { return state.family.troubled.append(child) }
      guard !childState.status.leaves else { return }
      state.family.untroubledCount += 1
      if kind != .complete { state.family.unfinishedCount += 1 }
      if state.family.untroubledCount <= Family.mostShown {
        state.family.shown.append(child)
      } else {
        state.family.shown = []
      }
    }
  }
}
