import CSheenSystem
import Glibc
import SheenSystem
import Synchronization

/// Writes frames to a terminal, and has it put right if the process ends or stops.
///
/// A frame is not begun while the terminal is stalled. Once begun it is one blocking write, because the kernel lets no
/// other writer in during one. In pieces, another program's output could land inside an escape sequence, which would
/// lose that output and spill the rest of an image as text. Only the drawing thread can be held up by that.
final class TerminalLink {
  /// What the terminal is sent if drawing is cut off at this point.
  struct Recovery {
    /// When the process ends: leaves the picture, and moves below it.
    var parting: String = ""
    /// When the process stops, crashes or handles a signal itself: takes the picture away.
    var erasing: String = ""
  }

  private static let guardLock: Mutex<Void> = Mutex(())

  let terminal: Descriptor
  /// For the guard, whose signal handlers must never wait.
  private let reopened: Descriptor?
  private let ticket: Int32
  private var interruptions: UInt32
  private var unsent: [UInt8] = []
  /// Before and after `unsent`.
  private var recoveries: (current: Recovery, next: Recovery) = (Recovery(), Recovery())
  private var isMidFrame: Bool = false

  /// Opens the terminal anew for the guard, as making the given descriptor non-blocking would do so to the shell's.
  init?(_ given: Descriptor) {
    var name: [CChar] = Array(repeating: 0, count: 256)
    let reopened: Descriptor? =
      (ttyname_r(given.raw, &name, name.count) == 0 ? try? Descriptor(opening: name, O_WRONLY | O_NONBLOCK) : nil)
      ?? (tcgetpgrp(given.raw) > 0 ? try? Descriptor(opening: "/dev/tty", O_WRONLY | O_NONBLOCK) : nil)
    let raw: Int32 = (reopened ?? given).raw
    let ticket: Int32 = Self.guardLock.withLock { _ in sheen_guard_arm(raw) }
    guard ticket >= 0 else {
      reopened?.close()
      return nil
    }
    (terminal, self.reopened, self.ticket) = (given, reopened, ticket)
    interruptions = sheen_guard_interruptions(ticket)
  }

  deinit {
    Self.guardLock.withLock { [ticket] _ in sheen_guard_disarm(ticket) }
    reopened?.close()
  }

  /// True once for each time that a signal handler has taken the picture away.
  func wasInterrupted() -> Bool {
    guard sheen_guard_interruptions(ticket) != interruptions else { return false }
    interruptions = sheen_guard_interruptions(ticket)
    (unsent, recoveries, isMidFrame) = ([], (Recovery(), Recovery()), false)
    return true
  }

  /// Queues bytes behind any that are still unsent, and sends what the terminal takes.
  func send(_ bytes: [UInt8], then recovery: Recovery) {
    unsent += bytes
    recoveries.next = recovery
    flush()
  }

  /// True when nothing is left to send. A terminal that has closed takes everything.
  @discardableResult
  func flush() -> Bool {
    guard !unsent.isEmpty else { return true }
    Signals.holdingBack {
      guard sheen_guard_enter(ticket) else { return }
      // After an interruption these bytes were worked out for a screen that is no longer there.
      guard sheen_guard_interruptions(ticket) == interruptions else { return sheen_guard_leave(ticket, nil, 0, nil, 0) }
      if terminal.wait(for: POLLOUT, timeout: 0) {
        let count: Int = write(terminal.raw, unsent, unsent.count)
        unsent.removeFirst(count >= 0 ? count : errno == EAGAIN || errno == EINTR ? 0 : unsent.count)
        isMidFrame = !unsent.isEmpty && (isMidFrame || count > 0)
      }
      if unsent.isEmpty || isMidFrame && !recoveries.next.parting.isEmpty { recoveries.current = recoveries.next }
      let parting: String = (isMidFrame ? Escape.cancel : "") + recoveries.current.parting
      let erasing: String = (isMidFrame ? Escape.cancel : "") + recoveries.current.erasing
      sheen_guard_leave(ticket, parting, parting.utf8.count, erasing, erasing.utf8.count)
    }
    return unsent.isEmpty
  }

  /// Waits until everything is sent, as text that must not be lost is about to follow.
  func drain() {
    while !flush() && sheen_guard_interruptions(ticket) == interruptions {
      if terminal.wait(for: POLLOUT, timeout: 0.1) { usleep(500) }
    }
  }
}
