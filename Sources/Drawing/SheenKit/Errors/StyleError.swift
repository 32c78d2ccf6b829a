/// A style failed to draw, or drew something that cannot be shown.
public enum StyleError: Error, Equatable, CustomStringConvertible {
  /// A number in a scene.
  public enum Quantity: String, Sendable {
    case strokeWidth = "a stroke's width"
    case miterLimit = "a miter limit"
    case textWidth = "a text's width"
    case textHeight = "a text's height"
    case transform = "a transform"
    case opacity = "an opacity"
    case blur = "a blur"
    case gradientRadius = "a gradient's radius"
    case gradientStop = "a gradient stop"
    case color = "a colour"
  }

  /// The style gave up, in its own words.
  case gaveUp(reason: String)
  case notFinite(Quantity)
  /// A length is negative, or over a million pixels.
  case badLength(Quantity, Double)
  /// A point is not finite, or lies over a million pixels away.
  case strayPoint(Point)
  case nestedTooDeep(limit: Int)
  case tooManyStops(limit: Int)
  /// The style takes so long over a frame that a live bar cannot use it.
  case tooSlow
  /// There is no memory for an image of this size, or it has no pixels.
  case noImage(width: Int, height: Int)
  /// The rasterizer gave up, in its own words.
  case notRasterized(reason: String)

  /// A library for pictures or text is not installed, or is too old. With its Debian package.
  case missingLibrary(package: String)

  /// For a style that cannot draw a frame.
  public init(_ reason: String) { self = .gaveUp(reason: reason) }

  public var description: String {
    switch self {
    case .gaveUp(let reason): reason
    case .notFinite(let quantity): "\(quantity.rawValue) is not finite; look for a division by zero"
    case .badLength(let quantity, let length):
      "\(quantity.rawValue) is \(length), but must be from 0 to a million pixels"
    case .strayPoint(let point):
      "the point (\(point.x), \(point.y)) is not finite, or lies over a million pixels away; look for a division by zero"
    case .nestedTooDeep(let limit): "groups are nested more than \(limit) deep"
    case .tooManyStops(let limit): "a gradient has more than \(limit) stops"
    case .tooSlow: "the style takes over a second to draw a frame"
    case .noImage(let width, let height): "cannot make an image of \(width)x\(height) pixels"
    case .missingLibrary(let package): "this needs a library that is missing or too old; install \(package)"
    case .notRasterized(let reason): "cannot draw the scene: \(reason)"
    }
  }
}
