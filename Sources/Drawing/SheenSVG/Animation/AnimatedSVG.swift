import SheenKit

/// Scenes as one SVG animation with no script.
///
/// Most frames differ from others only in their attributes' values. So each different tree of elements is written once,
/// shown for the frames that have it, and its attributes are stepped through their values.
package struct AnimatedSVG {
  private struct Tree {
    /// The markup around the attributes' values.
    let skeleton: [Substring]
    var frames: [(index: Int, values: [Substring])] = []
  }

  private static let stillClass: String = Scene.svgScope + "-still"
  private static let movingClass: String = Scene.svgScope + "-moving"
  private static let restingStyle: String =
    "<style>.\(stillClass){display:none}@media(prefers-reduced-motion:reduce)"
    + "{.\(stillClass){display:inline}.\(movingClass){display:none}}</style>\n"

  private let size: Size
  private let background: Color
  private let pictures: Definitions = .init(prefix: Scene.svgScope + "p")
  private var trees: [Tree] = []
  private var treeNumbers: [[Substring]: Int] = [:]
  package private(set) var count: Int = 0
  /// About how many bytes it takes to keep the frames so far, and then to write them.
  package private(set) var memoryNeeded: Int = 0

  package init(size: Size, background: Color) {
    self.size = size
    self.background = background
  }

  package mutating func add(_ scene: Scene) throws(StyleError) {
    let markup = try scene.markup(size: size, background: background, places: 1, pictures: pictures)
    let pieces = markup.split(separator: "\"", omittingEmptySubsequences: false)
    let copiesOfText = 8
    let bytesPerFrame = 1024
    memoryNeeded += copiesOfText * markup.utf8.count + pieces.count * MemoryLayout<Substring>.stride + bytesPerFrame
    let skeleton = stride(from: 0, to: pieces.count, by: 2).map { pieces[$0] }
    let number = treeNumbers[skeleton] ?? trees.count
    if number == trees.count { trees.append(Tree(skeleton: skeleton)) }
    treeNumbers[skeleton] = number
    trees[number].frames.append((count, stride(from: 1, to: pieces.count, by: 2).map { pieces[$0] }))
    count += 1
  }

  /// 0 `plays` is for ever. Readers who prefer reduced motion see only the frame at `resting`.
  package func document(seconds: Double, plays: Int, restingAt resting: Int) -> String {
    let clock = StepClock(frameCount: count, seconds: seconds, plays: plays)
    var moving = ""
    var still = ""
    for (number, tree) in trees.enumerated() {
      let shown = Set(tree.frames.map(\.index))
      let states = (0..<count).map { (index: $0, value: shown.contains($0) ? "inline" : "none") }
      let toggle = trees.count > 1 ? clock.animation(of: "display", through: states) : ""
      moving +=
        "<g\(shown.contains(0) ? "" : " display=\"none\"")>\(toggle)\(markup(of: tree, prefix: "t\(number)", clock: clock))</g>\n"
      if let frame = tree.frames.first(where: { $0.index == resting }) {
        still = markup(of: Tree(skeleton: tree.skeleton, frames: [frame]), prefix: "s", clock: clock)
      }
    }
    let body =
      Self.restingStyle + pictures.markup
      + "<g class=\"\(Self.movingClass)\">\n\(moving)</g>\n<g class=\"\(Self.stillClass)\" display=\"none\">\(still)</g>\n"
    return Scene.svgDocument(size: size, containing: body)
  }

  /// `prefix` keeps the tree's ids apart from the others'.
  private func markup(of tree: Tree, prefix: String, clock: StepClock) -> String {
    var text = ""
    var element: Substring = ""
    var animations = ""
    for (slot, piece) in tree.skeleton.enumerated() {
      text += Self.closingTag(in: piece, of: element, around: &animations)
      if let opening = piece.lastIndex(of: "<") { element = piece[opening...].dropFirst().prefix(while: \.isLetter) }
      guard slot < tree.skeleton.count - 1 else { break }
      let attribute = String(piece.split(separator: " ").last?.dropLast() ?? "")
      let steps = tree.frames.map {
        (index: $0.index, value: Self.renamed($0.values[slot], in: attribute, prefix: prefix))
      }
      text += "\"\(steps[0].value)\""
      if steps.contains(where: { $0.value != steps[0].value }) {
        animations += clock.animation(of: attribute, through: steps)
      }
    }
    return text
  }

  /// Puts the animations inside the element whose opening tag ends in this piece, if it does.
  private static func closingTag(in piece: Substring, of element: Substring, around animations: inout String) -> String
  {
    guard !animations.isEmpty, piece.hasPrefix(">") || piece.hasPrefix("/>") else { return String(piece) }
    defer { animations = "" }
    return piece.hasPrefix(">")
      ? ">" + animations + piece.dropFirst() : ">\(animations)</\(element)>" + piece.dropFirst(2)
  }

  private static func renamed(_ value: Substring, in attribute: String, prefix: String) -> String {
    attribute == "id"
      ? prefix + value : value.hasPrefix("url(#") ? "url(#" + prefix + value.dropFirst("url(#".count) : String(value)
  }
}
