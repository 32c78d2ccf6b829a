internal import CSheenSystem

/// Learns that a terminal has been read or written. It cannot tell by whom, nor how often.
package final class TerminalWatch {
  package struct Activity {
    package let wasWritten: Bool
    package let wasRead: Bool
  }

  private let watch: Descriptor

  /// Nil where the system has no way, or the user's allowance of watches is spent.
  package init?(_ terminal: Descriptor) {
    guard let path = terminal.terminalPath, case let raw = sheen_watch_terminal(path), raw >= 0 else { return nil }
    watch = Descriptor(raw, name: path)
  }

  /// Closing a watch takes the kernel several milliseconds, which the caller need not wait for.
  deinit { if !startThread({ [watch] in watch.close() }) { watch.close() } }

  /// What has happened since the last call.
  @discardableResult
  package func takeActivity() -> Activity {
    let bits = Int(sheen_terminal_activity(watch.raw))
    return Activity(wasWritten: bits & Int(SHEEN_TERMINAL_WRITTEN) != 0, wasRead: bits & Int(SHEEN_TERMINAL_READ) != 0)
  }
}
