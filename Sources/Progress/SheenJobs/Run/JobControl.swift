import SheenProgress
import SheenSystem

/// Has sheen stop whenever its command does, and go on whenever it does.
///
/// The shell sees only sheen. It stops after the command and not with it, as a pager first has to put the screen back,
/// and that passes through sheen. A command that does not stop at Ctrl-Z keeps its job running, as it would alone.
package struct JobControl: Sendable {
  /// Seconds, for the last of the command's output to be read, and at most for it to arrive.
  private static let timeToRelay: ClosedRange<Double> = 0.03...1
  private static let lookInterval: Double = 0.005
  /// sheen may hear of the command's stop before it hears of the same Ctrl-Z, which is then still in line when it wakes.
  private static let timeToCatchUp: Double = 0.1

  let child: ChildProcess
  let streams: CommandStreams
  let display: ProgressDisplay
  let host: JobHost
  private let wokeAt: Monitor<Double> = .init(-.infinity)

  func start(on thread: SpareThread) throws {
    try Signals.watch([.suspend, .childChanged], on: thread) { signal in
      if signal == .suspend { passOnSuspension() }
      while stopWithCommand() {}
    }
    // It may have stopped before anyone was watching.
    if child.stoppedBy != nil { ThisProcess.id.send(.childChanged) }
  }

  private func passOnSuspension() {
    guard monotonicTime() - wokeAt.with({ $0 }) > Self.timeToCatchUp else { return }
    sleep(for: Self.lookInterval)
    // One with no handler would have stopped by now, so the signal was sent to sheen alone.
    if child.stoppedBy == nil && child.id.facts?.handlesStop == false { child.id.send(.suspend) }
  }

  /// Returns once both go on. True if the command went on by itself, and so may have stopped again.
  private func stopWithCommand() -> Bool {
    guard child.stoppedBy != nil else { return false }
    let deadline = monotonicTime() + Self.timeToRelay.upperBound
    sleep(for: Self.timeToRelay.lowerBound)
    while !streams.isCaughtUp && monotonicTime() < deadline { sleep(for: Self.lookInterval) }
    guard let signal = child.stoppedBy else { return false }

    let waker = Lookout(host.waker + ["\(child.id)"], tie: .ownSession)
    defer { waker?.dismiss() }
    // Whoever sends SIGSTOP is likely to continue the command alone, and sheen would then never wake.
    guard waker != nil || signal != .stop else { return false }
    display.suspend { signal.takeDefaultAction() }
    defer { wokeAt.with { $0 = monotonicTime() } }
    if waker?.hasSpoken(within: 0) == true { return true }
    if child.stoppedBy != nil { child.id.send(.resume) }
    return false
  }
}

extension JobControl {
  /// Continues this process's parent once `process` has been continued or has ended. A parent that is stopped hears of
  /// neither.
  package static func wakeParent(after process: ProcessID) throws {
    let lookInterval = 0.1
    let parent = ThisProcess.parent
    ThisProcess.leaveWorkingFolder()
    var hasGoneOn = false
    // The parent may not have stopped yet, so it is told again until it closes this.
    while !Descriptor.standardInput.wait(until: .readable, timeout: lookInterval) {
      if !hasGoneOn && process.facts?.isStopped != true {
        hasGoneOn = true
        try Descriptor.standardOutput.write("\n")
      }
      if hasGoneOn { parent.send(.resume) }
    }
  }
}
