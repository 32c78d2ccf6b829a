import SheenKit
import SheenRaster
import SheenSVG
import SheenTracks

/// A script that defines a custom element. It holds numbers and pictures, and no text of a style's or a user's.
struct WebElement {
  /// For the drawing, in bytes once compressed.
  private static let budget: Int = 140_000
  /// The motion at a standing value keeps one moment in so many, until it fits.
  private static let thinnings: [Int] = [1, 2, 3, 6]
  /// SVG and MathML have taken these names.
  private static let reserved: Set<String> = [
    "annotation-xml", "color-profile", "font-face", "font-face-src", "font-face-uri", "font-face-format",
    "font-face-name", "missing-glyph",
  ]

  private(set) var script: String = ""
  private(set) var warnings: [String] = []

  /// The first of the `states` is the one that has a value and runs. `isCounted` is whether a caption counts to the
  /// `goal`.
  init(fileName: String?, size: Size, goal: Goal?, isCounted: Bool, states: [(StatePlan.State, Tracker)])
    throws(StyleError)
  {
    let nodes = states.map(\.1.nodes)
    let pictures = try PictureAssets(in: nodes.flatMap { $0 })
    func text(_ index: Int, stride: Int?) -> JSONText {
      ElementState(states[index].0, keepingOneIn: stride, pictures: pictures).text(of: nodes[index])
    }
    let encoder = PNGEncoder()
    func packed(_ text: JSONText) -> Int { encoder.packedSize(of: Array(text.text.utf8)) }
    let others = states.indices.dropFirst().map { (states[$0].0.name, Optional(text($0, stride: 1))) }
    let room = Self.budget - packed(JSONText(others))
    var running: (stride: Int?, text: JSONText)?
    for stride in Self.thinnings where running == nil && states[0].0.steps > 0 {
      if case let text = text(0, stride: stride), packed(text) <= room { running = (stride, text) }
    }
    if running?.stride != 1 && states[0].0.steps > 0 {
      let kept = running?.stride.map { "has 1/\($0) of its frames" } ?? "is left out"
      warnings = ["to keep the file small, the motion while a value stands still \(kept); a smaller --size keeps more"]
    }
    let name = Self.name(forFile: fileName ?? "progress")
    let data = JSONText([
      ("name", JSONText(word: name)), ("width", JSONText(Int(size.width))), ("height", JSONText(Int(size.height))),
      ("total", goal.map { JSONText($0.amount, places: $0.decimals) }),
      ("items", isCounted ? goal.map { JSONText($0.units) } : nil),
      ("pictures", JSONText(pictures.all.map { JSONText(word: $0.base64) })),
      ("states", JSONText([(states[0].0.name, running?.text ?? text(0, stride: nil))] + others)),
    ])
    script = "/* <\(name)>, made with sheen */\n(\(elementRuntime))(\(data.text));\n"
  }

  /// Of small letters, digits and hyphens. It must start with a letter, and have a hyphen.
  static func name(forFile fileName: String) -> String {
    let stem = fileName[..<(fileName.lastIndex(of: ".") ?? fileName.endIndex)]
    let words = stem.lowercased().split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let name = words.isEmpty ? "progress" : words.joined(separator: "-")
    return words.count > 1 && name.first?.isLetter == true && !reserved.contains(name) ? name : "sheen-" + name
  }
}

/// One state's nodes, as the element's script reads them. Each number has keys of its own, over the values and over time,
/// as many depend on only one of the two.
private struct ElementState {
  private let state: StatePlan.State
  private let pictures: PictureAssets
  /// Those of the state's that are kept.
  private let columns: [Int]

  /// Nil keeps only the first moment.
  init(_ state: StatePlan.State, keepingOneIn stride: Int?, pictures: PictureAssets) {
    self.state = state
    self.pictures = pictures
    columns = Array(Swift.stride(from: 0, through: state.steps, by: stride ?? state.columns))
  }

  func text(of nodes: [TrackedNode]) -> JSONText {
    ["seconds": JSONText(state.seconds, places: 4), "steps": JSONText(columns.count - 1), "nodes": list(nodes)]
  }

  private func list(_ nodes: [TrackedNode]) -> JSONText { JSONText(nodes.compactMap(text)) }

  /// Nil for one that is in none of the moments that are kept.
  private func text(of node: TrackedNode) -> JSONText? {
    let presence = grid(of: .amount, in: node).map { $0.map { $0 == nil ? 0.0 : 1 } }
    guard presence.joined().contains(1) else { return nil }
    var members: [(String, JSONText?)] = [("shown", Self.number(presence, stepsByRow: true, stepsByColumn: true))]
    switch node.kind {
    case .picture(let placed):
      members += [
        ("picture", JSONText(pictures.number(of: placed))),
        ("size", JSONText([placed.box.width, placed.box.height], places: 3)),
      ]
    case .group(let effect):
      members += [("effect", JSONText(word: "\(effect)")), ("content", list(node.content)), ("mask", list(node.mask))]
    case .shape(let geometry, let ink, let drawing):
      members += [("verbs", node.form.map { JSONText(word: $0.verbs) }), ("isGradient", ink == .solid ? nil : 1)]
      if case .glyph(let path) = geometry {
        members.append(("glyph", JSONText(word: path.briefData(places: node.places(of: .geometry) + 1))))
      }
      switch drawing {
      case .fill(let rule): members.append(("rule", JSONText(word: rule.rawValue)))
      case .stroke(let pen):
        members.append(
          (
            "pen",
            [
              JSONText(word: pen.cap.rawValue), JSONText(word: pen.join.rawValue),
              JSONText(max(1, pen.miterLimit), places: 2),
            ]
          ))
      }
    }
    return JSONText(members + Property.allCases.map { ("\($0)", text(of: $0, in: node)) })
  }

  /// Its unit, and then each of its numbers in that. One that never changes has unit 0, and its numbers as they are.
  private func text(of property: Property, in node: TrackedNode) -> JSONText? {
    let samples = grid(of: property, in: node)
    let rows = Self.filled(samples)
    guard let first = rows.first?.first, !first.isEmpty else { return nil }
    guard rows.joined().contains(where: { $0 != first }) else {
      return JSONText([0] + first, places: node.places(of: property) + 1)
    }
    let unit = max(1e-10, Double(node.tolerance(of: property).spelled(places: node.places(of: property) + 1)) ?? 1)
    let numbers = first.indices.map { index in
      Self.number(rows.map { $0.map { $0[index] / unit } }, stepsByRow: carriesOn(samples, at: index, unit: unit))
    }
    return JSONText([JSONText(unit, places: 12)] + numbers)
  }

  /// What spins or marches begins each row where the last one ended, so a glide between rows would race it.
  private func carriesOn(_ grid: [[[Double]?]], at index: Int, unit: Double) -> Bool {
    state.outcome == .running
      && zip(grid, grid.dropFirst()).contains { row, next in
        guard let start = row[0]?[index], let end = row[row.count - 1]?[index], let nextStart = next[0]?[index] else {
          return false
        }
        return abs(nextStart - end) + unit < abs(nextStart - start) / 4
      }
  }

  private func grid(of property: Property, in node: TrackedNode) -> [[[Double]?]] {
    var samples = node.samples(of: property, frameCount: state.frames.count)
    if property == .colors { samples = samples.map { $0.map(Self.markingCurrentColor) } }
    return state.values.indices.map { row in columns.map { samples[row * state.columns + $0] } }
  }

  /// The script takes a red of -1 for the colour of the page's text.
  private static func markingCurrentColor(in numbers: [Double]) -> [Double] {
    let (inColor, inStop) = (4, 5)
    var marked = numbers
    for red in stride(from: numbers.count == inColor ? 0 : 1, to: numbers.count, by: inStop)
    where Color(red: numbers[red], green: numbers[red + 1], blue: numbers[red + 2]).isCurrent {
      marked[red] = -1
    }
    return marked
  }

  /// While a node is away, its numbers are those that cost least: of the nearest moment, or else the nearest value.
  private static func filled(_ grid: [[[Double]?]]) -> [[[Double]]] {
    func filled<Item>(_ items: [Item?]) -> [Item]? {
      guard var last = items.lazy.compactMap({ $0 }).first else { return nil }
      return items.map { item in
        last = item ?? last
        return last
      }
    }
    return filled(grid.map(filled)) ?? []
  }

  /// Keys over the rows, each of which has keys over the columns. The numbers are in tolerances.
  private static func number(_ rows: [[Double]], stepsByRow: Bool, stepsByColumn: Bool = false) -> JSONText {
    func fit(_ samples: [[Double]], onlySteps: Bool) -> Track {
      let changes = [0] + zip(samples, samples.dropFirst()).map(Track.distance) + [0, 0]
      let keys = samples.indices.lazy.map {
        Track.Key(
          frame: Double($0), values: samples[$0],
          holds: onlySteps || Track.isJump(changes[$0 + 1], between: changes[$0], changes[$0 + 2]))
      }
      return Track(fitting: keys, tolerance: onlySteps ? 0.1 : 1)
    }
    return keys(of: fit(rows, onlySteps: stepsByRow)) { row in
      var last = 0.0
      return keys(of: fit(row.map { [$0] }, onlySteps: stepsByColumn).map { [$0[0].rounded()] }) { value in
        defer { last = value[0] }
        return JSONText(value[0] - last, places: 0)
      }
    }
  }

  /// The first value, and for each later key its distance and its value. A negative distance is waited out, and ends in a
  /// step. A lone number needs no list.
  private static func keys(of track: Track, value: ([Double]) -> JSONText) -> JSONText {
    let first = value(track.first)
    guard !track.isConstant else { return first.text.first == "[" ? [first] : first }
    let later = zip(track.keys, track.keys.dropFirst()).flatMap { last, key in
      [JSONText(Int(key.frame - last.frame) * (last.holds ? -1 : 1)), value(key.values)]
    }
    return JSONText([first] + later)
  }
}
