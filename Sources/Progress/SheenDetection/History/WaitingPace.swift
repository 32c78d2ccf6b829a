/// Learns how fast a job gets through the places where an earlier run waited, which nothing but the clock can tell.
///
/// Places and times are shares of the earlier run's time, so a pace of 1 is that run's.
struct WaitingPace {
  /// That waits take as long as before counts for as much as this share of a run.
  private static let trustInClock: Double = 0.05
  /// Past waits tell of those ahead only if they add up to this many times the longest one ahead, and none counts for more
  /// than that one. So one that was slow by chance changes nothing, and nor do a few short ones before a long one.
  private static let leastEvidence: Double = 1.2

  /// The earlier run's waits that the job has not come through, in order.
  private var ahead: ArraySlice<Range<Double>>
  /// When it came to the first of those.
  private var enteredAt: Double?
  private var past: [(pace: Double, length: Double)] = []
  /// The sums of its headway and its time while it moved at the pace of a server or a disk.
  private var leaning: (headway: Double, time: Double) = (trustInClock, trustInClock)

  init(of waits: [Range<Double>]) { ahead = waits[...] }

  /// That of most of its waiting so far. Before there is enough of that, what has held the job back while it moved is
  /// likely to be what it waits for.
  var expected: Double {
    let presumed = min(1, leaning.headway / leaning.time)
    guard let longest = ahead.map(\.length).max() else { return presumed }
    let evidence = past.map { (pace: $0.pace, weight: min($0.length, longest)) }
    let votes = (evidence + [(presumed, Self.leastEvidence * longest)]).sorted(by: <)
    var rest = votes.reduce(0) { $0 + $1.weight } / 2
    let median = votes.first {
      rest -= $0.weight
      return rest <= 0
    }
    return median?.pace ?? presumed
  }

  mutating func noteLeaning(headway: Double, over time: Double) {
    leaning = (leaning.headway + headway, leaning.time + time)
  }

  /// A wait lasts until the job does something, though its place has come to the wait's end.
  mutating func note(position: Double, at time: Double, isWaiting: Bool) {
    while let wait = ahead.first, position >= wait.lowerBound {
      let start = enteredAt ?? time
      enteredAt = start
      let isAtNext = ahead.dropFirst().first.map { position >= $0.lowerBound } == true
      guard position >= wait.upperBound && !isWaiting || isAtNext else { return }
      // The earlier wait's length is known only to within a point of its curves.
      let isAsBefore = abs(time - start - wait.length) <= Curve.step
      if time > start { past.append((isAsBefore ? 1 : wait.length / (time - start), wait.length)) }
      enteredAt = nil
      ahead.removeFirst()
    }
  }
}
