/// A picture, as a value: what a style returns and every output draws. Later nodes lie on top.
public struct Scene: Hashable, Sendable {
  /// One thing that is drawn. Later releases add kinds, so give a `switch` over these a default.
  public enum Node: Hashable, Sendable {
    case fill(Path, Paint, FillRule)
    case stroke(Path, Paint, Stroke)
    case text(TextRun)
    indirect case line(TextLine)
    indirect case picture(PlacedPicture)
    indirect case group(Group)
  }

  /// Content that is transformed, then blurred, clipped, masked and faded as one.
  /// The blur, clip and mask are in the content's own coordinates, inside the transform.
  public struct Group: Hashable, Sendable {
    /// From the content's coordinates to those around the group.
    public var transform: Transform
    /// The content shows only inside this path.
    public var clip: Path?
    /// How to tell the clip's inside.
    public var clipRule: FillRule
    /// The content shows as far as this scene is opaque.
    public var mask: Scene?
    /// From 0 to 1. Parts of the content that overlap do not show through each other.
    public var opacity: Double
    /// The Gaussian's standard deviation.
    public var blur: Double
    /// What is drawn.
    public var content: Scene

    /// With the defaults, a group changes nothing.
    public init(
      transform: Transform = .identity, clip: Path? = nil, clipRule: FillRule = .nonZero, mask: Scene? = nil,
      opacity: Double = 1, blur: Double = 0, content: Scene = .init()
    ) {
      self.transform = transform
      self.clip = clip
      self.clipRule = clipRule
      self.mask = mask
      self.opacity = opacity
      self.blur = blur
      self.content = content
    }
  }

  /// From the bottom up.
  public var nodes: [Node]

  /// An empty scene is clear.
  public init(nodes: [Node] = []) { self.nodes = nodes }

  /// Fills the path's inside. Subpaths that are open are closed by a straight line.
  public mutating func fill(_ path: Path, _ paint: Paint, rule: FillRule = .nonZero) {
    if !path.elements.isEmpty { nodes.append(.fill(path, paint.fadingCleanly, rule)) }
  }

  /// Fills the path's inside with one colour.
  public mutating func fill(_ path: Path, _ color: Color, rule: FillRule = .nonZero) {
    fill(path, .solid(color), rule: rule)
  }

  /// Strokes the stretch between two fractions of the path's arc length.
  public mutating func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke, from start: Double = 0, to end: Double = 1) {
    let stretch = path.trimmed(from: start, to: end)
    if !stretch.elements.isEmpty { nodes.append(.stroke(stretch, paint.fadingCleanly, pen)) }
  }

  /// Strokes the stretch between two fractions of the path's arc length.
  public mutating func stroke(_ path: Path, _ color: Color, _ pen: Stroke, from start: Double = 0, to end: Double = 1) {
    stroke(path, .solid(color), pen, from: start, to: end)
  }

  /// Lays characters on a grid of `cell`s, the first with its top left at `origin`.
  public mutating func text(_ text: String, at origin: Point, cell: Size, color: Color, bold: Bool = false) {
    if !text.isEmpty { nodes.append(.text(TextRun(text, origin: origin, cell: cell, color: color, isBold: bold))) }
  }

  /// Lays another scene on top of this one.
  public mutating func draw(_ other: Scene) { nodes += other.nodes }

  /// Draws what another style shows at this frame's moment, as if `box` were its whole frame.
  /// In text, keep the box on the grid of `Frame.cell`.
  public mutating func draw(_ style: some Style, for frame: Frame, in box: Rect) throws {
    var inner = frame
    inner.size = Size(box.width, box.height)
    let picture = try style.scene(for: inner)
    group(transform: .translation(box.x, box.y)) { $0.draw(picture) }
  }

  /// Adds what `draw` draws as one `Group`. It is given an empty scene.
  public mutating func group(
    transform: Transform = .identity, clip: Path? = nil, clipRule: FillRule = .nonZero, mask: Scene? = nil,
    opacity: Double = 1, blur: Double = 0, _ draw: (inout Scene) throws -> Void
  ) rethrows {
    var group = Group(transform: transform, clip: clip, clipRule: clipRule, mask: mask, opacity: opacity, blur: blur)
    let changesNothing = group == Group()
    try draw(&group.content)
    if changesNothing {
      self.draw(group.content)
    } else if !group.content.nodes.isEmpty {
      nodes.append(.group(group))
    }
  }
}
