/// Interpolates between two paths with any numbers of segments and subpaths.
///
/// Making one does the matching, so keep it for all frames. Two convex outlines stay convex all the way.
public struct PathMorph: Sendable {
  /// Past this many subpaths, the searches that compare each with each give way to taking them in order.
  private static let searchLimit: Int = 400

  private let source: Path
  private let target: Path
  private let pairs: [ContourPair]

  /// Morphs outlines that will be stroked.
  public init(from source: Path, to target: Path) {
    self.source = source
    self.target = target
    pairs = Self.pair(
      source.subpaths.map { Contour($0, closing: false) }, target.subpaths.map { Contour($0, closing: false) },
      mayDouble: true)
  }

  /// Morphs areas, each made of paths with their fill rules. Holes stay holes. Fill the results by the non-zero rule.
  public init(filling source: [(Path, FillRule)], to target: [(Path, FillRule)]) {
    let from = source.flatMap { Self.areaContours(of: $0.0, rule: $0.1) }
    let to = target.flatMap { Self.areaContours(of: $0.0, rule: $0.1) }
    let fromHoles = from.filter(\.isHole)
    let toHoles = to.filter(\.isHole)
    self.source = Path(elements: from.flatMap { Path(points: $0.points, closed: true).elements })
    self.target = Path(elements: to.flatMap { Path(points: $0.points, closed: true).elements })
    // A doubled outline would cover its own holes.
    pairs =
      Self.pair(from.filter { !$0.isHole }, to.filter { !$0.isHole }, mayDouble: fromHoles.isEmpty && toHoles.isEmpty)
      + Self.pair(fromHoles, toHoles, mayDouble: false).map(\.reversed)
  }

  /// The first path at 0 and the second at 1.
  public func path(at amount: Double) -> Path {
    if amount <= 0 { return source }
    if amount >= 1 { return target }
    return Path(elements: pairs.flatMap { $0.path(at: amount).elements })
  }

  /// The edges of the filled area: clockwise round what is filled and anticlockwise round holes.
  private static func areaContours(of path: Path, rule: FillRule) -> [Contour] {
    let contours = path.subpaths.map { Contour($0, closing: true) }
    let boxes = contours.map(\.bounds)
    let isFilled = { rule == .evenOdd ? $0 % 2 != 0 : $0 != 0 }
    return contours.indices.compactMap { index in
      var contour = contours[index]
      let direction = contour.area >= 0 ? 1 : -1
      guard contours.count <= searchLimit else {
        contour.isHole = (direction > 0) != (contours[0].area >= 0)
        return (direction > 0) == contour.isHole ? contour.reversed : contour
      }
      let outside = contours.indices.filter { $0 != index && boxes[$0].contains(boxes[index]) }
        .reduce(0) { $0 + contours[$1].winding(around: contour.points[0]) }
      guard isFilled(outside) != isFilled(outside + direction) else { return nil }
      contour.isHole = isFilled(outside)
      return (direction > 0) == contour.isHole ? contour.reversed : contour
    }
  }

  /// Pairs contours by place and size. One left over splits from its nearest match, or else grows from a point.
  private static func pair(_ from: [Contour], _ to: [Contour], mayDouble: Bool) -> [ContourPair] {
    guard from.count <= to.count else { return pair(to, from, mayDouble: mayDouble).map(\.swapped) }
    let fromBoxes = from.map(\.bounds)
    let toBoxes = to.map(\.bounds)
    func distance(_ source: Int, _ target: Int) -> Double {
      zip(fromBoxes[source].corners, toBoxes[target].corners).reduce(0) { $0 + ($1.0 - $1.1).length }
    }
    var partners = to.indices.map { to.count > searchLimit && $0 < from.count ? $0 : nil }
    if to.count <= searchLimit {
      let candidates: [(distance: Double, source: Int, target: Int)] = from.indices.flatMap { source in
        to.indices.map { (distance(source, $0), source, $0) }
      }
      var taken: Set<Int> = []
      let ranked = candidates.sorted { $0 < $1 }
      for candidate in ranked where partners[candidate.target] == nil && taken.insert(candidate.source).inserted {
        partners[candidate.target] = candidate.source
      }
      for candidate in ranked where mayDouble && partners[candidate.target] == nil {
        partners[candidate.target] = candidate.source
      }
    }
    return to.indices.map { index in
      let seed = Contour(points: [toBoxes[index].center], isClosed: to[index].isClosed)
      return ContourPair(partners[index].map { from[$0] } ?? seed, to[index])
    }
  }
}
