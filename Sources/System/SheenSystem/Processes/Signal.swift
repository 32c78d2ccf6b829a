internal import CSheenSystem

/// A signal. Its description is the system's, such as `Terminated`.
package struct Signal: Hashable, Sendable, CustomStringConvertible {
  package let number: Int32

  package init(_ number: Int32) { self.number = number }

  package static let interrupt: Signal = .init(SIGINT)
  package static let terminate: Signal = .init(SIGTERM)
  package static let kill: Signal = .init(SIGKILL)
  package static let brokenPipe: Signal = .init(SIGPIPE)
  package static let fileTooLarge: Signal = .init(SIGXFSZ)
  package static let user1: Signal = .init(SIGUSR1)
  package static let resize: Signal = .init(SIGWINCH)
  /// What Ctrl-Z sends.
  package static let suspend: Signal = .init(SIGTSTP)
  package static let stop: Signal = .init(SIGSTOP)
  package static let resume: Signal = .init(SIGCONT)
  /// A child has ended, stopped or gone on.
  package static let childChanged: Signal = .init(SIGCHLD)

  /// Every signal that can be caught and would end the program, but for those of a crash.
  package static var endings: [Signal] { fatal.filter { !sheen_signal_is_crash($0.number) } }

  /// Every signal that can be caught and would end the program.
  package static var fatal: [Signal] { (1..<sheen_signal_limit()).filter(sheen_signal_is_fatal).map(Signal.init) }

  package var description: String { String(cString: strsignal(number)) }

  /// Does to this process what the signal does by default. If that is to stop, it returns once continued.
  package func takeDefaultAction() { sheen_take_default_action(number) }
}

/// Signal handling for a command-line program. Libraries leave all of this, but for `holdingBack`, to the program.
package enum Signals {
  /// Calls `handle` on another thread for each of the signals. After one of a crash it has two seconds.
  /// Signals that were ignored when the program started stay ignored.
  package static func watch(
    _ signals: [Signal], on spare: SpareThread? = nil, _ handle: @escaping @Sendable (Signal) -> Void
  ) throws(SystemError) {
    let thread = if let spare { spare } else { try SpareThread() }
    let pipe = try Descriptor.pipe(name: "a pipe for signals")
    pipe.writer.makeNonBlocking()
    thread.run {
      while let number = try? pipe.reader.read(upTo: 1).first { handle(Signal(Int32(number))) }
    }
    for signal in signals { sheen_forward_signal(signal.number, pipe.writer.raw) }
  }

  /// Calls `handle` on another thread whenever the signal comes, which no longer ends the program.
  package static func answer(_ signal: Signal, _ handle: @escaping @Sendable () -> Void) throws(SystemError) {
    sheen_take_signal_as_request(signal.number)
    try watch([signal]) { _ in handle() }
  }

  /// The last watched signal to arrive that would have ended the program. It is set before the interrupted code goes on.
  package static var received: Signal? {
    let number = sheen_last_forwarded_signal()
    return number == 0 ? nil : Signal(number)
  }

  /// Lets the call that raises `signal` fail with an error instead. Unlike ignoring it, children do not inherit this.
  /// False when the signal is ignored already.
  @discardableResult
  package static func turnIntoError(_ signal: Signal) -> Bool { sheen_turn_signal_into_error(signal.number) }

  /// Runs `body` with this thread deaf to every signal but those of a crash.
  package static func holdingBack<Result>(_ body: () throws -> Result) rethrows -> Result {
    var earlier = sigset_t()
    sheen_hold_signals(&earlier)
    defer { pthread_sigmask(SIG_SETMASK, &earlier, nil) }
    return try body()
  }
}
