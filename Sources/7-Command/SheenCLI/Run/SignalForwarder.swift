import SheenSystem

/// Passes on to a command the signals that were sent to sheen alone.
///
/// Ctrl-C and `kill -- -PGID` reach the command by themselves, and it must not get them twice. No system call tells
/// whether a signal went to the whole group, so a witness waits in the group: if it was hit too, so was the command.
final class SignalForwarder: Sendable {
  private enum Target {
    case notStarted
    case running(ChildProcess, Witness?)
    case ended
  }

  private let target: Monitor<Target> = .init(.notStarted)
  private let lateSignal: Monitor<Signal?> = .init(nil)

  /// A signal that comes before there is a command waits for it.
  init(onResize: @escaping @Sendable () -> Void) throws {
    try Signals.watch(Signal.endings + [.resize]) { [self] signal in
      if signal == .resize { onResize() }
      target.wait { if case .notStarted = $0 { false } else { true } }
      target.with { pass(signal, to: &$0) }
    }
  }

  /// A signal that came after the command had ended, and so is sheen's own to die of.
  var unforwarded: Signal? { lateSignal.with { $0 } }

  func forward(to child: ChildProcess) { target.update { $0 = .running(child, Witness()) } }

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
    guard signal != .resize, let witness, witness.wasHit else { return child.id.send(signal) }
    witness.dismiss()
    target = .running(child, Witness())
  }
}

/// A process in sheen's group that does nothing but end at a signal.
private struct Witness {
  private let process: ChildProcess
  /// Readable once it has been hit. It also ends when this closes.
  private let line: Descriptor

  init?() {
    guard let (ours, theirs) = try? Descriptor.socketPair(name: "a witness") else { return nil }
    defer { theirs.close() }
    // These would leave a core file.
    let script = ["/bin/sh", "-c", "trap exit QUIT XCPU XFSZ SYS; trap '' TSTP; read -r line"]
    guard let process = try? ChildProcess(script, descriptors: [0: theirs, 1: theirs, 2: theirs]) else {
      ours.close()
      return nil
    }
    self.process = process
    line = ours
  }

  /// Gives it a moment to end.
  var wasHit: Bool { line.wait(until: .readable, timeout: 0.05) }

  func dismiss() {
    line.close()
    process.id.send(.kill)
    process.wait()
  }
}
