import SheenKit

/// The geometry of rainbow's halves. Distances run from where waves are born to the outer end.
/// Every path covers both halves at once, which leaves no seam where they meet.
struct WaveLane {
  let length: Double
  private let frame: Frame
  private let topRadius: Double
  private let bottomRadius: Double
  private let halves: [Transform]

  init(_ style: Rainbow, _ frame: Frame) {
    let unit = frame.size.height / 20
    let fit = min(1, 20 / (style.topRadius + style.bottomRadius))
    let width = frame.size.width
    self.frame = frame
    topRadius = style.topRadius * unit * fit
    bottomRadius = style.bottomRadius * unit * fit
    length = style.arrangement == .forward ? width : frame.snapped(x: (width - style.gap * unit) / 2)
    halves = [.translation(width - length, 0)] + (style.arrangement == .forward ? [] : [Transform(a: -1, e: length)])
  }

  /// From a front's leading point, on the top edge, back to where it meets the bottom edge.
  var frontWidth: Double { topRadius + bottomRadius }

  /// Negative in the gap between the halves.
  func distance(atX x: Double) -> Double {
    let start = frame.size.width - length
    return halves.count == 1 ? x - start : max(x - start, length - x)
  }

  func stretch(from start: Double, to end: Double) -> Path {
    both(.rect(Rect(x: start, width: end - start, height: frame.size.height)))
  }

  /// Everything behind a front.
  func wave(leadingAt lead: Double) -> Path {
    guard let cell = frame.cell else { return both(behindFront(middle: lead - topRadius, scale: 1)) }
    // Steps on the grid of quadrant glyphs stay crisp, where a curve would smear.
    let rows = Int((frame.size.height / cell.height * 2).rounded().clamped(to: 1...512))
    let height = frame.size.height / Double(rows)
    var path = Path()
    for row in 0..<rows {
      let edge = lead - frontWidth * (Double(row) + 0.5) / Double(rows)
      let width = (edge / cell.width * 2).rounded() * cell.width / 2
      if width > 0 { path.append(.rect(Rect(y: Double(row) * height, width: width, height: height))) }
    }
    return both(path)
  }

  /// The stretch that the value fills. It ends in a front's curve, which straightens toward either end of the lane.
  func filled(to reach: Double) -> Path {
    guard frame.cell == nil, frontWidth > 0 else { return stretch(from: 0, to: reach) }
    return both(behindFront(middle: reach, scale: (min(reach, length - reach) / frontWidth).clamped()))
  }

  /// A mask that is clear behind the erasing wave.
  func eraser(travel: Double) -> Scene {
    let lead = travel * (length + frontWidth)
    var mask = Scene()
    if let cell = frame.cell {
      let start = length - ((length - lead + frontWidth / 2) / cell.width).rounded() * cell.width
      if start < length { mask.fill(stretch(from: max(0, start), to: length), .white) }
      return mask
    }
    for half in halves {
      let ramp: Paint = .linear(
        from: half.apply(to: Point(lead - frontWidth - 0.01, 0)), to: half.apply(to: Point(lead, 0)),
        colors: [Color.white.opacity(0), .white])
      mask.fill(Path.rect(Rect(width: length, height: frame.size.height)).transformed(by: half), ramp)
    }
    return mask
  }

  /// `middle` is where the front's upright part stands, and `scale` flattens its curves.
  /// The outline is cut off at the lane's start, so that it never reaches into the other half.
  private func behindFront(middle: Double, scale: Double) -> Path {
    let height = frame.size.height
    let (upper, lower) = (scale * topRadius, scale * bottomRadius)
    // How much of each quarter turn lies within the lane, as the sine and the cosine of its angle.
    let sine = middle < 0 ? (1 + middle / max(1e-9, upper)).clamped() : 1
    let cosine = middle > 0 ? (1 - middle / max(1e-9, lower)).clamped() : 1
    var path = Path(points: [.zero])
    func addTurn(_ angle: Double, by map: Transform) {
      var turn = Path()
      turn.arc(center: .zero, radius: 1, from: 0, sweep: max(1e-9, angle))
      for element in turn.transformed(by: map).elements {
        if case .move(let start) = element { path.line(to: start) } else { path.append(Path(elements: [element])) }
      }
    }
    addTurn(
      atan2(sine, (1 - sine * sine).squareRoot()),
      by: Transform(a: 0, b: -topRadius, c: -upper, d: 0, e: max(0, middle + upper), f: topRadius))
    addTurn(
      atan2((1 - cosine * cosine).squareRoot(), cosine),
      by: Transform(a: lower, d: bottomRadius, e: max(0, middle) - lower, f: height - bottomRadius))
    path.line(to: Point(0, height))
    path.close()
    return path
  }

  private func both(_ path: Path) -> Path { Path(elements: halves.flatMap { path.transformed(by: $0).elements }) }
}
