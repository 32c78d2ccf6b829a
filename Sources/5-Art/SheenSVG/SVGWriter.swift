import SheenKit

extension Scene {
  /// How every SVG file that sheen writes begins, and so how it knows its own.
  package static let svgMark: String = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Made with sheen -->\n"

  /// The scene as an SVG document of real vectors, `size` pixels large.
  public func svg(size: Size, background: Color = .clear) throws(StyleError) -> String {
    try check()
    var writer: SVGWriter = SVGWriter()
    var backdrop: Scene = Scene()
    let bounds: Rect = Rect(width: size.width, height: size.height)
    if background.alpha > 0 { backdrop.fill(.rect(bounds), background) }
    let body: String = writer.markup(backdrop, view: bounds) + writer.markup(self, view: bounds)
    let (width, height): (String, String) = (size.width.spelled(), size.height.spelled())
    return Self.svgMark
      + "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"\(width)\" height=\"\(height)\" viewBox=\"0 0 \(width) \(height)\">\n"
      + (writer.definitions.isEmpty ? "" : "<defs>\n\(writer.definitions.joined())</defs>\n") + body + "</svg>\n"
  }
}

private struct SVGWriter {
  private(set) var definitions: [String] = []
  /// SVG masks go by brightness, so inside one every colour is written as white with its own alpha.
  private var isInMask: Bool = false

  /// `view` is the part of the current coordinates that can be seen.
  mutating func markup(_ scene: Scene, view: Rect) -> String {
    scene.nodes.map { (node: Scene.Node) -> String in
      switch node {
      case .fill(let path, let paint, let rule):
        return
          "<path d=\"\(path.data)\"\(attributes(paint, as: "fill"))\(rule == .evenOdd ? " fill-rule=\"evenodd\"" : "")/>\n"
      case .stroke(let path, let paint, let pen):
        return "<path d=\"\(path.data)\" fill=\"none\"\(attributes(paint, as: "stroke"))"
          + numbers(["stroke-width": pen.width, "stroke-miterlimit": max(1, pen.miterLimit)])
          + " stroke-linecap=\"\(pen.cap.rawValue)\" stroke-linejoin=\"\(pen.join.rawValue)\"/>\n"
      case .text(let run): return markup(run, view: view)
      case .group(let group): return markup(group, view: view)
      }
    }.joined()
  }

  private mutating func markup(_ run: TextRun, view: Rect) -> String {
    let drawing: TextRun.Drawing = run.drawing
    let glyphs: [String] = drawing.glyphs.map { (glyph: (text: String, baseline: Point)) -> String in
      let escaped: String = glyph.text.unicodeScalars.map {
        "<>&".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
      }.joined()
      return "<text\(numbers(["x": glyph.baseline.x, "y": glyph.baseline.y]))>\(escaped)</text>"
    }
    let font: String =
      " font-family=\"monospace\"\(numbers(["font-size": drawing.fontSize]))\(run.isBold ? " font-weight=\"bold\"" : "")"
    return markup(drawing.shapes, view: view)
      + (glyphs.isEmpty ? "" : "<g\(font)\(attributes(.solid(run.color), as: "fill"))>\(glyphs.joined())</g>\n")
  }

  private mutating func markup(_ group: Scene.Group, view outer: Rect) -> String {
    let map: Transform = group.transform
    let determinant: Double = map.a * map.d - map.b * map.c
    guard map.meanScale > 1e-9 else { return "" }
    let inverse: Transform = Transform.translation(-map.e, -map.f)
      .then(Transform(a: map.d / determinant, b: -map.b / determinant, c: -map.c / determinant, d: map.a / determinant))
    let view: Rect = Rect(around: outer.corners.map(inverse.apply)) ?? outer
    let reach: Rect = view.inset(by: -3 * group.blur)
    let area: String = numbers(["x": reach.x, "y": reach.y, "width": reach.width, "height": reach.height])
    var content: String = markup(group.content, view: reach)
    if group.blur > 0 {
      let blur: String = "<feGaussianBlur\(numbers(["stdDeviation": group.blur]))/>"
      content =
        "<g filter=\"\(define("filter", " filterUnits=\"userSpaceOnUse\"\(area) color-interpolation-filters=\"sRGB\"", blur))\">\n\(content)</g>\n"
    }
    var effects: String = group.opacity < 1 ? numbers(["opacity": group.opacity.clamped()]) : ""
    if map != .identity {
      effects +=
        " transform=\"matrix(\([map.a, map.b, map.c, map.d, map.e, map.f].map { $0.spelled(places: 8) }.joined(separator: " ")))\""
    }
    if let clip = group.clip {
      effects +=
        " clip-path=\"\(define("clipPath", "", "<path d=\"\(clip.data)\" clip-rule=\"\(group.clipRule.rawValue)\"/>"))\""
    }
    if let mask = group.mask {
      let wasInMask: Bool = isInMask
      isInMask = true
      let body: String = markup(mask, view: view)
      isInMask = wasInMask
      effects += " mask=\"\(define("mask", " maskUnits=\"userSpaceOnUse\"\(area)", body))\""
    }
    return "<g\(effects)>\n\(content)</g>\n"
  }

  private mutating func attributes(_ paint: Paint, as property: String) -> String {
    let (element, geometry, stops): (String, String, [GradientStop])
    switch paint {
    case .solid(let color): return attributes(color, property, "\(property)-opacity")
    case .linear(let start, let end, let list):
      (element, geometry, stops) = (
        "linearGradient", numbers(["x1": start.x, "y1": start.y, "x2": end.x, "y2": end.y]), list
      )
    case .radial(let center, let radius, let list):
      (element, geometry, stops) = ("radialGradient", numbers(["cx": center.x, "cy": center.y, "r": radius]), list)
    }
    let body: String = stops.sorted { $0.offset < $1.offset }
      .map { "<stop\(numbers(["offset": $0.offset.clamped()]))\(attributes($0.color, "stop-color", "stop-opacity"))/>" }
      .joined()
    return " \(property)=\"\(define(element, " gradientUnits=\"userSpaceOnUse\"" + geometry, body))\""
  }

  private func attributes(_ color: Color, _ name: String, _ opacityName: String) -> String {
    let solid: Color = isInMask ? .white : color.opaque
    return " \(name)=\"\(solid)\"" + (color.alpha < 1 ? numbers([opacityName: color.alpha.clamped()]) : "")
  }

  private func numbers(_ values: KeyValuePairs<String, Double>) -> String {
    values.map { " \($0)=\"\($1.spelled(places: 4))\"" }.joined()
  }

  /// Returns the `url()` that refers to the new definition.
  private mutating func define(_ element: String, _ attributes: String, _ body: String) -> String {
    definitions.append("<\(element) id=\"d\(definitions.count)\"\(attributes)>\(body)</\(element)>\n")
    return "url(#d\(definitions.count - 1))"
  }
}
