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
  private static let sizeAndTimeKeys: [String] = [
    "base", "width", "height", "rows", "keeps_aspect", "shows_value", "is_line_art", "is_text", "intro", "period",
    "outro",
  ]
  private static let styleKeys: [String] = ["api", "name", "summary", "options", "describe", "draw"] + sizeAndTimeKeys
  private static let optionKeys: [String] = ["name", "type", "default", "summary", "min", "max", "choices"]
  private static let frameNames: [String] = [
    "width", "height", "value", "time", "time_since_outcome", "cell_width", "cell_height", "percent", "count", "total",
    "label", "outcome", "leaves", "is_stacked", "has_few_colors", "is_on_dark", "phase", "swing", "outro", "ink",
  ]

  let slips: Slips = .init()
  let manifest: [StyleManifest]
  private let program: LuaProgram

  init(path: String) throws {
    program = try LuaProgram(path: path)
    var declared: [StyleManifest] = []
    do {
      try program.run([]) { call in
        guard call.name == "declare" else { return try Self.answerAnywhere(call) ?? [] }
        declared.append(try Self.manifest(of: call[0], fallbackName: Plugin.name(ofLibraryAt: path)))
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
    try run([.integer(index + 1), options], options: options) { call, slips in
      let (style, changes) = (call[0], call[1])
      try checkKeys(of: style, changes: changes, into: slips)
      refusal = try changes["error"].given?.text()
      try Self.describe(&layout, &timing) { changes[$0].given ?? style[$0].given }
      return []
    }
    if let refusal { throw OptionError.refused(reason: refusal) }
    return ConfiguredStyle(layout: layout, timing: timing) { frame in
      var failure: (any Error)?
      let scene = Result {
        try Recorder.scene(for: frame) { canvas, _ in
          let calls = LuaCanvas(canvas, values: values)
          do {
            try run([.integer(index + 1), options, Self.value(of: frame)], options: options, answer: calls.answer)
          } catch { failure = error }
        }
      }
      // The script's error has the line.
      if let failure { throw failure }
      return try scene.get()
    }
  }

  /// An error also tells of a slip that came before it, as that is likely to be its cause.
  private func run(_ request: [LuaValue], options: LuaValue, answer: @escaping (LuaCall, Slips) throws -> [Double])
    throws
  {
    let found = Slips()
    do {
      try program.run(request) { call in
        if call.name == "sheen.slip" {
          found.add([call.place + (try call[0].text())])
          return []
        }
        guard call.name == "sheen.missing" else { return try Self.answerAnywhere(call) ?? answer(call, found) }
        let (kind, key) = try (call[0].text(), call[1].text())
        let known = kind == "option" ? options.keys : Self.frameNames
        if !known.contains(key) { found.add([call.place + "\(UnknownNameError(kind, key, among: known))"]) }
        return []
      }
    } catch {
      throw found.all.last.map { PluginFault.reported("\(error) (\($0))") } ?? error
    }
    slips.add(found.all)
  }

  /// A style's table may also hold what is the script's own, so there only a key that is near a known one is a slip.
  private func checkKeys(of style: LuaValue, changes: LuaValue, into slips: Slips) throws {
    let near = style.keys.filter { key in
      if case .other = style[key] {
        false
      } else {
        UnknownNameError("key", key, among: Self.styleKeys).nearest(within: key.count > 6 ? 2 : 1) != nil
      }
    }
    slips.check(
      .record(Dictionary(uniqueKeysWithValues: near.map { ($0, .none) })), against: Self.styleKeys, place: program.place
    )
    slips.check(changes, against: Self.sizeAndTimeKeys + ["error"], place: program.place)
    for option in try style["options"].given?.list() ?? [] {
      slips.check(option, against: Self.optionKeys, place: program.place)
    }
  }

  /// Nil for a call that needs a canvas.
  private static func answerAnywhere(_ call: LuaCall) throws -> [Double]? {
    if call.name == "sheen.color" { return try call[0].color().channels }
    guard call.name == "sheen.print" else { return nil }
    try? Descriptor.standardError.write(call[0].text().harmless + "\n")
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
    layout.keepsAspect = field("keeps_aspect")?.isTrue ?? layout.keepsAspect
    layout.showsValue = field("shows_value")?.isTrue ?? layout.showsValue
    layout.isLineArt = field("is_line_art")?.isTrue ?? layout.isLineArt
    layout.isText = field("is_text")?.isTrue ?? layout.isText
    let usualRows = field("height") == nil || layout.isText ? layout.rows : Layout.rows(for: layout.size)
    layout.rows = try field("rows").map { Int(try $0.number().clamped(to: 0...1000)) } ?? usualRows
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
    fields["has_few_colors"] = .flag(frame.hasFewColors)
    fields["is_on_dark"] = .flag(frame.isOnDark)
    return .record(fields)
  }
}
