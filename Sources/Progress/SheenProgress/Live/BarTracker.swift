import SheenColumns
import SheenKit
import SheenTasks
import SheenTerminal

/// Follows one task from frame to frame: the numbers that are shown of it, and the moment that its style draws.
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

  let look: BarLook
  /// As it stands, without its children.
  private(set) var task: ProgressSnapshot
  /// The same with numbers that change slowly enough to be read.
  private(set) var shown: ProgressSnapshot
  private let motion: Motion
  private var glide: Glide
  private var handledJump: Jump?
  /// What the picture shows.
  private var value: Double?
  private var countedAt: Double = -.infinity
  private var estimatedAt: Double = -.infinity
  private var observedAt: Double = -.infinity

  init(_ first: ProgressSnapshot, motion: Motion) {
    look = first.look
    task = first.alone
    shown = task
    self.motion = motion
    glide = Glide(restingAt: ProgressFigure(count: first.details.startCount, total: first.total).fraction ?? 0)
  }

  /// Whether it has succeeded, and leaves a line with no bar. Nothing then waits for a closing animation.
  var isFolded: Bool {
    task.details.foldsWhenDone && task.parent == nil && task.state == .done && task.remark.isEmpty
      && look.template.isStandard
  }

  mutating func observe(_ next: ProgressSnapshot, at now: Double) {
    task = next.alone
    updateNumbers(at: now)
    follow(task.fraction, at: now)
    observedAt = now
  }

  /// Whether the closing animation is over.
  func isSettled(_ timing: Timing, at now: Double) -> Bool { closing(timing, at: now) == 1 }

  /// The frame to draw, but for its size.
  func moment(_ timing: Timing, at now: Double) -> Frame {
    var frame = Frame(size: Size(0, 0), value: value, leaves: task.leaves)
    frame.label = shown.label.unstyled.harmless
    frame.statedPercent = shown.percent
    frame.count = shown.unit == .fraction ? nil : shown.count
    frame.total = shown.unit == .fraction ? nil : shown.total
    frame.time = motion.isOn && task.state != .waiting ? task.elapsed.seconds : timing.intro
    guard let closing = closing(timing, at: now) else { return frame }
    frame.outcome = task.state == .failed ? .failed : .finished
    frame.timeSinceOutcome = closing < 1 ? closing * timing.outro : timing.settled
    frame.time = (closing == 1 ? max(frame.time, timing.intro) : frame.time) + frame.timeSinceOutcome
    // A style fills a bar whose value is unknown when it closes, which would claim too much.
    frame.value = value ?? (task.count > task.total ?? .max ? 1 : 0)
    return frame
  }

  private mutating func updateNumbers(at now: Double) {
    let earlier = shown
    let hasNewState = task.state != earlier.state || task.hasEnded
    shown.label = task.label
    if hasNewState || now - countedAt >= motion.numberInterval ?? Self.countInterval {
      shown = task
      countedAt = now
    }
    let isEstimateDue = hasNewState || now - estimatedAt >= motion.numberInterval ?? Self.estimateInterval
    let estimated = isEstimateDue ? task : earlier
    shown.rate = estimated.rate
    shown.remaining = estimated.remaining
    shown.isStalled = estimated.isStalled
    if isEstimateDue { estimatedAt = now }
  }

  /// From 0 to 1, or nil while the work runs.
  private func closing(_ timing: Timing, at now: Double) -> Double? {
    guard let end = task.details.endedAt else { return nil }
    let duration = min(timing.outro, motion.longestOutro)
    let plays =
      task.details.playsOutro && !isFolded && motion.isOn && task.elapsed.seconds >= motion.shortestWorkForOutro
    return plays && now - end < duration ? ((now - end) / duration).clamped() : 1
  }

  private mutating func follow(_ fraction: Double?, at now: Double) {
    guard let fraction else {
      value = nil
      return
    }
    let latest = task.details.jump.flatMap { $0 as? Jump }
    let jump = latest == handledJump ? nil : latest
    handledJump = latest
    let isDirect = !motion.isOn || task.hasEnded || task.source == .expected || task.total == 0
    // The change came about since the last frame, so this frame already shows some of the way.
    let start = jump?.time ?? max(observedAt, task.details.startedAt ?? now, now - FramePacer.frameInterval)
    let transition = isDirect ? .instant : jump?.transition ?? look.options.transition
    glide.retarget(to: fraction, at: min(start, now), using: transition, isExplicit: jump != nil)
    value = isDirect ? fraction : glide.value(at: now)
  }
}
