import CSheenPlugin
import SheenKit
import SheenStyles

/// Turns a script's calls into those of the canvas that C has, so that both keep the same rules and limits.
final class LuaCanvas {
  private struct Arguments {
    let values: [LuaValue]

    subscript(index: Int) -> LuaValue { index < values.count ? values[index] : .none }

    func numbers(_ range: Range<Int>) throws -> [Double] { try range.map { try self[$0].number() } }

    func rect(from first: Int) throws -> SheenRect {
      let sides = try numbers(first..<first + 4)
      return SheenRect(x: sides[0], y: sides[1], width: sides[2], height: sides[3])
    }
  }

  private static let names: [String] = [
    "move_to", "line_to", "curve_to", "close_path", "arc", "rect", "ellipse", "add_path", "add_path_data", "take_path",
    "length",
    "bounds", "trim", "fit", "transform_path", "morph", "set_color", "set_linear", "set_radial", "fill", "stroke",
    "shape", "text",
    "write", "measure", "picture", "pixels", "style", "begin_group", "clip", "begin_mask", "end_group", "fail",
  ]

  private let canvas: UnsafeMutablePointer<SheenCanvas>
  private let calls: SheenCanvas
  private let recorder: Recorder
  /// The options' values.
  private let values: [OptionValue]
  private var takenPaths: [SheenPath] = []

  init(_ canvas: UnsafeMutablePointer<SheenCanvas>, values: [OptionValue]) {
    self.canvas = canvas
    self.values = values
    calls = canvas.pointee
    recorder = Unmanaged.fromOpaque(calls.host).takeUnretainedValue()
  }

  func answer(_ name: String, _ values: [LuaValue]) throws -> [Double] {
    guard name != "print" && name != "color" else { return try LuaScript.answerAnywhere(name, values) }
    let arguments = Arguments(values: values)
    let results =
      try build(name, arguments) ?? paint(name, arguments) ?? drawArt(name, arguments) ?? group(name, arguments)
    if let failure = recorder.failure { throw failure }
    guard let results else { throw UnknownNameError("call", name, among: Self.names) }
    return results
  }

  /// Each of these four gives nil for a call that is not its own.
  private func build(_ name: String, _ given: Arguments) throws -> [Double]? {
    func at(_ index: Int) throws -> Double { try given[index].number() }
    switch name {
    case "move_to": try calls.move_to(canvas, at(0), at(1))
    case "line_to": try calls.line_to(canvas, at(0), at(1))
    case "curve_to": try calls.curve_to(canvas, at(0), at(1), at(2), at(3), at(4), at(5))
    case "close_path": calls.close_path(canvas)
    case "arc": try calls.arc(canvas, at(0), at(1), at(2), at(3), at(4))
    case "rect": try calls.rect(canvas, at(0), at(1), at(2), at(3), given[4].given?.number() ?? 0)
    case "ellipse": try calls.ellipse(canvas, at(0), at(1), at(2), at(3))
    case "add_path": try calls.add_path(canvas, path(given[0]))
    case "add_path_data": try calls.add_path_data(canvas, given[0].text())
    case "trim": try calls.trim(canvas, at(0), at(1))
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

  private func paint(_ name: String, _ given: Arguments) throws -> [Double]? {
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

  private func drawArt(_ name: String, _ given: Arguments) throws -> [Double]? {
    switch name {
    case "text": try calls.text(canvas, given[0].text(), given.rect(from: 1), given[5].color().c, given[6].isTrue)
    case "write":
      let alignment: TextLine.Alignment = try given[5].choice("alignment")
      try calls.write(
        canvas, given[0].text(), given[1].number(), given[2].number(), font(given[3]), given[4].color().c,
        alignment.code)
    case "measure": return try sides(of: calls.measure(canvas, given[0].text(), font(given[1])))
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

  private func group(_ name: String, _ given: Arguments) throws -> [Double]? {
    switch name {
    case "begin_group":
      try calls.begin_group(
        canvas, transform(given[0]).matrix, given[0]["opacity"].given?.number() ?? 1,
        given[0]["blur"].given?.number() ?? 0)
    case "clip": try calls.clip(canvas, (given[0].choice("rule") as FillRule).code)
    case "begin_mask": calls.begin_mask(canvas)
    case "end_group": calls.end(canvas)
    case "fail": try calls.fail(canvas, given[0].text())
    default: return nil
    }
    return []
  }

  /// A built-in style reads no file, so a script gains no reach by it. Shapes and pictures can only be passed on.
  private func drawStyle(_ given: Arguments) throws {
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
      let matrix = try Arguments(values: list).numbers(0..<6)
      return Transform(a: matrix[0], b: matrix[1], c: matrix[2], d: matrix[3], e: matrix[4], f: matrix[5])
    }
    func number(_ key: String, or usual: Double) throws -> Double { try value[key].given?.number() ?? usual }
    return try Transform.scale(number("scale", or: 1)).then(.rotation(radians: number("rotate", or: 0)))
      .then(.translation(number("x", or: 0), number("y", or: 0)))
  }

  /// Colours that are evenly spaced, or pairs of a place and a colour.
  private func stops(_ value: LuaValue) throws -> [SheenStop] {
    let list = try value.list()
    return try list.enumerated().map { index, item in
      guard case .table(let pair, _) = item, pair.count == 2 else {
        return SheenStop(offset: Double(index) / Double(max(1, list.count - 1)), color: try item.color().c)
      }
      return try SheenStop(offset: pair[0].number(), color: pair[1].color().c)
    }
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
      part: value["part"].given.map { try Arguments(values: $0.list()).rect(from: 0) } ?? SheenRect(),
      time: value["time"].given?.number() ?? 0, fade: 1 - (value["opacity"].given?.number() ?? 1),
      tint: (value["tint"].given?.color() ?? .clear).c, is_crisp: value["crisp"].isTrue)
  }

  private func sides(of box: SheenRect) -> [Double] { [box.x, box.y, box.width, box.height] }
}
