import Foundation
import SheenProgress
import SheenSystem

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
    let task = Task(operation: work)
    let canceller = Canceller {
      task.cancel()
      tidy()
    }
    if !attach(canceller) { canceller.cancel() }
    // A display that shows nothing does not end its bars with the program.
    let farewell = Farewell(for: canceller, hooksSignals: handlesSignals)
    defer { withExtendedLifetime(farewell) {} }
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

private final class Canceller: TaskFeed, Departing {
  let cancel: @Sendable () -> Void

  init(_ cancel: @escaping @Sendable () -> Void) { self.cancel = cancel }

  func processWillEnd(of signal: Signal?) { cancel() }

  func close(as ending: ProgressSnapshot.Ending) { cancel() }
}
