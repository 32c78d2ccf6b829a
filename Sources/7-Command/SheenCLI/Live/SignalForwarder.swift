import Glibc
import SheenSystem

/// Passes on to a command the signals that were sent to sheen alone.
///
/// Ctrl-C and `kill -- -PGID` reach the command by themselves, and it must not get them twice. No system call tells
/// whether a signal went to the whole group, so a witness waits in the group: if it was hit too, so was the command.
final class SignalForwarder: Sendable {
  private struct Witness {
    let process: ChildProcess
    /// Readable once it has been hit. It also ends when this closes.
    let line: Descriptor
  }

  private struct State {
    var child: ChildProcess?
    var witness: Witness?
    var isStopped: Bool = false
  }

  private static let signals: [Int32] = Signals.endings + [SIGUSR1, SIGUSR2]
  private let state: Monitor<State> = Monitor(State())

  /// A signal that comes before there is a command waits for it.
  init(onResize: @escaping @Sendable () -> Void) throws {
    try Signals.watch(Self.signals + [SIGWINCH]) { [state] (signal: Int32) in
      state.wait { (state: inout State) -> Void? in
        guard let child = state.child else { return state.isStopped ? () : nil }
        // The command has heard of a resize already, but may have asked for the size before its pty knew.
        if signal == SIGWINCH { onResize() }
        if signal != SIGWINCH, state.witness?.line.wait(for: POLLIN, timeout: 0.05) == true {
          Self.replaceWitness(in: &state, with: Self.summon())
        } else {
          kill(child.id, signal)
        }
        return ()
      }
    }
  }

  func forward(to child: ChildProcess) { state.update { ($0.child, $0.witness) = (child, Self.summon()) } }

  /// Call it before waiting for the command, after which its id may be another process's.
  func stop() {
    state.update { (state: inout State) in
      (state.child, state.isStopped) = (nil, true)
      Self.replaceWitness(in: &state, with: nil)
    }
  }

  private static func summon() -> Witness? {
    guard let (ours, theirs) = try? Descriptor.socketPair(name: "a witness") else { return nil }
    defer { theirs.close() }
    let script: [String] = ["/bin/sh", "-c", "trap exit QUIT; read -r line"]
    return (try? ChildProcess(script, descriptors: [0: theirs, 1: theirs, 2: theirs])).map {
      Witness(process: $0, line: ours)
    }
  }

  private static func replaceWitness(in state: inout State, with next: Witness?) {
    if let old = state.witness {
      old.line.close()
      kill(old.process.id, SIGKILL)
      old.process.wait()
    }
    state.witness = next
  }
}
