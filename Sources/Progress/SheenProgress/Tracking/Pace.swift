/// A task's rate, counting only the work of this run.
///
/// A job that resumes seldom says so: its first report is just far above zero. And a task that waited for its turn did
/// not spend that time working. So the way to the first report counts only if it is in keeping with what follows.
struct Pace {
  private struct Mark {
    let time: Double
    let count: Int
  }

  /// A first report of this share of the total, within this many seconds, is taken for earlier work at once.
  private static let leap: (share: Double, seconds: Double) = (0.1, 2)
  /// Otherwise the rate up to it must differ by this factor from the rate after it.
  private static let mismatch: Double = 8

  /// Where the work of this run began.
  private var origin: Mark
  private var estimator: RateEstimator
  private var hasReport: Bool = false
  /// The measuring from the first report on, until it is known which to go by.
  private var trial: (start: Mark, estimator: RateEstimator)?

  init(startingAt time: Double, count: Int) {
    origin = Mark(time: time, count: count)
    estimator = RateEstimator(startingAt: time, count: count)
  }

  mutating func observe(_ count: Int, of total: Int?, at now: Double) {
    estimator.observe(count, at: now)
    trial?.estimator.observe(count, at: now)
    if count < origin.count { self = Pace(startingAt: now, count: count) }
    guard !hasReport else { return judgeTrial(at: now) }
    guard count > origin.count else { return }
    hasReport = true
    trial = (Mark(time: now, count: count), RateEstimator(startingAt: now, count: count))
    let isFar = total.map { Double(count) - Double(origin.count) >= Self.leap.share * Double($0) } ?? false
    if isFar && now - origin.time <= Self.leap.seconds { adoptTrial() }
  }

  /// With no total, a leap cannot be told from fast work until more has been seen.
  func estimate(total: Int?, at now: Double) -> RateEstimator.Estimate {
    guard let trial, trial.start.time - origin.time <= Self.leap.seconds else {
      return estimator.estimate(total: total, at: now)
    }
    return trial.estimator.estimate(total: total, at: now)
  }

  /// Over all the work of this run. Nil if too little of it was seen.
  func average(reaching count: Int, at time: Double) -> Double? {
    time > origin.time && count >= origin.count ? (Double(count) - Double(origin.count)) / (time - origin.time) : nil
  }

  private mutating func judgeTrial(at now: Double) {
    guard let trial, let later = trial.estimator.estimate(total: nil, at: now).rate, later > 0 else { return }
    let ratio = (average(reaching: trial.start.count, at: trial.start.time) ?? .infinity) / later
    if ratio > Self.mismatch || ratio < 1 / Self.mismatch { adoptTrial() } else { self.trial = nil }
  }

  private mutating func adoptTrial() {
    guard let trial else { return }
    origin = trial.start
    estimator = trial.estimator
    self.trial = nil
  }
}
