import SheenKit
import SheenPictures
import SheenRaster

extension Picture {
  /// The longer side, in pixels, at which the shapes are held against the picture.
  private static let trialSide: Double = 256
  /// The share of the pixels that may differ by more than the shading of an edge does.
  private static let mostMismatch: Double = 0.002

  /// Vector art as a scene in its own pixels. Nil for a picture of pixels, and for art that a scene cannot give, such as
  /// one with filters or patterns.
  package var asScene: Scene? {
    guard let markup = source.vectorMarkup else { return nil }
    let longer = max(size.width, size.height)
    var scene = Scene()
    scene.group(transform: .scale(longer / VectorArt.normalSide)) { $0.draw(PaintedForm(markup).scene) }
    let scale = Self.trialSide / longer
    guard let own = try? bitmap(for: Rendering(box: Rect(width: size.width * scale, height: size.height * scale))),
      let image = try? Rasterizer(width: own.width, height: own.height, scale: .scale(scale)).image(of: scene)
    else { return nil }
    let mismatches = zip(image.pixels, own.pixels).count { drawn, wanted in
      let bytes = unsafeBitCast(drawn, to: SIMD4<UInt8>.self)
      let pixel = Bitmap.pixel(red: bytes.x, green: bytes.y, blue: bytes.z, alpha: bytes.w)
      let (one, other) = (unsafeBitCast(pixel, to: SIMD4<UInt8>.self), unsafeBitCast(wanted, to: SIMD4<UInt8>.self))
      return (pointwiseMax(one, other) &- pointwiseMin(one, other)).max() > 24
    }
    guard Double(mismatches) <= Self.mostMismatch * Double(own.pixels.count) else { return nil }
    let overflows = scene.reaches(beyond: bounds.inset(by: -1 / scale))
    return Scene(nodes: [.group(Scene.Group(clip: overflows ? .rect(bounds) : nil, content: scene))])
  }
}

extension Scene {
  fileprivate func reaches(beyond box: Rect, under map: Transform = .identity) -> Bool {
    func reaches(_ path: Path, by margin: Double) -> Bool {
      path.transformed(by: map).bounds.map { !box.contains($0.inset(by: -margin * map.meanScale)) } ?? false
    }
    return nodes.contains {
      switch $0 {
      case .fill(let path, _, _): reaches(path, by: 0)
      case .stroke(let path, _, let pen): reaches(path, by: pen.width / 2)
      case .group(let group): group.content.reaches(beyond: box, under: group.transform.then(map))
      case .text, .line, .picture: false
      }
    }
  }
}

/// Reads the SVG that cairo writes, with its colours, gradients, clips and masks. All else is passed over.
private final class PaintedForm {
  private struct Element {
    let name: String
    let properties: [String: String]
    var children: [Element] = []

    func number(_ key: String) -> Double? { properties[key].flatMap(Double.init) }
    func point(_ x: String, _ y: String) -> Point { Point(number(x) ?? 0, number(y) ?? 0) }
  }

  /// A file of references to references could otherwise grow without end.
  private var allowance: Int = 20_000
  private var byID: [String: Element] = [:]
  private var root: Element

  init(_ markup: String) {
    var open = [Element(name: "g", properties: [:])]
    var byID: [String: Element] = [:]
    XMLReader.read(Array(markup.utf8)) {
      open.append(Element(name: $0, properties: $1))
    } closing: {
      let element = open.removeLast()
      if let id = element.properties["id"] { byID[id] = element }
      open[open.count - 1].children.append(element)
    }
    self.byID = byID
    root = open[0]
  }

  var scene: Scene { scene(of: root, depth: 0) }

  private func target(_ reference: String?) -> Element? {
    reference.flatMap { byID[String($0.drop { $0 != "#" }.dropFirst().prefix { $0 != ")" })] }
  }

  private func scene(of element: Element, depth: Int) -> Scene {
    allowance -= 1
    var scene = Scene()
    guard allowance > 0, depth < Scene.depthLimit / 2, element.name != "defs" else { return scene }
    let properties = element.properties
    let clip = target(properties["clip-path"])?.children.first.flatMap {
      NormalForm.outline(of: $0.name, $0.properties)
    }
    var mask = target(properties["mask"]).map { self.scene(of: $0, depth: depth + 1) }
    // cairo fades a group through a mask of one flat colour.
    var opacity = 1.0
    if let nodes = mask?.nodes, nodes.count == 1, case .fill(let path, .solid(let color), _) = nodes[0],
      path.elements.count == 5, color.alpha < 1
    {
      (opacity, mask) = (color.alpha, nil)
    }
    scene.group(
      transform: Transform(matrixText: properties["transform"] ?? ""), clip: clip,
      clipRule: FillRule(rawValue: properties["clip-rule"] ?? "") ?? .nonZero, mask: mask, opacity: opacity
    ) { scene in
      if let path = NormalForm.outline(of: element.name, properties) { draw(path, as: element, on: &scene) }
      let used = element.name == "use" ? target(properties["xlink:href"]) : nil
      for child in used.map({ [$0] }) ?? element.children { scene.draw(self.scene(of: child, depth: depth + 1)) }
    }
    return scene
  }

  private func draw(_ path: Path, as element: Element, on scene: inout Scene) {
    if let (paint, map) = paint("fill", of: element), let back = map.inverse {
      let rule = FillRule(rawValue: element.properties["fill-rule"] ?? "") ?? .nonZero
      scene.group(transform: map) { $0.fill(path.transformed(by: back), paint, rule: rule) }
    }
    if let (paint, map) = paint("stroke", of: element), let back = map.inverse {
      var pen = NormalForm.pen(element.properties)
      pen.width /= map.meanScale
      let pattern =
        element.properties["stroke-dasharray"]?.split(whereSeparator: " ,".contains).compactMap { Double($0) } ?? []
      let line = pattern.first.map {
        path.dashed($0, gap: pattern[pattern.count - 1], offset: element.number("stroke-dashoffset") ?? 0)
      }
      scene.group(transform: map) { $0.stroke((line ?? path).transformed(by: back), paint, pen) }
    }
  }

  /// With the transform that a gradient has.
  private func paint(_ property: String, of element: Element) -> (Paint, Transform)? {
    func color(_ element: Element, _ key: String, opacity: String) -> Color? {
      element.properties[key].flatMap { try? Color(parsing: $0) }?.opacity(element.number(opacity) ?? 1)
    }
    guard element.properties[property]?.hasPrefix("url") == true else {
      return color(element, property, opacity: property + "-opacity").map { (.solid($0), .identity) }
    }
    guard let gradient = target(element.properties[property]) else { return nil }
    let stops = gradient.children.map {
      GradientStop($0.number("offset") ?? 0, color($0, "stop-color", opacity: "stop-opacity") ?? .clear)
    }
    let paint: Paint =
      gradient.name == "linearGradient"
      ? .linear(from: gradient.point("x1", "y1"), to: gradient.point("x2", "y2"), stops: stops)
      : .radial(center: gradient.point("cx", "cy"), radius: gradient.number("r") ?? 0, stops: stops)
    return (paint, Transform(matrixText: gradient.properties["gradientTransform"] ?? ""))
  }
}
