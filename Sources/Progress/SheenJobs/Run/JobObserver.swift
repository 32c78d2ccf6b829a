import SheenDetection
import SheenGauge
import SheenSystem

/// Watches a running command, and tells its gauge what can be made out. It does its work on a thread of its own, so
/// those that carry the command's output never wait for it.
final class JobObserver: Sendable {
  /// What has come from the command's streams since the last turn.
  private struct Inbox {
    var estimates: [Estimate] = []
    var text: [UInt8] = []
    var lineCount: Int = 0
  }

  /// The seconds between turns, and between those of a job that has long shown nothing.
  private static let interval: (usual: Double, idle: Double) = (0.1, 0.3)
  private static let turnsUntilIdle: Int = 30
  /// Only the latest progress counts, so of a flood only the end is kept.
  private static let mostUnread: (text: Int, estimates: Int) = (16 << 10, 1000)
  /// A shorter run teaches nothing.
  private static let shortestRun: Double = 1
  /// The seconds that the command's end waits for this, in case a disk hangs.
  private static let patience: Double = 0.5

  let gauge: Gauge
  private let brief: JobDetector.Brief
  private let memory: JobMemory?
  private let inbox: Monitor<Inbox?> = .init(nil)
  /// Nil until the command's output has ended.
  private let hasSucceeded: Monitor<Bool?> = .init(nil)
  private let sentences: Monitor<[String]?> = .init(nil)

  init(for gauge: Gauge, brief: JobDetector.Brief, memory: JobMemory?) {
    self.gauge = gauge
    self.brief = brief
    self.memory = memory
  }

  /// Takes what a filter has made of the command's output.
  func take(_ sifted: Sifted) {
    gauge.apply(sifted.events)
    inbox.with { inbox in
      guard inbox != nil else { return }
      inbox?.estimates += sifted.estimates
      inbox?.lineCount += sifted.passed.withUnsafeBytes { $0.occurrences(of: .lineFeed) }
      if inbox?.text.count ?? 0 > Self.mostUnread.text { inbox?.text.removeAll(keepingCapacity: true) }
      inbox?.text += sifted.passed[max(0, sifted.passed.count - Self.mostUnread.text)...]
      if inbox?.estimates.count ?? 0 > Self.mostUnread.estimates { inbox?.estimates = sifted.estimates }
    }
  }

  /// `exit` becomes readable when the command ends. Without this call, only what the job itself says is taken.
  func start(on job: ProcessID, until exit: Descriptor) {
    inbox.with { $0 = Inbox() }
    let startedAt = monotonicTime()
    if !startThread({ [self] in observe(job, since: startedAt, until: exit) }) { inbox.with { $0 = nil } }
  }

  /// Shows the last figure and remembers the run. Returns where the figures came from.
  func finish(hasSucceeded succeeded: Bool) -> [String] {
    guard inbox.with({ $0 != nil }) else { return [] }
    hasSucceeded.update { $0 = succeeded }
    return sentences.take(by: monotonicTime() + Self.patience) { $0 } ?? []
  }

  private func observe(_ job: ProcessID, since startedAt: Double, until exit: Descriptor) {
    var detector = JobDetector(brief) { LocalDisk(jobAge: monotonicTime() - startedAt) }
    var sampler = JobSampler(job)
    var budget = SamplingBudget()
    var memory = memory
    detector.predictor = memory?.makePredictor() ?? Predictor([])
    var clock = RunningClock(startedAt: startedAt, at: monotonicTime(), havingWorked: threadTime())
    var user = UserWait()
    lazy var prompts = PromptWatch(for: job)
    var emptyTurns = 0
    // The first look comes early, while a short job still has all its inputs.
    var delay = Self.interval.usual / 4
    var now = 0.0
    while true {
      let hasEnded = exit.wait(until: .readable, timeout: delay)
      now = clock.read(at: monotonicTime(), havingWorked: threadTime(), afterRestOf: delay, isWaiting: user.isWaiting)
      if hasEnded { break }
      // Output is not charged to the budget, or a flood of it would keep the looks seconds apart.
      emptyInbox(into: &detector, at: now)
      if budget.restLeft <= 0 {
        budget.spend {
          let sample = sampler.sample(at: now)
          // Of a job that has ended meanwhile it holds some facts from before, and some from after.
          guard !exit.wait(until: .readable, timeout: 0) else { return }
          let wasWaiting = user.isWaiting
          user.note(sample, at: monotonicTime() - startedAt) { prompts.needsAnswer($0) }
          // The clock has stood still since the last sample.
          if !wasWaiting { detector.see(sample) }
        }
      }
      memory?.inform(&detector.predictor, at: now)
      let assessment = detector.assess(at: now)
      gauge.show(assessment)
      emptyTurns = assessment.job == nil && assessment.steps.isEmpty ? emptyTurns + 1 : 0
      delay = emptyTurns > Self.turnsUntilIdle ? Self.interval.idle : Self.interval.usual
    }
    let succeeded = hasSucceeded.take { $0 } == true
    emptyInbox(into: &detector, at: now)
    gauge.show(detector.assess(at: now, succeeded ? .succeeded : .failed))
    let isWhole = succeeded && !clock.wasStopped && !detector.isCutShort(at: now)
    let fate = remember(detector.predictor, in: memory, lasting: now, isWhole: isWhole)
    let figures =
      gauge.hasOwnFigure
      ? ["the job's figure was its own: from progress lines, or from the bars inside it"]
      : detector.explanation.sentences
    sentences.update { $0 = figures + [fate] }
  }

  private func emptyInbox(into detector: inout JobDetector, at now: Double) {
    let taken = inbox.with { inbox in
      defer { inbox = Inbox() }
      return inbox ?? Inbox()
    }
    detector.hear(taken.estimates, at: now)
    detector.hear(text: taken.text, lineCount: taken.lineCount, at: now)
  }

  /// Returns what became of the run, in words.
  private func remember(_ predictor: Predictor, in memory: JobMemory?, lasting duration: Double, isWhole: Bool)
    -> String
  {
    guard let memory else { return "earlier runs were not used, and this one is not remembered" }
    let past = predictor.verdict ?? "there was no earlier run of this command in this folder"
    guard isWhole else { return past + "; one that fails, or is cut short or suspended, is not remembered" }
    guard duration >= Self.shortestRun else { return past + "; one of under a second is not remembered" }
    let isKept = memory.remember(predictor, lasting: duration)
    return past + (isKept ? "; this one is remembered, to predict the next" : "; the cache could not be written")
  }
}
