import SheenKit

/// Judges whether a job is still the work that an earlier run was. It is told the place that fits best.
struct Fit {
  enum Doubt: String {
    case standing = "it stood still for long"
    case awayFromStage = "it was far from where its step put it"
  }

  /// Even a curve that cannot tell the place counts this much toward telling that the work is another.
  private static let leastWeightOfCurve: Double = 0.2
  /// The misfit is a mean over this much weight at least, so that one such curve alone cannot tell it.
  private static let leastSumOfWeights: Double = 1.4
  /// Amounts below this share of their scale are too small to be told apart by their ratio.
  private static let leastCompared: Double = 0.25
  private static let worstMisfit: Double = 0.42
  /// The misfit is averaged over this share of the earlier run.
  private static let memory: Double = 0.15
  /// A job that does this share of the earlier run's work, and does not get this much further, is at other work.
  private static let leastHeadway: (position: Double, work: Double) = (0.02, 0.22)
  /// One that gets no further in this share of the time that it should take in all is late, or has left something out.
  private static let longestHold: Double = 0.25
  /// One whose work puts it this far from where its running step or its lines do has more or less to do than before.
  private static let mostGap: Double = 0.15
  /// In units of their noise. Where no lines came for long, a few more would otherwise be far ahead.
  private static let slackOfLines: Double = 1.5
  private static let end: Double = 0.98
  /// How long a job may stay at the end, as a share of its time so far and in seconds.
  private static let grace: (share: Double, seconds: ClosedRange<Double>) = (0.07, 0.3...10)

  /// From 0 to 1: how far the amounts have lately been from the curves.
  private(set) var misfit: Double = 0
  /// Whether the job has turned out to be other work. That is for good.
  private(set) var isLost: Bool = false
  /// Why its place is not to be believed for now.
  private(set) var doubt: Doubt?
  /// Where and when it last got further, and what it had done then.
  private var headway: (position: Double, time: Double, work: WorkDone) = (0, 0, WorkDone())
  private var endedAt: Double?
  /// Of the earlier run, in seconds.
  private let duration: Double

  init(toRunLasting duration: Double) { self.duration = duration }

  /// Returns whether the job has got further.
  mutating func noteHeadway(to position: Double, by work: WorkDone, at now: Double) -> Bool {
    guard position - headway.position >= Self.leastHeadway.position else { return false }
    headway = (position, now, work)
    return true
  }

  /// `step` is the share of the earlier run's time since the last call, and `length` the seconds that the job should take.
  mutating func judge(
    _ moment: RunFollower.Moment, at position: Double, on guides: [Guide], over step: Double, length: Double
  ) {
    let (work, now) = (moment.work, moment.time)
    misfit += (Self.distance(of: work, at: position, from: guides) - misfit) * min(1, step / Self.memory)
    if position >= Self.end { endedAt = endedAt ?? now }
    let hasOverstayed = now - (endedAt ?? now) > (Self.grace.share * now).clamped(to: Self.grace.seconds)
    let isStuck = guides.contains { !$0.signal.isStage && workInVain(work, by: $0) > Self.leastHeadway.work }
    let stages = guides.filter { $0.signal.isStage && $0.applies(to: work) }
    let hasStoodLong = now - headway.time > Self.longestHold * length
    let isAwayFromStage = stages.contains { Self.isAway(work, by: $0, from: position, slack: 0) }
    // A step whose slow items come elsewhere than before holds the job at a place that it has left.
    let isMisled = hasStoodLong && moment.isWaiting && !stages.isEmpty
    isLost =
      misfit > Self.worstMisfit || isStuck || isMisled || hasOverstayed
      || guides.contains { $0.isOutgrown(by: work) || hasOtherItems(moment, by: $0, at: position) }
    doubt = hasStoodLong ? .standing : isAwayFromStage ? .awayFromStage : nil
  }

  private static func isAway(_ work: WorkDone, by guide: Guide, from place: Double, slack: Double) -> Bool {
    guide.error(of: work, at: max(0, place - mostGap)) < -slack || guide.error(of: work, at: place + mostGap) > slack
  }

  /// Whether each of its lines stands for more or less work than before, as it does in a loop over larger or smaller files.
  /// Lines that keep to the clock tell nothing of that.
  private func hasOtherItems(_ moment: RunFollower.Moment, by guide: Guide, at position: Double) -> Bool {
    let (work, clock) = (moment.work, moment.time / duration)
    guard case .lines = guide.signal, guide.tellsPace, guide.applies(to: work) else { return false }
    let byClock = guide.curve.amount(at: clock) * max(1, clock)
    let keepsToClock = abs(work[guide.signal] - byClock) <= Self.mostGap * guide.scale * max(1, clock)
    return !keepsToClock && Self.isAway(work, by: guide, from: position, slack: Self.slackOfLines)
  }

  /// As a share of the run's: what it has done since it last got further, but for a burst that the run had there too.
  private func workInVain(_ work: WorkDone, by guide: Guide) -> Double {
    let usual = guide.curve.gain(over: headway.position..<headway.position + Self.leastHeadway.position + Curve.step)
    return guide.weight * (work[guide.signal] - headway.work[guide.signal] - usual) / guide.scale
  }

  /// The root of the mean square of the amounts' relative differences from the curves.
  private static func distance(of work: WorkDone, at position: Double, from guides: [Guide]) -> Double {
    var (squares, weights) = (0.0, 0.0)
    for guide in guides where !guide.signal.isStage && guide.applies(to: work) {
      let (actual, expected) = (work[guide.signal], guide.expectation(for: work, at: position))
      let difference = (actual - expected) / max(actual, expected, leastCompared * guide.scale)
      let weight = max(guide.weight, leastWeightOfCurve)
      squares += weight * difference * difference
      weights += weight
    }
    return (squares / max(weights, leastSumOfWeights)).squareRoot()
  }
}
