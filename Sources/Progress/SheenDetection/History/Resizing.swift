import SheenKit

/// What a step's total, beside the one that it had in an earlier run, tells of the job.
struct Resizing {
  /// By this share of the run a stage may come before its place.
  private static let earliness: Double = 0.15
  /// The share of the run that a change must add or take to be worth following.
  private static let leastChange: Double = 0.02
  /// A step that is smaller than this share of the earlier one may as well be a new one that comes before it, and
  /// one that is far larger counts other things.
  private static let ratios: ClosedRange<Double> = 0.5...1000
  /// One whose share was ever further than this from an even rise has items of unlike size, so their number tells little.
  private static let mostStray: Double = 0.25
  /// One that was last seen short of this share may have stood there for all the rest of the run.
  private static let nearEnd: Double = 0.95
  /// Where there is no telling, the figure is kept unless this share of the run is at stake.
  private static let mostDoubtfulChange: Double = 0.2
  /// One that took this share of the run was nearly all the work on its input.
  private static let leastOfInput: Double = 0.75
  private static let leastSequels: Double = 2
  /// A step that was seen for less may be missed in another run, where the next one then takes its place.
  private static let leastSecondsSeen: Double = 0.2

  let earlier: Stage
  /// Whether there is no telling how long the step will take.
  let isDoubtful: Bool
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
    let curve = Curve(.stage(match.stage), of: run)
    let (isLike, wasSeenOut) = (match.stage.isLike(stage), curve.total >= Self.nearEnd)
    let loop = isLike ? nil : Self.loop(ledBy: match.span, named: stage.name, in: run)
    let evenSpan = wasSeenOut && loop == nil ? Self.evenSpan(of: curve) : nil
    (earlier, present) = (match.stage, stage)
    span = loop ?? evenSpan ?? (isLike || wasSeenOut ? match.span : match.span.lowerBound..<1)
    ratio = Double(size) / Double(match.stage.size ?? size)
    isDoubtful = !isLike && (!Self.ratios.contains(ratio) || evenSpan == nil)
  }

  var matters: Bool { abs(growth) > (isDoubtful ? Self.mostDoubtfulChange : Self.leastChange) }

  /// Whether the step is all that an input's growth by this factor comes to.
  func accounts(for growth: Double) -> Bool { span.length >= Self.leastOfInput && RunRecord.areAlike(ratio, growth) }

  /// Where a step and its sequels ran, if they made a loop. When its first item has changed, so may all the others have.
  private static func loop(ledBy first: Range<Double>, named name: String, in run: RunRecord) -> Range<Double>? {
    let sequels = Curve(.sequels(name), of: run)
    guard sequels.total >= leastSequels, first.length * run.duration >= leastSecondsSeen else { return nil }
    return first.lowerBound..<(sequels.span.upperBound + first.length).clamped(to: first.upperBound...1)
  }

  /// Where the whole of a step ran, though it was seen only once it had moved. Nil unless it went evenly.
  private static func evenSpan(of curve: Curve) -> Range<Double>? {
    let (start, end) = (curve.span.lowerBound + Curve.step, curve.span.upperBound)
    let first = curve.amount(at: start)
    guard end > start, curve.total > first else { return nil }
    let pace = (curve.total - first) / (end - start)
    let stray = curve.stray(over: start..<end) { first + pace * ($0 - start) }
    guard stray <= mostStray else { return nil }
    return max(0, start - first / pace)..<(end + (1 - curve.total) / pace).clamped(to: end...max(end, 1))
  }

  /// As a share of the run.
  private var growth: Double { span.length * (ratio - 1) }

  /// The run as it would have gone with a step of the present size. What it would have announced is not known.
  func applied(to run: RunRecord) -> RunRecord {
    let places = (1...RunRecord.pointCount).map { point in
      let time = Double(point) * Curve.step * (1 + growth)
      return time - (time - span.lowerBound).clamped(to: 0...span.length * ratio) * (1 - 1 / ratio)
    }
    let curves = run.curves.keys.filter { !$0.isAnnounced }.map { signal in
      let curve = Curve(signal, of: run)
      let amounts = places.map { place in
        // A stage's figure is a share, and stands until the next one comes.
        if signal.isStage { return curve.points[min(RunRecord.pointCount, Int((place / Curve.step).rounded()))] }
        let done = span.lowerBound..<place.clamped(to: span.lowerBound...span.upperBound)
        return curve.amount(at: place) + (ratio - 1) * curve.gain(over: done)
      }
      return (signal == .stage(earlier) ? .stage(present) : signal, amounts)
    }
    let outline = run.outline.moved { place in
      (place + (place - span.lowerBound).clamped(to: 0...span.length) * (ratio - 1)) / (1 + growth)
    }
    return RunRecord(
      duration: run.duration * (1 + growth), endedAt: run.endedAt, build: run.build, outline: outline,
      curves: Dictionary(curves) { $1 })
  }
}
