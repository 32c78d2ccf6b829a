/// An affine map with the entries of SVG's `matrix(a b c d e f)`: x' = ax + cy + e, y' = bx + dy + f.
public struct Transform: Hashable, Sendable {
  public var a: Double
  public var b: Double
  public var c: Double
  public var d: Double
  public var e: Double
  public var f: Double

  public static let identity: Transform = .init()

  public init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, e: Double = 0, f: Double = 0) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.e = e
    self.f = f
  }

  public static func translation(_ x: Double, _ y: Double) -> Transform { Transform(e: x, f: y) }

  /// Scales both axes by `x` when `y` is left out.
  public static func scale(_ x: Double, _ y: Double? = nil, around center: Point = .zero) -> Transform {
    Transform(a: x, d: y ?? x).keeping(center)
  }

  /// Turns clockwise on screen.
  public static func rotation(radians: Double, around center: Point = .zero) -> Transform {
    Transform(a: cos(radians), b: sin(radians), c: -sin(radians), d: cos(radians)).keeping(center)
  }

  /// Scales `source` evenly to the largest size that `target` holds, and centres it there.
  public static func fitting(_ source: Rect, in target: Rect) -> Transform {
    let factor = min(target.width / source.width, target.height / source.height)
    let shift = target.center - source.center
    return scale(factor.isFinite ? factor : 1, around: source.center).then(translation(shift.x, shift.y))
  }

  /// This map followed by `next`.
  public func then(_ next: Transform) -> Transform {
    let origin = next.apply(to: Point(e, f))
    return Transform(
      a: next.a * a + next.c * b, b: next.b * a + next.d * b,
      c: next.a * c + next.c * d, d: next.b * c + next.d * d, e: origin.x, f: origin.y)
  }

  public func apply(to point: Point) -> Point { Point(a * point.x + c * point.y + e, b * point.x + d * point.y + f) }

  /// How much lengths grow, as the geometric mean over both axes. Zero when the map flattens everything.
  public var meanScale: Double { abs(a * d - b * c).squareRoot() }

  /// The map that undoes this one. Nil when this one flattens everything.
  public var inverse: Transform? {
    guard meanScale > 1e-9 else { return nil }
    let determinant = a * d - b * c
    let linear = Transform(a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant)
    return Transform.translation(-e, -f).then(linear)
  }

  private func keeping(_ fixed: Point) -> Transform {
    Transform.translation(-fixed.x, -fixed.y).then(self).then(.translation(fixed.x, fixed.y))
  }
}
