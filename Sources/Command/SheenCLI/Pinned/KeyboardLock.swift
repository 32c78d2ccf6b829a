import SheenSystem

/// Keeps what is typed off the screen, and from the next program to read. Ctrl-C still works.
final class KeyboardLock: Sendable {
  private let terminal: Descriptor
  private let usual: TerminalModes
  private let isReleased: Monitor<Bool> = .init(false)

  init?(_ terminal: Descriptor) {
    guard let usual = TerminalModes(of: terminal) else { return nil }
    self.terminal = terminal
    self.usual = usual
    var locked = usual
    locked.echoes = false
    // Ctrl-Z would bring up a prompt on a screen that is not the shell's.
    locked.removeSuspendKey()
    locked.apply(to: terminal)
  }

  func release() {
    restoreModes()
    terminal.discardInput()
  }

  /// If a script ends without `hide`, a shell's line editor may take the terminal before `release` does. It then
  /// believes the locked modes to be the usual ones, and puts them back for the next command. This waits for that.
  func releaseOnceHandedBack() {
    let hour = 3600.0
    let deadline = monotonicTime() + hour
    while !restoreModes() && monotonicTime() < deadline { sleep(for: 0.002) }
  }

  /// False while a line editor has the terminal with the lock still in its modes.
  @discardableResult
  private func restoreModes() -> Bool {
    isReleased.with { isReleased in
      if !isReleased, let modes = TerminalModes(of: terminal), !modes.canSuspend {
        guard modes.readsLines == usual.readsLines else { return false }
        usual.apply(to: terminal)
      }
      isReleased = true
      return true
    }
  }
}
