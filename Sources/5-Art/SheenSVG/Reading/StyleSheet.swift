import SheenKit

/// The rules of a document's `style` elements. Selectors may use names, classes, ids and ancestors.
struct StyleSheet {
  /// The properties that bear on what a shape covers.
  static let properties: Set<String> = [
    "fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin",
    "stroke-miterlimit", "stroke-opacity", "stroke-dasharray", "opacity", "display", "visibility", "clip-path", "mask",
    "marker", "marker-start", "marker-mid", "marker-end", "vector-effect", "transform", "transform-origin",
  ]

  private struct Declaration {
    let property: String
    let value: String
    let isImportant: Bool
  }

  private struct Rule {
    /// From the outermost ancestor to the element itself. Each step is what an element must have, such as `path`,
    /// `.logo` and `#mark`, or else `>` alone.
    let steps: [[Substring]]
    /// Specificity, then order.
    let rank: (Int, Int)
    let declarations: [Declaration]
  }

  /// By the last thing that the element itself must have.
  private var rules: [Substring: [Rule]] = [:]
  private var count: Int = 0

  mutating func add(_ element: XMLElement) throws(LocatedError) {
    var rest = Self.withoutComments(element.text)[...]
    while let open = rest.firstIndex(where: { $0 == "{" || $0 == ";" }) {
      let head = rest[..<open].trimmed
      var depth = 0
      let close = rest[open...].firstIndex { character in
        depth += character == "{" ? 1 : character == "}" ? -1 : 0
        return depth == 0
      }
      let declarations = Self.declarations(rest[open..<(close ?? rest.endIndex)].dropFirst())
      rest = rest[(close ?? rest.endIndex)...].dropFirst()
      if head.hasPrefix("@import") {
        throw element.fault(.outsideStyleSheet)
      }
      guard !head.hasPrefix("@"), !declarations.isEmpty else { continue }
      for selector in head.split(separator: ",") {
        try add(selector.trimmed, declarations, in: element)
      }
    }
  }

  /// What the element itself sets: by attribute, then by rule, then by inline style.
  func properties(of element: XMLElement) -> [String: String] {
    let traits = Self.traits(of: element)
    let matching = traits.flatMap { rules[$0] ?? [] }.filter { Self.matches($0.steps[...], element) }
    let declarations =
      matching.sorted { $0.rank < $1.rank }.flatMap(\.declarations)
      + Self.declarations(element.attributes["style"]?[...] ?? "")
    var result = element.attributes.filter { Self.properties.contains($0.key) }.mapValues(\.trimmed)
    for declaration in declarations + declarations.filter(\.isImportant) {
      result[declaration.property] = declaration.value
    }
    return result.filter { $0.value != "inherit" && !$0.value.isEmpty }
  }

  private mutating func add(_ selector: String, _ declarations: [Declaration], in element: XMLElement)
    throws(LocatedError)
  {
    // A picture is never hovered over or focused.
    guard
      ![":hover", ":focus", ":active"].contains(String(selector.drop { $0 != ":" }.prefix { $0 == ":" || $0.isLetter }))
    else { return }
    let plain = selector == ":root" ? "svg" : selector
    count += 1
    guard count <= 10_000, plain.count <= 1000, !plain.contains(where: ":[+~".contains) else {
      throw element.fault(.unsupportedSelector(String(selector.prefix(60))))
    }
    let words = plain.map { $0 == ">" ? " > " : String($0) }.joined().split(whereSeparator: \.isWhitespace)
    let steps = words.map {
      $0.map { ".#".contains($0) ? " \($0)" : String($0) }.joined().split(separator: " ")
    }
    let specificity = steps.joined().reduce(0) {
      $0 + (["#": 1_000_000, ".": 1000, "*": 0, ">": 0][$1.prefix(1)] ?? 1)
    }
    guard let key = steps.last?.last else { return }
    rules[key, default: []].append(Rule(steps: steps, rank: (specificity, count), declarations: declarations))
  }

  private static func traits(of element: XMLElement) -> Set<Substring> {
    let classes: [Substring] = element.attributes["class"]?.split(whereSeparator: \.isWhitespace).map { "." + $0 } ?? []
    return Set(["*", element.name[...]] + classes + (element.attributes["id"].map { ["#" + $0[...]] } ?? []))
  }

  /// Each ancestor step takes the nearest ancestor that fits, which keeps matching linear.
  private static func matches(_ steps: ArraySlice<[Substring]>, _ element: XMLElement) -> Bool {
    var candidate: XMLElement? = element
    var mustBeNext = true
    for step in steps.reversed() {
      if step == [">"] {
        mustBeNext = true
        continue
      }
      while let current = candidate, !traits(of: current).isSuperset(of: step) {
        candidate = mustBeNext ? nil : current.parent
      }
      guard let match = candidate else { return false }
      candidate = match.parent
      mustBeNext = false
    }
    return true
  }

  private static func declarations(_ text: Substring) -> [Declaration] {
    text.split(separator: ";").compactMap { entry in
      let sides = entry.split(separator: ":", maxSplits: 1)
      guard sides.count == 2, properties.contains(sides[0].trimmed.lowercased()) else { return nil }
      return Declaration(
        property: sides[0].trimmed.lowercased(), value: sides[1].prefix { $0 != "!" }.trimmed,
        isImportant: sides[1].contains("!"))
    }
  }

  private static func withoutComments(_ bytes: [UInt8]) -> String {
    var kept: [UInt8] = []
    var commentStart: Int?
    for (index, byte) in bytes.enumerated() {
      if let start = commentStart {
        if index > start + 2 && bytes[index - 1...index].elementsEqual("*/".utf8) { commentStart = nil }
      } else if bytes[index...].starts(with: "/*".utf8) {
        commentStart = index
      } else {
        kept.append(byte)
      }
    }
    return String(decoding: kept, as: UTF8.self)
  }
}
