import Foundation
import SheenProgress
import SheenSystem

extension ProgressBar {
  /// In seconds. It is short, as all of a program's subprocesses are stopped in turn while that is ending.
  private static let witnessDelay: Double = 0.005

  /// Runs a command under this bar, and ends the bar as that ends. The command's own bars become children of this one.
  /// If it is a script, give this bar the number of its steps as a total, or it has no figure.
  ///
  /// It is found on the PATH, and shares this program's streams and terminal, so it can ask questions and hears Ctrl-C.
  /// It is interrupted, with all that it has started, if the task is cancelled or the bar ends first. A status
  /// other than 0 throws `SubprocessError`.
  public func run(_ command: [String], adding variables: [String: String] = [:]) async throws {
    guard let name = command.first else { return try await own { throw Self.launchError("the command is empty") } }
    try await runSubprocess(named: name.filePart) { [self] finish in
      let thread = try SpareThread()
      let child = try launchWholeJob(id: \.id) {
        // The sockets of Foundation's transfers would otherwise stay open in it.
        try ChildProcess(command, adding: variables.merging($0) { $1 }, hasStreamsOnly: true)
      }
      let family = ProcessFamily(of: child.id)
      let witness = Lookout.witness()
      thread.run {
        let ending = child.wait()
        family.waitForMembers()
        finish(ending)
        witness?.dismiss()
      }
      return { signal in
        // Ctrl-C reaches this program's group by itself, and a second would cut its cleaning up short.
        let hasHeard = signal == .interrupt && witness?.hasSpokenOnceIdle(within: Self.witnessDelay) == true
        family.send(signal, sparing: hasHeard ? ThisProcess.group : nil)
      }
    }
  }

  /// The same for a `Process`, whose `terminationHandler` is replaced.
  ///
  /// Foundation keeps that from the terminal: it cannot read there, and goes on after Ctrl-Z.
  public func run(_ process: Process) async throws {
    let path = process.executableURL?.path ?? ""
    try await runSubprocess(named: path.filePart) { [self] finish in
      process.terminationHandler = {
        finish(
          $0.terminationReason == .exit ? .exited($0.terminationStatus) : .killed(by: Signal($0.terminationStatus)))
      }
      let group = try launchWholeJob(id: \.self) { variables in
        process.environment = (process.environment ?? ProcessInfo.processInfo.environment).merging(variables) { $1 }
        // In a group of its own, a read of the terminal would stop it for good. Deaf to that, it gets an error.
        do { try Self.hearing(allBut: [SIGTTIN, SIGTTOU], process.run) } catch {
          throw Self.launchError("cannot run \(path): \(error.localizedDescription)")
        }
        return ProcessID(process.processIdentifier)
      }
      let family = ProcessFamily(of: group)
      return { signal in
        // The group holds those too that have lost their parents.
        family.send(signal, sparing: group) { if process.isRunning { group.sendToGroup(signal) } }
      }
    }
  }

  /// `launch` returns the way to send it a signal, which may be used after its end.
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
            try stopper.launch { try launch { ended.resume(returning: $0) } }
          } catch {
            ended.resume(throwing: error)
          }
        }
      } onCancel: {
        stopper.stop()
      }
      // One that is interrupted may well end with 0.
      try Task.checkCancellation()
      switch ending {
      case .success: return
      case .exited(let status): throw SubprocessError(name: name, status: status, wasKilled: false)
      case .killed(.interrupt): throw CancellationError()
      case .killed(let signal): throw SubprocessError(name: name, status: signal.number, wasKilled: true)
      }
    }
  }

  private static func launchError(_ words: String) -> CocoaError {
    CocoaError(.executableNotLoadable, userInfo: [NSLocalizedDescriptionKey: words])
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
