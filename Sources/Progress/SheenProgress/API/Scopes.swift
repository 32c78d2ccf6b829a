import SheenKit
import SheenStyles

/// Runs `work` under a bar, which finishes when it returns, and fails with the error if it throws.
public func withProgressBar<Result>(
  total: Int? = nil, startingAt start: Int = 0, style: any Style = .retro, label: String = "",
  unit: ProgressUnit = .items,
  options: BarOptions = .init(), display: ProgressDisplay = .standard, _ work: (ProgressBar) throws -> Result
) rethrows -> Result {
  try ProgressBar(
    total: total, startingAt: start, style: style, label: label, unit: unit, options: options, display: display
  )
  .track(work)
}

/// Runs `work` under a bar, which finishes when it returns, and tells of an error or a cancellation. It blocks no
/// thread.
public func withProgressBar<Result>(
  total: Int? = nil, startingAt start: Int = 0, style: any Style = .retro, label: String = "",
  unit: ProgressUnit = .items,
  options: BarOptions = .init(), display: ProgressDisplay = .standard, isolation: isolated (any Actor)? = #isolation,
  _ work: (ProgressBar) async throws -> Result
) async rethrows -> Result {
  try await ProgressBar(
    total: total, startingAt: start, style: style, label: label, unit: unit, options: options, display: display
  )
  .track(work)
}

extension ProgressBar {
  /// Runs `work`, then finishes this bar, or fails it with what was thrown.
  ///
  /// ```swift
  /// try release.child(label: "Fetch").track { bar in try fetch(reportingTo: bar) }
  /// ```
  public func track<Result>(_ work: (ProgressBar) throws -> Result) rethrows -> Result {
    do {
      let result = try work(self)
      finish()
      return result
    } catch {
      fail(error)
      throw error
    }
  }

  /// Runs `work`, then finishes this bar, or tells of what was thrown or of a cancellation. It blocks no thread.
  public func track<Result>(isolation: isolated (any Actor)? = #isolation, _ work: (ProgressBar) async throws -> Result)
    async rethrows -> Result
  {
    do {
      let result = try await work(self)
      await end(Task.isCancelled ? .cancelled : .complete)
      return result
    } catch {
      await end(with: error)
      throw error
    }
  }

  func end(with error: any Error) async {
    let outcome = ProgressSnapshot.Ending.of(error)
    await end(outcome.ending, outcome.note)
  }
}
