import SheenKit

/// Follows one bar from frame to frame, and works out its numbers and the moment that its style draws.
/// It is told the time, and does no I/O.
struct BarTracker {
  /// The same for all bars of a display.
  struct Pacing {
    var hasMotion: Bool = true
    /// Seconds between changes of the numbers. Nil is quick for the count, and calmer for the rate and ETA.
    var numberInterval: Double?
    /// A longer outro is sped up to fit.
    var closingLimit: Double = 0.2
    /// Work shorter than this ends with no outro.
    var shortWork: Double = 1
  }

  let model: BarModel
  private let pacing: Pacing
  private(set) var snapshot: ProgressSnapshot = .init()
  private(set) var status: BarModel.Status
  private(set) var lastMovedAt: Double = -.infinity
  private var estimator: RateEstimator
  private var glide: Glide = .init()
  private var handledJump: BarModel.Jump?
  private var count: Int = 0
  private var value: Double?
  private var updated: (numbers: Double, estimate: Double, frame: Double)

  init(_ model: BarModel, pacing: Pacing) {
    self.model = model
    self.pacing = pacing
    status = model.reading.status
    estimator = RateEstimator(startingAt: model.startedAt)
    updated = (-.infinity, -.infinity, model.startedAt)
  }

  var template: Template { model.options.template ?? .standard(for: status.unit) }

  mutating func observe(at now: Double) {
    let earlierCount = count
    let earlierUnit = status.unit
    (status, count) = model.reading
    let elapsed = max(0, (status.end?.time ?? now) - model.startedAt)
    if count != earlierCount { lastMovedAt = now }
    if status.unit != earlierUnit && earlierCount != 0 { estimator = RateEstimator(startingAt: now, count: count) }
    estimator.observe(count, at: now)
    let fraction = fraction(elapsed: elapsed)
    follow(fraction, at: now)
    snapshot.label = status.label
    snapshot.ending = status.end?.kind
    if status.end != nil || now - updated.numbers >= pacing.numberInterval ?? 0.1 {
      snapshot.count = count
      snapshot.total = status.total
      snapshot.unit = status.unit
      snapshot.fraction = fraction
      snapshot.elapsed = .seconds(elapsed)
      updated.numbers = now
    }
    if status.end != nil {
      snapshot.rate = elapsed > 0 ? Double(count) / elapsed : nil
      snapshot.remaining = nil
      snapshot.isStalled = false
    } else if now - updated.estimate >= pacing.numberInterval ?? 0.5 {
      let estimate = estimator.estimate(total: status.total, at: now)
      snapshot.rate = estimate.rate
      snapshot.remaining = estimate.remaining.map { .seconds(min($0, 1e9)) }
      snapshot.isStalled = estimate.isStalled && fraction != 1
      updated.estimate = now
    }
    updated.frame = now
  }

  /// Whether the closing animation is over.
  func isSettled(_ timing: Timing, at now: Double) -> Bool { closing(timing, at: now) == 1 }

  /// The frame to draw, but for its size.
  func moment(_ timing: Timing, at now: Double) -> Frame {
    var frame = Frame(size: Size(0, 0), value: value, leaves: status.leaves)
    frame.time = pacing.hasMotion ? max(0, (status.end?.time ?? now) - model.startedAt) : timing.intro
    guard let end = status.end, let closing = closing(timing, at: now) else { return frame }
    frame.outcome = end.kind == .failed ? .failed : .finished
    frame.timeSinceOutcome = closing * timing.outro
    frame.time = (closing == 1 ? max(frame.time, timing.intro) : frame.time) + frame.timeSinceOutcome
    // A style fills a bar whose value is unknown when it closes, which is true only of work that is done.
    frame.value = end.kind == .complete ? 1 : value ?? (count > status.total ?? .max ? 1 : 0)
    return frame
  }

  /// From 0 to 1, or nil while the work runs.
  private func closing(_ timing: Timing, at now: Double) -> Double? {
    guard let end = status.end else { return nil }
    let duration = min(timing.outro, pacing.closingLimit)
    let plays = end.isAnimated && pacing.hasMotion && end.time - model.startedAt >= pacing.shortWork
    return plays && now - end.time < duration ? ((now - end.time) / duration).clamped() : 1
  }

  private func fraction(elapsed: Double) -> Double? {
    if status.end?.kind == .complete && status.total != nil { return 1 }
    if let total = status.total { return count > total ? nil : total <= 0 ? 1 : Double(max(0, count)) / Double(total) }
    guard let expected = model.options.expectedDuration?.seconds else { return nil }
    guard status.end?.kind != .complete else { return 1 }
    // Even for the first 80%, then ever slower toward 95%, with no kink between.
    let share = elapsed / max(expected, 1e-9)
    return share <= 0.8 ? share : 0.95 - 0.15 * exp((0.8 - share) / 0.15)
  }

  private mutating func follow(_ fraction: Double?, at now: Double) {
    guard let fraction else {
      value = nil
      return
    }
    let jump = status.jump == handledJump ? nil : status.jump
    handledJump = status.jump
    let isDirect = !pacing.hasMotion || status.end != nil || status.total == nil || fraction == 1 && count <= 0
    // The change came about since the last frame, so this frame already shows some of the way.
    let start = jump?.time ?? max(updated.frame, now - 1.0 / 30)
    glide.retarget(
      to: fraction, at: min(start, now), using: isDirect ? .instant : jump?.transition ?? model.options.transition,
      isExplicit: jump != nil)
    value = isDirect ? fraction : glide.value(at: now)
  }
}
