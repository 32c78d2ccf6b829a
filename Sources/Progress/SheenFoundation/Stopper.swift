import SheenSystem
import Synchronization

/// Ends a subprocess that is no longer wanted: as Ctrl-C would, and then more firmly. It goes on after that has ended,
/// as a script's background jobs are deaf to Ctrl-C.
final class Stopper: Sendable {
  private enum Phase {
    case wanted, unwanted
    case running(send: @Sendable (Signal) -> Void)
  }

  /// Each comes that long after the one before.
  private static let reminders: [(signal: Signal, delay: Duration)] = [
    (.terminate, .seconds(2)), (.kill, .seconds(8)),
  ]

  private let phase: Mutex<Phase> = .init(.wanted)

  /// Starts the subprocess, unless it is unwanted already. `start` returns the way to send it a signal.
  ///
  /// A stop that comes meanwhile waits, as the program may be dying, and would leave the subprocess running.
  func launch(_ start: () throws -> @Sendable (Signal) -> Void) throws {
    try phase.withLock { phase in
      guard case .wanted = phase else { throw CancellationError() }
      phase = .running(send: try start())
    }
  }

  func stop() {
    send(.interrupt)
    Task {
      for (signal, delay) in Self.reminders {
        try await Task.sleep(for: delay)
        send(signal)
      }
    }
  }

  private func send(_ signal: Signal) {
    phase.withLock { phase in
      switch phase {
      case .wanted, .unwanted: phase = .unwanted
      case .running(let send): send(signal)
      }
    }
  }
}
