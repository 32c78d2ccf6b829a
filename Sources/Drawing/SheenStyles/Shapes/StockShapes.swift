import SheenKit

/// The shapes that styles draw until a user gives their own.
extension Shape {
  private static let grid: Rect = .init(width: 24, height: 24)

  static let sparkle: Shape = {
    let path = Path.sparkle(center: grid.center, radius: 10, hollow: 0.6)
    return Shape(viewBox: grid, parts: [Part(path: path, stroke: Stroke(width: 2, cap: .round, join: .round))])
  }()

  /// In two halves, so that each can become one bar of `pause`.
  static let play: Shape = filled([
    Path(
      elements: Path(points: [Point(5, 2), Point(13.5, 7), Point(13.5, 17), Point(5, 22)], closed: true).elements
        + Path(points: [Point(13.5, 7), Point(22, 12), Point(13.5, 17)], closed: true).elements)
  ])
  static let pause: Shape = filled([4, 14].map { .rect(Rect(x: $0, y: 3, width: 6, height: 18), radius: 1) })
  static let disc: Shape = filled([.ellipse(in: grid)])

  private static func filled(_ paths: [Path]) -> Shape {
    Shape(viewBox: grid, parts: paths.map { Part(path: $0, fill: .nonZero) })
  }
}

extension Path {
  /// A star of four points. From 0 to 1, `hollow` bends its sides toward its middle.
  static func sparkle(center: Point, radius: Double, hollow: Double = 0.8) -> Path {
    let tips = [Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)].map { center + $0 * radius }
    var path = Path(points: [tips[0]])
    for (from, to) in zip(tips, tips.dropFirst()) {
      path.curve(from.mixed(with: center, by: hollow), to.mixed(with: center, by: hollow), to: to)
    }
    path.close()
    return path
  }
}

extension Layout {
  /// Room for an icon: 192 pixels on the longer side, and in a terminal 24 dots tall unless that would be too wide.
  init(fitting viewBox: Rect) {
    let scale = 192 / max(viewBox.width, viewBox.height)
    let size = Size(
      (viewBox.width * scale).rounded().clamped(to: 1...192), (viewBox.height * scale).rounded().clamped(to: 1...192))
    self.init(
      size: size, rows: Int((20 * size.height / size.width).clamped(to: 2...6)), keepsAspect: true, isLineArt: true)
  }
}
