import SheenKit
import SheenPictures
import SheenPlugins
import SheenSVG
import SheenStyles
import SheenSystem

extension Flag {
  static let set: Flag = .init(
    "set", value: "KEY=VALUE", completion: .styleOption, "Set a style option; may be repeated")
  static let speed: Flag = .init("speed", value: "N", "Play the style's motion N times as fast")
  static let plugin: Flag = .init(
    "plugin", value: "FILE", completion: .file, "Load styles from a library or a Lua script; may be repeated")
  static let json: Flag = .init("json", "Report as JSON on standard output")
}

extension Arguments {
  var catalog: StyleCatalog {
    var folders: [String] { StyleCatalog.folders(processEnvironment, executable: Program.path) }
    let catalog = StyleCatalog(builtIn: .readingFiles, explicit: all(.plugin), folders: folders) {
      path throws(PluginError) in
      let plugin = try Plugin(inWorker: path)
      if Plugin.isScript(path) { Plugin.scripts.with { $0.append(plugin) } }
      return plugin
    }
    catalog.presets = SettingsFile.current.presets
    return catalog
  }

  /// What `--set` gave, by lower-case key. The last one for a key counts.
  func styleOptions() throws(UsageError) -> [String: String] {
    var options: [String: String] = [:]
    for setting in all(.set) {
      guard let sign = setting.firstIndex(of: "=") else {
        throw UsageError("--set: '\(setting)' has no value", fix: "write KEY=VALUE")
      }
      options[setting[..<sign].trimmed.lowercased()] = String(setting[sign...].dropFirst())
    }
    return options
  }

  func speed() throws -> Double? {
    try read(.speed) { text in
      _ = try OptionKind.speed.parse(text)
      return try Spelling.number(text)
    }
  }

  /// For commands whose result is the style itself, so that a `--plugin` that failed to load is an error.
  func definition(named name: String) throws -> StyleDefinition {
    let catalog = catalog
    // The style may be a preset in the part that cannot be read.
    let found = Result { try catalog.definition(named: name) }
    let isUnknown = if case .failure(is UnknownNameError) = found { true } else { false }
    if let problem = SettingsFile.current.problem, isUnknown || problem.line == nil { complain("warning: \(problem)") }
    let definition = try found.get()
    if let failure = catalog.explicitFailure { throw failure }
    if let problem = SettingsFile.current.problem, definition.library == problem.path { throw problem }
    return definition
  }
}

extension Plugin {
  /// Those that styles have been looked for in.
  static let scripts: Monitor<[Plugin]> = .init([])

  /// One for each script that has slipped. They wait for the end, when no bar is in the way.
  static var warnings: [String] {
    scripts.with { $0 }.compactMap { script in
      script.slips.first.map { "\($0.harmless) ('sheen plugin check \(script.path.harmless)' tells more)" }
    }
  }

  /// The command never runs a plugin's code in its own process.
  init(inWorker path: String, showsOutput: Bool = false) throws(PluginError) {
    var patience = Patience()
    if let frame = environmentValue("SHEEN_PLUGIN_PATIENCE").flatMap({ try? Spelling.duration($0) }), frame > 0 {
      patience = Patience(loading: patience.loading * (.seconds(frame) / patience.frame), frame: .seconds(frame))
    }
    try self.init(
      path: path, isolation: .worker(executable: Program.path, showsOutput: showsOutput), patience: patience)
  }
}

extension StyleDefinition {
  var origin: String { library ?? "built-in" }

  /// With what `--set` and `--speed` say as its defaults. `options` stands in for the first.
  func adjusted(by arguments: Arguments, options: [String: String]? = nil) throws -> StyleDefinition {
    var definition = try setting(
      options ?? arguments.styleOptions(), loadShape: Shape.init(svgFile:), loadPicture: Picture.init(file:))
    definition.speed = try arguments.speed() ?? definition.speed
    return definition
  }

  func style(for arguments: Arguments) throws -> any Style { try adjusted(by: arguments).makeStyle() }
}

extension StyleDefinition.Parameter {
  var typeInWords: String { choices.isEmpty ? type : choices.joined(separator: ", ").harmless }

  var takesFile: Bool { kind == .shape || kind == .picture || isPath }

  /// On one short line, and in quotes where blanks would not show.
  var defaultInWords: String {
    let text = defaultValue.spelling.harmless
    return text.trimmed != text || text.isEmpty ? "\"\(text)\"" : text.count > 56 ? text.prefix(53) + "..." : text
  }
}
