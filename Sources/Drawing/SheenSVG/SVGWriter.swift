import SheenFonts
import SheenKit

extension Scene {
  /// How every SVG file that sheen writes begins, and so how it knows its own.
  package static let svgMark: String = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Made with sheen -->\n"

  /// Stands before every id and class until the document is whole. It can be in no text.
  static let svgScope: String = "\u{1}"

  /// How the characters of a `TextRun` are written.
  package enum Lettering {
    /// As the shapes that this machine's fonts give them, which every viewer draws alike.
    case outlines
    /// As text, which is the same bytes on every machine, and takes the viewer's font.
    case characters
  }

  /// The scene as an SVG document of real vectors, `size` pixels large. It needs no font.
  public func svg(size: Size, background: Color = .clear) throws(StyleError) -> String {
    try svg(size: size, background: background, lettering: .outlines)
  }

  package func svg(size: Size, background: Color, lettering: Lettering) throws(StyleError) -> String {
    let pictures = Definitions(prefix: Self.svgScope + "p")
    let markup = try markup(size: size, background: background, places: 6, pictures: pictures, lettering: lettering)
    return Self.svgDocument(size: size, containing: pictures.markup + markup, isScoped: lettering == .outlines)
  }

  /// Its definitions and its elements. Pictures and glyphs go to definitions that several scenes can share.
  func markup(size: Size, background: Color, places: Int, pictures: Definitions, lettering: Lettering = .outlines)
    throws(StyleError) -> String
  {
    try check()
    let bounds = Rect(width: size.width, height: size.height)
    var picture = Scene()
    if background.alpha > 0 { picture.fill(.rect(bounds), background) }
    picture.draw(self)
    let context = SVGWriter.Context(
      definitions: Definitions(prefix: Self.svgScope + "d"), pictures: pictures, lettering: lettering, places: places)
    let body = try SVGWriter.markup(of: picture, view: bounds, isInMask: false, context: context)
    return context.definitions.markup + body
  }

  /// Ids and classes hold for a whole page. So those of a document that `isScoped` are named after what it draws, and
  /// any number of documents can be pasted into one. A snapshot's are not, which keeps its differences few.
  static func svgDocument(size: Size, containing unscoped: String, isScoped: Bool = true) -> String {
    let pieces = unscoped.utf8.split(separator: svgScope.utf8[svgScope.startIndex], omittingEmptySubsequences: false)
    let scope = isScoped && pieces.count > 1 ? "s" + unscoped.utf8.fingerprint.suffix(8) : ""
    let markup = pieces.map(Substring.init).joined(separator: scope)
    let width = size.width.spelled()
    let height = size.height.spelled()
    let dimensions = "width=\"\(width)\" height=\"\(height)\" viewBox=\"0 0 \(width) \(height)\""
    return Self.svgMark
      + "<svg xmlns=\"http://www.w3.org/2000/svg\" \(dimensions)>\n\(markup)</svg>\n"
  }
}

/// The gradients, clips, masks and filters of one document.
final class Definitions {
  private var elements: [String] = []
  /// The id of each picture's frame that has been defined.
  var pictures: [PlacedPicture: String] = [:]
  /// The id of each glyph's outline.
  private var glyphs: [Path: String] = [:]

  private let prefix: String

  init(prefix: String) { self.prefix = prefix }

  var nextID: String { "\(prefix)\(elements.count)" }

  var markup: String { elements.isEmpty ? "" : "<defs>\n\(elements.joined())</defs>\n" }

  /// The filter that makes a picture white, as a mask needs.
  lazy var whitening: String = add(
    "filter", containing: "<feColorMatrix values=\"0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0\"/>")

  func id(ofGlyph outline: Path) -> String {
    if let known = glyphs[outline] { return known }
    let id = nextID
    glyphs[outline] = id
    _ = add("path", " d=\"\(outline.briefData(places: 3))\"", containing: "")
    return id
  }

  /// Returns the `url()` that refers to the new definition.
  func add(_ element: String, _ attributes: String = "", containing body: String) -> String {
    let id = nextID
    elements.append("<\(element) id=\"\(id)\"\(attributes)>\(body)</\(element)>\n")
    return "url(#\(id))"
  }
}

/// Writes the nodes of one group.
private final class SVGWriter: SceneOutput {
  typealias Failure = StyleError
  struct Context {
    let definitions: Definitions
    let pictures: Definitions
    let lettering: Scene.Lettering
    /// The decimals of a path's coordinates, where a unit is a pixel. With few, they are written as briefly as can be.
    var places: Int

    func data(of path: Path) -> String { places < 6 ? path.briefData(places: places) : path.data }
  }

  /// The part of the group's coordinates that can be seen.
  private let view: Rect
  /// SVG masks go by brightness, so inside one every colour is written as white with its own alpha.
  private let isInMask: Bool
  private let context: Context
  private var markup: String = ""

  private var definitions: Definitions { context.definitions }

  static func markup(of scene: Scene, view: Rect, isInMask: Bool, context: Context) throws(StyleError) -> String {
    let writer = SVGWriter(view: view, isInMask: isInMask, context: context)
    try writer.draw(scene)
    return writer.markup
  }

  private init(view: Rect, isInMask: Bool, context: Context) {
    self.view = view
    self.isInMask = isInMask
    self.context = context
  }

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) {
    let ruleAttribute = rule == .evenOdd ? " fill-rule=\"evenodd\"" : ""
    markup += "<path d=\"\(context.data(of: path))\"\(attributes(paint, as: "fill"))\(ruleAttribute)/>\n"
  }

  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) {
    markup += "<path d=\"\(context.data(of: path))\" fill=\"none\"\(attributes(paint, as: "stroke"))"
    markup += numbers(["stroke-width": pen.width, "stroke-miterlimit": max(1, pen.miterLimit)])
    markup += " stroke-linecap=\"\(pen.cap.rawValue)\" stroke-linejoin=\"\(pen.join.rawValue)\"/>\n"
  }

  func line(_ line: TextLine) throws(StyleError) { try draw(line.outlined()) }

  func picture(_ placed: PlacedPicture) throws(StyleError) {
    let size = placed.picture.size
    let map = Transform(
      a: placed.box.width / size.width, d: placed.box.height / size.height, e: placed.box.x, f: placed.box.y)
    var element = "<use href=\"#\(try context.pictures.id(of: placed))\" transform=\"\(matrix(map))\"/>"
    if isInMask { element = "<g filter=\"\(definitions.whitening)\">\(element)</g>" }
    markup += element + "\n"
  }

  func text(_ run: TextRun) throws(StyleError) {
    let drawing = run.drawing
    try draw(drawing.shapes)
    guard !drawing.glyphs.isEmpty else { return }
    switch context.lettering {
    case .outlines: try writeOutlines(of: run, drawing)
    case .characters: writeCharacters(of: run, drawing)
    }
  }

  private func writeOutlines(of run: TextRun, _ drawing: TextRun.Drawing) throws(StyleError) {
    markup += "<g\(attributes(.solid(run.color), as: "fill"))>"
    for glyph in drawing.glyphs {
      let atZero = try run.outline(of: (glyph.text, .zero, glyph.width), fontSize: drawing.fontSize)
      guard atZero.nodes.count == 1, case .fill(let outline, _, _) = atZero.nodes[0] else {
        // An emoji is a picture.
        try draw(run.outline(of: glyph, fontSize: drawing.fontSize))
        continue
      }
      let place = numbers(["x": glyph.baseline.x, "y": glyph.baseline.y])
      markup += "<use href=\"#\(context.pictures.id(ofGlyph: outline))\"\(place)/>"
    }
    markup += "</g>\n"
  }

  private func writeCharacters(of run: TextRun, _ drawing: TextRun.Drawing) {
    let weight = run.isBold ? " font-weight=\"bold\"" : ""
    markup += "<g font-family=\"monospace\"\(numbers(["font-size": drawing.fontSize]))\(weight)"
    markup += "\(attributes(.solid(run.color), as: "fill"))>"
    for glyph in drawing.glyphs {
      markup += "<text\(numbers(["x": glyph.baseline.x, "y": glyph.baseline.y]))>\(escaped(glyph.text))</text>"
    }
    markup += "</g>\n"
  }

  func group(_ group: Scene.Group) throws(StyleError) {
    guard let inverse = group.transform.inverse else { return }
    let innerView = Rect(around: view.corners.map(inverse.apply)) ?? view
    // A blur brings in what lies up to three deviations outside.
    let reach = innerView.inset(by: -3 * group.blur)
    let area = numbers(["x": reach.x, "y": reach.y, "width": reach.width, "height": reach.height])

    var inner = context
    if context.places < 6 {
      inner.places = min(5, context.places + Int((log(group.transform.meanScale) / log(10) + 0.5).clamped(to: 0...5)))
    }
    var content = try Self.markup(of: group.content, view: reach, isInMask: isInMask, context: inner)
    if group.blur > 0 {
      let filter = definitions.add(
        "filter", " filterUnits=\"userSpaceOnUse\"\(area) color-interpolation-filters=\"sRGB\"",
        containing: "<feGaussianBlur\(numbers(["stdDeviation": group.blur]))/>")
      content = "<g filter=\"\(filter)\">\n\(content)</g>\n"
    }

    markup += "<g"
    if group.opacity < 1 { markup += numbers(["opacity": group.opacity.clamped()]) }
    if group.transform != .identity { markup += " transform=\"\(matrix(group.transform))\"" }
    if let clip = group.clip {
      let outline = "<path d=\"\(inner.data(of: clip))\" clip-rule=\"\(group.clipRule.rawValue)\"/>"
      markup += " clip-path=\"\(definitions.add("clipPath", containing: outline))\""
    }
    if let mask = group.mask {
      let body = try Self.markup(of: mask, view: innerView, isInMask: true, context: inner)
      markup += " mask=\"\(definitions.add("mask", " maskUnits=\"userSpaceOnUse\"\(area)", containing: body))\""
    }
    markup += ">\n\(content)</g>\n"
  }

  private func attributes(_ paint: Paint, as property: String) -> String {
    switch paint {
    case .solid(let color):
      return attributes(color, property, "\(property)-opacity")
    case .linear(let start, let end, let stops):
      let geometry = numbers(["x1": start.x, "y1": start.y, "x2": end.x, "y2": end.y])
      return " \(property)=\"\(gradient("linearGradient", geometry, stops))\""
    case .radial(let center, let radius, let stops):
      let geometry = numbers(["cx": center.x, "cy": center.y, "r": radius])
      return " \(property)=\"\(gradient("radialGradient", geometry, stops))\""
    }
  }

  private func gradient(_ element: String, _ geometry: String, _ stops: [GradientStop]) -> String {
    let body = stops.sorted { $0.offset < $1.offset }.map {
      "<stop\(numbers(["offset": $0.offset.clamped()]))\(attributes($0.color, "stop-color", "stop-opacity"))/>"
    }
    return definitions.add(element, " gradientUnits=\"userSpaceOnUse\"" + geometry, containing: body.joined())
  }

  private func attributes(_ color: Color, _ name: String, _ opacityName: String) -> String {
    let solid = isInMask ? "\(Color.white)" : color.isCurrent ? "currentColor" : "\(color.opaque)"
    return " \(name)=\"\(solid)\"" + (color.alpha < 1 ? numbers([opacityName: color.alpha.clamped()]) : "")
  }

  private func numbers(_ values: KeyValuePairs<String, Double>) -> String {
    values.map { " \($0)=\"\($1.spelled(places: 4))\"" }.joined()
  }

  private func matrix(_ map: Transform) -> String {
    "matrix(\([map.a, map.b, map.c, map.d, map.e, map.f].map { $0.spelled(places: 8) }.joined(separator: " ")))"
  }

  private func escaped(_ text: String) -> String {
    text.unicodeScalars.map { "<>&\"".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
