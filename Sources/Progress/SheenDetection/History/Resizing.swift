import SheenKit

/// What a step's total, beside the one that it had in an earlier run, tells of the job.
struct Resizing {
  /// By this share of the run a stage may come before its place.
  private static let earliness: Double = 0.15
  /// The share of the run that a change must add or take to be worth following.
  private static let leastChange: Double = 0.02
  /// A step that is smaller than this share of the earlier one may as well be a new one that comes before it.
  private static let leastRatio: Double = 0.5
  /// Even so the figure is kept, unless this share of the run is at stake.
  private static let mostDoubtfulChange: Double = 0.2

  let earlier: Stage
  private let present: Stage
  private let ratio: Double
  private let span: Range<Double>

  /// Nil unless the job, at that place, has a step for which `run` has one of another size.
  init?(of run: RunRecord, for stage: Stage, at position: Double, seen: [Stage]) {
    guard let size = stage.size, size > 0, run.curves[.stage(stage)] == nil else { return nil }
    let namesakes = run.curves.keys.compactMap(\.stage).filter { $0.name == stage.name && $0.size ?? 0 > 0 }
      .map { (stage: $0, span: Curve(.stage($0), of: run).span) }
      .sorted { ($0.span.lowerBound, $0.stage.size ?? 0) < ($1.span.lowerBound, $1.stage.size ?? 0) }
    let due = namesakes.first {
      !seen.contains(where: $0.stage.isLike)
        && ($0.span.lowerBound - Self.earliness..<$0.span.upperBound).contains(position)
    }
    guard let match = namesakes.first(where: { $0.stage.isLike(stage) }) ?? due else { return nil }
    (earlier, span, present) = (match.stage, match.span, stage)
    ratio = Double(size) / Double(match.stage.size ?? size)
    guard abs(growth) > (isDoubtful ? Self.mostDoubtfulChange : Self.leastChange) else { return nil }
  }

  /// Whether there is no telling that the two are one step.
  var isDoubtful: Bool { ratio < Self.leastRatio }

  /// As a share of the run.
  private var growth: Double { span.length * (ratio - 1) }

  /// The run as it would have gone with a step of the present size.
  func applied(to run: RunRecord) -> RunRecord {
    let places = (1...RunRecord.pointCount).map { point in
      let time = Double(point) * Curve.step * (1 + growth)
      return time - (time - span.lowerBound).clamped(to: 0...span.length * ratio) * (1 - 1 / ratio)
    }
    let curves = run.curves.keys.map { signal in
      let curve = Curve(signal, of: run)
      let amounts = places.map { place in
        // A stage's figure is a share, and stands until the next one comes.
        if signal.isStage { return curve.points[min(RunRecord.pointCount, Int((place / Curve.step).rounded()))] }
        let done = span.lowerBound..<place.clamped(to: span.lowerBound...span.upperBound)
        return curve.amount(at: place) + (ratio - 1) * curve.gain(over: done)
      }
      return (signal == .stage(earlier) ? .stage(present) : signal, amounts)
    }
    return RunRecord(duration: run.duration * (1 + growth), inputs: run.inputs, curves: Dictionary(curves) { $1 })
  }
}
