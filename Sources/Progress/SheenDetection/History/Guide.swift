import SheenKit

/// One of an earlier run's curves, as a guide to the place of a running job.
struct Guide {
  /// A stage's figures that differ by less than this are the same, as they are stored rounded.
  private static let rounding: Double = 0.001
  /// The share of a run in which it sets itself up.
  static let opening: Double = 0.1
  /// By this share it may take more work to set up, and be no further for that.
  private static let excessOfSetUp: Double = 0.25
  /// By this share a job may do more than a whole run, and still be near its end.
  static let mostGrowth: Double = 0.15
  private static let leastWeightOfPace: Double = 0.5

  let signal: WorkDone.Signal
  let curve: Curve
  /// What differences are measured against.
  let scale: Double
  /// How far it is trusted to tell the place: the more evenly it moved, the more.
  let weight: Double
  /// The share of its scale by which it varies from run to run.
  private let noise: Double
  /// The run's other stages that are like this one.
  private let rivals: [WorkDone.Signal]
  /// By how much the job's amount may differ at any place. It may well leave out what was done at the start beyond the mean
  /// pace, as it finds its folders made, its caches filled and nothing to warn of.
  private var leeway: ClosedRange<Double>

  /// Nil for a signal that is not of work that is done. A sleep may be there only to wait for something.
  init?(_ signal: WorkDone.Signal, of run: RunRecord) {
    guard let least = Self.leastAmount(of: signal, in: run.duration) else { return nil }
    let curve = Curve(signal, of: run)
    let total = curve.total
    self.signal = signal
    self.curve = curve
    rivals = run.curves.keys.filter { $0 != signal && $0.stage.flatMap { signal.stage?.isLike($0) } == true }
    scale = max(total, least)
    noise = signal == .processor ? 0.15 : 0.03
    let setUp = signal.isStage ? 0 : max(0, curve.amount(at: Self.opening) - Self.opening * total)
    leeway = -setUp...Self.excessOfSetUp * setUp
    weight = signal.isStage ? 1 : total < least ? 0 : Self.evenness(of: curve.points)
  }

  /// Less than this is what any program does to start, or to redraw a meter.
  private static func leastAmount(of signal: WorkDone.Signal, in duration: Double) -> Double? {
    switch signal {
    case .processor: 0.05 * duration
    case .faults: 3000
    case .read, .written: 200_000
    case .lines: 4
    case .stage: 1
    case .asleep, .skips, .announced, .sequels: nil
    }
  }

  /// The share of the time in which it moved at its mean pace or faster, with slower stretches counting in part.
  private static func evenness(of points: [Double]) -> Double {
    let step = 5
    let (total, most) = (points[RunRecord.pointCount], Double(step) / Double(RunRecord.pointCount))
    let gains = stride(from: 0, to: RunRecord.pointCount, by: step).map { points[$0 + step] - points[$0] }
    return gains.map { min(most, $0 / total) }.reduce(0, +)
  }

  /// Of the amounts that fit that place, the nearest to the job's.
  func expectation(for work: WorkDone, at position: Double) -> Double {
    let usual = curve.amount(at: position)
    return work[signal].clamped(to: usual + leeway.lowerBound...usual + leeway.upperBound)
  }

  /// From here on, only so much is put down to the set-up as the job has differed by until now.
  mutating func endOpening(with work: WorkDone, at position: Double) {
    let difference = (work[signal] - curve.amount(at: position)).clamped(to: leeway)
    leeway = min(0, difference)...max(0, difference)
  }

  var tellsPace: Bool { weight >= Self.leastWeightOfPace }

  /// Whether the job has moved more bytes than the whole run did, where those told its pace. Time and lines prove no
  /// such thing, as a slow day adds to them.
  func isOutgrown(by work: WorkDone) -> Bool {
    [.read, .written].contains(signal) && tellsPace
      && work[signal] > curve.total * (1 + Self.mostGrowth) + leeway.upperBound
  }

  /// How far the job's amount is from the curve at that place, in units of its noise.
  func error(of work: WorkDone, at position: Double) -> Double {
    let (actual, expected) = (work[signal], expectation(for: work, at: position))
    return signal.isStage && couldBeInStep(actual, with: expected) ? 0 : (actual - expected) / scale / noise
  }

  /// A tool that prints by the clock gives other figures in each run. Any that lies between the earlier run's figures
  /// before and after may be of the same moment.
  private func couldBeInStep(_ actual: Double, with expected: Double) -> Bool {
    let between = (min(actual, expected) - Self.rounding)...(max(actual, expected) + Self.rounding)
    return !curve.points.contains { between.contains($0) && abs($0 - expected) > Self.rounding }
  }

  /// A stage tells the place only while it runs, and only over the part of it that was seen last time. Lines
  /// tell it only if they go the same way.
  func applies(to work: WorkDone) -> Bool {
    if case .lines = signal { return work.amounts[signal] != nil }
    guard signal.isStage else { return true }
    guard !rivals.contains(where: { work.amounts[$0] != nil }) else { return false }
    return work[signal] >= curve.points.first { $0 > 0 } ?? 1 && work[signal] < curve.total
  }
}

/// All the curves of one run.
extension [Guide] {
  /// A job whose curves all move by less than this share of their mean pace is waiting.
  private static let idlePace: Double = 0.05

  /// The places where the run waited, in order.
  var waits: [Range<Double>] {
    let step = Curve.step
    let stretches = (0..<RunRecord.pointCount).split { !wereIdle(at: Double($0) * step, over: step) }
    return stretches.map { Double($0.lowerBound) * step..<Double($0.upperBound) * step }
  }

  func areIdle(over step: Double, by growth: (Guide) -> Double) -> Bool {
    allSatisfy { $0.weight == 0 || growth($0) < Self.idlePace * step * $0.scale }
  }

  func wereIdle(at position: Double, over step: Double) -> Bool {
    areIdle(over: step) { $0.curve.gain(over: position..<position + step) }
  }

  /// Whether both runs did about as much, by all that can tell. They then differ only in their pace.
  func didSameWork(as others: [Guide]) -> Bool {
    let telling = (self + others).filter { $0.weight > 0 && !$0.signal.isStage }.map(\.signal)
    func total(of signal: WorkDone.Signal, in guides: [Guide]) -> Double {
      guides.first { $0.signal == signal }?.curve.total ?? 0
    }
    return !telling.isEmpty
      && telling.allSatisfy { RunRecord.areAlike(total(of: $0, in: self), total(of: $0, in: others)) }
  }
}
