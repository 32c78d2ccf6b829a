import CSheenPlugin
import SheenKit
import SheenStyles

/// Turns a script's calls into those of the canvas that C has, so that both keep the same rules and limits.
final class LuaCanvas {
  /// Each call, with the names of its arguments.
  private static let signatures: [String: String] = [
    "move_to": "x y", "line_to": "x y", "curve_to": "x1 y1 x2 y2 x y", "close_path": "",
    "arc": "x y radius start sweep",
    "rect": "x y width height radius", "ellipse": "x y width height", "circle": "x y radius", "add_path": "path",
    "add_path_data": "data", "take_path": "", "length": "", "bounds": "", "trim": "from to",
    "dash": "length gap offset",
    "fit": "x y width height", "transform_path": "transform", "morph": "target amount", "set_color": "color",
    "set_linear": "x1 y1 x2 y2 stops", "set_radial": "x y radius stops", "fill": "color rule", "stroke": "color pen",
    "shape": "shape color", "text": "text x y cell_width cell_height color bold",
    "write": "text x y font color alignment",
    "measure": "text font", "set_letter_spacing": "spacing", "picture": "picture x y width height look",
    "pixels": "colors columns x y width height crisp", "style": "name options x y width height", "begin_group": "group",
    "clip": "rule", "begin_mask": "", "end_group": "", "fail": "message", "ease": "curve time",
    "noise": "phase steps channel", "color_at": "own place", "track": "own", "ink": "color success",
  ]
  private static let transformKeys: [String] = ["x", "y", "scale", "scale_x", "scale_y", "rotate", "matrix"]
  /// The keys of the tables that calls take, by the argument's name.
  private static let keys: [Substring: [String]] = [
    "transform": transformKeys, "group": transformKeys + ["opacity", "blur"],
    "pen": ["width", "cap", "join", "miter_limit"], "font": ["size", "family", "weight", "italic"],
    "look": ["part", "time", "opacity", "tint", "crisp"],
  ]
  private static let parameters: [String: [Substring]] = signatures.mapValues { $0.split(separator: " ") }
  /// A share as large as this was meant as a percent. A style that moves may well go a little past 1.
  private static let leastPercent: Double = 10

  private let canvas: UnsafeMutablePointer<SheenCanvas>
  private let calls: SheenCanvas
  private let recorder: Recorder
  /// The options' values.
  private let values: [OptionValue]
  private var takenPaths: [SheenPath] = []
  /// Of the places and opacities in the current call.
  private var largestShare: Double = 0

  init(_ canvas: UnsafeMutablePointer<SheenCanvas>, values: [OptionValue]) {
    self.canvas = canvas
    self.values = values
    calls = canvas.pointee
    recorder = Unmanaged.fromOpaque(calls.host).takeUnretainedValue()
  }

  func answer(_ call: LuaCall, slips: Slips) throws -> [Double] {
    let name = call.name
    guard let parameters = Self.parameters[name] else {
      throw UnknownNameError("call", name, among: Self.signatures.keys.sorted())
    }
    for (index, parameter) in parameters.enumerated() {
      guard case .table = call[index], let known = Self.keys[parameter] else { continue }
      slips.check(call[index], against: known) { _ in "\(call.place)\(name): " }
    }
    if call.count > parameters.count && call[parameters.count].given != nil {
      slips.add(["\(call.place)\(name) takes (\(parameters.joined(separator: ", "))), and the rest is not used"])
    }
    if ["fill", "stroke"].contains(name) && call.count == 1 && call[0].given == nil && slips.all.isEmpty {
      slips.add(["\(call.place)\(name): the colour is nil; to use the current paint, give no argument"])
    }
    largestShare = 0
    let results: [Double]?
    do {
      results =
        try build(name, call) ?? paint(name, call) ?? drawArt(name, call) ?? group(name, call) ?? work(name, call)
    } catch PluginFault.reported(let reason) where name != "style" {
      throw PluginFault.reported("\(parameters[call.lastRead ?? 0]): \(reason)")
    }
    if largestShare >= Self.leastPercent {
      slips.add(["\(call.place)\(name): places and opacities go from 0 to 1, not to 100"])
    }
    if let failure = recorder.failure { throw failure }
    return results ?? []
  }

  /// Each of these five gives nil for a call that is not its own.
  private func build(_ name: String, _ given: LuaCall) throws -> [Double]? {
    func at(_ index: Int) throws -> Double { try given[index].number() }
    switch name {
    case "move_to": try calls.move_to(canvas, at(0), at(1))
    case "line_to": try calls.line_to(canvas, at(0), at(1))
    case "curve_to": try calls.curve_to(canvas, at(0), at(1), at(2), at(3), at(4), at(5))
    case "close_path": calls.close_path(canvas)
    case "arc": try calls.arc(canvas, at(0), at(1), at(2), at(3), at(4))
    case "rect": try calls.rect(canvas, at(0), at(1), at(2), at(3), given[4].given?.number() ?? 0)
    case "ellipse": try calls.ellipse(canvas, at(0), at(1), at(2), at(3))
    case "circle": try calls.circle(canvas, at(0), at(1), at(2))
    case "add_path": try calls.add_path(canvas, path(given[0]))
    case "add_path_data": try calls.add_path_data(canvas, given[0].text())
    case "trim": try calls.trim(canvas, at(0), at(1))
    case "dash": try calls.dash(canvas, at(0), at(1), given[2].given?.number() ?? 0)
    case "fit": try calls.fit(canvas, given.rect(from: 0))
    case "transform_path": try calls.transform_path(canvas, transform(given[0]).matrix)
    case "morph": try calls.morph(canvas, path(given[0]), at(1))
    case "length": return [calls.length(canvas)]
    case "bounds": return sides(of: calls.bounds(canvas))
    case "take_path":
      takenPaths.append(calls.take_path(canvas))
      return [Double(takenPaths.count - 1)]
    default: return nil
    }
    return []
  }

  private func paint(_ name: String, _ given: LuaCall) throws -> [Double]? {
    func at(_ index: Int) throws -> Double { try given[index].number() }
    func useColor(_ value: LuaValue) throws {
      if let color = try value.given?.color() { calls.set_color(canvas, color.c) }
    }
    switch name {
    case "set_color": try calls.set_color(canvas, given[0].color().c)
    case "set_linear":
      let stops = try stops(given[4])
      try calls.set_linear(canvas, at(0), at(1), at(2), at(3), stops, stops.count)
    case "set_radial":
      let stops = try stops(given[3])
      try calls.set_radial(canvas, at(0), at(1), at(2), stops, stops.count)
    case "fill":
      try useColor(given[0])
      try calls.fill(canvas, (given[1].choice("rule") as FillRule).code)
    case "stroke":
      try useColor(given[0])
      try calls.stroke(canvas, pen(given[1]).c)
    case "shape":
      guard case .shape(let shape) = option(given[0]) else { throw given[0].mismatch("a shape") }
      try useColor(given[1])
      calls.shape(canvas, [shape.c(in: recorder.arena)])
    default: return nil
    }
    return []
  }

  private func drawArt(_ name: String, _ given: LuaCall) throws -> [Double]? {
    switch name {
    case "text": try calls.text(canvas, given[0].text(), given.rect(from: 1), given[5].color().c, given[6].isTrue)
    case "write":
      let alignment: TextLine.Alignment = try given[5].choice("alignment")
      try calls.write(
        canvas, given[0].text(), given[1].number(), given[2].number(), font(given[3]), given[4].color().c,
        alignment.code)
    case "measure": return try sides(of: calls.measure(canvas, given[0].text(), font(given[1])))
    case "set_letter_spacing": try calls.set_letter_spacing(canvas, given[0].number())
    case "picture":
      guard case .picture(let picture) = option(given[0]) else { throw given[0].mismatch("a picture") }
      try calls.picture(canvas, [picture.c(in: recorder.arena)], given.rect(from: 1), [look(given[5])])
    case "pixels":
      let colors = try given[0].list().map { try $0.color().c }
      let width = Int(try given[1].number().clamped(to: 1...1e6))
      try calls.pixels(canvas, colors, width, colors.count / width, given.rect(from: 2), given[6].given?.isTrue ?? true)
    case "style": try drawStyle(given)
    default: return nil
    }
    return []
  }

  private func group(_ name: String, _ given: LuaCall) throws -> [Double]? {
    switch name {
    case "begin_group":
      try calls.begin_group(
        canvas, transform(given[0]).matrix, given[0]["opacity"].given.map(share) ?? 1,
        given[0]["blur"].given?.number() ?? 0)
    case "clip": try calls.clip(canvas, (given[0].choice("rule") as FillRule).code)
    case "begin_mask": calls.begin_mask(canvas)
    case "end_group": calls.end(canvas)
    case "fail": try calls.fail(canvas, given[0].text())
    default: return nil
    }
    return []
  }

  private func work(_ name: String, _ given: LuaCall) throws -> [Double]? {
    func whole(_ value: LuaValue) throws -> Int32 { Int32(try value.given?.number().clamped(to: -1e9...1e9) ?? 0) }
    switch name {
    case "ease": return try [calls.ease(canvas, given[0].text(), given[1].number())]
    case "noise":
      return try [calls.noise(canvas, given[0].number(), whole(.number(given[1].number())), whole(given[2]))]
    case "color_at":
      return try Color(calls.color_at(canvas, given[0].color().c, given[1].given?.number() ?? 0)).channels
    case "track": return try Color(calls.track(canvas, (given[0].given?.color() ?? .faintTrack).c)).channels
    case "ink":
      let color = try given[0].color()
      guard let success = try given[1].given?.color() else { return recorder.frame.ink(color).channels }
      return Color(calls.ink(canvas, color.c, success.c)).channels
    default: return nil
    }
  }

  /// A built-in style reads no file, so a script gains no reach by it. Shapes and pictures can only be passed on.
  private func drawStyle(_ given: LuaCall) throws {
    var texts: [String: String] = [:]
    var handles: [String: LuaValue] = [:]
    if case .table(_, let fields) = given[1] {
      for (key, value) in fields {
        texts[String(key.map { $0 == "_" ? "-" : $0 })] = try option(value) == nil ? value.spelling() : key
        handles[key] = value
      }
    }
    let style = try StyleRegistry.builtIn.definition(named: given[0].text()).style(options: texts) { [self] name in
      guard case .shape(let shape) = option(handles[name] ?? .none) else {
        throw LuaValue.text(name).mismatch("a shape")
      }
      return shape
    } loadPicture: { [self] name in
      guard case .picture(let picture) = option(handles[name] ?? .none) else {
        throw LuaValue.text(name).mismatch("a picture")
      }
      return picture
    }
    let box = try given[2].given == nil ? recorder.frame.bounds : Rect(given.rect(from: 2))
    guard box.width > 0, box.height > 0 else { return }
    try recorder.spend(points: 1024)
    try recorder.content.draw(style, for: recorder.frame, in: box)
  }

  private func option(_ handle: LuaValue) -> OptionValue? {
    (try? handle["option"].number()).flatMap(Int.init(exactly:)).flatMap {
      values.indices.contains($0) ? values[$0] : nil
    }
  }

  private func path(_ handle: LuaValue) throws -> SheenPath {
    if case .shape(let shape) = option(handle) { return shape.outline.c(in: recorder.arena) }
    guard let index = (try? handle["path"].number()).flatMap(Int.init(exactly:)), takenPaths.indices.contains(index)
    else {
      throw handle.mismatch("a path or a shape")
    }
    return takenPaths[index]
  }

  /// Scaled, then turned, then moved; or six numbers as SVG's `matrix()` has them.
  private func transform(_ value: LuaValue) throws -> Transform {
    if let list = try value["matrix"].given?.list() {
      let matrix = try Self.numbers(6, in: list)
      return Transform(a: matrix[0], b: matrix[1], c: matrix[2], d: matrix[3], e: matrix[4], f: matrix[5])
    }
    func number(_ key: String, or usual: Double) throws -> Double { try value[key].given?.number() ?? usual }
    let scale = try number("scale", or: 1)
    return try Transform.scale(scale * number("scale_x", or: 1), scale * number("scale_y", or: 1)).then(
      .rotation(radians: number("rotate", or: 0))
    )
    .then(.translation(number("x", or: 0), number("y", or: 0)))
  }

  /// Colours that are evenly spaced, or pairs of a place and a colour.
  private func stops(_ value: LuaValue) throws -> [SheenStop] {
    let list = try value.list()
    return try list.enumerated().map { index, item in
      guard case .table(let pair, _) = item, pair.count == 2 else {
        return SheenStop(offset: Double(index) / Double(max(1, list.count - 1)), color: try item.color().c)
      }
      return try SheenStop(offset: share(pair[0]), color: pair[1].color().c)
    }
  }

  private func share(_ value: LuaValue) throws -> Double {
    let share = try value.number()
    largestShare = max(largestShare, share)
    return share
  }

  private func pen(_ value: LuaValue) throws -> Stroke {
    guard case .table = value else { return Stroke(width: try value.given?.number() ?? 1) }
    return try Stroke(
      width: value["width"].given?.number() ?? 1, cap: value["cap"].choice("cap"), join: value["join"].choice("join"),
      miterLimit: value["miter_limit"].given?.number() ?? 4)
  }

  private func font(_ value: LuaValue) throws -> SheenFont {
    guard case .table = value else {
      return SheenFont(family: nil, size: try value.number(), weight: 0, is_italic: false)
    }
    return try SheenFont(
      family: value["family"].given.map { try recorder.arena.copy($0.text()) }, size: value["size"].number(),
      weight: Int32(value["weight"].given?.number().clamped(to: 0...1000) ?? 0), is_italic: value["italic"].isTrue)
  }

  private func look(_ value: LuaValue) throws -> SheenPictureLook {
    try SheenPictureLook(
      part: value["part"].given.map { try SheenRect(sides: Self.numbers(4, in: $0.list())) } ?? SheenRect(),
      time: value["time"].given?.number() ?? 0, fade: 1 - (value["opacity"].given.map(share) ?? 1),
      tint: (value["tint"].given?.color() ?? .clear).c, is_crisp: value["crisp"].isTrue)
  }

  private func sides(of box: SheenRect) -> [Double] { [box.x, box.y, box.width, box.height] }

  private static func numbers(_ count: Int, in list: [LuaValue]) throws -> [Double] {
    try (0..<count).map { try ($0 < list.count ? list[$0] : .none).number() }
  }
}

extension LuaCall {
  fileprivate func rect(from first: Int) throws -> SheenRect {
    try SheenRect(sides: (first..<first + 4).map { try self[$0].number() })
  }
}

extension SheenRect {
  fileprivate init(sides: [Double]) { self.init(x: sides[0], y: sides[1], width: sides[2], height: sides[3]) }
}
