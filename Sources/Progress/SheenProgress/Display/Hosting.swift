import SheenSystem
import SheenTasks

/// What bars tell their display.
extension ProgressDisplay: TaskHost {
  package var now: Double { options.clock() }

  package var wantsSteps: Bool { threads.contains(where: \.plan.wantsEveryEnding) }

  package func add(_ tree: SharedTree) {
    guard isWatched else { return }
    trees.withLock { $0[tree.rootID] = tree }
    for thread in threads { thread.add(tree, makeFarewell: makeFarewell) }
  }

  package func take(_ milestones: [Milestone]) {
    if let last = milestones.last, last.endsRoot { trees.withLock { $0[last.task.id] = nil } }
    for thread in threads { thread.take(milestones) }
  }

  package func noteChange(in tree: SharedTree, mayWait: Bool) {
    guard mayWait else { return }
    for thread in activeThreads { thread.waitForRoom() }
  }

  /// A live display shows how things stand, so only its last bar and a failure are waited for.
  package func needsFlush(afterEnding task: ProgressSnapshot) -> Bool {
    guard task.parent == nil else { return task.state == .failed && wantsSteps }
    return isWatched && (wantsSteps || task.state == .failed || trees.withLock { $0.isEmpty })
  }
}

extension ProgressDisplay: Departing {
  /// In seconds. The process waits a little longer than this, which leaves time to hand the events over.
  private static let timeForLastLines: Double = 0.25

  func makeFarewell() -> Farewell? { Farewell(for: self, hooksSignals: options.handlesSignals) }

  /// Ends the bars where they got to, so that their last lines are true.
  package func processWillEnd(of signal: Signal?) {
    for (_, tree) in trees.withLock({ $0 }).sorted(by: { $0.key < $1.key }) {
      tree.abandon(as: signal == .interrupt ? .cancelled : .stopped)
    }
    for var flush in beginFlushes(mostPatience: Self.timeForLastLines) { flush.wait() }
    options.events?.handOver()
    releaseHeldPrints()
  }
}
