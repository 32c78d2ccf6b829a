import SheenKit

/// Walks an SVG document and collects what it draws.
struct ShapeBuilder {
  private struct Context {
    var transform: Transform = .identity
    var viewport: Size
    var opacity: Double = 1
    var properties: [String: String] = [:]
  }

  private static let uninherited: [String] = [
    "opacity", "display", "clip-path", "mask", "vector-effect", "transform", "transform-origin",
  ]
  /// Paint this faint is a placeholder for the icon's box, not part of its picture.
  private static let faintest: Double = 0.05

  private let references: References
  private var sheet: StyleSheet = .init()
  private var viewBox: Rect?
  private var parts: [Shape.Part] = []

  static func shape(of root: XMLElement) throws -> Shape {
    guard root.name == "svg" else { throw root.fault(.notSVG(root: root.name)) }
    var builder = ShapeBuilder(references: References(root))
    try builder.references.checkExpansion(of: root)
    try root.visitAll { if $0.name == "style" { try builder.sheet.add($0) } }
    let geometry = ElementGeometry(element: root, viewport: Size(0, 0))
    builder.viewBox = try geometry.viewBox()
    if builder.viewBox == nil, let width = try geometry.length("width"), let height = try geometry.length("height"),
      width > 0, height > 0
    {
      builder.viewBox = Rect(width: width, height: height)
    }
    try builder.visit(root, in: Context(viewport: builder.viewBox.map { Size($0.width, $0.height) } ?? Size(100, 100)))
    guard let box = builder.viewBox ?? extent(of: builder.parts), !builder.parts.isEmpty, box.width > 0, box.height > 0
    else {
      throw SVGError.drawsNothing
    }
    let shape = Shape(viewBox: box, parts: builder.parts)
    var trial = Scene()
    trial.group(transform: .fitting(box, in: Rect(width: 192, height: 192))) { $0.draw(shape, .solid(.black)) }
    do { try trial.check() } catch {
      throw SVGError.outOfReach(error)
    }
    return shape
  }

  /// `use` is the element that brought this one in, which gives a symbol its size.
  private mutating func visit(_ element: XMLElement, in outer: Context, use: XMLElement? = nil) throws(LocatedError) {
    let geometry = ElementGeometry(element: element, viewport: outer.viewport)
    let containers = ["svg", "g", "a", "switch", "use"] + (use == nil ? [] : ["symbol"])
    let unsupported = ["text", "image", "foreignObject", "flowRoot"]
    let own = sheet.properties(of: element)
    guard own["display"] != "none" else { return }
    let outline = try geometry.outline()
    guard outline != nil || containers.contains(element.name) || unsupported.contains(element.name) else { return }
    var context = outer
    for name in Self.uninherited { context.properties[name] = nil }
    context.properties.merge(own) { $1 }
    context.opacity *= Self.opacity(own["opacity"])
    context.transform = try placement(geometry, own).then(outer.transform)
    let isVisible = !["hidden", "collapse"].contains(context.properties["visibility"])
    guard context.opacity >= Self.faintest, isVisible || containers.contains(element.name) else { return }

    let firstPart = parts.count
    if unsupported.contains(element.name) {
      throw element.fault(.unsupportedElement(element.name))
    } else if let outline {
      try add(outline, geometry, context)
    } else {
      try visitChildren(geometry, in: context, use: use)
    }
    guard parts.count > firstPart else { return }
    if own["mask"] ?? "none" != "none" {
      throw element.fault(.unsupportedMask)
    }
    if let link = own["clip-path"], link != "none" {
      try checkClip(link, of: geometry, context, parts: Array(parts[firstPart...]))
    }
  }

  private mutating func visitChildren(_ geometry: ElementGeometry, in outer: Context, use: XMLElement?)
    throws(LocatedError)
  {
    let element = geometry.element
    var context = outer
    if ["use", "svg", "symbol"].contains(element.name) && element.parent != nil {
      context.transform = Transform.translation(try geometry.length("x") ?? 0, try geometry.length("y") ?? 0).then(
        context.transform)
      guard element.name != "use" else {
        return try visit(references.target(ofUse: element), in: context, use: element)
      }
      let port = Rect(
        width: try geometry.length("width", use?.attributes["width"]) ?? outer.viewport.width,
        height: try geometry.length("height", use?.attributes["height"]) ?? outer.viewport.height)
      let box = try geometry.viewBox() ?? port
      guard port.width > 0, port.height > 0 else { return }
      context.transform = geometry.mapping(box, into: port).then(context.transform)
      context.viewport = Size(box.width, box.height)
    }
    let choice = Array(
      element.children.filter { $0.attributes["requiredExtensions"] == nil && !$0.name.contains(":") }.prefix(1))
    for child in element.name == "switch" ? choice : element.children { try visit(child, in: context) }
  }

  private func placement(_ geometry: ElementGeometry, _ own: [String: String]) throws(LocatedError) -> Transform {
    let transform = try geometry.transform(own["transform"])
    guard transform != .identity,
      let words = own["transform-origin"]?.split(separator: " ").map({ $0 == "center" ? "50%" : String($0) })
    else { return transform }
    let origin = Point(
      try geometry.length("x", words.first) ?? 0, try geometry.length("y", (words + ["50%", "50%"])[1]) ?? 0)
    return Transform.translation(-origin.x, -origin.y).then(transform).then(.translation(origin.x, origin.y))
  }

  private mutating func add(_ path: Path, _ geometry: ElementGeometry, _ context: Context) throws(LocatedError) {
    let style = context.properties
    let fillOpacity =
      geometry.element.name == "line"
      ? 0 : Self.strength(style["fill"] ?? "black") * Self.opacity(style["fill-opacity"])
    var pen = Stroke(
      width: try geometry.length("stroke-width", style["stroke-width"] ?? "1") ?? 1,
      cap: Stroke.Cap(rawValue: style["stroke-linecap"] ?? "") ?? .butt,
      join: Stroke.Join(rawValue: style["stroke-linejoin"] ?? "") ?? .miter,
      miterLimit: Spelling.quantity(style["stroke-miterlimit"] ?? "")?.number ?? 4)
    if style["vector-effect"] == "non-scaling-stroke" { pen.width /= context.transform.meanScale }
    let strokeOpacity =
      pen.width > 0 ? Self.strength(style["stroke"] ?? "none") * Self.opacity(style["stroke-opacity"]) : 0
    guard path.elements.count > 1, context.transform.meanScale != 0 else { return }
    let extras =
      ["marker", "marker-start", "marker-mid", "marker-end"] + (strokeOpacity > 0 ? ["stroke-dasharray"] : [])
    if let name = extras.first(where: { !["none", "0", "0 0", "0,0", "0, 0"].contains(style[$0] ?? "none") }) {
      throw geometry.element.fault(.unsupportedStroke(property: name))
    }
    let rule = FillRule(rawValue: style["fill-rule"] ?? "") ?? .nonZero
    let layers: [(fill: FillRule?, stroke: Stroke?, opacity: Double)] =
      fillOpacity == strokeOpacity ? [(rule, pen, fillOpacity)] : [(rule, nil, fillOpacity), (nil, pen, strokeOpacity)]
    for layer in layers where layer.opacity * context.opacity >= Self.faintest {
      parts.append(
        Shape.Part(
          path: path, fill: layer.fill, stroke: layer.stroke, transform: context.transform,
          opacity: layer.opacity * context.opacity))
    }
  }

  /// Editors wrap their exports in a rectangular clip that cuts nothing off. Any other clip would change the outline.
  private func checkClip(_ link: String, of geometry: ElementGeometry, _ context: Context, parts: [Shape.Part])
    throws(LocatedError)
  {
    let clip = try references.target(of: link, from: geometry.element)
    var map = try geometry.transform(clip.attributes["transform"]).then(context.transform)
    var source =
      clip.children.count == 1 && clip.attributes["clipPathUnits"] != "objectBoundingBox" ? clip.children[0] : nil
    if let use = source, use.name == "use" {
      map = try geometry.transform(use.attributes["transform"]).then(map)
      source = try references.target(ofUse: use)
    }
    if let source, let outline = try ElementGeometry(element: source, viewport: context.viewport).outline() {
      let placed = outline.transformed(by: try geometry.transform(source.attributes["transform"]).then(map))
      if let box = placed.bounds, abs(placed.length - 2 * (box.width + box.height)) < 1e-3 * placed.length,
        [viewBox, Self.extent(of: parts)].contains(where: {
          $0.map(box.inset(by: -0.005 * (box.width + box.height)).contains) ?? false
        })
      {
        return
      }
    }
    throw geometry.element.fault(.unsupportedClip)
  }

  private static func extent(of parts: [Shape.Part]) -> Rect? {
    Rect(
      around: parts.flatMap {
        $0.path.transformed(by: $0.transform).bounds?.inset(by: -($0.stroke?.width ?? 0) * $0.transform.meanScale / 2)
          .corners ?? []
      })
  }

  /// How opaque a paint is. Gradients and colours that are not understood count as solid.
  private static func strength(_ paint: String) -> Double {
    guard paint.lowercased() != "none" else { return 0 }
    return paint.hasPrefix("#") || paint.hasPrefix("rgb") || paint == "transparent"
      ? (try? Color(parsing: paint))?.alpha ?? 1 : 1
  }

  private static func opacity(_ text: String?) -> Double {
    text.flatMap { Spelling.quantity($0) }.map { ($0.number / ($0.unit == "%" ? 100 : 1)).clamped() } ?? 1
  }
}
