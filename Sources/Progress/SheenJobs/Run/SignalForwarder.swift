import SheenSystem

/// Passes on to a command the signals that were sent to sheen alone.
///
/// Ctrl-C and `kill -- -PGID` reach the command by themselves, and it must not get them twice. No system call tells
/// whether a signal went to the whole group, so a witness waits in the group: if it was hit too, so was the command.
final class SignalForwarder: Sendable {
  private enum Target {
    case notStarted
    case running(ChildProcess, witness: Lookout?)
    case ended
  }

  /// The seconds that a witness is given to end of a signal.
  private static let timeToEnd: Double = 0.05

  private let target: Monitor<Target> = .init(.notStarted)
  /// The last signal that went to the whole group, and when sheen was ready for the next.
  private let lastShared: Monitor<(signal: Signal, time: Double)?> = .init(nil)
  private let lateSignal: Monitor<Signal?> = .init(nil)

  /// A signal that comes before there is a command waits for it.
  init(onResize: @escaping @Sendable () -> Void) throws(SystemError) {
    try Signals.watch(Signal.endings + [.resize]) { [self] signal in
      if signal == .resize { onResize() }
      target.wait { if case .notStarted = $0 { false } else { true } }
      target.with { pass(signal, to: &$0) }
    }
  }

  /// A signal that came after the command had ended, and so is sheen's own to die of.
  var unforwarded: Signal? { lateSignal.with { $0 } }

  func forward(to child: ChildProcess) { target.update { $0 = .running(child, witness: Self.makeWitness()) } }

  /// Call it before waiting for the command, after which its id may be another process's.
  func stop() {
    target.update { target in
      if case .running(_, let witness) = target { witness?.dismiss() }
      target = .ended
    }
  }

  private func pass(_ signal: Signal, to target: inout Target) {
    guard case .running(let child, let witness) = target else {
      if signal != .resize { lateSignal.with { $0 = signal } }
      return
    }
    // The command has heard of a resize already, but may have asked for the size before its pty knew.
    guard signal != .resize, let witness else { return child.id.send(signal) }
    // `timeout` signals sheen and then its group. A command takes two that come together as one.
    let isEcho =
      lastShared.with { $0.map { $0.signal == signal && monotonicTime() - $0.time < Self.timeToEnd } } == true
    guard witness.hasSpokenOnceIdle(within: Self.timeToEnd) else { return isEcho ? () : child.id.send(signal) }
    witness.dismiss()
    target = .running(child, witness: Self.makeWitness())
    lastShared.with { $0 = (signal, monotonicTime()) }
  }

  /// A process in sheen's group that does nothing but end at a signal.
  private static func makeWitness() -> Lookout? {
    // These would leave a core file.
    Lookout(["/bin/sh", "-c", "cd /; trap exit QUIT XCPU XFSZ SYS; trap '' TSTP; read -r line"], tie: .sameGroup)
  }
}
