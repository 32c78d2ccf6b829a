import SheenKit

/// One shape that turns into another as the value grows.
public struct Morph: Style {
  public static let summary: String = "One shape that turns into another"
  public static let options: [StyleOption<Morph>] = [
    .shape("from", \.from, "The shape at 0: an SVG file, or path data"),
    .shape("to", \.to, "The shape at 100%"),
    .color("color", \.color, "The shape"),
  ]

  public var from: Shape { didSet { blend = Memo() } }
  public var to: Shape { didSet { blend = Memo() } }
  public var color: Color
  private var blend: Memo<ShapeBlend> = .init()

  /// Without shapes it turns a play symbol into a pause symbol.
  public init(from: Shape? = nil, to: Shape? = nil, color: Color = .blue) {
    self.from = from ?? .play
    self.to = to ?? .pause
    self.color = color
  }

  public var layout: Layout { Layout(fitting: from.viewBox) }
  public var timing: Timing { Timing(period: 2, outro: 0.25) }

  public func scene(for frame: Frame) -> Scene {
    let amount = frame.level(timing)
    let ink = frame.ink(frame.gradient([color]).color(at: amount), success: nil)
    // A track is what it is to become, and is drawn only when one is asked for.
    var scene = Scene.fitting(to, to: frame) { if amount < 1 { $0.drawEvenly(to, frame.track(.clear)) } }
    guard amount > 0, amount < 1 else {
      let end = amount <= 0 ? from : to
      scene.draw(.fitting(end, to: frame) { $0.drawEvenly(end, ink) })
      return scene
    }
    let blend = blend.value { ShapeBlend(from, to) }
    // In a frame of other proportions the two view boxes fit at different sizes, so the fit moves as well.
    let start: Transform = .fitting(blend.boxes[0], in: frame.bounds)
    let end: Transform = .fitting(blend.boxes[1], in: frame.bounds)
    let fit = Transform.scale(start.a.mixed(with: end.a, by: amount))
      .then(.translation(start.e.mixed(with: end.e, by: amount), start.f.mixed(with: end.f, by: amount)))
    scene.group(transform: fit, opacity: ink.alpha) {
      blend.draw(at: amount, color: ink.opaque, in: &$0)
    }
    return scene
  }
}

/// Morphs two shapes' fills and their strokes as separate layers.
/// Where only one shape has a layer, it follows the other's outline and fades.
private struct ShapeBlend: Sendable {
  /// The view boxes, in the square that both shapes are scaled into.
  let boxes: [Rect]
  private let fills: PathMorph?
  private let strokes: PathMorph?
  private let fillOpacities: [Double]
  private let pens: [Stroke?]

  init(_ from: Shape, _ to: Shape) {
    let square = Rect(width: 100, height: 100)
    let sides = [from, to].map { shape in
      shape.parts.map { part in
        let map = part.transform.then(.fitting(shape.viewBox, in: square))
        var placed = Shape.Part(path: part.path.transformed(by: map), fill: part.fill, stroke: part.stroke)
        placed.stroke?.width *= map.meanScale
        return placed
      }
    }
    boxes = [from, to].map { Path.rect($0.viewBox).fitted(in: square).bounds ?? square }
    fillOpacities = sides.map { $0.contains { $0.fill != nil } ? 1 : 0 }
    pens = sides.map { $0.lazy.compactMap(\.stroke).first }
    func layer(_ belongs: (Shape.Part) -> Bool) -> [[Shape.Part]]? {
      sides.joined().contains(where: belongs)
        ? sides.map { $0.contains(where: belongs) ? $0.filter(belongs) : $0 } : nil
    }
    fills = layer { $0.fill != nil }.map { layer in
      let areas = layer.map { $0.map { ($0.path, $0.fill ?? .nonZero) } }
      return PathMorph(filling: areas[0], to: areas[1])
    }
    strokes = layer { $0.stroke != nil }.map { layer in
      let paths = layer.map { Path(elements: $0.flatMap(\.path.elements)) }
      return PathMorph(from: paths[0], to: paths[1])
    }
  }

  func draw(at amount: Double, color: Color, in scene: inout Scene) {
    if let fills {
      scene.fill(fills.path(at: amount), color.opacity(fillOpacities[0].mixed(with: fillOpacities[1], by: amount)))
    }
    if let strokes, var pen = amount < 0.5 ? pens[0] ?? pens[1] : pens[1] ?? pens[0] {
      pen.width = (pens[0]?.width ?? 0).mixed(with: pens[1]?.width ?? 0, by: amount)
      scene.stroke(strokes.path(at: amount), color, pen)
    }
  }
}
