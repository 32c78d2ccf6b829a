import SheenKit

/// A gradient's colour at any place on a grid of samples.
struct Gradient {
  /// In order of offset.
  private let stops: [GradientStop]
  private let offset: (Point) -> Double

  /// `inverse` maps the grid to the gradient's coordinates.
  init(from start: Point, to end: Point, stops: [GradientStop], inverse: Transform) {
    let way = end - start
    let square = max(way.x * way.x + way.y * way.y, .leastNormalMagnitude)
    self.stops = Self.ordered(stops)
    offset = { place in
      let travelled = inverse.apply(to: place) - start
      return (travelled.x * way.x + travelled.y * way.y) / square
    }
  }

  init(around center: Point, radius: Double, stops: [GradientStop], inverse: Transform) {
    self.stops = Self.ordered(stops)
    offset = { (inverse.apply(to: $0) - center).length / max(radius, .leastNormalMagnitude) }
  }

  func sample(column: Int, row: Int) -> Sample {
    let place = offset(Point(Double(column) + 0.5, Double(row) + 0.5))
    guard let next = stops.firstIndex(where: { $0.offset > place }) else { return Sample(stops.last?.color ?? .clear) }
    guard next > 0 else { return Sample(stops[0].color) }
    let before = stops[next - 1]
    let amount = (place - before.offset) / (stops[next].offset - before.offset)
    return Sample(before.color.mixed(with: stops[next].color, by: amount))
  }

  private static func ordered(_ stops: [GradientStop]) -> [GradientStop] {
    stops.map { GradientStop($0.offset.clamped(), $0.color) }.sorted { $0.offset < $1.offset }
  }
}
