/// One frame of a picture, stretched over a box of a scene.
public struct PlacedPicture: Hashable, Sendable {
  /// A picture that is shown larger than this many pixels a side is drawn at that, and enlarged.
  private static let longestSide: Double = 8192

  /// What is shown.
  public let picture: Picture
  /// Where the whole of it lies.
  public let box: Rect
  /// Whether its pixels stay squares, and are not blended.
  public let isCrisp: Bool
  package let frame: Int

  package init(_ picture: Picture, frame: Int, box: Rect, isCrisp: Bool) {
    self.picture = picture
    self.frame = frame
    self.box = box
    self.isCrisp = isCrisp
  }

  /// Its pixels as they show under `map`, and what takes them to the output's. Unless it is turned or mirrored, that is
  /// a move by whole pixels, so nothing is blurred a second time. Nil when it has no area.
  package func pixels(under map: Transform) throws(StyleError) -> (bitmap: Bitmap, placement: Transform)? {
    let shown = Size(box.width * Point(map.a, map.b).length, box.height * Point(map.c, map.d).length)
    guard min(shown.width, shown.height) > 1e-3, map.inverse != nil, !picture.isBlank else { return nil }
    let isUpright =
      map.b == 0 && map.c == 0 && map.a > 0 && map.d > 0 && max(shown.width, shown.height) <= Self.longestSide
    let corner = map.apply(to: Point(box.x, box.y))
    let whole = Point((corner.x + 1e-6).rounded(.down), (corner.y + 1e-6).rounded(.down))
    let offset = isUpright ? corner - whole : .zero
    let area = Rect(
      x: offset.x, y: offset.y, width: min(shown.width, Self.longestSide), height: min(shown.height, Self.longestSide))
    let bitmap = try picture.bitmap(for: Picture.Rendering(frame: frame, box: area, isCrisp: isCrisp))
    let toBox = Transform(a: box.width / area.width, d: box.height / area.height, e: box.x, f: box.y)
    return (bitmap, isUpright ? .translation(whole.x, whole.y) : toBox.then(map))
  }
}

extension Scene {
  /// Stretches a picture over `box`. ``Picture/fitted(in:)`` gives a box that keeps its proportions.
  ///
  /// - Parameters:
  ///   - picture: What to draw.
  ///   - box: Where it goes.
  ///   - part: The part to show, in the picture's own pixels. Nil is all of it.
  ///   - time: The seconds into an animation, which repeats.
  ///   - crisp: Whether its pixels stay squares, as pixel art needs.
  ///   - tint: A colour to lay over it, as strongly as its alpha says.
  ///   - opacity: From 0 to 1.
  public mutating func draw(
    _ picture: Picture, in box: Rect, part: Rect? = nil, time: Double = 0, crisp: Bool = false, tint: Color = .clear,
    opacity: Double = 1
  ) {
    let shown = part ?? picture.bounds
    guard !picture.isBlank, !(box.width <= 0 || box.height <= 0 || shown.width <= 0 || shown.height <= 0) else {
      return
    }
    let scale = Point(box.width / shown.width, box.height / shown.height)
    let whole = Rect(
      x: box.x - shown.x * scale.x, y: box.y - shown.y * scale.y, width: picture.size.width * scale.x,
      height: picture.size.height * scale.y)
    let plain = Scene(nodes: [
      .picture(
        PlacedPicture(picture, frame: picture.frameIndex(at: time), box: part == nil ? box : whole, isCrisp: crisp))
    ])
    group(clip: part.map { _ in .rect(box) }, opacity: opacity) { scene in
      if tint.alpha < 1 { scene.draw(plain) }
      if tint.alpha > 0 { scene.group(mask: plain) { $0.fill(.rect(box.inset(by: -1)), tint) } }
    }
  }
}
