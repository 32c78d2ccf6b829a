import Foundation
import SheenProgress

extension ProgressBar {
  /// Runs a process under this bar, and ends the bar as that ends. The process's own bars become children of this one.
  ///
  /// Cancelling the task or the bar, as Ctrl-C does, terminates the process. A status other than 0 throws
  /// `SubprocessError`. The process's `terminationHandler` is replaced.
  public func run(_ process: Process) async throws {
    try await track { bar in
      try Task.checkCancellation()
      let inherited = process.environment ?? ProcessInfo.processInfo.environment
      process.environment = inherited.merging(bar.subprocessEnvironment) { $1 }
      let stopper = ProcessStopper(process: process)
      try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { (ended: CheckedContinuation<Void, any Error>) in
          process.terminationHandler = { _ in ended.resume() }
          do { try Self.launch(process) } catch { return ended.resume(throwing: error) }
          if !bar.attach(stopper) || Task.isCancelled { stopper.close(as: .cancelled) }
        }
      } onCancel: {
        stopper.close(as: .cancelled)
      }
      guard process.terminationStatus != 0 else { return }
      throw SubprocessError(
        name: process.executableURL?.lastPathComponent ?? "", status: process.terminationStatus,
        wasKilled: process.terminationReason == .uncaughtSignal)
    }
  }

  /// The threads that run tasks are deaf to signals, and on Linux a process inherits that from the one that starts it.
  private static func launch(_ process: Process) throws {
    var (none, usual) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    pthread_sigmask(SIG_SETMASK, &none, &usual)
    defer { pthread_sigmask(SIG_SETMASK, &usual, nil) }
    try process.run()
  }
}

/// Foundation gives a process a group of its own, which the terminal's Ctrl-C does not reach.
private struct ProcessStopper: TaskFeed {
  let process: Process

  func close(as ending: ProgressSnapshot.Ending) {
    guard ending == .cancelled, process.isRunning else { return }
    if kill(-process.processIdentifier, SIGTERM) != 0 { process.terminate() }
  }
}
