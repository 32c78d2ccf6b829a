import SheenProgress
import SheenSystem

/// Has sheen stop at Ctrl-Z when its command does, and not before: a pager first has to put the screen back, and that
/// passes through sheen. A command that does not stop keeps its job running, as it would alone.
enum JobControl {
  /// In seconds.
  private static let patience: Double = 2
  private static let timeToRelay: Double = 0.08
  private static let lookInterval: Double = 0.005

  static func follow(_ child: ChildProcess, on display: ProgressDisplay, until ended: Descriptor) throws {
    try Signals.watch([.suspend]) { _ in
      guard waitForStop(of: child, until: ended) else { return }
      sleep(for: timeToRelay)
      // The job may have been told to go on in the meantime.
      guard child.stoppedBy != nil else { return }
      display.suspend { Signal.suspend.takeDefaultAction() }
      if child.stoppedBy != nil { child.id.send(.resume) }
    }
  }

  private static func waitForStop(of child: ChildProcess, until ended: Descriptor) -> Bool {
    let deadline = monotonicTime() + patience
    var isPassedOn = false
    while child.stoppedBy == nil {
      guard monotonicTime() < deadline, !ended.wait(until: .readable, timeout: lookInterval) else { return false }
      // One with no handler would have stopped by now, so the signal was sent to sheen alone.
      if !isPassedOn && child.stoppedBy == nil && child.id.facts?.handlesStop == false { child.id.send(.suspend) }
      isPassedOn = true
    }
    return true
  }
}
