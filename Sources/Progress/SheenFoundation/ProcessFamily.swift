import SheenSystem
import Synchronization

/// A process and all that it has started. Those that have once been seen stay known when their parents have ended.
final class ProcessFamily: Sendable {
  /// In seconds. It outlasts a `Stopper`, whose signals another user's process does not get.
  private static let patience: Double = 12
  private static let pollInterval: Double = 0.02

  private let known: Mutex<[ProcessFacts]>

  /// It is empty if `root` has been waited for already.
  init(of root: ProcessID) { known = Mutex([root.facts].compactMap { $0 }) }

  /// To each member, but those of a group that gets the signal in another way. One that is suspended is woken for it.
  /// `signalGroup` is called once the members are known, as a parent's end would hide its children.
  func send(_ signal: Signal, sparing group: ProcessID?, signalGroup: () -> Void = {}) {
    let members = members
    signalGroup()
    for member in members {
      if member.group != group { member.id.send(signal) }
      if member.isStopped { member.id.send(.resume) }
    }
  }

  /// Parents first.
  private var members: [ProcessFacts] {
    known.withLock { known in
      var seen: Set<ProcessID> = []
      let living = known.filter { $0.id.facts?.startMark == $0.startMark }
      known = living.flatMap { seen.contains($0.id) ? [] : $0.id.tree.filter { seen.insert($0).inserted } }.compactMap(
        \.facts)
      return known.filter { !$0.hasEnded }
    }
  }

  /// Blocks until the members have ended. Call it after the root's end: if no signal was sent, there are none.
  func waitForMembers() {
    let deadline = monotonicTime() + Self.patience
    while !members.isEmpty && monotonicTime() < deadline { sleep(for: Self.pollInterval) }
  }
}
