import SheenKit
import SheenTracks

/// One shape as a group of Lottie's: its outline, its paint and its transform.
struct LottieShape {
  private let node: TrackedNode
  private let frameCount: Int

  init(_ node: TrackedNode, frameCount: Int) {
    self.node = node
    self.frameCount = frameCount
  }

  var group: JSONText {
    guard case .shape(let geometry, let ink, let drawing) = node.kind else { return [:] }
    let transform = LottieTransform(of: node, visibility: node.visibility(frameCount: frameCount))
    let items =
      outlines(geometry) + [paint(ink, drawing), JSONText([("ty", JSONText(word: "tr"))] + transform.members)]
    return ["ty": JSONText(word: "gr"), "it": JSONText(items)]
  }

  /// A rectangle over the whole canvas.
  static func veil(over size: Size, opacity: JSONText) -> JSONText {
    let sides = JSONText([2 * size.width + 2, 2 * size.height + 2], places: 0)
    let outline: JSONText = [
      "ty": JSONText(word: "rc"), "d": 1, "p": ["a": 0, "k": [0, 0]], "s": ["a": 0, "k": sides], "r": ["a": 0, "k": 0],
    ]
    let fill: JSONText = ["ty": JSONText(word: "fl"), "r": 1, "c": ["a": 0, "k": [1, 1, 1, 1]], "o": opacity]
    return [
      "ty": JSONText(word: "gr"),
      "it": [outline, fill, JSONText([("ty", JSONText(word: "tr"))] + LottieTransform().members)],
    ]
  }

  private func outlines(_ geometry: NodeKind.Geometry) -> [JSONText] {
    let (track, places) = (node[.geometry], node.places(of: .geometry))
    switch geometry {
    case .box:
      return [
        [
          "ty": JSONText(word: "rc"), "d": 1,
          "p": track.lottieList(places: places + 1) { [$0[0] + $0[2] / 2, $0[1] + $0[3] / 2] },
          "s": track.lottieList(places: places) { [$0[2], $0[3]] }, "r": track.lottieNumber(places: places) { $0[4] },
        ]
      ]
    case .glyph(let path):
      return path.contours.map {
        [
          "ty": JSONText(word: "sh"),
          "ks": ["a": 0, "k": Self.bezier(Self.vertices(of: $0.elements), isClosed: true, places: places + 1)],
        ]
      }
    case .path:
      guard let form = node.form else { return [] }
      var start = 0
      return form.path(track.first).contours.map { contour in
        let own = start..<start + 2 * contour.elements.reduce(0) { if case .curve = $1 { $0 + 3 } else { $0 + 1 } }
        start = own.upperBound
        let vertices = track.map { Self.vertices(of: PathForm.elements(like: contour.elements, from: $0[own])) }
        let property = vertices.lottieProperty(isList: false) {
          Self.bezier($0, isClosed: contour.isClosed, places: places)
        }
        return ["ty": JSONText(word: "sh"), "ks": property]
      }
    }
  }

  private func paint(_ ink: NodeKind.Ink, _ drawing: NodeKind.Drawing) -> JSONText {
    let colors = node[.colors]
    var members: [(String, JSONText?)]
    switch ink {
    case .solid:
      members = [
        ("c", colors.lottieList(places: 3) { $0[..<3] + [1] }), ("o", colors.lottieNumber(places: 1) { 100 * $0[3] }),
      ]
    case .linear(let count), .radial(let count):
      let (ends, places, isLinear) = (node[.gradient], node.places(of: .gradient), ink == .linear(stopCount: count))
      let slots = ink.channels.map { (offset: $0.lowerBound - 1, alpha: $0.upperBound) }
      let isOpaque = colors.keys.allSatisfy { key in slots.allSatisfy { key.values[$0.alpha] == 1 } }
      // All the colours come first, and then all the opacities.
      let stops = colors.lottieList(places: 3) { all in
        slots.flatMap { all[$0.offset..<$0.alpha] }
          + (isOpaque ? [] : slots.flatMap { [all[$0.offset], all[$0.alpha]] })
      }
      members = [
        ("t", isLinear ? 1 : 2), ("s", ends.lottieList(places: places) { [$0[0], $0[1]] }),
        ("e", ends.lottieList(places: places) { isLinear ? [$0[2], $0[3]] : [$0[0] + $0[2], $0[1]] }),
        ("h", isLinear ? nil : ["a": 0, "k": 0]), ("a", isLinear ? nil : ["a": 0, "k": 0]),
        ("g", ["p": JSONText(count), "k": stops]), ("o", ["a": 0, "k": 100]),
      ]
    }
    switch drawing {
    case .fill(let rule):
      return JSONText([("ty", JSONText(word: ink == .solid ? "fl" : "gf")), ("r", rule == .evenOdd ? 2 : 1)] + members)
    case .stroke(let pen):
      members += [
        ("w", node[.amount].lottieNumber(places: node.places(of: .amount)) { $0[0] }),
        ("lc", JSONText(Int(pen.cap.code) + 1)),
        ("lj", JSONText(Int(pen.join.code) + 1)), ("ml", JSONText(max(1, pen.miterLimit), places: 2)),
      ]
      return JSONText([("ty", JSONText(word: ink == .solid ? "st" : "gs"))] + members)
    }
  }

  /// Six numbers for each: its place, and from there its handles in and out.
  private static func vertices(of elements: [Path.Element]) -> [Double] {
    var numbers: [Double] = []
    for element in elements {
      switch element {
      case .move(let point), .line(let point): numbers += [point.x, point.y, 0, 0, 0, 0]
      case .curve(let first, let second, let end):
        let last = numbers.count - 6
        numbers[last + 4] = first.x - numbers[last]
        numbers[last + 5] = first.y - numbers[last + 1]
        numbers += [end.x, end.y, second.x - end.x, second.y - end.y, 0, 0]
      case .close: break
      }
    }
    return numbers
  }

  private static func bezier(_ vertices: [Double], isClosed: Bool, places: Int) -> JSONText {
    func points(_ first: Int) -> JSONText {
      JSONText(
        stride(from: first, to: vertices.count, by: 6).map {
          JSONText([vertices[$0], vertices[$0 + 1]], places: places)
        })
    }
    return ["c": isClosed ? true : false, "v": points(0), "i": points(2), "o": points(4)]
  }
}

/// The transform of a layer or of a group. By default it changes nothing.
struct LottieTransform {
  var position: JSONText = ["a": 0, "k": [0, 0]]
  var opacity: JSONText = ["a": 0, "k": 100]
  private var scale: JSONText = ["a": 0, "k": [100, 100]]
  private var rotation: JSONText = ["a": 0, "k": 0]
  private var skew: JSONText?

  init() {}

  init(of node: TrackedNode, visibility: Track, scaledBy factors: [Double] = [1, 1]) {
    position = node[.position].lottieList(places: node.places(of: .position) + 1) { $0 }
    opacity = visibility.lottieNumber(places: 0) { 100 * $0[0] }
    scale = node[.scale].lottieList(places: node.places(of: .scale)) { zip($0, factors).map { 100 * $0 * $1 } }
    rotation = node[.rotation].lottieNumber(places: node.places(of: .rotation)) { $0[0] }
    let slant = node[.skew]
    guard slant.keys.contains(where: { abs($0.values[0]) > node.tolerance(of: .skew) }) else { return }
    skew = slant.lottieNumber(places: node.places(of: .skew)) { -$0[0] }
  }

  var members: [(String, JSONText?)] {
    [
      ("a", ["a": 0, "k": [0, 0]]), ("p", position), ("s", scale), ("r", rotation), ("o", opacity), ("sk", skew),
      ("sa", skew.map { _ in ["a": 0, "k": 0] }),
    ]
  }
}

extension Track {
  func lottieNumber(places: Int, _ number: ([Double]) -> Double) -> JSONText {
    map { [number($0)] }.lottieProperty(isList: false) { JSONText($0[0], places: places) }
  }

  func lottieList(places: Int, _ numbers: ([Double]) -> [Double]) -> JSONText {
    map(numbers).lottieProperty(isList: true) { JSONText($0, places: places) }
  }

  /// In a keyframe, a value that is no list stands in one.
  fileprivate func lottieProperty(isList: Bool, _ value: ([Double]) -> JSONText) -> JSONText {
    let values = keys.map { value($0.values) }
    guard values.contains(where: { $0 != values[0] }) else { return ["a": 0, "k": values[0]] }
    let frames = zip(keys, values).enumerated().map { index, pair -> JSONText in
      let holds = pair.0.holds || index == keys.count - 1
      return [
        "t": JSONText(pair.0.frame, places: 2), "s": isList ? pair.1 : [pair.1], "h": holds ? 1 : nil,
        "o": holds ? nil : ["x": 0, "y": 0], "i": holds ? nil : ["x": 1, "y": 1],
      ]
    }
    return ["a": 1, "k": JSONText(frames)]
  }
}
