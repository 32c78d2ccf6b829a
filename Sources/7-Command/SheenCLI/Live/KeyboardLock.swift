import Glibc
import SheenSystem

/// Keeps what is typed off the screen, and from the next program to read. Ctrl-C still works.
final class KeyboardLock: Sendable {
  private let terminal: Descriptor
  private let usual: termios
  private let isReleased: Monitor<Bool> = Monitor(false)

  init?(_ terminal: Descriptor) {
    var modes: termios = termios()
    guard tcgetattr(terminal.raw, &modes) == 0 else { return nil }
    (self.terminal, usual) = (terminal, modes)
    modes.c_lflag &= ~tcflag_t(ECHO)
    // Ctrl-Z would bring up a prompt on a screen that is not the shell's.
    withUnsafeMutableBytes(of: &modes.c_cc) { $0[Int(VSUSP)] = 0 }
    tcsetattr(terminal.raw, TCSANOW, &modes)
  }

  func release() {
    restoreModes()
    tcflush(terminal.raw, TCIFLUSH)
  }

  /// If a script ends without `hide`, a shell's line editor may take the terminal before `release` does. It then
  /// believes the locked modes to be the usual ones, and puts them back for the next command. This waits for that.
  func releaseOnceHandedBack() {
    let deadline: Double = monotonicTime() + 3600
    while !restoreModes() && monotonicTime() < deadline { usleep(2000) }
  }

  /// False while a line editor has the terminal with the lock still in its modes.
  @discardableResult
  private func restoreModes() -> Bool {
    isReleased.with { (isReleased: inout Bool) -> Bool in
      var modes: termios = termios()
      let isLocked: Bool =
        !isReleased && tcgetattr(terminal.raw, &modes) == 0 && withUnsafeBytes(of: modes.c_cc) { $0[Int(VSUSP)] == 0 }
      if isLocked && modes.c_lflag & tcflag_t(ICANON) != usual.c_lflag & tcflag_t(ICANON) { return false }
      if isLocked { withUnsafePointer(to: usual) { _ = tcsetattr(terminal.raw, TCSANOW, $0) } }
      isReleased = true
      return true
    }
  }
}
