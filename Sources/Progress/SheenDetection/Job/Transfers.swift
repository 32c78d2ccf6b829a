import SheenGauge
import SheenTasks

/// Adds up the transfers that one tool makes, one after another.
struct Transfers {
  /// One that is over in fewer seconds, with a later one to follow, may have been a redirection.
  private static let shortest: Double = 1
  /// A meter's amounts may be too low by this factor.
  private static let rounding: Double = 1.1

  private var current: (estimate: Estimate, since: Double)?
  private var earlierBytes: Int = 0
  private var hasLongPredecessor: Bool = false

  /// What the tool has written to files, until that turns out to be more than it receives.
  private var written: Int? = 0
  private var writtenAtStart: Int = 0

  /// The bytes of all so far, where no one of them is the whole.
  var sum: Estimate? {
    guard let latest = current?.estimate, !latest.coversTool || hasLongPredecessor else { return nil }
    return Estimate(
      .meter, of: latest.tool, ProgressFigure(count: earlierBytes.saturatingAdding(latest.figure.count), unit: .bytes))
  }

  func areSeveral(of estimate: Estimate) -> Bool { hasLongPredecessor && estimate.phase == current?.estimate.phase }

  /// A meter may tick only once a second, and what has been saved tells how far the transfer has come since.
  func refreshed(_ estimate: Estimate) -> Estimate {
    guard estimate.phase == current?.estimate.phase, let written, estimate.figure.total != nil else {
      return estimate
    }
    var fresh = estimate
    fresh.figure.count = max(estimate.figure.count, written - writtenAtStart)
    if written > 0 { fresh.forecast = .rate }
    return fresh.shortOfEnd
  }

  mutating func note(written estimate: Estimate) {
    if written != nil && estimate.tool == current?.estimate.tool { written = estimate.figure.count }
  }

  mutating func note(_ estimate: Estimate, at now: Double) {
    guard estimate.source == .meter, estimate.figure.unit == .bytes else { return }
    guard let (last, since) = current, last.tool == estimate.tool else {
      self = Transfers(current: (estimate, now))
      return
    }
    let isNew = last.phase != estimate.phase
    let hasEnded = last.share == nil || last.isAtEnd
    // One that broke off and is followed by one of its size is tried again, from its start or from where it had got to.
    if isNew && (hasEnded || last.figure.total != estimate.figure.total) {
      earlierBytes = earlierBytes.saturatingAdding(last.figure.count)
    }
    if isNew && hasEnded {
      hasLongPredecessor =
        hasLongPredecessor || last.figure.count > 0 && now - since >= Self.shortest && last.share != nil
    }
    // Its meter's first line may come long after its start.
    if isNew { writtenAtStart = max(writtenAtStart, (written ?? 0) - estimate.figure.count) }
    let saved = Double((written ?? 0) - writtenAtStart)
    if estimate.figure.count != last.figure.count && saved > Double(estimate.figure.count) * Self.rounding {
      written = nil
    }
    current = (estimate, isNew ? now : since)
  }
}
