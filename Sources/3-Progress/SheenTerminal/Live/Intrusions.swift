import SheenSystem

/// Notices that something else has moved the cursor.
final class Intrusions {
  enum Kind { case writing, typing }

  private let terminal: Descriptor
  private let watch: TerminalWatch
  private var typedAhead: Int

  /// Nil where there is no telling.
  init?(on terminal: Descriptor) {
    guard let watch = TerminalWatch(terminal) else { return nil }
    self.terminal = terminal
    self.watch = watch
    typedAhead = terminal.unreadCount
  }

  /// What has happened since the last call. An echo is no write, but its line either waits or has been read.
  func take() -> Kind? {
    let activity = watch.takeActivity()
    let waiting = terminal.unreadCount
    defer { typedAhead = waiting }
    if activity.wasWritten { return .writing }
    return activity.wasRead || waiting > typedAhead ? .typing : nil
  }

  /// Events name nobody, so call `take` just before a write of one's own, and this just after it.
  func discountOwnWrite() { watch.takeActivity() }
}
