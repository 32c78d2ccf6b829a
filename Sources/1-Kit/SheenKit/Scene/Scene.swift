/// A picture, as a value: what a style returns and every output draws. Later nodes lie on top.
public struct Scene: Hashable, Sendable {
  public enum Node: Hashable, Sendable {
    case fill(Path, Paint, FillRule)
    case stroke(Path, Paint, Stroke)
    case text(TextRun)
    indirect case group(Group)
  }

  /// Content that is transformed, then blurred, clipped, masked and faded as one.
  /// The blur, clip and mask are in the content's own coordinates, inside the transform.
  public struct Group: Hashable, Sendable {
    public var transform: Transform = .identity
    public var clip: Path?
    public var clipRule: FillRule = .nonZero
    /// The content shows as far as this scene is opaque.
    public var mask: Scene?
    public var opacity: Double = 1
    /// The Gaussian's standard deviation.
    public var blur: Double = 0
    public var content: Scene = Scene()

    package init() {}
  }

  public package(set) var nodes: [Node] = []

  public init() {}

  public mutating func fill(_ path: Path, _ paint: Paint, rule: FillRule = .nonZero) {
    if !path.elements.isEmpty { nodes.append(.fill(path, paint, rule)) }
  }

  public mutating func fill(_ path: Path, _ color: Color, rule: FillRule = .nonZero) {
    fill(path, .solid(color), rule: rule)
  }

  /// Strokes the stretch between two fractions of the path's arc length.
  public mutating func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke, from start: Double = 0, to end: Double = 1) {
    let stretch: Path = path.trimmed(from: start, to: end)
    if !stretch.elements.isEmpty { nodes.append(.stroke(stretch, paint, pen)) }
  }

  /// Strokes the stretch between two fractions of the path's arc length.
  public mutating func stroke(_ path: Path, _ color: Color, _ pen: Stroke, from start: Double = 0, to end: Double = 1) {
    stroke(path, .solid(color), pen, from: start, to: end)
  }

  /// Lays characters on a grid of `cell`s, the first with its top left at `origin`.
  public mutating func text(_ text: String, at origin: Point, cell: Size, color: Color, bold: Bool = false) {
    if !text.isEmpty { nodes.append(.text(TextRun(text, origin: origin, cell: cell, color: color, isBold: bold))) }
  }

  /// Adds what `draw` draws as one `Group`.
  public mutating func group(
    transform: Transform = .identity, clip: Path? = nil, clipRule: FillRule = .nonZero, mask: Scene? = nil,
    opacity: Double = 1, blur: Double = 0, _ draw: (inout Scene) throws -> Void
  ) rethrows {
    var group: Group = Group()
    (group.transform, group.clip, group.clipRule) = (transform, clip, clipRule)
    (group.mask, group.opacity, group.blur) = (mask, opacity, blur)
    if group == Group() { return try draw(&self) }
    try draw(&group.content)
    if !group.content.nodes.isEmpty { nodes.append(.group(group)) }
  }
}

/// A short line of monospaced text: real characters in a terminal's cells, glyphs in pixels and in SVG.
public struct TextRun: Hashable, Sendable {
  /// Never holds a control character.
  public let text: String
  public let origin: Point
  public let cell: Size
  public let color: Color
  public let isBold: Bool

  package init(_ text: String, origin: Point, cell: Size, color: Color, isBold: Bool) {
    self.text = text.harmless
    (self.origin, self.cell, self.color, self.isBold) = (origin, cell, color, isBold)
  }
}
