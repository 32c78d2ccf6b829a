import SheenKit

/// A stroke trimmed by arc length over its track: the one drawing behind `line`, `ring`, `arc` and `path`.
struct Tracing: Sendable {
  static let timing: Timing = .init(period: 1.5, outro: 0.25)
  private static let opacityLevels: Int = 48

  /// A lit part of the shape, in fractions of its length.
  private typealias Stretch = (from: Double, to: Double)

  private let shape: Shape
  private let measures: [PathMeasure]
  /// Where each part starts, as a fraction of the whole length, and then 1.
  private let starts: [Double]

  init(_ shape: Shape) {
    self.shape = shape
    measures = shape.parts.map { PathMeasure($0.path) }
    var distances: [Double] = [0]
    for (part, measure) in zip(shape.parts, measures) {
      distances.append(distances[distances.count - 1] + measure.length * part.transform.meanScale)
    }
    starts = distances.map { ($0 / distances[distances.count - 1]).clamped() }
  }

  /// One stroked path, in a view box.
  init(_ path: Path, pen: Stroke, viewBox: Rect) {
    self.init(Shape(viewBox: viewBox, parts: [Shape.Part(path: path, stroke: pen)]))
  }

  /// Fits the view box to the frame. `outline` is the pen for parts that are only filled.
  func scene(_ frame: Frame, colors: [Color], track: Color, success: Color? = nil, outline: Stroke = .init(width: 0))
    -> Scene
  {
    let inks = frame.gradient(colors).map { frame.ink($0, success: success) }
    let ink = inks.color(at: 0)
    let fades = inks.contains { $0.alpha != ink.alpha }
    let stretches = Self.stretches(frame)
    // Fills come in at the very end, so that until then the value is the traced length alone.
    let covered = stretches.reduce(0) { $0 + $1.to - $1.from }
    let solidity = shape.parts.contains { $0.fill != nil } ? ((covered - 0.96) / 0.04).clamped() : 0
    return .fitting(shape, to: frame) { scene in
      guard covered < 1 || inks.count > 1 else { return scene.drawEvenly(shape, ink) }
      if covered < 1 || fades { scene.drawEvenly(shape, frame.track(track)) }
      scene.group(opacity: fades ? 1 : ink.alpha) { scene in
        for stretch in stretches.map(leavingRoomForCaps) {
          let pieces = Self.pieces(of: stretch, colors: inks)
          let mask = fades ? opacities(of: pieces, outline: outline) : nil
          scene.group(mask: mask, opacity: frame.value == nil ? presence(of: stretch) : 1) { scene in
            for (piece, color) in pieces { trace(piece, color: color.opaque, outline: outline, in: &scene) }
          }
        }
        if solidity > 0 { scene.drawEvenly(shape, inks.map { (fades ? $0 : $0.opaque).opacity(solidity) }) }
      }
    }
  }

  /// Half-clear pieces would add up where they overlap. So each level of opacity is one coat, over all that reach it.
  private func opacities(of pieces: [(Stretch, Color)], outline: Stroke) -> Scene {
    var mask = Scene()
    for level in 0..<Self.opacityLevels {
      let least = (Double(level) + 0.5) / Double(Self.opacityLevels)
      let coat = Color.white.opacity(1 / Double(Self.opacityLevels - level))
      for run in pieces.split(whereSeparator: { $0.1.alpha < least }) {
        trace((run[run.startIndex].0.from, run[run.endIndex - 1].0.to), color: coat, outline: outline, in: &mask)
      }
    }
    return mask
  }

  /// Where a dash enters or leaves an open line, its round cap would pop up at full size.
  private func presence(of stretch: Stretch) -> Double {
    let isLoop = shape.parts.count == 1 && shape.parts[0].path.elements.last == .close
    return isLoop ? 1 : ((stretch.to - stretch.from) / 0.06).clamped()
  }

  /// On a loop, the two caps would close the gap before the work is done.
  private func leavingRoomForCaps(_ stretch: Stretch) -> Stretch {
    guard shape.parts.count == 1, let pen = shape.parts[0].stroke, pen.cap != .butt,
      shape.parts[0].path.elements.last == .close,
      stretch.from == 0, stretch.to < 1
    else { return stretch }
    let caps = (pen.width / measures[0].length).clamped(to: 0...0.5)
    // Up to half way there is room enough, and the end stands right at the value.
    return (0, stretch.to - 1.3 * caps * (2 * stretch.to - 1).clamped())
  }

  /// A gradient cannot bend, so it is drawn in short pieces, each over the end of the one before.
  private static func pieces(of stretch: Stretch, colors: [Color]) -> [(Stretch, Color)] {
    guard colors.count > 1 else { return colors.map { (stretch, $0) } }
    let piece = 1.0 / 96
    return stride(from: stretch.from, to: stretch.to, by: piece).map {
      (($0, min(stretch.to, $0 + 1.5 * piece)), colors.color(at: $0 + piece / 2))
    }
  }

  private func trace(_ stretch: Stretch, color: Color, outline: Stroke, in scene: inout Scene) {
    for (index, part) in shape.parts.enumerated() where starts[index] < stretch.to && starts[index + 1] >= stretch.from
    {
      let share = max(starts[index + 1] - starts[index], .leastNormalMagnitude)
      let path = measures[index].trimmed(
        from: (stretch.from - starts[index]) / share, to: (stretch.to - starts[index]) / share)
      // A filled part is traced along the inside of its edge, so the line never leaves the icon.
      var inner = outline
      inner.width *= 2 / max(part.transform.meanScale, 1e-9)
      scene.group(
        transform: part.transform, clip: part.stroke == nil ? part.path : nil, clipRule: part.fill ?? .nonZero,
        opacity: part.opacity
      ) {
        $0.stroke(path, color, part.stroke ?? inner)
      }
    }
  }

  /// With no value a dash travels, coming round from the end to the start.
  private static func stretches(_ frame: Frame) -> [Stretch] {
    if let value = frame.value { return [(0, value)] }
    let closing = frame.outro(over: timing.outro)
    guard closing < 1 else { return [(0, 1)] }
    let start = frame.phase(period: timing.period)
    let end = start + (0.18 + 0.14 * frame.swing(period: timing.period)).mixed(with: 1, by: closing)
    return end <= 1 ? [(start, end)] : [(start, 1), (0, end - 1)]
  }
}

extension Scene {
  /// A scene drawn in the coordinates of the shape's view box, which is fitted to the frame with no margin.
  static func fitting(_ shape: Shape, to frame: Frame, _ draw: (inout Scene) -> Void) -> Scene {
    var scene = Scene()
    scene.group(transform: .fitting(shape.viewBox, in: frame.bounds), draw)
    return scene
  }

  /// Draws a shape so that a half-clear colour does not darken where parts overlap.
  mutating func drawEvenly(_ shape: Shape, _ color: Color) {
    guard color.alpha > 0 else { return }
    group(opacity: color.alpha) { $0.draw(shape, .solid(color.opaque)) }
  }

  /// The same in a gradient from the bottom of its view box up.
  mutating func drawEvenly(_ shape: Shape, _ colors: [Color]) {
    guard colors.count > 1 else { return drawEvenly(shape, colors.color(at: 0)) }
    let box = shape.viewBox
    var mask = Scene()
    mask.draw(shape, .solid(.white))
    group(mask: mask) {
      $0.fill(
        .rect(box.inset(by: -box.width - box.height)),
        .linear(from: Point(0, box.maxY), to: Point(0, box.y), colors: colors))
    }
  }
}
