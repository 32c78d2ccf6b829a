/// What shows a job to be other than an earlier run, apart from the course of its work.
enum Difference: String {
  case inputs = "its earlier runs were not used, as an input has changed"
  case outputs = "its earlier runs were not used, as more or less of what it makes was already there"
  case build = "its earlier runs were not used, as it may have had more or less to rebuild"
  case total = "a step, or what it announced, had another total than in its earlier runs"
  case parts = "its lines showed that it had other parts than its earlier runs, or far quicker ones"
  case steps = "it had more steps than its earlier runs"
  case skips = "it skipped other things than its earlier runs did"

  /// A total that came later than this in the run told of its results, and not of its work.
  private static let latestAnnouncement: Double = 0.75
  /// Other skips matter once the job has gained or lost this share of the run's time.
  private static let mostGainBySkips: Double = 0.08
  /// Steps that are seen for this many seconds are never missed.
  private static let plainStep: Double = 0.5

  /// From its output and its steps.
  init?(of work: WorkDone, at now: Double, from run: RunRecord) {
    if !Self.totals(of: work, in: run).allSatisfy(RunRecord.areAlike) {
      self = .total
    } else if work.stages.contains(where: { Self.hasMoreSteps(work, like: $0, than: run) }) {
      self = .steps
    } else if work.amounts.keys.contains(where: { Self.hasOtherSkips(work, among: $0, at: now, than: run) }) {
      self = .skips
    } else {
      return nil
    }
  }

  /// Those that both the job and the run have announced.
  static func totals(of work: WorkDone, in run: RunRecord) -> [(now: Double, then: Double)] {
    work.amounts.filter(\.key.isAnnounced).compactMap { signal, amount in
      let curve = Curve(signal, of: run)
      return curve.amount(at: latestAnnouncement) > 0 ? (amount, curve.total.rounded()) : nil
    }
  }

  private static func hasMoreSteps(_ work: WorkDone, like first: Stage, than run: RunRecord) -> Bool {
    let (now, then) = (1 + work[.sequels(first.name)], 1 + Curve(.sequels(first.name), of: run).total)
    return now > then * (1 + Guide.mostGrowth)
      && run.curves.keys.contains {
        $0.stage?.isLike(first) == true && Curve($0, of: run).span.length * run.duration >= plainStep
      }
  }

  /// What is skipped prints as much as what is done, and takes no time. So it would pass for a change of pace.
  private static func hasOtherSkips(
    _ work: WorkDone, among signal: WorkDone.Signal, at now: Double, than run: RunRecord
  ) -> Bool {
    guard case .lines = signal, run.curves[signal] != nil else { return false }
    let (places, skips) = (Curve(signal, of: run).places(around: work[signal]), Curve(.skips, of: run))
    let usual = skips.amount(at: places.lowerBound).rounded(.down)...skips.amount(at: places.upperBound).rounded(.up)
    let onTime = places.lowerBound - mostGainBySkips...places.upperBound + mostGainBySkips
    return !usual.contains(work[.skips]) && !onTime.contains(now / run.duration)
  }
}
