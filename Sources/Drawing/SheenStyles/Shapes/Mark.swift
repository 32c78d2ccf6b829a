import SheenKit

/// The tick of a success or the cross of a failure, which is written in one go.
struct Mark {
  /// The outro of a style that ends in one.
  static let duration: Double = 0.5

  private static let tick: Path = .init(points: [Point(-0.42, 0.03), Point(-0.12, 0.32), Point(0.43, -0.28)])
  private static let cross: Path = .init(elements: [
    .move(Point(-0.32, -0.32)), .line(Point(0.32, 0.32)), .move(Point(0.32, -0.32)), .line(Point(-0.32, 0.32)),
  ])

  /// From 0 to 1 through the ending.
  let closing: Double
  private let path: Path

  /// Nil while the work runs, and for work that was stopped short.
  init?(_ frame: Frame) {
    guard frame.outcome == .failed || frame.outcome == .finished && frame.value ?? 1 >= 1 else { return nil }
    closing = frame.outro(over: Self.duration)
    path = frame.outcome == .failed ? Self.cross : Self.tick
  }

  /// Within a circle. It starts once the rest of the style has begun to turn.
  func draw(center: Point, radius: Double, color: Color, width: Double, on scene: inout Scene) {
    let placed = path.transformed(by: Transform.scale(radius).then(.translation(center.x, center.y)))
    scene.stroke(
      placed, color, Stroke(width: width, cap: .round, join: .round), to: Easing.easeOut((closing - 0.3) / 0.7))
  }
}
