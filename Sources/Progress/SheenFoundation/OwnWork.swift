import Foundation
import SheenProgress
import SheenSystem

extension ProgressBar {
  /// Runs work that this bar has started itself, and ends the bar as that ends. The work is cancelled if the bar ends
  /// first, and then throws `CancellationError`, whatever it has thrown itself. `tidy` is called when the bar or the
  /// program ends.
  func own<Answer: Sendable>(
    tidy: @escaping @Sendable () -> Void = {}, _ work: @escaping @Sendable () async throws -> Answer
  ) async throws -> Answer {
    try await track { _ in
      try Task.checkCancellation()
      guard state != .done && state != .failed else { throw SpentBarError(label: label) }
      guard isOpen else { throw CancellationError() }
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
      guard !task.isCancelled else { throw CancellationError() }
      return try result.get()
    }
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
