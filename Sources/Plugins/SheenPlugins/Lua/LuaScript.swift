import CSheenPlugin
import SheenKit
import SheenStyles
import SheenSystem

/// A plugin that is a Lua script, run in this process.
struct LuaScript: PluginHost {
  /// The version of what scripts see. One that states a later one is refused.
  private static let apiVersion: Double = 1
  private static let typeNames: [String] = [
    "number", "integer", "flag", "color", "colors", "duration", "choice", "text", "shape", "picture",
  ]

  let manifest: [StyleManifest]
  private let program: LuaProgram

  init(path: String) throws {
    program = try LuaProgram(path: path)
    var declared: [StyleManifest] = []
    do {
      try program.run([]) { name, arguments in
        guard name == "declare" else { return try Self.answerAnywhere(name, arguments) }
        declared.append(try Self.manifest(of: arguments[0], fallbackName: Plugin.name(ofLibraryAt: path)))
        return []
      }
    } catch {
      throw PluginFault.badScript(reason: "\(error)")
    }
    guard declared.count <= 256 else { throw PluginFault.wrongStyleCount(limit: 256) }
    manifest = declared
  }

  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle {
    let names = manifest[index].options.map(\.name)
    let options = try Self.options(values, named: names, kinds: manifest[index].kinds())
    var layout = Layout()
    var timing = Timing()
    var refusal: String?
    try program.run([.integer(index + 1), options]) { name, arguments in
      guard name == "describe" else { return try Self.answerAnywhere(name, arguments) }
      let changes = arguments.count > 1 ? arguments[1] : .none
      refusal = try changes["error"].given?.text()
      try Self.describe(&layout, &timing) { changes[$0].given ?? arguments[0][$0].given }
      return []
    }
    if let refusal { throw OptionError.refused(reason: refusal) }
    return ConfiguredStyle(layout: layout, timing: timing) { [program] frame in
      var failure: (any Error)?
      let scene = Result {
        try Recorder.scene(for: frame) { canvas, _ in
          let calls = LuaCanvas(canvas, values: values)
          do { try program.run([.integer(index + 1), options, Self.value(of: frame)], answer: calls.answer) } catch {
            failure = error
          }
        }
      }
      // The script's error has the line.
      if let failure { throw failure }
      return try scene.get()
    }
  }

  /// The calls that need no canvas.
  static func answerAnywhere(_ name: String, _ arguments: [LuaValue]) throws -> [Double] {
    guard name == "print" else {
      let color = try (arguments.first ?? .none).color()
      return [color.red, color.green, color.blue, color.alpha]
    }
    try? Descriptor.standardError.write(arguments[0].text().harmless + "\n")
    return []
  }

  private static func manifest(of style: LuaValue, fallbackName: String) throws -> StyleManifest {
    let api = try style["api"].given?.number() ?? apiVersion
    guard api <= apiVersion else {
      throw PluginFault.reported(
        "it needs script API \(api.spelled()), but this sheen has \(apiVersion.spelled()); upgrade sheen")
    }
    let name = try style["name"].given?.text() ?? fallbackName
    let options = try style["options"].given?.list() ?? []
    guard options.count <= 64 else { throw PluginFault.tooManyOptions(style: name, limit: 64) }
    return try StyleManifest(name: name, summary: style["summary"].given?.text() ?? "", options: options.map(option))
  }

  private static func option(_ option: LuaValue) throws -> OptionManifest {
    let typeName = try option["type"].text()
    guard let type = typeNames.firstIndex(of: typeName) else {
      throw UnknownNameError("option type", typeName, among: typeNames)
    }
    return try OptionManifest(
      name: option["name"].text(), summary: option["summary"].spelling(), defaultValue: option["default"].spelling(),
      choices: option["choices"].spelling(), type: type, minimum: option["min"].given?.number() ?? -1e9,
      maximum: option["max"].given?.number() ?? 1e9)
  }

  private static func describe(_ layout: inout Layout, _ timing: inout Timing, by field: (String) -> LuaValue?) throws {
    if let base = try field("base").map({ try StyleRegistry.builtIn.style(named: $0.text()) }) {
      layout = base.layout
      layout.isText = false
      timing = base.timing
    }
    layout.size = try Size(
      field("width")?.number() ?? layout.size.width, field("height")?.number() ?? layout.size.height)
    layout.rows = try field("rows").map { Int(try $0.number().clamped(to: 0...1000)) } ?? layout.rows
    layout.keepsAspect = field("keeps_aspect")?.isTrue ?? layout.keepsAspect
    layout.showsValue = field("shows_value")?.isTrue ?? layout.showsValue
    layout.isLineArt = field("is_line_art")?.isTrue ?? layout.isLineArt
    layout.isText = field("is_text")?.isTrue ?? layout.isText
    timing.intro = try field("intro")?.number() ?? timing.intro
    timing.period = try field("period")?.number() ?? timing.period
    timing.outro = try field("outro")?.number() ?? timing.outro
  }

  /// A shape or a picture stays with the host, and the script holds its place among the options.
  private static func options(_ values: [OptionValue], named names: [String], kinds: [OptionKind]) -> LuaValue {
    func record(_ numbers: [String: Double]) -> LuaValue { .record(numbers.mapValues(LuaValue.number)) }
    func table(_ color: Color) -> LuaValue {
      record(["red": color.red, "green": color.green, "blue": color.blue, "alpha": color.alpha])
    }
    var fields: [String: LuaValue] = [:]
    for (index, value) in values.enumerated() {
      fields[String(names[index].map { $0 == "-" ? "_" : $0 })] =
        switch value {
        case .number(let number): .number(number)
        case .integer(let number): .integer(number)
        case .flag(let flag): .flag(flag)
        case .text(let text): .text(text)
        case .colors(let colors): kinds[index] == .color ? table(colors[0]) : .table(colors.map(table), [:])
        case .shape(let shape):
          record([
            "option": Double(index), "x": shape.viewBox.x, "y": shape.viewBox.y, "width": shape.viewBox.width,
            "height": shape.viewBox.height,
          ])
        case .picture(let picture):
          record([
            "option": Double(index), "width": picture.size.width, "height": picture.size.height,
            "duration": picture.duration,
          ])
        }
    }
    return .record(fields)
  }

  private static func value(of frame: Frame) -> LuaValue {
    let numbers = [
      "width": frame.size.width, "height": frame.size.height, "value": frame.value, "time": frame.time,
      "time_since_outcome": frame.timeSinceOutcome, "cell_width": frame.cell?.width, "cell_height": frame.cell?.height,
    ]
    var fields = numbers.compactMapValues { $0.map(LuaValue.number) }
    fields["percent"] = frame.percent.map(LuaValue.integer)
    fields["count"] = frame.count.map(LuaValue.integer)
    fields["total"] = frame.total.map(LuaValue.integer)
    fields["label"] = .text(frame.label)
    fields["outcome"] = .text([.finished: "finished", .failed: "failed"][frame.outcome] ?? "running")
    fields["leaves"] = .flag(frame.leaves)
    fields["is_stacked"] = .flag(frame.isStacked)
    return .record(fields)
  }
}
