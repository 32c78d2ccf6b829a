/// A one-colour drawing, such as an icon or a logo: the value of a `shape` option.
public struct Shape: Hashable, Sendable {
  /// One path, filled, stroked or both.
  public struct Part: Hashable, Sendable {
    public var path: Path
    /// Nil when the path is not filled.
    public var fill: FillRule?
    /// Nil when the path is not stroked.
    public var stroke: Stroke?
    /// Maps the path and its stroke into the view box.
    public var transform: Transform
    /// Below 1 for the paler parts of a two-tone icon.
    public var opacity: Double

    public init(
      path: Path, fill: FillRule? = nil, stroke: Stroke? = nil, transform: Transform = .identity, opacity: Double = 1
    ) {
      self.path = path
      self.fill = fill
      self.stroke = stroke
      self.transform = transform
      self.opacity = opacity
    }
  }

  /// The area that is fitted to a frame.
  public var viewBox: Rect
  public var parts: [Part]

  public init(viewBox: Rect, parts: [Part]) {
    self.viewBox = viewBox
    self.parts = parts
  }

  /// A shape from a bare path: filled when every subpath is closed, and otherwise stroked with a round pen.
  /// Nil when the path has no extent.
  public init?(_ path: Path) {
    guard let bounds = path.bounds, max(bounds.width, bounds.height) > 0 else { return nil }
    if path.subpaths.allSatisfy(\.isClosed) && min(bounds.width, bounds.height) > 0 {
      self.init(viewBox: bounds, parts: [Part(path: path, fill: .nonZero)])
    } else {
      let pen = Stroke(width: max(bounds.width, bounds.height) / 10, cap: .round, join: .round)
      self.init(viewBox: bounds.inset(by: -pen.width / 2), parts: [Part(path: path, stroke: pen)])
    }
  }

  /// All the parts' paths, in the view box's coordinates.
  public var outline: Path { Path(elements: parts.flatMap { $0.path.transformed(by: $0.transform).elements }) }
}

extension Scene {
  /// Draws a shape as its author did, in one paint, in the coordinates of its view box.
  public mutating func draw(_ shape: Shape, _ paint: Paint) {
    for part in shape.parts {
      group(transform: part.transform, opacity: part.opacity) { scene in
        if let rule = part.fill { scene.fill(part.path, paint, rule: rule) }
        if let pen = part.stroke { scene.stroke(part.path, paint, pen) }
      }
    }
  }
}
