import SheenKit

/// What a node is for as long as it lasts. All else about it is numbers, which can change.
package enum NodeKind: Hashable, Sendable {
  package enum Geometry: Hashable, Sendable {
    /// A rectangle with round corners, which may be a circle.
    case box
    /// Any path. A stroke's subpaths are each closed or open for good.
    case path(closed: [Bool])
    /// A letter that recurs, with its corner at the origin.
    case glyph(Path)
  }

  package enum Ink: Hashable, Sendable {
    case solid
    case linear(stopCount: Int)
    case radial(stopCount: Int)

    /// Where each colour's red, green, blue and alpha lie among a node's `colors`. A stop's offset comes right before.
    package var channels: [ClosedRange<Int>] {
      switch self {
      case .solid: [0...3]
      case .linear(let count), .radial(let count): (0..<count).map { 5 * $0 + 1...5 * $0 + 4 }
      }
    }
  }

  package enum Drawing: Hashable, Sendable {
    case fill(FillRule)
    /// The pen's width is among the numbers.
    case stroke(Stroke)
  }

  /// What is done to a group's content. A clip's mask is one opaque fill.
  package enum Effect: Hashable, Sendable { case fade, blur, clip, mask }

  case shape(Geometry, Ink, Drawing)
  /// At its own size.
  case picture(PlacedPicture)
  case group(Effect)
}

/// One of the sets of numbers that a node has. A leaf is placed on the canvas by itself, as groups have no transform.
package enum Property: Int, CaseIterable, Sendable {
  /// A box's x, y, width, height and radius, or a path's points.
  case geometry
  /// Applied from the last to the first. Angles are in degrees.
  case position, rotation, skew, scale
  /// A linear gradient's two points, or a radial one's centre and radius.
  case gradient
  /// Red, green, blue and alpha. A gradient has them for each stop, after its offset.
  case colors
  /// A stroke's width, a fade's opacity or a blur's deviation.
  case amount
}

/// A node at one frame.
struct Pose: Equatable, Sendable {
  /// By `Property`. Empty for one that the node does not have.
  var numbers: [[Double]] = Array(repeating: [], count: Property.allCases.count)
  /// A path's subpaths, each a move and then lines and curves. They become numbers once all frames are known.
  var contours: [[Path.Element]] = []

  subscript(property: Property) -> [Double] {
    get { numbers[property.rawValue] }
    set { numbers[property.rawValue] = newValue }
  }

  mutating func place(by map: Transform) {
    let width = Point(map.a, map.b).length
    let area = map.a * map.d - map.b * map.c
    let skew = atan2((map.a * map.c + map.b * map.d) * (area < 0 ? -1 : 1), abs(area))
    self[.position] = [map.e, map.f]
    self[.rotation] = [atan2(map.b, map.a) * 180 / .pi]
    self[.skew] = [skew * 180 / .pi]
    self[.scale] = [width, area / width]
  }
}

/// One node of one frame, in the terms that all vector formats share.
struct Part: Sendable {
  let kind: NodeKind
  var pose: Pose = .init()
  var content: [Part] = []
  var mask: [Part] = []
  /// Its place, size and colour on the canvas, by which it is told from its like.
  var likeness: SIMD8<Double> = .zero
}
