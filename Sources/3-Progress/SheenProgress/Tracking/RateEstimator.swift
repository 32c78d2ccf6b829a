/// Estimates the rate of work and the time left, from counts seen several times a second.
///
/// It looks only at the moments when the count changed, so silence does not drag the rate down. Work that comes in
/// bursts or slow steps is measured over whole cycles, from one pause to a later one. Flowing work is measured over
/// the last minute, or since its speed last clearly changed.
package struct RateEstimator {
  package struct Estimate {
    package var rate: Double?
    package var remaining: Double?
    package var isStalled: Bool = false
  }

  private struct Sample {
    let time: Double
    let count: Double
  }

  /// Silence for longer than this is a pause.
  private static let pauseLength: Double = 0.75
  private static let historyLimit: Int = 60

  private var lastChange: Sample
  /// About one a second, since the last pause.
  private var flow: [Sample]
  private var pauses: [(start: Sample, length: Double)] = []
  /// What to go by just after a pause, until the flow has been seen for a moment.
  private var earlierRate: Double?

  package init(startingAt time: Double, count: Int = 0) {
    lastChange = Sample(time: time, count: Double(count))
    flow = [lastChange]
  }

  package mutating func observe(_ count: Int, at time: Double) {
    let sample = Sample(time: time, count: Double(count))
    guard sample.count != lastChange.count else { return }
    guard sample.count > lastChange.count else {
      self = RateEstimator(startingAt: time, count: count)
      return
    }
    if time - lastChange.time > Self.pauseLength {
      pauses = pauses.suffix(Self.historyLimit) + [(lastChange, time - lastChange.time)]
      earlierRate = flowRate
      flow = [sample]
    } else if time - flow[flow.count - 1].time >= 1 {
      flow = flow.suffix(Self.historyLimit) + [sample]
    }
    lastChange = sample
    // Work that has flowed for far longer than it ever did between pauses has left that rhythm behind.
    if let latest = pauses.last {
      let longestBurst =
        zip(pauses, pauses.dropFirst()).map { $1.start.time - $0.start.time - $0.length }.max() ?? 0
      let flowing = time - latest.start.time - latest.length
      if flowing > max(2 * longestBurst + 2, pauses.count == 1 ? min(latest.length, 10) + 5 : 0) { pauses = [] }
    }
  }

  package func estimate(total: Int?, at now: Double) -> Estimate {
    let silence = now - lastChange.time
    let longestPause = pauses.suffix(16).map(\.length).max() ?? 0
    guard lastChange.count > 0 else { return Estimate() }
    guard silence <= max(5, 2.5 * longestPause) else { return Estimate(rate: 0, isStalled: true) }
    let left = total.map { Double($0) - lastChange.count }.flatMap { $0 >= 0 ? $0 : nil }
    let cycleEnds = pauses.map(\.start) + (silence > Self.pauseLength ? [lastChange] : [])
    guard let anchor = cycleEnds.last, let rate = Self.cycleRate(cycleEnds) else {
      guard let rate = flowRate else { return Estimate() }
      return Estimate(rate: rate, remaining: left.map { max(0, $0 / rate - min(silence, 1 / rate)) })
    }
    // Counts down from the last cycle's end, but waits if the next is overdue.
    let ahead = (lastChange.count - anchor.count) / rate
    let credit = min(now - anchor.time, max(ahead, Self.usualCredit(pauses.suffix(16).map(\.length))))
    return Estimate(rate: rate, remaining: left.map { max(0, $0 / rate + ahead - credit) })
  }

  /// How far into a pause to keep counting down: all of a regular one, but none of one that comes at random,
  /// where having waited brings the next step no nearer.
  private static func usualCredit(_ lengths: [Double]) -> Double { lengths.min() ?? 0 }

  private var flowRate: Double? {
    let samples: [Sample] = flow.dropLast(flow.count > 1 ? 1 : 0) + [lastChange]
    guard lastChange.time - samples[0].time >= 0.25 else { return earlierRate }
    return Self.rate(sinceLastChangeIn: Self.steps(samples)) { $0.count / $0.time }
  }

  private static func cycleRate(_ ends: [Sample]) -> Double? {
    let cycles = steps(ends)
    guard !cycles.isEmpty else { return nil }
    // One real stall among the usual pauses says nothing about the future.
    let usualPace = cycles.map { $0.time / $0.count }.sorted()[cycles.count / 2]
    return rate(sinceLastChangeIn: cycles.filter { $0.time / $0.count <= 8 * usualPace }) { $0.time / $0.count }
  }

  private static func steps(_ samples: [Sample]) -> [Sample] {
    zip(samples, samples.dropFirst()).map { Sample(time: $1.time - $0.time, count: $1.count - $0.count) }.filter {
      $0.time > 0 && $0.count > 0
    }
  }

  /// The mean rate over the steps, or over only the later ones if a t-test finds that `measure` has shifted.
  private static func rate(sinceLastChangeIn steps: [Sample], measure: (Sample) -> Double) -> Double? {
    guard !steps.isEmpty else { return nil }
    let values = steps.map(measure)
    let count = Double(values.count)
    let sum = values.reduce(0, +)
    let scatter = values.reduce(0) { $0 + ($1 - sum / count) * ($1 - sum / count) }
    var best: (start: Int, explained: Double) = (0, 0)
    var earlySum = 0.0
    for start in stride(from: 1, through: values.count - 3, by: 1) {
      earlySum += values[start - 1]
      let early = Double(start)
      let late = count - Double(start)
      let shift = earlySum / early - (sum - earlySum) / late
      let explained = shift * shift * early * late / count
      if explained > best.explained && abs(shift) > 0.1 * sum / count { best = (start, explained) }
    }
    let isShifted = best.explained * (count - 2) > 25 * (scatter - best.explained)
    let recent = steps[(isShifted ? best.start : 0)...]
    return recent.reduce(0) { $0 + $1.count } / recent.reduce(0) { $0 + $1.time }
  }
}
