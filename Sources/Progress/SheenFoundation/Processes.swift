import Foundation
import SheenProgress
import SheenSystem
import Synchronization

extension ProgressBar {
  /// In seconds. It is short, as all of a program's subprocesses are stopped in turn while that is ending.
  private static let witnessDelay: Double = 0.005

  /// Runs a command under this bar, and ends the bar as that ends. The command's own bars become children of this one.
  ///
  /// It is found on the PATH, and shares this program's streams and terminal, so it can ask questions and hears Ctrl-C.
  /// It is interrupted, with all that it has started, if the task is cancelled or the bar ends first. A status other than 0 throws `SubprocessError`.
  public func run(_ command: [String], adding variables: [String: String] = [:]) async throws {
    guard let name = command.first else { throw POSIXError(.EINVAL) }
    try await runSubprocess(named: name.filePart) { [self] finish in
      let thread = try SpareThread()
      let child = try ChildProcess(command, adding: variables.merging(subprocessEnvironment) { $1 })
      let witness = Lookout.witness()
      thread.run {
        finish(child.wait())
        witness?.dismiss()
      }
      return { signal in
        // Ctrl-C reaches it by itself, and a second would cut its cleaning up short.
        let hasHeard = signal == .interrupt && witness?.hasSpokenOnceIdle(within: Self.witnessDelay) == true
        for process in hasHeard ? [] : child.id.tree { process.send(signal) }
      }
    }
  }

  /// The same for a `Process`, whose `terminationHandler` is replaced.
  ///
  /// Foundation keeps that from the terminal: it cannot read there, and goes on after Ctrl-Z.
  public func run(_ process: Process) async throws {
    let path = process.executableURL?.path ?? ""
    try await runSubprocess(named: path.filePart) { [self] finish in
      process.environment = (process.environment ?? ProcessInfo.processInfo.environment).merging(subprocessEnvironment)
      { $1 }
      process.terminationHandler = {
        finish(
          $0.terminationReason == .exit ? .exited($0.terminationStatus) : .killed(by: Signal($0.terminationStatus)))
      }
      // In a group of its own, a read of the terminal would stop it for good. Deaf to that, it gets an error.
      do { try Self.hearing(allBut: [SIGTTIN, SIGTTOU], process.run) } catch {
        throw CocoaError(
          .executableNotLoadable,
          userInfo: [NSLocalizedDescriptionKey: "cannot run \(path): \(error.localizedDescription)"])
      }
      let group = ProcessID(process.processIdentifier)
      return { group.sendToGroup($0) }
    }
  }

  /// `launch` returns the way to send it a signal.
  private func runSubprocess(
    named name: String,
    launch:
      @escaping @Sendable (_ finish: @escaping @Sendable (ChildProcess.Ending) -> Void) throws ->
      @Sendable (Signal) -> Void
  ) async throws {
    try await own {
      let stopper = Stopper()
      let ending: ChildProcess.Ending = try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { ended in
          do {
            let send = try launch { ending in
              stopper.noteEnd()
              ended.resume(returning: ending)
            }
            stopper.noteLaunch(send)
          } catch {
            ended.resume(throwing: error)
          }
        }
      } onCancel: {
        stopper.stop()
      }
      switch ending {
      case .success: return
      case .exited(let status): throw SubprocessError(name: name, status: status, wasKilled: false)
      case .killed(.interrupt): throw CancellationError()
      case .killed(let signal): throw SubprocessError(name: name, status: signal.number, wasKilled: true)
      }
    }
  }

  /// The threads that run tasks are deaf to signals, and a process inherits that from the one that starts it.
  private static func hearing<Answer>(allBut signals: [Int32], _ body: () throws -> Answer) rethrows -> Answer {
    var (mask, usual) = (sigset_t(), sigset_t())
    sigemptyset(&mask)
    for signal in signals { sigaddset(&mask, signal) }
    pthread_sigmask(SIG_SETMASK, &mask, &usual)
    defer { pthread_sigmask(SIG_SETMASK, &usual, nil) }
    return try body()
  }
}

/// Ends a subprocess that is no longer wanted: as Ctrl-C would, and then more firmly.
private final class Stopper: Sendable {
  private enum Phase {
    case launching(isUnwanted: Bool)
    case running(send: @Sendable (Signal) -> Void)
    case ended
  }

  /// Each comes that long after the one before.
  private static let reminders: [(signal: Signal, delay: Duration)] = [
    (Signal(SIGTERM), .seconds(2)), (.kill, .seconds(8)),
  ]

  private let phase: Mutex<Phase> = .init(.launching(isUnwanted: false))

  func noteLaunch(_ send: @escaping @Sendable (Signal) -> Void) {
    let isUnwanted = phase.withLock { phase in
      guard case .launching(let isUnwanted) = phase else { return false }
      phase = .running(send: send)
      return isUnwanted
    }
    if isUnwanted { stop() }
  }

  func noteEnd() { phase.withLock { $0 = .ended } }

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
      case .launching: phase = .launching(isUnwanted: true)
      case .running(let send): send(signal)
      case .ended: break
      }
    }
  }
}
