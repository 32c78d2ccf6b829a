/// A task's rate and time left, counting only the work of this run.
///
/// A job that resumes seldom says so: its first report is just far above zero. And a task that waited for its turn did
/// not spend that time working. So the way to the first report counts only if it is in keeping with what follows.
struct Pace {
  /// A measuring of the rate from one point on.
  private struct Run {
    let time: Double
    let done: Double
    var estimator: RateEstimator

    init(from done: Double, at time: Double) {
      self.time = time
      self.done = done
      estimator = RateEstimator(startingAt: time, count: done)
    }
  }

  /// A first report of this share of the whole, within this many seconds, is taken for earlier work at once.
  private static let leap: (share: Double, seconds: Double) = (0.1, 2)
  /// Otherwise the rate up to it must differ by this factor from the rate after it.
  private static let mismatch: Double = 8
  /// A leap whose pace, to that of the rest, turns out to be within this was work of this run, as when a buffer fills.
  private static let paceOfOwnLeap: ClosedRange<Double> = 1 / mismatch...3
  /// After a leap, this share of the work must be seen for its mean rate to be told.
  private static let leastSeen: Double = 0.001
  /// An estimate serves for this many seconds.
  private static let freshness: Double = 0.1

  private(set) var movedAt: Double = -.infinity
  private var scale: Work.Scale
  private var lastDone: Double = 0
  private var run: Run
  private var hasReport: Bool = false
  /// Where it stood before a first report that was taken for earlier work at once.
  private var beforeLeap: (time: Double, done: Double)?
  private var lacksWhole: Bool = false
  /// The measuring from the first report on, until it is known which to go by.
  private var sinceFirstReport: Run?
  private var latest: (estimate: RateEstimator.Estimate, time: Double) = (.init(), -.infinity)

  init(startingAt time: Double, in scale: Work.Scale, done: Double = 0) {
    self.scale = scale
    run = Run(from: done, at: time)
    lastDone = done
  }

  mutating func observe(_ work: Work, at now: Double) -> RateEstimator.Estimate {
    // Sums of fractions differ in their last digits with the order of adding.
    let done = abs(work.done - lastDone) > abs(lastDone) * 1e-13 ? work.done : lastDone
    let hasMoved = done != lastDone
    // Amounts on two scales cannot be compared. Work that has not begun has no amount to compare.
    if work.scale != scale && lastDone != 0 || done < run.done {
      self = Pace(startingAt: now, in: work.scale, done: done)
    }
    if hasMoved { movedAt = now }
    scale = work.scale
    lastDone = done
    let whole = work.left.map { done + $0 }
    // Work that is sized late, with none of it done, begins then. What went before tells nothing of its pace.
    if lacksWhole && whole != nil && !hasReport && done == run.done {
      run.estimator = RateEstimator(startingAt: now, count: done)
    }
    lacksWhole = whole == nil
    run.estimator.observe(done, at: now)
    sinceFirstReport?.estimator.observe(done, at: now)
    if hasReport { judgeFirstReport(at: now) } else if done > run.done { noteFirstReport(of: whole, at: now) }
    if now - latest.time >= Self.freshness || now == latest.time {
      latest = (trustedRun.estimator.estimate(total: whole, at: now), now)
    }
    return latest.estimate
  }

  /// Over all the work of this run. Nil if too little of it was seen.
  func average(reaching done: Double, in lastScale: Work.Scale, at time: Double) -> Double? {
    guard lastScale == scale || lastDone == 0, time > run.time, done >= run.done else { return nil }
    // What looked like earlier work was then all the work, seen only once.
    guard run.done == 0 || done - run.done > Self.leastSeen * done else { return nil }
    let rate = (done - run.done) / (time - run.time)
    guard let start = beforeLeap, run.time > start.time else { return rate }
    let paceOfLeap = (run.done - start.done) / (run.time - start.time) / rate
    return Self.paceOfOwnLeap.contains(paceOfLeap) ? (done - start.done) / (time - start.time) : rate
  }

  /// With no known whole, a leap cannot be told from fast work until more has been seen.
  private var trustedRun: Run { sinceFirstReport.flatMap { $0.time - run.time <= Self.leap.seconds ? $0 : nil } ?? run }

  private mutating func noteFirstReport(of whole: Double?, at now: Double) {
    let later = Run(from: lastDone, at: now)
    let isFar = whole.map { lastDone - run.done >= Self.leap.share * $0 } ?? false
    hasReport = true
    if isFar && now - run.time <= Self.leap.seconds {
      beforeLeap = (run.time, run.done)
      run = later
    } else {
      sinceFirstReport = later
    }
  }

  private mutating func judgeFirstReport(at now: Double) {
    guard let later = sinceFirstReport, let laterRate = later.estimator.estimate(total: nil, at: now).rate,
      laterRate > 0
    else { return }
    let ratio = (average(reaching: later.done, in: scale, at: later.time) ?? .infinity) / laterRate
    if ratio > Self.mismatch || ratio < 1 / Self.mismatch { run = later }
    sinceFirstReport = nil
  }
}
