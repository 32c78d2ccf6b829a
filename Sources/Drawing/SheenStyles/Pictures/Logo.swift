import SheenKit

/// Any picture in its own colours, revealed over a faint copy of itself.
public struct Logo: Style {
  /// The way that the picture is revealed.
  public enum Direction: String, CaseIterable, Sendable { case up, down, left, right, radial }

  public static let summary: String = "Your own picture, revealed in its colours"
  public static let options: [StyleOption<Logo>] = [
    .picture("picture", \.picture, "An SVG, PNG, JPEG or GIF file"),
    .choice("direction", \.direction, "The way that it is revealed; radial is clockwise from the top"),
    .number("faint", \.faintness, in: 0...1, "Opacity of what is not yet revealed"),
    .flag("crisp", \.isCrisp, "Keep its pixels square, for pixel art"),
  ]

  private static let shimmerPeriod: Double = 1.8

  /// While it is blank, a gem is drawn.
  public var picture: Picture
  public var direction: Direction
  /// The opacity of what is not yet revealed.
  public var faintness: Double = 0.22
  public var isCrisp: Bool = false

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
    return Timing(period: plays > 0 ? plays * picture.duration : Self.shimmerPeriod, outro: 0.25)
  }

  public func scene(for frame: Frame) -> Scene {
    let box =
      picture.isBlank
      ? Path.rect(Self.gemBox).fitted(in: frame.bounds).bounds ?? frame.bounds : picture.fitted(in: frame.bounds)
    let closing = frame.outro(over: timing.outro)
    let value = frame.value ?? (frame.outcome == .finished ? closing : 0)
    var art = picture.isBlank ? Self.gem(in: box) : Scene()
    art.draw(picture, in: box, time: closing < 1 ? frame.time : 0, crisp: isCrisp)
    if frame.failure > 0 {
      art.group(mask: art) { $0.fill(.rect(frame.bounds), Color.red.opacity(0.65 * frame.failure)) }
    }
    guard value < 1 else { return art }

    var scene = Scene()
    // Text cells blend with a background that they must guess at, so the copy is a little stronger there.
    scene.group(opacity: frame.cell == nil ? faintness : 1.5 * faintness) { $0.draw(art) }
    if value > 0 { scene.group(clip: revealed(value, of: box)) { $0.draw(art) } }
    if frame.value == nil && closing < 1 {
      scene.group(mask: shimmer(across: box, frame), opacity: 1 - closing) { $0.draw(art) }
    }
    return scene
  }

  private func revealed(_ value: Double, of box: Rect) -> Path {
    let width = box.width * value
    let height = box.height * value
    switch direction {
    case .up: return .rect(Rect(x: box.x - 1, y: box.maxY - height, width: box.width + 2, height: height + 1))
    case .down: return .rect(Rect(x: box.x - 1, y: box.y - 1, width: box.width + 2, height: height + 1))
    case .left: return .rect(Rect(x: box.maxX - width, y: box.y - 1, width: width + 1, height: box.height + 2))
    case .right: return .rect(Rect(x: box.x - 1, y: box.y - 1, width: width + 1, height: box.height + 2))
    case .radial:
      var wedge = Path(points: [box.center])
      wedge.arc(center: box.center, radius: box.width + box.height, from: -.pi / 2, sweep: 2 * .pi * value)
      wedge.close()
      return wedge
    }
  }

  /// A mask with a soft band that crosses the box from corner to corner.
  private func shimmer(across box: Rect, _ frame: Frame) -> Scene {
    let way = Point(box.width, box.height / 2)
    let middle = box.center + way * (2.1 * frame.phase(period: timing.period) - 1.05)
    var mask = Scene()
    mask.fill(
      .rect(frame.bounds),
      .linear(from: middle - way * 0.45, to: middle + way * 0.45, colors: [0, 0.6, 1, 0.6, 0].map(Color.white.opacity)))
    return mask
  }

  private static let gemBox: Rect = .init(width: 24, height: 22)

  private static func gem(in box: Rect) -> Scene {
    let facets: [(hex: UInt32, corners: [Point])] = [
      (0x3E8BFF, [Point(6, 0), Point(18, 0), Point(24, 7), Point(12, 22), Point(0, 7)]),
      (0x7B5CFF, [Point(0, 7), Point(7, 7), Point(12, 22)]), (0x1F5FE0, [Point(17, 7), Point(24, 7), Point(12, 22)]),
      (0x22C8FF, [Point(6, 0), Point(12, 0), Point(7, 7), Point(0, 7)]),
      (0x9BE4FF, [Point(12, 0), Point(17, 7), Point(7, 7)]),
    ]
    var scene = Scene()
    for facet in facets {
      scene.fill(
        Path(points: facet.corners, closed: true).transformed(by: .fitting(gemBox, in: box)), Color(hex: facet.hex))
    }
    return scene
  }
}
