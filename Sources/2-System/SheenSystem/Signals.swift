import CSheenSystem
import Glibc

/// Signal handling for a command-line program. Libraries leave all of this, but for `holdingBack`, to the program.
package enum Signals {
  /// The signals that ask a program to end.
  package static let endings: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]

  /// Calls `handle` on another thread for each of the signals.
  /// Signals that were ignored when the program started stay ignored.
  package static func watch(
    _ signals: [Int32], _ handle: @escaping @Sendable (Int32) -> Void
  ) throws {
    let (reader, writer): (Descriptor, Descriptor) = try Descriptor.pipe(name: "a pipe for signals")
    writer.makeNonBlocking()
    startThread {
      while let number = try? reader.read(upTo: 1).first { handle(Int32(number)) }
    }
    for signal in signals { sheen_forward_signal(signal, writer.raw) }
  }

  /// The last watched signal to arrive. It is set before the interrupted code goes on.
  package static var received: Int32? { sheen_last_forwarded_signal() == 0 ? nil : sheen_last_forwarded_signal() }

  /// Lets the call that raises `signal` fail with an error instead. Unlike ignoring it, children do not inherit this.
  /// False when the signal is ignored already.
  @discardableResult
  package static func turnIntoError(_ signal: Int32) -> Bool { sheen_forward_signal(signal, -1) }

  /// Ends the process so that its parent sees death by `number`.
  package static func die(of number: Int32) -> Never {
    var only: sigset_t = sigset_t()
    sigemptyset(&only)
    sigaddset(&only, number)
    signal(number, SIG_DFL)
    pthread_sigmask(SIG_UNBLOCK, &only, nil)
    raise(number)
    _exit(128 + number)
  }

  /// Runs `body` with this thread deaf to every signal but those of a crash.
  package static func holdingBack<Result>(_ body: () throws -> Result) rethrows -> Result {
    var held: sigset_t = sigset_t()
    var earlier: sigset_t = sigset_t()
    sigfillset(&held)
    for crash in [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE] { sigdelset(&held, crash) }
    pthread_sigmask(SIG_BLOCK, &held, &earlier)
    defer { pthread_sigmask(SIG_SETMASK, &earlier, nil) }
    return try body()
  }
}
