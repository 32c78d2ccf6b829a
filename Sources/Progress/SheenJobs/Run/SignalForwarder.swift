import SheenSystem

/// Passes on to a command the signals that were sent to sheen alone.
///
/// Ctrl-C and `kill -- -PGID` reach the command by themselves, and it must not get them twice. So a witness waits in
/// the group: if it was hit too, so was the command.
final class SignalForwarder: Sendable {
  private enum Target {
    case notStarted
    case running(ChildProcess, witness: Lookout?)
    case ended
  }

  private struct History {
    var hasPassedAny: Bool = false
    var receivedAtEnd: Signal?
    var interruptedAt: Double?
    /// Those that were dealt with after the command's end.
    var late: [Signal] = []
  }

  /// The seconds that a witness is given to end of a signal.
  private static let timeToEnd: Double = 0.05
  /// A command that lives for more seconds than this after an interruption has gone on with its work.
  private static let timeToTidy: Double = 15
  private static let interruptions: [Signal] = [.interrupt, .terminate]

  private let target: Monitor<Target> = .init(.notStarted)
  /// The last signal that went to the whole group, and when sheen was ready for the next.
  private let lastShared: Monitor<(signal: Signal, time: Double)?> = .init(nil)
  private let history: Monitor<History> = .init(History())

  /// A signal that comes before there is a command waits for it.
  init(onResize: @escaping @Sendable () -> Void) throws(SystemError) {
    try Signals.watch(Signal.endings + [.resize]) { [self] signal in
      if signal == .resize { onResize() }
      target.wait { if case .notStarted = $0 { false } else { true } }
      target.with { pass(signal, to: &$0) }
    }
  }

  /// A signal that came after the command had ended, and so is sheen's own to die of.
  func unforwarded(after ending: ChildProcess.Ending) -> Signal? {
    history.with { history in
      guard let first = history.late.first else { return nil }
      // A command can be quicker to end of Ctrl-C than sheen is to deal with it.
      let wasItsCause = !history.hasPassedAny && (first == history.receivedAtEnd || ending == .killed(by: first))
      return history.late.dropFirst(wasItsCause ? 1 : 0).last
    }
  }

  /// Ctrl-C's signal or `SIGTERM`, if the command has ended upon it. Many catch it, tidy up and give a status of their own.
  var interruption: Signal? {
    history.with { history in
      guard let signal = history.receivedAtEnd, Self.interruptions.contains(signal) else { return nil }
      return history.interruptedAt ?? .infinity > monotonicTime() - Self.timeToTidy ? signal : nil
    }
  }

  func forward(to child: ChildProcess) { target.update { $0 = .running(child, witness: .witness()) } }

  /// Call it before waiting for the command, after which its id may be another process's.
  func stop() {
    target.update { target in
      if case .running(_, let witness) = target { witness?.dismiss() }
      target = .ended
      history.with { $0.receivedAtEnd = Signals.received }
    }
  }

  private func pass(_ signal: Signal, to target: inout Target) {
    guard case .running(let child, let witness) = target else {
      if signal != .resize { history.with { $0.late.append(signal) } }
      return
    }
    if Self.interruptions.contains(signal) { history.with { $0.interruptedAt = monotonicTime() } }
    // The command has heard of a resize already, but may have asked for the size before its pty knew.
    guard signal != .resize, let witness else { return child.id.send(signal) }
    history.with { $0.hasPassedAny = true }
    // `timeout` signals sheen and then its group. A command takes two that come together as one.
    let isEcho =
      lastShared.with { $0.map { $0.signal == signal && monotonicTime() - $0.time < Self.timeToEnd } } == true
    guard witness.hasSpokenOnceIdle(within: Self.timeToEnd) else { return isEcho ? () : child.id.send(signal) }
    witness.dismiss()
    target = .running(child, witness: .witness())
    lastShared.with { $0 = (signal, monotonicTime()) }
  }
}
