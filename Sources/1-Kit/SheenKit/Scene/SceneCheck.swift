/// A style failed to draw, or drew something that cannot be shown.
public struct StyleError: Error, Equatable, CustomStringConvertible {
  public let description: String

  public init(_ description: String) { self.description = description }
}

extension Scene {
  /// How deep groups and masks may nest.
  package static let depthLimit: Int = 32

  /// Throws unless every number is finite and every point lands within a million units of the origin.
  ///
  /// Outputs call this first: one NaN spoils a cairo context for good, and its fixed-point numbers overflow.
  package func check() throws(StyleError) { try SceneCheck(map: .identity, depth: 0).check(self) }
}

private struct SceneCheck {
  private static let reach: Double = 1e6
  let map: Transform
  let depth: Int

  func check(_ scene: Scene) throws(StyleError) {
    guard depth <= Scene.depthLimit else { throw StyleError("groups are nested more than \(Scene.depthLimit) deep") }
    for node in scene.nodes {
      switch node {
      case .fill(let path, let paint, _):
        try check(path)
        try check(paint)
      case .stroke(let path, let paint, let pen):
        try check(path)
        try check(paint)
        try check(length: pen.width, "a stroke's width")
        try check(number: pen.miterLimit, "a miter limit")
      case .text(let run):
        try check(run.origin)
        try check(length: run.cell.width * Double(run.text.utf8.count), "a text's width")
        try check(length: run.cell.height, "a text's height")
        try check(run.color)
      case .group(let group):
        let inner: SceneCheck = SceneCheck(map: group.transform.then(map), depth: depth + 1)
        try check(number: inner.map.meanScale + inner.map.e + inner.map.f, "a transform")
        try check(number: group.opacity, "an opacity")
        try inner.check(length: group.blur, "a blur")
        if let clip = group.clip { try inner.check(clip) }
        if let mask = group.mask { try inner.check(mask) }
        try inner.check(group.content)
      }
    }
  }

  private func check(_ path: Path) throws(StyleError) {
    for element in path.elements {
      switch element {
      case .move(let point), .line(let point): try check(point)
      case .curve(let first, let second, let end):
        try check(first)
        try check(second)
        try check(end)
      case .close: break
      }
    }
  }

  private func check(_ paint: Paint) throws(StyleError) {
    let stops: [GradientStop]
    switch paint {
    case .solid(let color): return try check(color)
    case .linear(let start, let end, let list):
      try check(start)
      try check(end)
      stops = list
    case .radial(let center, let radius, let list):
      try check(center)
      try check(length: radius, "a gradient's radius")
      stops = list
    }
    guard stops.count <= 1024 else { throw StyleError("a gradient has more than 1024 stops") }
    for stop in stops {
      try check(number: stop.offset, "a gradient stop")
      try check(stop.color)
    }
  }

  private func check(_ color: Color) throws(StyleError) {
    try check(number: color.red + color.green + color.blue + color.alpha, "a colour")
  }

  private func check(_ point: Point) throws(StyleError) {
    let placed: Point = map.apply(to: point)
    guard abs(placed.x) <= Self.reach, abs(placed.y) <= Self.reach else {
      throw StyleError("the point (\(point.x), \(point.y)) is not finite, or lies over a million pixels away")
    }
  }

  private func check(length: Double, _ name: StaticString) throws(StyleError) {
    guard length >= 0, length * max(abs(map.a), abs(map.b), abs(map.c), abs(map.d)) <= Self.reach else {
      throw StyleError("\(name) is \(length), but must be from 0 to a million pixels")
    }
  }

  private func check(number: Double, _ name: StaticString) throws(StyleError) {
    guard number.isFinite else { throw StyleError("\(name) is not finite") }
  }
}
