import SheenKit
import SheenTracks

/// Writes tracked nodes as one SVG animation with no script.
package final class AnimatedSVG {
  /// An element's attributes as they start, and the animations that go inside it.
  private struct Tag {
    let name: String
    var attributes: String = ""
    var inside: String = ""

    var markup: String { "<\(name)\(attributes)" + (inside.isEmpty ? "/>\n" : ">\(inside)</\(name)>\n") }
  }

  private static let stillClass: String = Scene.svgScope + "-still"
  private static let movingClass: String = Scene.svgScope + "-moving"
  private static let restingStyle: String =
    "<style>.\(stillClass){display:none}@media(prefers-reduced-motion:reduce)"
    + "{.\(stillClass){display:inline}.\(movingClass){display:none}}</style>\n"

  private let size: Size
  private let clock: SMIL
  private let definitions: Definitions = .init(prefix: Scene.svgScope + "p")
  /// How many frames were tracked. A loop has its first again after its last.
  private var trackedCount: Int = 0
  private var gradients: [String: String] = [:]

  /// `frameCount` frames take `seconds`. 0 `plays` is for ever.
  package init(size: Size, frameCount: Int, seconds: Double, plays: Int) {
    self.size = size
    clock = SMIL(frameCount: frameCount, seconds: seconds, plays: plays)
  }

  /// Readers who prefer reduced motion see only the `resting` scene.
  package func document(of tracker: Tracker, resting: Scene) throws(StyleError) -> String {
    trackedCount = tracker.frameCount
    let moving = try markup(of: tracker.nodes, isInMask: false)
    let still = try resting.markup(size: size, background: .clear, places: 1, pictures: definitions)
    let body =
      Self.restingStyle + definitions.markup
      + "<g class=\"\(Self.movingClass)\">\n\(moving)</g>\n<g class=\"\(Self.stillClass)\" display=\"none\">\(still)</g>\n"
    return Scene.svgDocument(size: size, containing: body)
  }

  private func markup(of nodes: [TrackedNode], isInMask: Bool) throws(StyleError) -> String {
    var text = ""
    for node in nodes {
      var tag: Tag
      switch node.kind {
      case .shape(let geometry, let ink, let drawing):
        tag = outline(of: node, geometry)
        paint(&tag, node, ink, drawing, isInMask: isInMask)
      case .picture(let placed):
        tag = Tag(name: "use", attributes: " href=\"#\(try definitions.id(of: placed))\"")
        if isInMask { tag.attributes += " filter=\"\(definitions.whitening)\"" }
        place(&tag, node)
      case .group(let effect): tag = try group(node, effect, isInMask: isInMask)
      }
      set("display", of: &tag, to: node.visibility(frameCount: trackedCount), usual: "inline") {
        $0[0] > 0 ? "inline" : "none"
      }
      text += tag.markup
    }
    return text
  }

  private func outline(of node: TrackedNode, _ geometry: NodeKind.Geometry) -> Tag {
    let (track, places) = (node[.geometry], node.places(of: .geometry))
    var tag: Tag
    switch geometry {
    case .glyph(let path): tag = Tag(name: "use", attributes: " href=\"#\(definitions.id(ofGlyph: path))\"")
    case .path:
      tag = Tag(name: "path")
      set("d", of: &tag, to: track) { node.form?.path($0).briefData(places: places) ?? "" }
    case .box:
      tag = Tag(name: "rect")
      set(["x", "y", "width", "height", "rx"], of: &tag, to: track, places: places, usual: "0")
    }
    place(&tag, node)
    return tag
  }

  private func paint(
    _ tag: inout Tag, _ node: TrackedNode, _ ink: NodeKind.Ink, _ drawing: NodeKind.Drawing, isInMask: Bool
  ) {
    var property = "fill"
    switch drawing {
    case .fill(let rule): if rule == .evenOdd { tag.attributes += " fill-rule=\"evenodd\"" }
    case .stroke(let pen):
      property = "stroke"
      tag.attributes += " fill=\"none\" stroke-linecap=\"\(pen.cap.rawValue)\" stroke-linejoin=\"\(pen.join.rawValue)\""
      if pen.miterLimit != 4 { tag.attributes += " stroke-miterlimit=\"\(max(1, pen.miterLimit).spelled())\"" }
      set(["stroke-width"], of: &tag, to: node[.amount], places: node.places(of: .amount))
    }
    switch ink {
    case .solid: color(&tag, to: node[.colors], as: (property, property + "-opacity"), isInMask: isInMask)
    case .linear:
      tag.attributes +=
        " \(property)=\"\(gradient("linear", ["x1", "y1", "x2", "y2"], node, ink, isInMask: isInMask))\""
    case .radial:
      tag.attributes += " \(property)=\"\(gradient("radial", ["cx", "cy", "r"], node, ink, isInMask: isInMask))\""
    }
  }

  /// Those that are the same are written once.
  private func gradient(_ kind: String, _ geometry: [String], _ node: TrackedNode, _ ink: NodeKind.Ink, isInMask: Bool)
    -> String
  {
    var tag = Tag(name: kind + "Gradient", attributes: " gradientUnits=\"userSpaceOnUse\"")
    set(geometry, of: &tag, to: node[.gradient], places: node.places(of: .gradient))
    let stops = node[.colors]
    for channels in ink.channels {
      var stop = Tag(name: "stop")
      set(["offset"], of: &stop, to: stops.map { [$0[channels.lowerBound - 1]] }, places: 3)
      color(
        &stop, to: stops.map { Array($0[channels]) }, as: ("stop-color", "stop-opacity"),
        isInMask: isInMask)
      tag.inside += stop.markup.dropLast()
    }
    let reference = gradients[tag.markup] ?? definitions.add(tag.name, tag.attributes, containing: tag.inside)
    gradients[tag.markup] = reference
    return reference
  }

  /// SVG masks go by brightness, so inside one every colour is white with its own alpha.
  private func color(_ tag: inout Tag, to track: Track, as names: (color: String, opacity: String), isInMask: Bool) {
    set(names.color, of: &tag, to: track.map { Array($0[..<3]) }) {
      let color = isInMask ? .white : Color(red: $0[0], green: $0[1], blue: $0[2])
      return color.isCurrent ? "currentColor" : "\(color)"
    }
    set([names.opacity], of: &tag, to: track.map { [$0[3]] }, places: 2, usual: "1")
  }

  private func group(_ node: TrackedNode, _ effect: NodeKind.Effect, isInMask: Bool) throws(StyleError) -> Tag {
    var tag = Tag(name: "g")
    func area(_ margin: Double) -> String {
      let sides = [-margin, -margin, size.width + 2 * margin, size.height + 2 * margin].map { $0.spelled(places: 1) }
      return "Units=\"userSpaceOnUse\"" + zip(["x", "y", "width", "height"], sides).map { " \($0)=\"\($1)\"" }.joined()
    }
    switch effect {
    case .fade: set(["opacity"], of: &tag, to: node[.amount], places: 2)
    case .blur:
      var blur = Tag(name: "feGaussianBlur")
      set(["stdDeviation"], of: &blur, to: node[.amount], places: 2)
      // A blur brings in what lies up to three deviations outside.
      let region = " filter" + area(3 * (node[.amount].keys.map { $0.values[0] }.max() ?? 0))
      let filter = definitions.add("filter", region + " color-interpolation-filters=\"sRGB\"", containing: blur.markup)
      tag.attributes += " filter=\"\(filter)\""
    case .clip:
      let outlines = try markup(of: node.mask, isInMask: true).replacing(" fill-rule=", with: " clip-rule=")
      tag.attributes += " clip-path=\"\(definitions.add("clipPath", containing: outlines))\""
    case .mask:
      let body = try markup(of: node.mask, isInMask: true)
      tag.attributes += " mask=\"\(definitions.add("mask", " mask" + area(0), containing: body))\""
    }
    tag.inside += "\n" + (try markup(of: node.content, isInMask: isInMask))
    return tag
  }

  /// SMIL cannot animate a matrix, so each of its parts is added to those before.
  private func place(_ tag: inout Tag, _ node: TrackedNode) {
    let kinds: [(name: String, property: Property, usual: String)] = [
      ("translate", .position, "0 0"), ("rotate", .rotation, "0"), ("skewX", .skew, "0"), ("scale", .scale, "1 1"),
    ]
    let parts = kinds.map { kind in
      let track = node[kind.property]
      let places = node.places(of: kind.property) + (track.isConstant ? 1 : 0)
      return (
        kind: kind, track: track,
        values: track.keys.map { $0.values.map { $0.spelled(places: places) }.joined(separator: " ") }
      )
    }.filter { part in part.values.contains { $0 != part.kind.usual } }
    guard !parts.isEmpty else { return }
    tag.attributes += " transform=\"\(parts.map { "\($0.kind.name)(\($0.values[0]))" }.joined(separator: " "))\""
    guard parts.contains(where: { Set($0.values).count > 1 }) else { return }
    for (index, part) in parts.enumerated() {
      let target =
        "animateTransform attributeName=\"transform\" type=\"\(part.kind.name)\""
        + (index > 0 ? " additive=\"sum\"" : "")
      tag.inside += clock.element(target, part.track, values: part.values)
    }
  }

  /// One attribute for each of the track's numbers.
  private func set(_ names: [String], of tag: inout Tag, to track: Track, places: Int, usual: String? = nil) {
    for (index, name) in names.enumerated() {
      set(name, of: &tag, to: track.map { [$0[index]] }, usual: usual) { $0[0].brief(places: places) }
    }
  }

  private func set(_ name: String, of tag: inout Tag, to track: Track, usual: String? = nil, text: ([Double]) -> String)
  {
    if text(track.first) != usual { tag.attributes += " \(name)=\"\(text(track.first))\"" }
    tag.inside += clock.animation("animate attributeName=\"\(name)\"", of: track, text: text)
  }
}
