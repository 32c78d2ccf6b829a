import SheenKit

/// The masks through which `logo` shows its picture at one moment, one for each motion.
struct LogoReveal {
  /// The share of the way over which a wipe's edge fades.
  private static let feather: Double = 0.14
  /// A trace draws its outline until this value, and then the rest comes in.
  private static let endOfOutline: Double = 0.8

  let box: Rect
  /// A success brings an unknown value to 1.
  let value: Double
  private let frame: Frame
  private let direction: Logo.Direction
  private let isSharp: Bool
  private let phase: Double
  /// 1 while the work runs, and falling to 0 in the ending.
  private let life: Double

  init(_ frame: Frame, box: Rect, timing: Timing, direction: Logo.Direction, isSharp: Bool) {
    let closing = frame.outro(over: timing.outro / 2)
    self.frame = frame
    self.box = box
    self.direction = direction
    self.isSharp = isSharp || frame.cell != nil
    value = frame.value ?? (frame.outcome == .finished ? closing : 0)
    phase = closing < 1 ? frame.phase(period: timing.period) : 0
    life = 1 - closing
  }

  /// With no value, a shimmer.
  var wipe: Scene {
    var mask = Scene()
    mask.group(opacity: roaming) { if roaming > 0 { $0.draw(band(at: phase)) } }
    guard value > 0 else { return mask }
    guard direction != .radial else {
      var wedge = Path(points: [box.center])
      wedge.arc(center: box.center, radius: box.width + box.height, from: -.pi / 2, sweep: 2 * .pi * value)
      wedge.close()
      mask.fill(wedge, .white)
      return mask
    }
    let half = isSharp ? 0 : min(Self.feather / 2, value, 1 - value)
    let area = Path.rect(Rect(x: -0.1, y: -0.1, width: 1.2, height: value + half + 0.1)).transformed(by: way)
    let ends = [value - half, value + half].map { way.apply(to: Point(0, $0)) }
    mask.fill(
      area, half > 0 ? .linear(from: ends[0], to: ends[1], colors: [.white, Color.white.opacity(0)]) : .solid(.white))
    return mask
  }

  /// With no value, it rolls at half height.
  var liquid: Scene {
    let level = value.mixed(with: 0.42 + 0.16 * swing, by: roaming)
    // The waves die down toward empty and full, so that both are exact.
    let height = min(0.035, level, 1 - level) * life
    var mask = Scene()
    for (turns, opacity) in [(0.3 - phase, 0.45), (phase, 1)] where level > 0 {
      let surface = (-2...42).map { (step: Int) in
        let along = Double(step) / 40
        let angle = 2 * Double.pi * (1.2 * along + turns)
        return Point(along, level + height * sin(angle))
      }
      let water = Path(points: surface + [Point(1.05, -0.1), Point(-0.05, -0.1)], closed: true)
      mask.fill(water.transformed(by: way), Color.white.opacity(opacity))
    }
    return mask
  }

  /// With no value, all of it glows and dims.
  var pulse: Scene {
    var mask = Scene()
    if roaming > 0 { mask.fill(.rect(frame.bounds), Color.white.opacity((0.25 + 0.75 * swing) * roaming)) }
    guard value > 0 else { return mask }
    // Most pictures leave their corners empty, so it comes to those only at the very end.
    let corner = Point(box.width, box.height).length / 2
    let reach = (max(box.width, box.height) / 2 * value).mixed(with: corner, by: (10 * value - 9).clamped() * value)
    let soft = isSharp ? 0 : 0.3 * (1 - value)
    let stops = [GradientStop((1 - soft) / (1 + soft), .white), GradientStop(1, Color.white.opacity(0))]
    let radius = max(1e-3, reach * (1 + soft))
    mask.fill(
      .circle(center: box.center, radius: radius),
      soft > 0 ? .radial(center: box.center, radius: radius, stops: stops) : .solid(.white))
    return mask
  }

  /// It grows shallower as the work nears its end, where the picture has its full size.
  var breath: Transform { .scale(1 - 0.07 * (1 - swing) * life * min(1, 5 * (1 - value)), around: box.center) }

  /// With no value, a dash runs along the outline.
  func trace(along outline: PathMeasure, placedBy map: Transform) -> Scene {
    let side = min(box.width, box.height)
    let pen = Stroke(width: frame.cell.map { $0.height / 2 } ?? max(2, 0.06 * side), cap: .round, join: .round)
    var mask = Scene()
    func draw(from start: Double, to end: Double, opacity: Double) {
      guard opacity > 0 else { return }
      mask.stroke(outline.trimmed(from: start, to: end).transformed(by: map), Color.white.opacity(opacity), pen)
    }
    for lap in [0.0, -1] { draw(from: phase + lap, to: phase + lap + 0.35, opacity: roaming) }
    draw(from: 0, to: value / Self.endOfOutline, opacity: 1)
    let solidity = (value - Self.endOfOutline) / (1 - Self.endOfOutline)
    if solidity > 0 { mask.fill(.rect(frame.bounds), Color.white.opacity(solidity)) }
    return mask
  }

  /// A soft band of white, which crosses the box from corner to corner as `share` goes from 0 to 1.
  func band(at share: Double) -> Scene {
    let way = Point(box.width, box.height / 2)
    let middle = box.center + way * (2.1 * share - 1.05)
    var scene = Scene()
    scene.fill(
      .rect(frame.bounds),
      .linear(from: middle - way * 0.45, to: middle + way * 0.45, colors: [0, 0.6, 1, 0.6, 0].map(Color.white.opacity)))
    return scene
  }

  /// 1 while the value is unknown, and falling to 0 in the ending.
  private var roaming: Double { frame.value == nil ? life : 0 }
  private var swing: Double { (1 - cos(2 * .pi * phase)) / 2 }

  /// From a unit square, in which the reveal goes along y, to the box.
  private var way: Transform {
    switch direction {
    case .up, .radial: Transform(a: box.width, d: -box.height, e: box.x, f: box.maxY)
    case .down: Transform(a: box.width, d: box.height, e: box.x, f: box.y)
    case .left: Transform(a: 0, b: box.height, c: -box.width, d: 0, e: box.maxX, f: box.y)
    case .right: Transform(a: 0, b: box.height, c: box.width, d: 0, e: box.x, f: box.y)
    }
  }
}
