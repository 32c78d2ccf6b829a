import SheenKit

/// Any picture in its own colours, revealed over a faint copy of itself.
public struct Logo: Style {
  /// The way that the picture is revealed.
  public enum Direction: String, CaseIterable, Sendable { case up, down, left, right, radial }
  /// How it is revealed: behind a soft edge, under waves, from its middle as it breathes, or along its outline.
  public enum Motion: String, CaseIterable, Sendable { case wipe, liquid, pulse, trace }

  public static let summary: String = "Your own picture, revealed in its colours"
  public static let options: [StyleOption<Logo>] = [
    .picture("picture", \.picture, "An SVG, PNG, JPEG or GIF file"),
    .choice("motion", \.motion, "Behind a soft edge, under waves, from its middle, or along its outline"),
    .choice("direction", \.direction, "The way that a wipe or a liquid goes. A radial wipe is clockwise from the top"),
    .number("faint", \.faintness, in: 0...1, "Opacity of what is not yet revealed"),
    .flag("crisp", \.isCrisp, "Keep its pixels square, for pixel art"),
    .flag("mark", \.hasMark, "A badge with a tick or a cross at the end"),
  ]

  private static let shimmerPeriod: Double = 1.8

  /// While it is blank, a gem is drawn.
  public var picture: Picture { didSet { outline = Memo() } }
  public var motion: Motion = .wipe
  public var direction: Direction
  /// The opacity of what is not yet revealed.
  public var faintness: Double = 0.22
  public var isCrisp: Bool = false
  public var hasMark: Bool = true
  /// In a box of the picture's own size.
  private var outline: Memo<PathMeasure> = .init()

  public init(picture: Picture = .blank, direction: Direction = .up) {
    self.picture = picture
    self.direction = direction
  }

  public var layout: Layout {
    var layout = Layout(fitting: picture.isBlank ? Self.gemBox : picture.bounds)
    layout.isLineArt = false
    return layout
  }

  /// An animation plays a whole number of times in a period.
  public var timing: Timing {
    let plays = picture.duration > 0 ? max(1, (Self.shimmerPeriod / picture.duration).rounded()) : 0
    return Timing(period: plays > 0 ? plays * picture.duration : Self.shimmerPeriod, outro: Mark.duration)
  }

  public func scene(for frame: Frame) -> Scene {
    let box =
      picture.isBlank
      ? Path.rect(Self.gemBox).fitted(in: frame.bounds).bounds ?? frame.bounds : picture.fitted(in: frame.bounds)
    let closing = frame.outro(over: timing.outro)
    var art = picture.isBlank ? Self.gem(in: box) : Scene()
    art.draw(picture, in: box, time: closing < 1 ? frame.time : 0, crisp: isCrisp)
    let reveal = LogoReveal(frame, box: box, timing: timing, direction: direction, isSharp: isCrisp)
    let lit = frame.theme.colors.map { silhouette(in: box, .along(box, colors: $0)) } ?? art

    var scene = Scene()
    scene.group(transform: motion == .pulse ? reveal.breath : .identity) { scene in
      guard reveal.value < 1 else { return scene.draw(lit) }
      if let track = frame.theme.track {
        scene.draw(silhouette(in: box, .solid(track)))
      } else {
        // Text cells blend with a background that they must guess at, so the copy is a little stronger there.
        scene.group(opacity: frame.cell == nil ? faintness : 1.5 * faintness) { $0.draw(lit) }
      }
      scene.group(mask: mask(of: reveal)) { $0.draw(lit) }
    }
    guard let mark = Mark(frame) else { return scene }
    if frame.outcome == .finished && closing < 1 {
      scene.group(mask: lit, opacity: 0.7) { $0.draw(reveal.band(at: closing)) }
    }
    return hasMark ? badged(scene, with: mark, in: box, frame) : scene
  }

  private var ownBox: Rect { picture.isBlank ? Self.gemBox : picture.bounds }

  private var edges: PathMeasure {
    outline.value {
      PathMeasure(picture.isBlank ? Path(elements: Self.facets.flatMap(\.outline.elements)) : picture.silhouette)
    }
  }

  private func silhouette(in box: Rect, _ paint: Paint) -> Scene {
    let path = picture.isBlank ? Self.facets[0].outline : edges.trimmed(to: 1)
    return Scene(nodes: [.fill(path.transformed(by: .fitting(ownBox, in: box)), paint, .evenOdd)])
  }

  private func mask(of reveal: LogoReveal) -> Scene {
    switch motion {
    case .wipe: reveal.wipe
    case .liquid: reveal.liquid
    case .pulse: reveal.pulse
    case .trace: reveal.trace(along: edges, placedBy: .fitting(ownBox, in: reveal.box))
    }
  }

  /// The picture keeps its colours, and a badge tells how the work has ended. It stands at the top, as a name is often
  /// under an emblem. A wide picture is likely to be a name itself, so it shrinks to make room at its side.
  private func badged(_ picture: Scene, with mark: Mark, in box: Rect, _ frame: Frame) -> Scene {
    let isWide = box.width > 1.4 * box.height
    let full = min(0.16 * max(box.width, box.height), 0.3 * min(box.width, box.height))
    let center = Point(box.maxX - 1.1 * full, isWide ? box.center.y : box.y + 1.1 * full)
    let radius = full * Easing(0.3, 1.4, 0.6, 1)(mark.closing / 0.6)
    var clearing = Path.rect(frame.bounds.inset(by: -full))
    clearing.append(.circle(center: center, radius: 1.16 * radius))
    let shrink = isWide ? 2.6 * full / box.width * Easing.easeOut(mark.closing / 0.5) : 0
    var settled = frame
    settled.timeSinceOutcome = Mark.duration
    var scene = Scene()
    scene.group(clip: clearing, clipRule: .evenOdd) {
      $0.group(transform: .scale(1 - shrink, around: Point(box.x, box.center.y))) { $0.draw(picture) }
    }
    let badge = settled.ink(frame.theme.colors?[0] ?? .green)
    scene.fill(.circle(center: center, radius: radius), badge)
    let isPale = badge.green > 0.8 && badge.red + badge.blue > 0.9
    if frame.cell == nil {
      mark.draw(center: center, radius: full, color: isPale ? .black : .white, width: 0.22 * full, on: &scene)
    }
    return scene
  }

  private static let gemBox: Rect = .init(width: 24, height: 22)

  private static let facets: [(color: Color, outline: Path)] = [
    (0x3E8BFF, [Point(6, 0), Point(18, 0), Point(24, 7), Point(12, 22), Point(0, 7)]),
    (0x7B5CFF, [Point(0, 7), Point(7, 7), Point(12, 22)]), (0x1F5FE0, [Point(17, 7), Point(24, 7), Point(12, 22)]),
    (0x22C8FF, [Point(6, 0), Point(12, 0), Point(7, 7), Point(0, 7)]),
    (0x9BE4FF, [Point(12, 0), Point(17, 7), Point(7, 7)]),
  ].map { (hex: UInt32, corners: [Point]) in (Color(hex: hex), Path(points: corners, closed: true)) }

  private static func gem(in box: Rect) -> Scene {
    var scene = Scene()
    for facet in facets { scene.fill(facet.outline.transformed(by: .fitting(gemBox, in: box)), facet.color) }
    return scene
  }
}
