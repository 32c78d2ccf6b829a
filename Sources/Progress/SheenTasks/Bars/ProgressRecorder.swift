import SheenText
import Synchronization

/// Makes bars for a test, and keeps every state that they pass through. Its clock moves only when it is told to.
///
/// ```swift
/// let recorder = ProgressRecorder()
/// try install(progress: recorder.bar())
/// #expect(recorder.snapshots.compactMap(\.percent).last == 100)
/// ```
public final class ProgressRecorder: Sendable {
  private struct State {
    var trees: [SharedTree] = []
    var snapshots: [ProgressSnapshot] = []
    var latest: [Int: ProgressSnapshot] = [:]
  }

  package let ids: TaskIDs = .init()
  private let time: Mutex<Double> = .init(0)
  private let state: Mutex<State> = .init(State())

  /// The clock starts at zero.
  public init() {}

  /// A bar with no parent, which is recorded with all its children.
  public func bar(total: Int? = nil, startingAt start: Int = 0, label: String = "", unit: ProgressUnit = .items)
    -> ProgressBar
  {
    ProgressBar(ProgressSnapshot(label: label, count: start, total: total, unit: unit), on: self)
  }

  /// A snapshot of the whole tree after each change to any bar in it, oldest first. Each single count is a change.
  public var snapshots: [ProgressSnapshot] {
    recordAll()
    return state.withLock { $0.snapshots }
  }

  /// Moves the clock on.
  public func advanceClock(by duration: Duration) {
    recordAll()
    time.withLock { $0 += max(0, duration.seconds) }
  }

  /// Sources that have to be asked, such as a `Foundation.Progress`, are read only now.
  private func recordAll() {
    for tree in state.withLock({ $0.trees }) { _ = tree.snapshot }
  }
}

extension ProgressRecorder: TaskHost {
  package var now: Double { time.withLock { $0 } }
  package var followsEveryCount: Bool { true }

  package func add(_ tree: SharedTree) {
    state.withLock { $0.trees.append(tree) }
    noteChange(in: tree, mayWait: false)
  }

  package func noteChange(in tree: SharedTree, mayWait: Bool) {
    state.withLock { state in
      let snapshot = tree.snapshotAsTold(of: tree.root)
      guard state.latest[snapshot.id].map(snapshot.hasNews) ?? true else { return }
      state.latest[snapshot.id] = snapshot
      state.snapshots.append(snapshot)
      if snapshot.hasEnded { state.trees.removeAll { $0 === tree } }
    }
  }
}
