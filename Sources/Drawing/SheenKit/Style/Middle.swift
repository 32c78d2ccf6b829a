/// What a caption stands on in the middle of a style's picture.
package enum Middle: Hashable, Sendable {
  /// A clear circle, whose diameter is a share of the picture's height. An ending may be drawn in it.
  case hole(diameter: Double, holdsEnding: Bool = true)
  /// Whatever lies there in a picture that keeps its proportions. It is taken to be the usual ring's hole.
  case unknown
  /// A painted circle, as high as the picture.
  case disc
  /// Paint from side to side.
  case band

  /// Of the room for a caption, as a share of the picture's height. Nil if it is not round.
  package var diameter: Double? {
    switch self {
    case .hole(let diameter, _): diameter
    case .unknown: 0.75
    case .disc: 0.8
    case .band: nil
    }
  }

  package var isClear: Bool { self != .disc && self != .band }
  package var holdsEnding: Bool { if case .hole(_, let holds) = self { holds } else { self == .unknown } }
}
