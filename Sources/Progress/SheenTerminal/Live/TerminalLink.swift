import SheenSystem

/// Writes frames to a terminal, and has it put right if the process ends or stops.
///
/// A frame is not begun while the terminal is stalled. Once begun it is one blocking write, because the kernel lets no
/// other writer in during one. In pieces, another program's output could land inside an escape sequence, which would
/// lose that output and spill the rest of an image as text.
final class TerminalLink {
  typealias Recovery = TerminalGuard.Recovery

  let terminal: Descriptor
  private let terminalGuard: TerminalGuard
  private var unsent: [UInt8] = []
  /// What puts the terminal right as it is now, and as it will be once `unsent` is out.
  private var currentRecovery: Recovery = .init()
  private var nextRecovery: Recovery = .init()
  private var isMidFrame: Bool = false

  init?(_ terminal: Descriptor, hooksSignals: Bool) {
    guard let terminalGuard = TerminalGuard(terminal, hooksSignals: hooksSignals) else { return nil }
    self.terminal = terminal
    self.terminalGuard = terminalGuard
  }

  /// True once for each time that a signal handler has taken the picture away.
  func wasInterrupted() -> Bool {
    guard terminalGuard.isInterrupted else { return false }
    terminalGuard.acknowledgeInterruption()
    // These bytes were worked out for a screen that is no longer there.
    unsent = []
    isMidFrame = false
    currentRecovery = Recovery()
    nextRecovery = Recovery()
    return true
  }

  /// Queues bytes behind any that are still unsent, and sends what the terminal takes.
  func send(_ bytes: [UInt8], then recovery: Recovery) {
    unsent += bytes
    nextRecovery = recovery
    flush()
  }

  /// True when nothing is left to send. A terminal that has closed takes everything.
  @discardableResult
  func flush() -> Bool {
    guard !unsent.isEmpty else { return true }
    terminalGuard.protecting {
      if terminal.isNow(.writable) { writeOnce() }
      let cancel = isMidFrame ? Escape.cancel : ""
      return Recovery(parting: cancel + currentRecovery.parting, erasing: cancel + currentRecovery.erasing)
    }
    return unsent.isEmpty
  }

  /// Waits until everything is sent, as text that must not be lost is about to follow.
  func drain() {
    while !flush() && !terminalGuard.isInterrupted {
      // If the terminal is ready, it was a signal handler that kept the bytes back.
      if terminal.wait(until: .writable, timeout: 0.1) { sleep(for: 0.0005) }
    }
  }

  private func writeOnce() {
    let count = terminal.writeOnce(unsent) ?? unsent.count
    unsent.removeFirst(count)
    isMidFrame = !unsent.isEmpty && (isMidFrame || count > 0)
    // Half of a frame may already have hidden the cursor, and half of a farewell may not yet have shown it.
    if unsent.isEmpty || isMidFrame && !nextRecovery.parting.isEmpty { currentRecovery = nextRecovery }
  }
}
