import SheenKit
import SheenRaster

extension Style {
  func picture(
    _ width: Int, _ height: Int, value: Double?, time: Double = 0, outcome: Frame.Outcome = .running, since: Double = 0,
    leaves: Bool = false
  ) throws -> Image {
    let frame = Frame(
      size: Size(Double(width), Double(height)), value: value, time: time, outcome: outcome, timeSinceOutcome: since,
      leaves: leaves)
    return try Rasterizer(width: width, height: height).image(of: scene(for: frame))
  }
}

extension Image {
  func row(_ y: Int) -> [SIMD4<Int>] { (0..<width).map { SIMD4(truncatingIfNeeded: self[$0, y]) } }

  var isClear: Bool { pixels.allSatisfy { $0 == 0 } }
}

extension Path {
  /// The end of each element.
  var points: [Point] {
    elements.compactMap {
      switch $0 {
      case .move(let point), .line(let point), .curve(_, _, let point): point
      case .close: nil
      }
    }
  }
}
