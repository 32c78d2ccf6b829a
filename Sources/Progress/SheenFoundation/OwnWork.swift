import Foundation
import SheenProgress
import SheenSystem
import Synchronization

extension ProgressBar {
  /// Runs work that this bar has started itself, and ends the bar as that ends. The work is cancelled if the bar ends
  /// first, and any error of its own is then a `CancellationError`. Work that returns has been done, however late a
  /// cancellation came. `tidy` is called when the bar or the program ends.
  func own<Answer: Sendable>(
    tidy: @escaping @Sendable () -> Void = {}, _ work: @escaping @Sendable () async throws -> Answer
  ) async throws -> Answer {
    guard state != .done && state != .failed else { throw SpentBarError(label: label) }
    return try await track { _ in
      let result = await outcome(of: work, tidy: tidy)
      // Whoever has begun to end the bar says how it ends.
      if !isOpen { await waitForEnd() }
      let answer = try result.get()
      await end(.complete)
      return answer
    }
  }

  private func outcome<Answer: Sendable>(
    of work: @escaping @Sendable () async throws -> Answer, tidy: @escaping @Sendable () -> Void
  ) async -> Result<Answer, any Error> {
    guard isOpen && !Task.isCancelled else { return .failure(CancellationError()) }
    let canceller = Canceller<Answer>(tidy: tidy)
    if !attach(canceller) { canceller.cancel() }
    // A display that shows nothing does not end its bars with the program.
    let farewell = Farewell(for: canceller, hooksSignals: handlesSignals)
    defer { withExtendedLifetime(farewell) {} }
    guard let task = canceller.start(work) else { return .failure(CancellationError()) }
    let result = await withTaskCancellationHandler {
      await task.result
    } onCancel: {
      task.cancel()
    }
    // The program is dying of a signal, and must not go on to its own handling of an error meanwhile.
    if Farewell.isUnderWay { try? await Task.sleep(for: .seconds(1)) }
    return result.mapError { task.isCancelled ? CancellationError() : $0 }
  }
}

private struct SpentBarError: LocalizedError, CustomStringConvertible {
  let label: String

  var description: String {
    "the bar\(label.isEmpty ? "" : " '\(label)'") has ended: make a new one for each transfer or command"
  }

  var errorDescription: String? { description }
}

/// It is in place before its work starts, so that no end of the bar or the program can miss that.
private final class Canceller<Answer: Sendable>: TaskFeed, Departing {
  private let tidy: @Sendable () -> Void
  private let state: Mutex<(task: Task<Answer, any Error>?, isCancelled: Bool)> = .init((nil, false))

  init(tidy: @escaping @Sendable () -> Void) { self.tidy = tidy }

  /// Nil if it has been cancelled already.
  func start(_ work: @escaping @Sendable () async throws -> Answer) -> Task<Answer, any Error>? {
    state.withLock { state in
      if !state.isCancelled { state.task = Task(operation: work) }
      return state.task
    }
  }

  func cancel() {
    let task = state.withLock { state in
      state.isCancelled = true
      return state.task
    }
    task?.cancel()
    tidy()
  }

  func processWillEnd(of signal: Signal?) { cancel() }

  func close(as ending: ProgressSnapshot.Ending) { cancel() }
}
