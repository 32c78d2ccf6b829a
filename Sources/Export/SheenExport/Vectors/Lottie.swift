import SheenKit
import SheenTracks

/// Writes tracked nodes as a Lottie animation: shapes, images, precompositions and alpha mattes, and nothing else.
final class Lottie {
  private enum LayerType: Int {
    case precomposition = 0
    case image = 2
    case shapes = 4
  }

  /// A layer but for its number, which only its place in a list gives.
  private struct Layer {
    let type: LayerType
    var members: [(String, JSONText?)]
    /// Whether the layer right above is its matte.
    var isMatted: Bool = false
  }

  /// Lottie has no blur, so one is so many faint copies, spread as its light is.
  private static let blurCopies: Int = 16
  /// Faint copies that came nearer to opaque where all overlap would be too strong where few do.
  private static let densestBlur: Double = 0.82

  private let size: Size
  private let rate: FrameRate
  private let frameCount: Int
  private var trackedCount: Int = 0
  private var pictures: PictureAssets?
  private var compositions: [JSONText] = []

  init(size: Size, rate: FrameRate, frameCount: Int) {
    self.size = size
    self.rate = rate
    self.frameCount = frameCount
  }

  /// Each of the `states` becomes a marker.
  func document(of tracker: Tracker, states: [StatePlan.State]) throws(StyleError) -> String {
    let nodes = tracker.nodes
    trackedCount = tracker.frameCount
    pictures = try PictureAssets(in: nodes)
    let layers = list(layers(of: nodes))
    let images = (pictures?.all ?? []).enumerated().map { number, asset -> JSONText in
      [
        "id": JSONText(word: "picture\(number)"), "w": JSONText(asset.width), "h": JSONText(asset.height),
        "u": JSONText(word: ""),
        "p": JSONText(word: "data:image/png;base64," + asset.base64), "e": 1,
      ]
    }
    let markers = states.map {
      ["cm": JSONText(word: $0.name), "tm": JSONText($0.start), "dr": JSONText($0.frames.count - 1)] as JSONText
    }
    let document: JSONText = [
      "v": JSONText(word: "5.7.0"), "ver": 10000, "nm": JSONText(word: "Made with sheen"),
      "fr": JSONText(rate.perSecond, places: 6), "ip": 0,
      "op": JSONText(frameCount), "w": JSONText(Int(size.width)), "h": JSONText(Int(size.height)), "ddd": 0,
      "markers": JSONText(markers), "assets": JSONText(images + compositions), "layers": layers,
    ]
    return document.text + "\n"
  }

  /// From the bottom up. Shapes that follow each other share a layer.
  private func layers(of nodes: [TrackedNode]) -> [Layer] {
    var layers: [Layer] = []
    var rest = nodes[...]
    while let node = rest.first {
      let shapes = rest.prefix { if case .shape = $0.kind { true } else { false } }
      rest = rest.dropFirst(max(1, shapes.count))
      let visibility = node.visibility(frameCount: trackedCount)
      switch node.kind {
      case .shape:
        let groups = shapes.reversed().map { LottieShape($0, frameCount: trackedCount).group }
        layers.append(shapeLayer(groups))
      case .picture(let placed):
        guard let pictures else { continue }
        let number = pictures.number(of: placed)
        let shrink = [
          placed.box.width / Double(pictures.all[number].width),
          placed.box.height / Double(pictures.all[number].height),
        ]
        let transform = LottieTransform(of: node, visibility: visibility, scaledBy: shrink)
        layers.append(
          Layer(
            type: .image, members: [("ks", JSONText(transform.members)), ("refId", JSONText(word: "picture\(number)"))])
        )
      case .group(let effect): layers += self.layers(of: node, effect)
      }
    }
    return layers
  }

  /// A group needs no visibility of its own, as all that is in it has one.
  private func layers(of group: TrackedNode, _ effect: NodeKind.Effect) -> [Layer] {
    let content = layers(of: group.content)
    switch effect {
    case .fade:
      // Not all players fade a layer as one, but all mask it so.
      let veil = LottieShape.veil(over: size, opacity: group[.amount].lottieNumber(places: 1) { 100 * $0[0] })
      return matting(content, by: [shapeLayer([veil])])
    case .clip, .mask: return matting(content, by: layers(of: group.mask))
    case .blur: return copies(of: composition(content), blurredAs: group)
    }
  }

  /// They lie on a spiral, at the distances by which a Gaussian has given off equal shares.
  private func copies(of composition: JSONText, blurredAs group: TrackedNode) -> [Layer] {
    let count = Double(Self.blurCopies)
    let goldenAngle = Double.pi * (3 - 5.0.squareRoot())
    // Where all copies overlap, they come to the content's own opacity, or as near as faint ones can.
    let peak = max(0.01, Self.greatestAlpha(in: group.content))
    let opacity = (1 - pow(1 - min(peak, Self.densestBlur), 1 / count)) / peak
    return (0..<Self.blurCopies).map(Double.init).map { index in
      let way =
        Point(cos(index * goldenAngle), sin(index * goldenAngle)) * (-2 * log(1 - (index + 0.5) / count)).squareRoot()
      var transform = LottieTransform()
      transform.position = group[.amount].lottieList(places: 2) { [way.x * $0[0], way.y * $0[0]] }
      transform.opacity = ["a": 0, "k": JSONText(100 * opacity, places: 1)]
      return layer(showing: composition, transform)
    }
  }

  private static func greatestAlpha(in nodes: [TrackedNode]) -> Double {
    nodes.map { node in
      guard case .shape(_, let ink, _) = node.kind else { return 1 }
      return node[.colors].keys.flatMap { key in ink.channels.map { key.values[$0.upperBound] } }.max() ?? 1
    }.max() ?? 1
  }

  /// The content is a precomposition even if it is one layer, as rlottie loses some shape layers under a matte.
  /// lottie-web shows only what lies in the box of its outlines, which a level stroke lacks, so a clear veil widens that.
  private func matting(_ content: [Layer], by matte: [Layer]) -> [Layer] {
    let veil = shapeLayer([LottieShape.veil(over: size, opacity: ["a": 0, "k": 0])])
    var matted = layer(showing: composition([veil] + content))
    matted.isMatted = true
    return [matted, matte.count == 1 ? matte[0] : layer(showing: composition(matte))]
  }

  private func shapeLayer(_ groups: [JSONText]) -> Layer {
    Layer(type: .shapes, members: [("ks", JSONText(LottieTransform().members)), ("shapes", JSONText(groups))])
  }

  /// Returns its id.
  private func composition(_ layers: [Layer]) -> JSONText {
    let id = JSONText(word: "group\(compositions.count)")
    compositions.append(["id": id, "layers": list(layers)])
    return id
  }

  private func layer(showing composition: JSONText, _ transform: LottieTransform = .init()) -> Layer {
    Layer(
      type: .precomposition,
      members: [
        ("ks", JSONText(transform.members)), ("refId", composition), ("w", JSONText(Int(size.width))),
        ("h", JSONText(Int(size.height))),
      ])
  }

  /// Lottie lists them from the top down.
  private func list(_ layers: [Layer]) -> JSONText {
    let fromTop = Array(layers.reversed())
    return JSONText(
      fromTop.enumerated().map { index, layer in
        let isMatte = index + 1 < fromTop.count && fromTop[index + 1].isMatted
        let head: [(String, JSONText?)] = [
          ("ty", JSONText(layer.type.rawValue)), ("ind", JSONText(index + 1)), ("td", isMatte ? 1 : nil),
          ("tt", layer.isMatted ? 1 : nil),
          ("tp", layer.isMatted ? JSONText(index) : nil), ("ip", 0), ("op", JSONText(frameCount)), ("st", 0), ("sr", 1),
        ]
        return JSONText(head + layer.members)
      })
  }
}
