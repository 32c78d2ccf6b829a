/// Finds strokes that librsvg would draw wrongly. That takes two properties, which CSS may bring together from anywhere
/// in a document.
struct StrokeGaps {
  private var hasFixedWidth: Bool = false
  private var isScaled: Bool = false
  private var hasStatedLength: Bool = false
  private var hasDashes: Bool = false

  var gap: PictureError? {
    if hasFixedWidth && isScaled { return .notDrawn(feature: "a non-scaling-stroke") }
    return hasStatedLength && hasDashes ? .notDrawn(feature: "dashes that go by a pathLength") : nil
  }

  /// Takes those of one element or one rule.
  mutating func note(_ properties: [String: String]) {
    hasFixedWidth = hasFixedWidth || properties["vector-effect"] == "non-scaling-stroke"
    hasStatedLength = hasStatedLength || properties["pathLength"] != nil
    hasDashes = hasDashes || properties["stroke-dasharray", default: "none"] != "none"
    isScaled = isScaled || Self.scales(properties)
  }

  private static func scales(_ properties: [String: String]) -> Bool {
    let transform = properties["transform", default: ""]
    if transform.contains("scale") || transform.contains("matrix") { return true }
    guard let box = properties["viewBox"]?.split(whereSeparator: { $0.isWhitespace || $0 == "," }) else { return false }
    return box.dropFirst(2).first.flatMap(Double.init)
      != Double(properties["width", default: ""].replacing("px", with: ""))
  }
}
