import SheenKit
import SheenTerminal

/// Follows one bar from frame to frame, and works out its numbers and the moment that its style draws.
/// It is told the time, and does no I/O.
struct BarTracker {
  /// The same for all bars of a display. Times are in seconds.
  struct Motion {
    var isOn: Bool = true
    /// Nil is quick for the count, and calmer for the rate and the time left.
    var numberInterval: Double?
    /// A longer outro is sped up to fit.
    var longestOutro: Double = 0.2
    var shortestWorkForOutro: Double = 1
  }

  private static let countInterval: Double = 0.1
  private static let estimateInterval: Double = 0.5
  /// A value that comes from children is paced as a count out of this.
  private static let fractionScale: Int = 1_000_000

  private(set) var reading: TaskReading
  private(set) var snapshot: ProgressSnapshot = .init()
  private(set) var lastMovedAt: Double = -.infinity
  private let motion: Motion
  private var pace: Pace
  private var paced: (count: Int, total: Int?, unit: ProgressUnit)
  private var glide: Glide
  private var handledJump: TaskNode.Jump?
  /// What the picture shows.
  private var value: Double?
  private var countedAt: Double = -.infinity
  private var estimatedAt: Double = -.infinity
  private var observedAt: Double

  init(_ reading: TaskReading, motion: Motion) {
    let plan = reading.node.plan
    let start = Measure(count: plan.startCount, total: reading.measure.total, unit: reading.measure.unit)
    self.reading = reading
    self.motion = motion
    pace = Pace(startingAt: plan.startedAt, count: plan.startCount)
    paced = (start.count, start.total, start.unit)
    glide = Glide(restingAt: start.fraction ?? 0)
    observedAt = plan.startedAt
  }

  var template: Template { reading.node.plan.options.template ?? .standard }

  mutating func observe(_ next: TaskReading, at now: Double) {
    reading = next
    snapshot.label = next.status.label
    snapshot.ending = next.status.end?.kind
    if let end = next.status.end { settleNumbers(at: end) } else { updateNumbers(at: now) }
    follow(next.measure.fraction, at: now)
    observedAt = now
  }

  /// Whether the closing animation is over.
  func isSettled(_ timing: Timing, at now: Double) -> Bool { closing(timing, at: now) == 1 }

  /// The frame to draw, but for its size.
  func moment(_ timing: Timing, at now: Double) -> Frame {
    var frame = Frame(size: Size(0, 0), value: value, leaves: reading.status.leaves)
    frame.label = snapshot.label.unstyled.harmless
    frame.statedPercent = snapshot.percent
    frame.count = snapshot.unit == .fraction ? nil : snapshot.count
    frame.total = snapshot.unit == .fraction ? nil : snapshot.total
    frame.time = motion.isOn ? elapsed(at: now) : timing.intro
    guard let end = reading.status.end, let closing = closing(timing, at: now) else { return frame }
    frame.outcome = end.kind == .failed ? .failed : .finished
    frame.timeSinceOutcome = closing * timing.outro
    frame.time = (closing == 1 ? max(frame.time, timing.intro) : frame.time) + frame.timeSinceOutcome
    // A style fills a bar whose value is unknown when it closes, which would claim too much.
    frame.value = value ?? (end.measure.count > end.measure.total ?? .max ? 1 : 0)
    return frame
  }

  private func elapsed(at now: Double) -> Double {
    max(0, (reading.status.end?.time ?? now) - reading.node.plan.startedAt)
  }

  private mutating func updateNumbers(at now: Double) {
    updatePace(at: now)
    if now - countedAt >= motion.numberInterval ?? Self.countInterval {
      snapshot.take(reading.measure)
      snapshot.message = reading.status.message
      snapshot.elapsed = .seconds(elapsed(at: now))
      countedAt = now
    }
    guard now - estimatedAt >= motion.numberInterval ?? Self.estimateInterval else { return }
    let estimate = pace.estimate(total: paced.total, at: now)
    snapshot.rate = estimate.rate.flatMap(inOwnUnit)
    snapshot.remaining = estimate.remaining.map { .seconds(min($0, Spelling.longestDuration)) }
    snapshot.isStalled = estimate.isStalled && reading.measure.fraction != 1
    estimatedAt = now
  }

  private mutating func settleNumbers(at end: TaskNode.End) {
    snapshot.take(end.measure)
    snapshot.message = end.note
    snapshot.elapsed = .seconds(elapsed(at: end.time))
    snapshot.remaining = nil
    snapshot.isStalled = false
    let last = Self.pacing(of: end.measure)
    snapshot.rate = last.unit == paced.unit ? pace.average(reaching: last.count, at: end.time).flatMap(inOwnUnit) : nil
  }

  private mutating func updatePace(at now: Double) {
    let next = Self.pacing(of: reading.measure)
    if next.count != paced.count { lastMovedAt = now }
    // Counts in two units cannot be compared. Work that has not begun has no count to compare.
    if next.unit != paced.unit && paced.count != 0 { pace = Pace(startingAt: now, count: next.count) }
    paced = next
    pace.observe(next.count, of: next.total, at: now)
  }

  private static func pacing(of measure: Measure) -> (count: Int, total: Int?, unit: ProgressUnit) {
    guard measure.isFromChildren, let fraction = measure.fraction else {
      return (measure.count, measure.total, measure.unit)
    }
    return (Int(fraction * Double(fractionScale)), fractionScale, .fraction)
  }

  private func inOwnUnit(_ rate: Double) -> Double? {
    let measure = reading.measure
    guard measure.isFromChildren, measure.fraction != nil else { return rate }
    return measure.total.map { rate * Double($0) / Double(Self.fractionScale) }
  }

  /// From 0 to 1, or nil while the work runs.
  private func closing(_ timing: Timing, at now: Double) -> Double? {
    guard let end = reading.status.end else { return nil }
    let duration = min(timing.outro, motion.longestOutro)
    let plays = end.isAnimated && motion.isOn && elapsed(at: now) >= motion.shortestWorkForOutro
    return plays && now - end.time < duration ? ((now - end.time) / duration).clamped() : 1
  }

  private mutating func follow(_ fraction: Double?, at now: Double) {
    guard let fraction else {
      value = nil
      return
    }
    let measure = reading.measure
    let jump = reading.status.jump == handledJump ? nil : reading.status.jump
    handledJump = reading.status.jump
    let isTimed = measure.total == nil && !measure.isFromChildren
    let isDirect = !motion.isOn || reading.hasEnded || isTimed || measure.total == 0
    // The change came about since the last frame, so this frame already shows some of the way.
    let start = jump?.time ?? max(observedAt, now - FramePacer.frameInterval)
    let transition = isDirect ? .instant : jump?.transition ?? reading.node.plan.options.transition
    glide.retarget(to: fraction, at: min(start, now), using: transition, isExplicit: jump != nil)
    value = isDirect ? fraction : glide.value(at: now)
  }
}
