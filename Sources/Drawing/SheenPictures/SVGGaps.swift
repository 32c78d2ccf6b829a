import SheenFonts
import SheenKit

/// Finds the parts of an SVG that librsvg would leave out without a word.
enum SVGGaps {
  /// The minor number of the first librsvg 2 that draws `feDropShadow`. Earlier ones drop what casts it too.
  private static let releaseWithShadows: Int = 56
  private static let unreadImages: [String] = ["webp", "avif", "heic"]
  /// `color()` is not among them, as editors write it only after a colour that all can read.
  private static let unreadColors: [String] = ["oklch(", "oklab(", "lch(", "lab(", "color-mix(", "light-dark("]
  private static let baselines: Set<String> = [
    "central", "middle", "hanging", "mathematical", "text-before-edge", "text-after-edge", "text-top", "text-bottom",
  ]
  private static let unreadTextValues: [String: Set<String>] = [
    "dominant-baseline": baselines, "alignment-baseline": baselines,
    "text-transform": ["uppercase", "lowercase", "capitalize"],
  ]
  /// librsvg draws a picture as it is before its animations, and this kind leaves it changed.
  private static let lastingAnimation: PictureError = .notDrawn(feature: "an animation that builds the picture up")

  /// Hidden parts do not count, as editors often leave a link to a sketch in one. A font that is missing is warned of.
  static func first(in markup: [UInt8], drawnBy library: LateLibrary) throws -> PictureError? {
    let release = Int((try library.function("rsvg_minor_version") as UnsafePointer<UInt32>).pointee)
    var gap: PictureError?
    var images: [String] = []
    var strokes = StrokeGaps()
    var open: [(name: Substring, isHidden: Bool, isFlowed: Bool)] = []
    XMLReader.read(markup) { name, properties in
      let (element, parent) = (local(name), open.last)
      // In a `switch`, what follows it is drawn in its place.
      let isPassedOver = element == "foreignObject" && parent?.name == "switch"
      let isHidden = parent?.isHidden == true || properties["display"] == "none" || isPassedOver
      open.append((element, isHidden, parent?.isFlowed == true || element == "flowRoot"))
      guard !isHidden else { return }
      gap = gap ?? self.gap(in: element, properties, release: release) ?? unreadProperty(among: Array(properties))
      strokes.note(properties)
      if element == "image" { images += properties.filter { local($0.key) == "href" }.values }
      guard ["text", "tspan", "g", "svg"].contains(element) else { return }
      for (key, value) in properties { checkFont(key, value) }
    } closing: {
      _ = open.popLast()
    } text: { text in
      guard let element = open.last else { return }
      if element.isFlowed && !element.isHidden && !text.trimmed.isEmpty {
        gap = gap ?? .notDrawn(feature: "flowed text")
      }
      guard element.name == "style" else { return }
      let declarations = XMLReader.declarations(in: text)
      declarations.forEach(checkFont)
      for (key, value) in declarations { strokes.note([key: value]) }
      // librsvg passes over `@media`, which is right for the rules of a dark page only.
      if text.filter({ !$0.isWhitespace }).contains("prefers-color-scheme:light") {
        gap = gap ?? .notDrawn(feature: "colours for a light page in @media")
      }
      gap = gap ?? unreadProperty(among: declarations)
    }
    gap = gap ?? strokes.gap
    for image in images { gap = try gap ?? EmbeddedImage(at: image, with: library)?.gap() }
    return gap
  }

  /// In the shorthand `font`, the families follow the size, as in `bold 44px/1.2 Gotham`.
  private static func checkFont(_ property: String, _ value: String) {
    guard property == "font-family" || property == "font" else { return }
    let words = value.split(separator: " ")
    let size = words.firstIndex { $0.first?.isNumber == true && Int($0) == nil }
    guard let start = property == "font" ? size.map({ $0 + 1 }) : 0, start < words.count else { return }
    Fonts.warnIfMissing(words[start...].joined(separator: " ").filter { !"'\"".contains($0) })
  }

  private static func gap(in element: Substring, _ properties: [String: String], release: Int) -> PictureError? {
    if element == "feDropShadow" && release < releaseWithShadows { return .notDrawn(feature: "a drop shadow") }
    if element == "foreignObject" { return .notDrawn(feature: "HTML, as for an angular gradient or a background blur") }
    if element == "set" || element.hasPrefix("animate") && properties["fill"] == "freeze" { return lastingAnimation }
    if element == "textPath" { return .notDrawn(feature: "text on a curve") }
    if ["text", "tspan"].contains(element) && placesLetters(properties) {
      return .notDrawn(feature: "letters that are placed one by one")
    }
    if properties["transform"] != nil, let origin = properties["transform-origin"],
      !words(in: origin).allSatisfy({ $0 == "0" || $0 == "0px" })
    {
      return .notDrawn(feature: "a transform-origin")
    }
    guard ["image", "use", "feImage"].contains(element),
      let address = properties.filter({ local($0.key) == "href" }).values.map({ $0.prefix(200).trimmed }).max(),
      !address.isEmpty, !address.hasPrefix("#")
    else { return nil }
    guard address.lowercased().hasPrefix("data:") else { return .linksOutside(address: address) }
    let type = address.dropFirst("data:".count).prefix { !";,".contains($0) }
    if !type.isEmpty && !type.lowercased().hasPrefix("image/") {
      return .notDrawn(feature: "an image of the type '\(type)'")
    }
    return unreadImages.first { address.hasPrefix("data:image/" + $0) }.map { .notDrawn(feature: "an image in .\($0)") }
  }

  private static func unreadProperty(among properties: [(key: String, value: String)]) -> PictureError? {
    for (key, value) in properties {
      if unreadTextValues[key]?.contains(value) == true { return .notDrawn(feature: "text with \(key)") }
      if key == "mix-blend-mode" && value.hasPrefix("plus-") { return .notDrawn(feature: "the blend \(value)") }
      let isAnimation = key.hasSuffix("animation") || key.hasSuffix("animation-fill-mode")
      if isAnimation && words(in: value).contains(where: { $0 == "forwards" || $0 == "both" }) {
        return lastingAnimation
      }
    }
    let paints = properties.filter { ["fill", "stroke", "color", "stop-color", "flood-color"].contains($0.key) }
    return unreadColors.first { name in paints.contains { $0.value.hasPrefix(name) } }.map {
      .notDrawn(feature: "a colour in \($0))")
    }
  }

  private static func placesLetters(_ properties: [String: String]) -> Bool {
    let lists = ["x", "y", "dx", "dy"].map { Set(words(in: properties[$0] ?? "")) }
    return lists.contains { $0.count > 1 } || words(in: properties["rotate"] ?? "").contains { Double($0) != 0 }
  }

  private static func words(in list: String) -> [Substring] { list.split { $0.isWhitespace || $0 == "," } }

  private static func local(_ name: String) -> Substring { name.split(separator: ":").last ?? "" }
}
