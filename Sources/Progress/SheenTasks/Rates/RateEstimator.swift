/// Estimates the rate of work and the time left, from counts seen several times a second.
///
/// It looks only at the moments when the count changed, so silence does not drag the rate down. Work that comes in
/// bursts or slow steps is measured over whole cycles, from one pause to a later one. Flowing work is measured over
/// the last minute, or since its speed last clearly changed.
package struct RateEstimator: Sendable {
  package struct Estimate: Sendable {
    package var rate: Double?
    package var remaining: Double?
    package var isStalled: Bool = false
  }

  /// A count at a time, or the difference between two.
  private struct Sample {
    let time: Double
    let count: Double
  }

  private struct Pause {
    let start: Sample
    let length: Double

    var end: Double { start.time + length }
  }

  /// Silence for longer than this is a pause.
  private static let pauseLength: Double = 0.75
  private static let historyLimit: Int = 60
  /// How many of the last pauses tell what is usual.
  private static let recentPauses: Int = 16
  /// A stall is a silence of at least this many seconds, and this many times the longest recent pause.
  private static let stall: (seconds: Double, factor: Double) = (5, 2.5)
  /// Flow that has been seen for less than this gives no rate.
  private static let shortestFlow: Double = 0.25

  private var lastChange: Sample
  private var hasMoved: Bool = false
  /// About one a second, since the last pause.
  private var flow: [Sample]
  private var pauses: [Pause] = []
  /// What to go by just after a pause, until the flow has been seen for a moment.
  private var earlierRate: Double?

  package init(startingAt time: Double, count: Double = 0) {
    lastChange = Sample(time: time, count: count)
    flow = [lastChange]
  }

  package mutating func observe(_ count: Double, at time: Double) {
    let sample = Sample(time: time, count: count)
    guard sample.count != lastChange.count else { return }
    guard sample.count > lastChange.count else {
      self = RateEstimator(startingAt: time, count: count)
      return
    }
    if time - lastChange.time > Self.pauseLength {
      pauses = pauses.suffix(Self.historyLimit) + [Pause(start: lastChange, length: time - lastChange.time)]
      earlierRate = flowRate
      flow = [sample]
    } else if time - flow[flow.count - 1].time >= 1 {
      flow = flow.suffix(Self.historyLimit) + [sample]
    }
    lastChange = sample
    hasMoved = true
    if hasLeftItsRhythm(at: time) { pauses = [] }
  }

  package func estimate(total: Double?, at now: Double) -> Estimate {
    guard hasMoved else { return Estimate() }
    let silence = now - lastChange.time
    let usualPauses = pauses.suffix(Self.recentPauses).map(\.length)
    guard silence <= max(Self.stall.seconds, Self.stall.factor * (usualPauses.max() ?? 0)) else {
      return Estimate(rate: 0, isStalled: true)
    }
    let left = total.map { $0 - lastChange.count }.flatMap { $0 >= 0 ? $0 : nil }
    let cycleEnds = pauses.map(\.start) + (silence > Self.pauseLength ? [lastChange] : [])
    guard let anchor = cycleEnds.last, let rate = Self.cycleRate(cycleEnds) else {
      guard let rate = flowRate else { return Estimate() }
      return Self.estimate(rate: rate, left: left, credit: min(silence, 1 / rate), silence: silence)
    }
    // It counts down from the last cycle's end through all of a regular pause, but waits if the next step is overdue.
    // Where pauses come at random, having waited brings the next step no nearer, and the shortest is then near zero.
    let ahead = (lastChange.count - anchor.count) / rate
    let credit = min(now - anchor.time, max(ahead, usualPauses.min() ?? 0))
    return Self.estimate(rate: rate, left: left, credit: credit - ahead, silence: silence)
  }

  /// `credit` is the seconds that have gone into what is left. Work that should be over by now has no time left to tell.
  private static func estimate(rate: Double, left: Double?, credit: Double, silence: Double) -> Estimate {
    guard let left, left == 0 || silence <= left / rate + pauseLength else { return Estimate(rate: rate) }
    return Estimate(rate: rate, remaining: max(0, left / rate - credit))
  }

  /// Whether the work has now flowed for far longer than it ever did between pauses.
  private func hasLeftItsRhythm(at time: Double) -> Bool {
    guard let latest = pauses.last else { return false }
    let longestBurst = zip(pauses, pauses.dropFirst()).map { $1.start.time - $0.end }.max() ?? 0
    // One pause shows no rhythm yet, so a second is given some time to come.
    let waitForSecond = pauses.count == 1 ? min(latest.length, 10) + 5 : 0
    return time - latest.end > max(2 * longestBurst + 2, waitForSecond)
  }

  private var flowRate: Double? {
    let samples = Array(flow.dropLast(flow.count > 1 ? 1 : 0)) + [lastChange]
    guard lastChange.time - samples[0].time >= Self.shortestFlow else { return earlierRate }
    return Self.rate(sinceLastShiftIn: Self.steps(samples)) { $0.count / $0.time }
  }

  private static func cycleRate(_ ends: [Sample]) -> Double? {
    let cycles = steps(ends)
    guard !cycles.isEmpty else { return nil }
    // One real stall among the usual pauses says nothing about the future.
    let stallFactor = 8.0
    let usualPace = cycles.map { $0.time / $0.count }.sorted()[cycles.count / 2]
    return rate(sinceLastShiftIn: cycles.filter { $0.time / $0.count <= stallFactor * usualPace }) {
      $0.time / $0.count
    }
  }

  private static func steps(_ samples: [Sample]) -> [Sample] {
    zip(samples, samples.dropFirst()).map { Sample(time: $1.time - $0.time, count: $1.count - $0.count) }
      .filter { $0.time > 0 && $0.count > 0 }
  }

  /// The mean rate over the steps, or over only the later ones if `measure` has shifted.
  private static func rate(sinceLastShiftIn steps: [Sample], measure: (Sample) -> Double) -> Double? {
    guard !steps.isEmpty else { return nil }
    let recent = steps[(shift(in: steps.map(measure)) ?? 0)...]
    return recent.reduce(0) { $0 + $1.count } / recent.reduce(0) { $0 + $1.time }
  }

  /// Where the values' mean changes, if a t-test finds that it does.
  private static func shift(in values: [Double]) -> Int? {
    let fewestAfter = 3
    let leastShareOfMean = 0.1
    let leastT = 5.0
    let count = Double(values.count)
    let sum = values.reduce(0, +)
    let mean = sum / count
    let scatter = values.reduce(0) { $0 + ($1 - mean) * ($1 - mean) }
    var best = (start: 0, explained: 0.0)
    var earlySum = 0.0
    for start in stride(from: 1, through: values.count - fewestAfter, by: 1) {
      earlySum += values[start - 1]
      let early = Double(start)
      let late = count - early
      let shift = earlySum / early - (sum - earlySum) / late
      let explained = shift * shift * early * late / count
      if explained > best.explained && abs(shift) > leastShareOfMean * mean { best = (start, explained) }
    }
    return best.explained * (count - 2) > leastT * leastT * (scatter - best.explained) ? best.start : nil
  }
}
