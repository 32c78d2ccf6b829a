/// An amount over the course of a run. Places are shares of that run's time.
struct Curve {
  /// The distance between two points.
  static let step: Double = 1 / Double(RunRecord.pointCount)

  /// From the start on.
  let points: [Double]

  init(_ signal: WorkDone.Signal, of run: RunRecord) {
    points = [0] + (run.curves[signal] ?? Array(repeating: 0, count: RunRecord.pointCount))
  }

  /// Of what is gained in each step.
  init(adding gains: [Double]) { points = gains.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) } }

  var total: Double { points[RunRecord.pointCount] }
  var gains: [Double] { zip(points, points.dropFirst()).map { $1 - $0 } }

  /// The places between which it rose.
  var span: Range<Double> {
    let last = points.firstIndex(of: total) ?? 0
    let first = min(last, points.lastIndex(of: 0) ?? 0)
    return Double(first) * Self.step..<Double(last) * Self.step
  }

  func amount(at position: Double) -> Double {
    let place = min(1, position) * Double(RunRecord.pointCount)
    let index = min(RunRecord.pointCount - 1, Int(place))
    return points[index] + (points[index + 1] - points[index]) * (place - Double(index))
  }

  /// From the last point that is short of `amount` to the first that is beyond it.
  func places(around amount: Double) -> ClosedRange<Double> {
    let before = points.lastIndex { $0.rounded() < amount } ?? 0
    let beyond = points.firstIndex { $0.rounded() > amount } ?? RunRecord.pointCount
    return Double(before) * Self.step...Double(beyond) * Self.step
  }

  /// The most that it is away from another course.
  func stray(over places: Range<Double>, from course: (Double) -> Double) -> Double {
    stride(from: places.lowerBound, through: places.upperBound, by: Self.step).map { abs(amount(at: $0) - course($0)) }
      .max() ?? 0
  }

  func gain(over places: Range<Double>) -> Double { amount(at: places.upperBound) - amount(at: places.lowerBound) }
}

extension Range<Double> {
  var length: Double { upperBound - lowerBound }
}
