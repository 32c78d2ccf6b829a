import SheenKit

/// A bar made of pictures, as in a game: a track, a fill over it, and a head that rides the fill's edge.
public struct Skin: Style {
  public static let summary: String = "A bar made of your pictures, as in a game"
  public static let options: [StyleOption<Skin>] = [
    .picture("track", \.track, "The empty bar, or a colour for a plain one"),
    .picture("fill", \.fill, "The full bar, which is uncovered from the left"),
    .picture("head", \.head, "Rides the edge; an animated GIF plays"),
    .number("ends", \.ends, in: 0...8, "How much of each end does not stretch, in heights of the picture"),
    .text(
      "slices", \.slices,
      "In place of ends, the pixels that do not stretch on each side: top, right, bottom and left, as in CSS"),
    .number("zoom", \.zoom, in: 0.01...100, "With slices, how many pixels each of a corner's becomes"),
    .text(
      "inset", \.inset, "The track's pixels that the fill leaves free on each side; by default, a lower fill is centred"
    ),
    .number("head-x", \.headOffset.x, in: -4096...4096, "Moves the head to the right, in its own pixels"),
    .number("head-y", \.headOffset.y, in: -4096...4096, "Moves it down"),
    .flag("repeat", \.repeats, "Repeat the middle, in place of stretching it"),
    .flag("crisp", \.isCrisp, "Keep pixels square, for pixel art"),
  ]

  /// How strongly a colour is laid over a picture.
  private static let tint: Double = 0.65

  /// While one of the three is blank, something plain stands in for it, or nothing for the head.
  public var track: Picture
  public var fill: Picture
  public var head: Picture
  /// In heights of the picture.
  public var ends: Double = 0.5
  /// One to four lengths in the track's pixels, from the top clockwise. Empty leaves it to `ends`.
  public var slices: String = ""
  public var zoom: Double = 1
  /// Written as `slices` is.
  public var inset: String = ""
  /// In the head's own pixels.
  public var headOffset: Point = .zero
  public var repeats: Bool = false
  public var isCrisp: Bool = false

  public init(track: Picture = .blank, fill: Picture = .blank, head: Picture = .blank) {
    self.track = track
    self.fill = fill
    self.head = head
  }

  public var layout: Layout { head.isBlank ? Layout(size: Size(480, 32)) : Layout(size: Size(480, 64), rows: 3) }

  /// The longest animation plays a whole number of times in a period, and the others keep step with it.
  public var timing: Timing {
    let longest = [track, fill, head].map(\.duration).max() ?? 0
    return Timing(period: longest > 0 ? longest * max(1, (2.4 / longest).rounded()) : 2.4, outro: 0.25)
  }

  public func validate() throws {
    try validateOptions()
    for (name, text) in [("slices", slices), ("inset", inset)] {
      _ = try locatingErrors(at: .option(name, ofStyle: Self.name)) { try Sides(parsing: text) }
    }
  }

  public func scene(for frame: Frame) -> Scene {
    let bar = BarState(frame, timing: timing)
    let (lane, rider) = places(in: frame)
    let (empty, margin) = (sliced(track.isBlank ? fill : track, over: lane), fillInset)
    let groove = margin.inset(lane, scale: empty.scale)
    let hasOwnFrame = !track.isBlank && fill.size.height < track.size.height
    let full =
      hasOwnFrame && !slices.isEmpty
      ? Slices(picture: fill, border: empty.border.less(margin), scale: empty.scale, repeats: repeats)
      : sliced(fill, over: groove)

    var scene = Scene()
    if track.isBlank {
      scene.fill(.capsule(lane), bar.track)
    } else {
      empty.draw(over: lane, time: time(in: track, bar), crisp: isCrisp, on: &scene)
      // Unless something is filled, nothing else shows a failure.
      if bar.end == 0 { scene = tinted(scene, bar, strength: 0.3) }
    }
    let lit = bar.lit(in: groove)
    guard !fill.isBlank else {
      scene.fill(track.isBlank ? .capsule(bar.pill(in: groove)) : .rect(lit), bar.paint([.blue, .purple], in: groove))
      return adding(rider, at: lit.maxX, bar, to: scene)
    }
    scene.group(clip: .rect(lit)) { scene in
      full.draw(over: groove, time: time(in: fill, bar), crisp: isCrisp, on: &scene)
      if let colors = frame.theme.colors {
        scene = scene.recolored(.along(groove, colors: colors), in: groove)
      }
      scene = tinted(scene, bar, strength: frame.theme == Theme() ? Self.tint : 1)
    }
    return adding(rider, at: lit.maxX, bar, to: scene)
  }

  /// The bar's, and the head's around an edge at x = 0. The head stays in the frame all the way.
  private func places(in frame: Frame) -> (lane: Rect, rider: Rect) {
    let size = frame.size
    guard !head.isBlank else {
      // Rows of text have no space between them, so a stacked bar leaves some.
      let height = frame.isStacked && frame.isOneRow ? size.height / 2 : size.height
      let lane = Rect(
        y: (size.height - height).rounded(), width: size.width.rounded(), height: max(1, height.rounded()))
      return (lane, Rect(width: 0, height: 0))
    }
    // The pictures keep their sizes in relation to each other, so a large head stands out from its bar.
    let thickest = max(track.size.height, fill.size.height)
    let thickness = head.size.height * (thickest > 0 ? (thickest / head.size.height).clamped(to: 0.2...1) : 0.5)
    let own = Rect(center: headOffset, width: head.size.width, height: head.size.height)
    let (top, bottom) = (min(-thickness / 2, own.y), max(thickness / 2, own.maxY))
    let tall = size.height / (bottom - top)
    let scale = min(tall, size.width / own.width)
    let (left, right) = (max(0, -own.x) * scale, max(0, own.maxX) * scale)
    let lane = Rect(
      x: left.rounded(), y: ((-thickness / 2 - top) * tall).rounded(),
      width: max(0, size.width - left - right).rounded(),
      height: max(1, (thickness * tall).rounded()))
    let middle = Point(headOffset.x * scale, (headOffset.y - top) * tall)
    return (lane, Rect(center: middle, width: own.width * scale, height: own.height * scale))
  }

  private func adding(_ rider: Rect, at edge: Double, _ bar: BarState, to scene: Scene) -> Scene {
    var place = rider
    place.x = (rider.x + edge).rounded()
    var picture = Scene()
    picture.draw(head, in: place, time: time(in: head, bar), crisp: isCrisp)
    return Scene(
      nodes: scene.nodes + (bar.frame.outcome == .failed ? tinted(picture, bar, strength: Self.tint) : picture).nodes)
  }

  /// Under the colour of the ending, or the flash of a success that has none.
  private func tinted(_ scene: Scene, _ bar: BarState, strength: Double) -> Scene {
    let frame = bar.frame
    let color = frame.outcome == .failed ? frame.theme.failure ?? .red : frame.theme.success
    let amount = color == nil ? 4 * frame.success * (1 - frame.success) : frame.failure + frame.success
    guard amount > 0 else { return scene }
    let veil = scene.recolored(.solid((color ?? .white).opacity(strength * amount)), in: frame.bounds)
    return Scene(nodes: scene.nodes + veil.nodes)
  }

  private var fillInset: Sides {
    if let given = try? Sides(parsing: inset) { return given }
    if fill.isBlank, let border = try? Sides(parsing: slices) { return border }
    let spare = fill.isBlank ? track.size.height / 6 : max(0, track.size.height - fill.size.height) / 2
    return Sides(top: spare, right: spare, bottom: spare, left: spare)
  }

  private func sliced(_ picture: Picture, over box: Rect) -> Slices {
    guard let border = try? Sides(parsing: slices) else {
      let isTile = repeats && 2 * ends * picture.size.height >= picture.size.width
      let end = isTile ? 0 : min(ends * picture.size.height, 0.45 * picture.size.width)
      let scale = picture.isBlank ? 1 : box.height / picture.size.height
      return Slices(picture: picture, border: Sides(right: end, left: end), scale: scale, repeats: repeats)
    }
    let scale = min(zoom, box.height / (border.top + border.bottom + 1))
    return Slices(picture: picture, border: border, scale: scale, repeats: repeats)
  }

  private func time(in picture: Picture, _ bar: BarState) -> Double {
    picture.duration > 0 ? bar.phase * max(1, (timing.period / picture.duration).rounded()) * picture.duration : 0
  }
}

extension Scene {
  /// Its shape within `area`, in another paint.
  fileprivate func recolored(_ paint: Paint, in area: Rect) -> Scene {
    var scene = Scene()
    scene.group(mask: self) { $0.fill(.rect(area), paint) }
    return scene
  }
}
