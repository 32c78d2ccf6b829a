import SheenKit
import SheenStyles
import SheenTasks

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
