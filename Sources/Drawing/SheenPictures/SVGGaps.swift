import SheenKit

/// Finds the parts of an SVG that librsvg would leave out without a word.
enum SVGGaps {
  /// The minor number of the first librsvg 2 that draws `feDropShadow`. Earlier ones drop what casts it too.
  private static let releaseWithShadows: Int = 56
  private static let unreadImages: [String] = ["webp", "avif", "heic"]

  /// Hidden parts do not count, as editors often leave a link to a sketch in one.
  static func first(in markup: [UInt8], release: Int) -> PictureError? {
    var gap: PictureError?
    var hiddenDepth = 0
    XMLReader.read(markup) { name, properties in
      if hiddenDepth > 0 || properties["display"] == "none" { hiddenDepth += 1 }
      if gap == nil && hiddenDepth == 0 { gap = self.gap(in: local(name), properties, release: release) }
    } closing: {
      hiddenDepth = max(0, hiddenDepth - 1)
    }
    return gap
  }

  private static func gap(in element: Substring, _ properties: [String: String], release: Int) -> PictureError? {
    if element == "feDropShadow" && release < releaseWithShadows { return .notDrawn(feature: "a drop shadow") }
    guard ["image", "use", "feImage"].contains(element),
      let address = properties.filter({ local($0.key) == "href" }).values.map({ $0.prefix(200).trimmed }).max(),
      !address.isEmpty, !address.hasPrefix("#")
    else { return nil }
    guard address.lowercased().hasPrefix("data:") else { return .linksOutside(address: address) }
    return unreadImages.first { address.hasPrefix("data:image/" + $0) }.map { .notDrawn(feature: "an image in .\($0)") }
  }

  private static func local(_ name: String) -> Substring { name.split(separator: ":").last ?? "" }
}
