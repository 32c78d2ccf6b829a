import SheenSystem
import SheenTasks

/// What bars tell their display.
extension ProgressDisplay: TaskHost {
  package var now: Double { options.clock() }

  package var interest: MilestoneInterest { threads.reduce(.rootEndings) { max($0, $1.plan.interest) } }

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
    guard mayWait, threads.contains(where: \.isFull) else { return }
    for thread in awaitableThreads { thread.waitForRoom() }
  }

  /// A live display shows how things stand, so only its last bar and a failure are waited for.
  package func needsFlush(afterEnding task: ProgressSnapshot) -> Bool {
    let tellsAll = interest > .rootEndings
    guard task.parent == nil else { return tellsAll && (task.state == .failed || threads.contains(where: \.isFull)) }
    return isWatched && (tellsAll || task.state == .failed || trees.withLock { $0.isEmpty })
  }
}

extension ProgressDisplay: Departing {
  /// In seconds. The process waits a little longer than this, which leaves time to hand the events over.
  private static let timeForLastLines: Double = 0.25

  func makeFarewell() -> Farewell? { Farewell(for: self, hooksSignals: options.handlesSignals) }

  /// Ends the bars where they got to, so that their last lines are true.
  package func processWillEnd(of signal: Signal?) {
    let deadline = monotonicTime() + Self.timeForLastLines
    for (_, tree) in trees.withLock({ $0 }).sorted(by: { $0.key < $1.key }) {
      tree.abandon(as: signal.map(ProgressSnapshot.Ending.init(at:)) ?? .stopped)
    }
    for var flush in beginFlushes(by: deadline) { flush.wait() }
    options.events?.handOver()
    releaseHeldPrints()
  }
}

extension ProgressSnapshot.Ending {
  /// Of work whose process dies of a signal. To lose one's reader is no failure.
  package init(at signal: Signal) {
    self = signal == .interrupt ? .cancelled : signal == .brokenPipe ? .stopped : .failed
  }
}
