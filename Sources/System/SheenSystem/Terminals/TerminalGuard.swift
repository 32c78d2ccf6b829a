internal import CSheenSystem
import Synchronization

/// Puts a terminal right when the process ends or stops, however that comes about.
package final class TerminalGuard {
  /// What the terminal is sent if drawing is cut off at this point.
  package struct Recovery {
    /// When the process ends.
    package var parting: String
    /// When the process stops, crashes or handles a signal itself.
    package var erasing: String

    package init(parting: String = "", erasing: String = "") {
      self.parting = parting
      self.erasing = erasing
    }
  }

  private static let armingLock: Mutex<Void> = .init(())

  /// Non-blocking, as signal handlers must never wait.
  private let reopened: Descriptor?
  private let ticket: Int32
  private var knownInterruptions: UInt32

  /// Without `hooksSignals`, only `exit` is guarded. Nil when too many terminals are guarded.
  package init?(_ terminal: Descriptor, hooksSignals: Bool) {
    let reopened = terminal.reopenedTerminal([.write, .nonBlocking])
    let ticket = Self.armingLock.withLock { _ in sheen_guard_arm((reopened ?? terminal).raw, hooksSignals) }
    guard ticket >= 0 else {
      reopened?.close()
      return nil
    }
    self.reopened = reopened
    self.ticket = ticket
    knownInterruptions = sheen_guard_interruptions(ticket)
  }

  deinit {
    Self.armingLock.withLock { [ticket] _ in sheen_guard_disarm(ticket) }
    reopened?.close()
  }

  /// What erases all that this process has drawn, for another to send after it has ended. Nothing more is drawn.
  package static func surrender() -> [UInt8] {
    pathWritten { bytes, room in
      sheen_guard_surrender(bytes, room)
      return 0
    }?.bytes ?? []
  }

  /// Whether a signal handler has sent a recovery, after which nothing that was drawn can be relied on.
  package var isInterrupted: Bool { sheen_guard_interruptions(ticket) != knownInterruptions }

  package func acknowledgeInterruption() { knownInterruptions = sheen_guard_interruptions(ticket) }

  /// Runs `write` while no handler can, and keeps the recovery that it returns.
  /// Does nothing during an interruption, or after one that has not been acknowledged.
  package func protecting(_ write: () -> Recovery) {
    Signals.holdingBack {
      guard sheen_guard_enter(ticket) else { return }
      let recovery = isInterrupted ? Recovery() : write()
      sheen_guard_leave(ticket, recovery.parting, recovery.erasing)
    }
  }
}
