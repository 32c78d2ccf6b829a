/// What a path is filled or stroked with. Gradients keep their end colours beyond their ends.
public enum Paint: Hashable, Sendable {
  case solid(Color)
  case linear(from: Point, to: Point, stops: [GradientStop])
  case radial(center: Point, radius: Double, stops: [GradientStop])

  /// A gradient through evenly spaced colours.
  public static func linear(from start: Point, to end: Point, colors: [Color]) -> Paint {
    .linear(from: start, to: end, stops: GradientStop.evenlySpaced(colors))
  }

  /// From the left of `box` to its right. It is solid where the colours are all the same.
  package static func along(_ box: Rect, colors: [Color]) -> Paint {
    colors.allSatisfy { $0 == colors[0] }
      ? .solid(colors.first ?? .clear) : .linear(from: Point(box.x, 0), to: Point(box.maxX, 0), colors: colors)
  }

  /// A gradient through evenly spaced colours, from the centre outward.
  public static func radial(center: Point, radius: Double, colors: [Color]) -> Paint {
    .radial(center: center, radius: radius, stops: GradientStop.evenlySpaced(colors))
  }

  /// With each clear stop in the colours of its neighbours. They then fade out as in CSS, and not through grey.
  var fadingCleanly: Paint {
    switch self {
    case .solid: self
    case .linear(let start, let end, let stops): .linear(from: start, to: end, stops: Self.fadingCleanly(stops))
    case .radial(let center, let radius, let stops):
      .radial(center: center, radius: radius, stops: Self.fadingCleanly(stops))
    }
  }

  private static func fadingCleanly(_ stops: [GradientStop]) -> [GradientStop] {
    guard stops.contains(where: { $0.color == .clear }) else { return stops }
    return stops.indices.flatMap { index in
      let stop = stops[index]
      let sides = [index - 1, index + 1].filter { stops.indices.contains($0) && stops[$0].color.alpha > 0 }
      guard !sides.isEmpty else { return [stop] }
      let faded = sides.map { GradientStop(stop.offset, stop.color.beside(stops[$0].color)) }
      return faded.first == faded.last ? [faded[0]] : faded
    }
  }
}

extension Color {
  /// As it counts in a gradient toward `neighbour`: what is clear has no colour of its own.
  func beside(_ neighbour: Color) -> Color { self == .clear ? neighbour.opacity(0) : self }
}

/// A colour at a place from 0 to 1 along a gradient. List stops in ascending order.
public struct GradientStop: Hashable, Sendable {
  public var offset: Double
  public var color: Color

  public init(_ offset: Double, _ color: Color) {
    self.offset = offset
    self.color = color
  }

  static func evenlySpaced(_ colors: [Color]) -> [GradientStop] {
    colors.enumerated().map { GradientStop(Double($0) / Double(max(1, colors.count - 1)), $1) }
  }
}

/// How to tell the inside of a path that crosses or encloses itself.
public enum FillRule: String, CaseIterable, Sendable {
  case nonZero = "nonzero"
  case evenOdd = "evenodd"
}

/// The pen that strokes a path.
public struct Stroke: Hashable, Sendable {
  /// The shape of an open end.
  public enum Cap: String, CaseIterable, Sendable { case butt, round, square }
  /// The shape of a corner.
  public enum Join: String, CaseIterable, Sendable { case miter, round, bevel }

  public var width: Double
  public var cap: Cap
  public var join: Join
  /// A miter longer than this many widths is drawn as a bevel.
  public var miterLimit: Double

  public init(width: Double, cap: Cap = .butt, join: Join = .miter, miterLimit: Double = 4) {
    self.width = width
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
  }
}
