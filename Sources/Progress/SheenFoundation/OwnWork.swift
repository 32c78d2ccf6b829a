import SheenSystem
import SheenTasks

extension ProgressBar {
  /// Runs work that this bar has started itself, and ends the bar as that ends. The work is cancelled if the bar ends
  /// first, and then throws `CancellationError`, whatever it has thrown itself.
  func own<Answer: Sendable>(_ work: @escaping @Sendable () async throws -> Answer) async throws -> Answer {
    try await track { _ in
      try Task.checkCancellation()
      guard !hasEnded else { throw CancellationError() }
      let task = Task(operation: work)
      if !attach(Canceller { task.cancel() }) { task.cancel() }
      let result = await withTaskCancellationHandler {
        await task.result
      } onCancel: {
        task.cancel()
      }
      // The program is dying of a signal, and must not go on to its own handling of an error meanwhile.
      if Farewell.isUnderWay { try? await Task.sleep(for: .seconds(1)) }
      guard !task.isCancelled else { throw CancellationError() }
      return try result.get()
    }
  }
}

private struct Canceller: TaskFeed {
  let cancel: @Sendable () -> Void

  func close(as ending: ProgressSnapshot.Ending) { cancel() }
}
