import SheenGauge
import SheenTasks

/// Predicts a job's progress from those of its earlier runs that it is like. It is told the time and the work done.
package struct Predictor {
  /// A run whose misfit is within this of the best is as likely to be the same work.
  private static let tie: Double = 0.08
  /// Runs that put the job further apart than this tell of different work.
  private static let agreement: Double = 0.15
  /// Runs that also differ by this factor tell of work of another size, and not only of a slow day.
  private static let otherSize: Double = 1.5
  private static let mostFraction: Double = 0.99
  /// As a share of the time that has gone.
  private static let leastLeft: Double = 1 - mostFraction
  /// A stage that was ever further than this from the share of the time that had gone told less than a prediction.
  private static let mostStray: Double = 0.15
  /// The pace has changed unevenly when a place comes this much earlier or later in the run than before.
  private static let mostShift: Double = 0.1
  /// To lose the figure only for the last of these seconds is not to be unlike a run.
  private static let leastLapse: Double = 1

  /// Whether only some of the work has turned out slower or quicker than before, so that its rate tells little.
  private(set) var hasSeenUnevenChange: Bool = false
  /// Whether there has been no figure for a time, because runs that fitted equally well disagreed.
  private var wasUndecided: Bool = false
  /// The first doubt of the job's place that has left it without a figure.
  private var doubt: Fit.Doubt?
  /// Whether it has ever been without a figure, and the latest run no guide.
  private var hasLapsed: Bool = false
  /// What it has been told so far.
  package private(set) var past: RunRecorder = .init()
  /// Of the latest run.
  private let unevenStages: [Stage]
  /// Oldest first.
  private var followers: [RunFollower]
  /// The latest figure, and its time left. Nil while there is none.
  private var belief: (fraction: Double, forecast: TaskDetails.Forecast)?
  /// When it last had a figure.
  private var believedAt: Double = 0
  /// The job's last measured figure.
  private var measured: Double = 0
  private var awaitsInputs: Bool

  /// `runs` are oldest first. One that `awaitsInputs` only records until it has been given them.
  package init(_ runs: [RunRecord], awaitsInputs: Bool = false) {
    self.awaitsInputs = awaitsInputs
    followers = runs.map(RunFollower.init)
    unevenStages = runs.suffix(1).flatMap { run in
      run.curves.keys.compactMap(\.stage).filter {
        Curve(.stage($0), of: run).stray(over: 0..<1) { $0 } > Self.mostStray
      }
    }
  }

  /// Whether it knows better than that stage, which in the latest run began late, ended early or went by fits and starts.
  /// Once it has lapsed, it does not.
  func outdoes(_ stage: Stage) -> Bool { !hasLapsed && unevenStages.contains(where: stage.isLike) }

  /// What came of the earlier runs, in words. Nil if there were none.
  package var verdict: String? {
    if followers.isEmpty { return nil }
    let differences = followers.compactMap(\.difference)
    if differences.count == followers.count && !awaitsInputs {
      let changed = followers.last?.changes.map(\.word).min()
      return differences.last.map { $0.rawValue + (changed.map { ": " + $0 } ?? "") }
    }
    if past.time - believedAt > Self.leastLapse && followers.allSatisfy({ $0.fit.isLost || $0.difference != nil }) {
      return "it was unlike its earlier runs"
    }
    let count = "it had \(followers.count) earlier run\(followers.count == 1 ? "" : "s")"
    return count + (wasUndecided ? ", which for a time disagreed on how far it had come" : "")
      + (doubt.map { ", and for a time " + $0.rawValue } ?? "")
  }

  /// In seconds, by the calendar.
  package var endOfLastRun: Double? { followers.last?.run.endedAt }

  /// Whether a run would become a guide if the job went on to remove what is built, or to make it anew.
  package var awaitsCleanBuild: Bool {
    followers.contains { $0.difference == .build && $0.run.build?.wasWhole == true && !$0.fit.isLost }
  }

  /// Only the first call counts.
  package mutating func compare(_ inputs: Inputs, outputs: Outputs? = nil) {
    guard awaitsInputs else { return }
    awaitsInputs = false
    for (index, changes) in inputs.changes(since: followers).enumerated() { followers[index].changes = changes }
    for (index, growth) in (outputs?.growths(since: followers.map(\.run)) ?? []).enumerated() {
      followers[index].growthOfOutputs = growth
    }
  }

  /// A run that built something is no guide until this has been called, and a guide for good once it has been found one.
  package mutating func compare(_ listing: ProjectListing) {
    guard let latest = followers.map(\.run).last(where: { $0.build != nil }), let lastBuild = latest.build else {
      return
    }
    let kinds = Set(followers.compactMap(\.run.build?.kind))
    let stocks = Dictionary(
      uniqueKeysWithValues: kinds.map { ($0, listing.stock(ofKind: $0, afterRunAt: endOfLastRun)) })
    let secondsDue = stocks[lastBuild.kind].map { lastBuild.shareDue(with: $0) * latest.duration } ?? 0
    for (index, follower) in followers.enumerated() {
      if let build = follower.run.build, let stock = stocks[build.kind] {
        followers[index].hasSameBuild = follower.hasSameBuild || build.isDueAgain(with: stock)
      } else {
        followers[index].hasSameBuild = secondsDue <= Guide.mostGrowth * follower.run.duration
      }
    }
  }

  /// `headings` are all that the job has printed so far.
  package mutating func note(_ work: WorkDone, headings: [Heading] = [], at now: Double) {
    past.note(work, headings: headings, at: now)
    guard !awaitsInputs else { return }
    for index in followers.indices {
      followers[index].compareSizes(of: work, past: past)
      followers[index].note(work, at: now)
      followers[index].follow(headings, at: now)
    }
    let fitting = fitting
    let chosen = Self.agreed(among: fitting, needsAll: wasUndecided)
    guard !chosen.isEmpty else {
      belief = nil
      // A build may yet turn out to be the same.
      hasLapsed = hasLapsed || followers.last?.isBelieved != true && followers.last?.difference != .build
      if fitting.isEmpty { doubt = doubt ?? followers.last { !$0.fit.isLost && $0.difference == nil }?.fit.doubt }
      wasUndecided = wasUndecided || !fitting.isEmpty
      return
    }
    believedAt = now
    if chosen.allSatisfy({ abs($0.fraction - $0.position) > Self.mostShift }) { hasSeenUnevenChange = true }
    let fraction = min(Self.mostFraction, Self.median(of: chosen.map(\.fraction)))
    // It goes back only when the job has turned out to be like another run, or its rest far slower.
    let floor = belief.flatMap { $0.fraction - fraction < Self.agreement ? $0.fraction : nil } ?? 0
    belief = (max(fraction, floor), Self.forecast(from: chosen, at: now))
  }

  /// Early on, a short run and a long one agree that little is done, and not on what is left.
  private static func forecast(from runs: [RunFollower], at now: Double) -> TaskDetails.Forecast {
    let left = median(of: runs.map(\.secondsLeft))
    let isAgreed = runs.count { RunRecord.areAlike(now + $0.secondsLeft, now + left) } * 2 > runs.count
    return isAgreed ? .given(seconds: max(leastLeft * now, left)) : .withheld
  }

  /// Among three or more, one run on a slow day does not move it.
  private static func median(of values: [Double]) -> Double {
    let sorted = values.sorted()
    return (sorted[(sorted.count - 1) / 2] + sorted[sorted.count / 2]) / 2
  }

  /// Keeps the figure from stepping back a little, if it comes to follow a measured one.
  mutating func carryOn(from share: Double) { measured = share }

  package var estimate: Estimate? {
    guard let (fraction, forecast) = belief else { return nil }
    let shown = measured - fraction < Self.agreement ? max(measured, fraction) : fraction
    var estimate = Estimate(.history, ProgressFigure(unit: .fraction, fraction: shown))
    estimate.forecast = forecast
    return estimate
  }

  private var fitting: [RunFollower] {
    let believed = followers.filter(\.isBelieved)
    // One test more may take as long as all the others.
    let following = believed.allSatisfy(\.hasNewTotal) ? believed : believed.filter { !$0.hasNewTotal }
    let best = following.map(\.fit.misfit).min() ?? 0
    return following.filter { $0.fit.misfit <= best + Self.tie }
  }

  /// The runs that agree with the newest, if they outvote the rest. The newest is never outvoted, as what was new in it may stay.
  ///
  /// A majority outvotes a run that did the same work at another pace. Two also outvote a run of other work, unless the job
  /// may as well be of that one's size. With `needsAll` they do not, so that a figure does not come and go.
  private static func agreed(among fitting: [RunFollower], needsAll: Bool) -> [RunFollower] {
    guard let newest = fitting.last?.fraction else { return [] }
    func agrees(_ run: RunFollower) -> Bool { abs(run.fraction - newest) < agreement }
    let agreeing = fitting.filter(agrees)
    func isOutvoted(_ run: RunFollower) -> Bool {
      let isOddDay = agreeing.count { $0.guides.didSameWork(as: run.guides) } * 2 > fitting.count
      let isOfLikeSize = max(run.fraction, newest) < otherSize * min(run.fraction, newest)
      return isOddDay || agreeing.count > 1 && isOfLikeSize && !needsAll
    }
    return fitting.allSatisfy { agrees($0) || isOutvoted($0) } ? agreeing : []
  }
}
