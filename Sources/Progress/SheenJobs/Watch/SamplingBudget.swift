import SheenSystem

/// Spaces out the looks at a job, so that they take no more than the machine can spare.
struct SamplingBudget {
  /// In the long run, looks take no more than this share of the time.
  private static let mostBusy: Double = 0.004
  /// The seconds of processor time that can be saved up. The first looks cost most, and a short job needs them.
  private static let mostCredit: Double = 0.03
  private static let longestRest: Double = 5

  private var credit: Double = mostCredit
  private var settledAt: Double = monotonicTime()

  /// The seconds until the next look may be taken.
  var restLeft: Double { min(Self.longestRest, -credit / Self.mostBusy) - (monotonicTime() - settledAt) }

  mutating func spend<Result>(on look: () -> Result) -> Result {
    let before = threadTime()
    let result = look()
    let now = monotonicTime()
    let owed = max(credit, -Self.longestRest * Self.mostBusy)
    credit = min(Self.mostCredit, owed + (now - settledAt) * Self.mostBusy) - (threadTime() - before)
    settledAt = now
    return result
  }
}
