import SheenGauge

/// All that a job's processes have done so far, in amounts that a busy machine does not change much.
package struct WorkDone {
  package enum Signal: Hashable, Sendable {
    /// In seconds.
    case processor, asleep
    /// Page faults, which count the memory that is touched and the programs that are started.
    case faults
    /// In bytes.
    case read, written
    /// Those that sheen saw, and the dots in rows of them, by where the job's streams led. A job prints otherwise to a
    /// terminal than to a file, and what it prints into a pipe is not seen. There its writes stand for them.
    case lines(outlets: String)
    /// How often its output has told of something that it skipped.
    case skips
    /// A total that it has told in advance, by its name in `Announcements`. It is one more, as a curve cannot end at 0.
    case announced(String)
    /// The share that is done of a step.
    case stage(Stage)
    /// How many more steps have come with the name of a stage, as one does for each file of a loop. Smaller ones are
    /// left out, as they may be seen on a slow day alone.
    case sequels(String)

    var stage: Stage? { if case .stage(let stage) = self { stage } else { nil } }
    var isStage: Bool { stage != nil }
    var isAnnounced: Bool { if case .announced = self { true } else { false } }
  }

  /// A stage is here only while it runs.
  private(set) var amounts: [Signal: Double] = [:]
  /// Of the steps of one name only the first counts, as one may be missed. Counts are also told apart by their totals.
  private var firstSteps: [(stage: Stage, id: Int?)] = []
  /// The latest step that is no stage of its own.
  private var sequel: (stage: Stage, id: Int)?
  private var sampledAt: Double = 0
  private static let writes: Signal = .lines(outlets: "w")
  private static let mostStages: Int = 12
  /// The share of a core beyond which a job is at work, though one of its threads sleeps.
  private static let mostWorkInSleep: Double = 0.2

  package init(_ amounts: [Signal: Double] = [:]) { self.amounts = amounts }

  /// All that have come so far, in order.
  var stages: [Stage] { firstSteps.map(\.stage) }

  /// Whether a step like that one has come.
  func hasHad(_ stage: Stage) -> Bool { stages.contains(where: stage.isLike) || sequel?.stage.isLike(stage) == true }

  var runningStages: [Stage] { stages.filter { amounts[.stage($0)] != nil } }

  /// A stage's amount is that of any running one that is like it, unless it has come itself.
  package subscript(signal: Signal) -> Double {
    if let amount = amounts[signal] { return amount }
    guard let stage = signal.stage, !firstSteps.contains(where: { $0.stage == stage }) else { return 0 }
    return firstSteps.lazy.filter { stage.isLike($0.stage) }.compactMap { amounts[.stage($0.stage)] }.first ?? 0
  }

  mutating func add(lines: Int, to outlets: String) { amounts[.lines(outlets: outlets), default: 0] += Double(lines) }

  mutating func note(skips: Int, announced: [String: Int]) {
    amounts = amounts.filter { !$0.key.isAnnounced }
    amounts[.skips] = Double(skips)
    for (name, total) in announced { amounts[.announced(name)] = Double(total) + 1 }
  }

  /// A process that ends while the sample is taken is missed for a moment, so no amount is let fall.
  package mutating func take(_ sample: JobSample, isOutputUnread: Bool = false) {
    func raise(_ signal: Signal, to amount: (JobSample.Process) -> Double) {
      amounts[signal] = max(self[signal], sample.processes.reduce(0) { $0 + amount($1) })
    }
    if isOutputUnread { raise(Self.writes) { Double($0.usage?.writeCount ?? 0) } }
    let (elapsed, workedBefore) = (sample.time - sampledAt, self[.processor])
    raise(.processor) { $0.processorTime }
    raise(.faults) { Double($0.faultCount) }
    raise(.read) { Double($0.usage?.bytesRead ?? 0) }
    raise(.written) { Double($0.usage?.bytesWritten ?? 0) }
    if sample.isAsleep == true && self[.processor] - workedBefore <= Self.mostWorkInSleep * elapsed {
      amounts[.asleep, default: 0] += elapsed
    }
    sampledAt = sample.time
  }

  /// The job's own figure has no `id`, and carries on from a step that is like it.
  mutating func take(steps: [(estimate: Estimate, id: Int?)]) {
    for stage in stages { amounts[.stage(stage)] = nil }
    for (estimate, id) in steps {
      guard let share = estimate.share else { continue }
      let stage = Stage(of: estimate)
      let isLater =
        id != nil && estimate.source != .counts && firstSteps.contains { $0.stage.name == stage.name && $0.id != id }
      if isLater, let id, id > sequel?.id ?? 0 {
        sequel = (stage, id)
        if stages.contains(where: { $0.name == stage.name && ($0.isLike(stage) || $0.size ?? 0 < stage.size ?? 0) }) {
          amounts[.sequels(stage.name), default: 0] += 1
        }
      }
      // A build of 11 files and a suite of 12 tests are two steps, though one could pass for the other on another day.
      let isOwnCount = id != nil && estimate.source == .counts
      let alike = firstSteps.filter {
        $0.stage.isLike(stage) && (!isOwnCount || $0.stage == stage || $0.id == id || $0.id == nil)
      }
      if let first = alike.last(where: { $0.id == id }) ?? alike.first {
        if id == nil || id == first.id { amounts[.stage(first.stage)] = share }
      } else if !isLater && firstSteps.count < Self.mostStages {
        firstSteps.append((stage, id))
        amounts[.stage(stage)] = share
      }
    }
  }
}
