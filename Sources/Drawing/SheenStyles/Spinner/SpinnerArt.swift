import SheenKit

/// The presets of `spinner` that are drawn where there are pixels. Each bears its preset's name.
enum SpinnerArt: String, CaseIterable {
  case dots, spokes, arc, snake, orbit, typing, bars, grid, pulse, ripple

  /// What they are drawn in.
  static let box: Rect = .init(center: .zero, width: 24, height: 24)

  /// Without a `track`, what is not lit is a faint tint of the colours.
  func draw(phase: Double, colors: [Color], track: Color?, on scene: inout Scene) {
    var easel = Easel(phase: phase, colors: colors, track: track)
    switch self {
    case .dots: easel.dots()
    case .spokes: easel.spokes()
    case .arc: easel.arc()
    case .snake: easel.snake()
    case .orbit: easel.orbit()
    case .typing: easel.typing()
    case .bars: easel.bars()
    case .grid: easel.grid()
    case .pulse: easel.pulse()
    case .ripple: easel.ripple()
    }
    scene.draw(easel.scene)
  }
}

private struct Easel {
  private static let faintness: Double = 0.18
  private static let ring: Path = .circle(center: .zero, radius: 10)
  private static let pen: Stroke = .init(width: 2.6, cap: .round)

  let phase: Double
  let colors: [Color]
  let track: Color?
  var scene: Scene = .init()

  mutating func dots() {
    for place in Self.places(8) {
      let glow = afterglow(at: place)
      light(.circle(center: Self.direction(place) * 9, radius: 1.5 + 1.1 * glow), glow: glow, at: place)
    }
  }

  mutating func spokes() {
    let spoke = Path.capsule(Rect(x: -1.05, y: -11.4, width: 2.1, height: 5.8))
    for place in Self.places(12) {
      light(spoke.transformed(by: .rotation(radians: 2 * .pi * place)), glow: afterglow(at: place), at: place)
    }
  }

  /// Its head runs ahead and its tail catches up, while the whole turns.
  mutating func arc() {
    let length = 0.08 + 0.62 * wave(0)
    scene.stroke(Self.ring, unlit, Self.pen)
    turning(by: 2 * phase - length / 2) { [paint] in $0.stroke(Self.ring, paint, Self.pen, to: length) }
  }

  /// Each half has a gradient of its own, and together they fade all the way round.
  mutating func snake() {
    if let track { scene.stroke(Self.ring, track, Self.pen) }
    func shade(_ share: Double) -> Color { colors.color(at: share).opacity(share) }
    let (top, bottom, pen) = (Point(0, -10), Point(0, 10), Stroke(width: Self.pen.width))
    let paints: [Paint] = [
      .linear(from: top, to: bottom, colors: [shade(0), shade(0.5)]),
      .linear(from: bottom, to: top, colors: [shade(0.5), shade(1)]),
    ]
    let head = shade(1)
    turning(by: phase) { scene in
      scene.stroke(Self.ring, paints[0], pen, to: 0.5)
      scene.stroke(Self.ring, paints[1], pen, from: 0.5)
      scene.fill(.circle(center: top, radius: pen.width / 2), head)
    }
  }

  mutating func orbit() {
    scene.stroke(.circle(center: .zero, radius: 9), unlit, Stroke(width: 1.2))
    scene.fill(.circle(center: .zero, radius: 3.6 + 0.6 * wave(0)), colors.color(at: 0))
    turning(by: phase) { [colors] in $0.fill(.circle(center: Point(0, -9), radius: 2.5), colors.color(at: 1)) }
  }

  mutating func typing() {
    for place in [0, 0.5, 1] {
      let hop = max(0, 2 * wave(0.3 * place - 0.25) - 1)
      let lift = hop * hop * (3 - 2 * hop)
      light(.circle(center: Point(16 * place - 8, 2 - 4.5 * lift), radius: 2.8), glow: 0.3 + 0.7 * lift, at: place)
    }
  }

  mutating func bars() {
    for place in [0, 0.25, 0.5, 0.75, 1] {
      let level = wave(0.55 * place)
      let bar = Rect(center: Point(19 * place - 9.5, 0), width: 2.9, height: 6 + 15 * level * level)
      light(.capsule(bar), glow: 0.55 + 0.45 * level, at: place)
    }
  }

  mutating func grid() {
    for index in 0..<9 {
      let (column, row) = (Double(index % 3), Double(index / 3))
      let place = (column + row) / 4
      let glow = wave(0.55 * place)
      let side = 3.8 + 2.4 * glow
      let tile = Rect(center: Point(column - 1, row - 1) * 7.8, width: side, height: side)
      light(.rect(tile, radius: side / 4), glow: glow, at: place)
    }
  }

  mutating func pulse() {
    let spread = Easing.easeOut(phase)
    scene.fill(
      .circle(center: .zero, radius: 4 + 8 * spread),
      track?.opacity(1 - phase) ?? colors.color(at: 1).opacity(0.55 * (1 - phase)))
    scene.fill(.circle(center: .zero, radius: 5.6 - 0.9 * wave(0)), colors.color(at: 0))
  }

  mutating func ripple() {
    for place in Self.places(3) {
      let age = (phase + place).truncatingRemainder(dividingBy: 1)
      let radius = 11 * Easing(0.2, 0.35, 0.6, 1)(age)
      let color = colors.color(at: age).opacity(min(1, 1.6 * (1 - age)))
      scene.stroke(.circle(center: .zero, radius: radius), color, Stroke(width: min(1.8, radius)))
    }
  }

  private var unlit: Color { track ?? colors.color(at: 0).opacity(Self.faintness) }
  private var paint: Paint { .along(SpinnerArt.box, colors: colors) }

  private mutating func light(_ path: Path, glow: Double, at place: Double) {
    if let track { scene.fill(path, track) }
    scene.fill(path, colors.color(at: place).opacity(track == nil ? Self.faintness.mixed(with: 1, by: glow) : glow))
  }

  private mutating func turning(by turns: Double, _ draw: (inout Scene) -> Void) {
    scene.group(transform: .rotation(radians: 2 * .pi * turns), draw)
  }

  /// From 0 to 1 and back in each period, `lag` periods late.
  private func wave(_ lag: Double) -> Double { (1 - cos(2 * .pi * (phase - lag))) / 2 }

  /// It rises quickly as the light comes round to a place, and then dies away.
  private func afterglow(at place: Double) -> Double {
    let rise = 0.1
    let age = (phase - place + 1).truncatingRemainder(dividingBy: 1)
    return age < rise ? age / rise : (1 - (age - rise) / 0.8).clamped()
  }

  private static func places(_ count: Int) -> [Double] { (0..<count).map { Double($0) / Double(count) } }

  /// Clockwise from the top.
  private static func direction(_ turns: Double) -> Point { Point(sin(2 * .pi * turns), -cos(2 * .pi * turns)) }
}
