/// All that a job's processes have done so far, in amounts that a busy machine does not change much.
package struct WorkDone {
  package enum Signal: Hashable, Sendable {
    /// In seconds.
    case processor
    /// Page faults, which count the memory that is touched and the programs that are started.
    case faults
    /// In bytes.
    case read, written
    /// Those that sheen saw, by where the job's streams led. A job prints otherwise to a terminal than to a file, and
    /// what it prints into a pipe is not seen.
    case lines(outlets: String)
    /// The share that is done of a step, by the fingerprint of its name.
    case stage(String)

    var isStage: Bool { if case .stage = self { true } else { false } }
  }

  /// A stage is here only while it runs.
  private(set) var amounts: [Signal: Double] = [:]
  /// The first step of each name. Later ones do not count, as one may be missed.
  private var firstSteps: [String: Int] = [:]
  private static let mostStages: Int = 12

  package init(_ amounts: [Signal: Double] = [:]) { self.amounts = amounts }

  subscript(signal: Signal) -> Double { amounts[signal] ?? 0 }

  mutating func add(lines: Int, to outlets: String) { amounts[.lines(outlets: outlets), default: 0] += Double(lines) }

  /// A process that ends while the sample is taken is missed for a moment, so no amount is let fall.
  package mutating func take(_ sample: JobSample) {
    func raise(_ signal: Signal, to amount: (JobSample.Process) -> Double) {
      amounts[signal] = max(self[signal], sample.processes.reduce(0) { $0 + amount($1) })
    }
    raise(.processor) { $0.processorTime }
    raise(.faults) { Double($0.faultCount) }
    raise(.read) { Double($0.usage?.bytesRead ?? 0) }
    raise(.written) { Double($0.usage?.bytesWritten ?? 0) }
  }

  mutating func take(stages: [(name: String, id: Int, share: Double)]) {
    for name in firstSteps.keys { amounts[.stage(name)] = nil }
    for stage in stages {
      if firstSteps[stage.name] == nil && firstSteps.count < Self.mostStages { firstSteps[stage.name] = stage.id }
      if firstSteps[stage.name] == stage.id { amounts[.stage(stage.name)] = stage.share }
    }
  }
}
