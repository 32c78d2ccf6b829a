/// A position or a direction. x grows to the right and y downward.
public struct Point: Hashable, Sendable {
  public var x: Double
  public var y: Double

  public static let zero: Point = .init(0, 0)

  public init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }

  /// The distance from the origin.
  public var length: Double { (x * x + y * y).squareRoot() }

  /// This point at `amount` 0, and `other` at 1.
  public func mixed(with other: Point, by amount: Double) -> Point { self + (other - self) * amount }

  /// Positive when `other` points clockwise of this direction, on screen.
  package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  public static func + (left: Point, right: Point) -> Point { Point(left.x + right.x, left.y + right.y) }
  public static func - (left: Point, right: Point) -> Point { Point(left.x - right.x, left.y - right.y) }
  public static func * (point: Point, factor: Double) -> Point { Point(point.x * factor, point.y * factor) }
}

extension Double {
  /// This number at `amount` 0, and `other` at 1.
  public func mixed(with other: Double, by amount: Double) -> Double { self + (other - self) * amount }
}
