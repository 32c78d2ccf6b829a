import SheenKit
import SheenPlugins
import SheenSVG
import SheenStyles
import SheenSystem

extension Flag {
  static let set: Flag = Flag(
    "set", value: "KEY=VALUE", completion: .styleOption, "Set a style option; may be repeated")
  static let plugin: Flag = Flag(
    "plugin", value: "FILE", completion: .file, "Load styles from a library; may be repeated")
  static let json: Flag = Flag("json", "Report as JSON on standard output")
}

extension Arguments {
  var catalog: StyleCatalog {
    StyleCatalog(
      builtIn: .builtIn, explicit: all(.plugin),
      folders: StyleCatalog.folders(processEnvironment, prefix: Program.prefix),
      isolation: .worker(executable: Program.path))
  }

  /// What `--set` gave, by lower-case key. The last one for a key counts.
  func styleOptions() throws(InputError) -> [String: String] {
    var options: [String: String] = [:]
    for setting in all(.set) {
      guard let sign = setting.firstIndex(of: "=") else {
        throw InputError("--set: '\(setting)' has no value", fix: "write KEY=VALUE")
      }
      options[setting[..<sign].trimmed.lowercased()] = String(setting[sign...].dropFirst())
    }
    return options
  }

  /// For commands whose result is the style itself, so that a `--plugin` that failed to load is an error.
  func definition(named name: String) throws -> StyleDefinition {
    let catalog: StyleCatalog = catalog
    let definition: StyleDefinition = try catalog.definition(named: name)
    if let failure = catalog.explicitFailure { throw failure }
    return definition
  }
}

extension StyleDefinition {
  var origin: String { library ?? "built-in" }

  func style(reading options: [String: String]) throws -> any Style {
    try style(options: options) { try Shape(svgFile: $0) }
  }
}

extension StyleDefinition.Parameter {
  var typeInWords: String {
    if case .choice(let names) = kind { return names.joined(separator: ", ") }
    return kind.name + (kind.range.map { ", " + $0 } ?? "")
  }

  /// On one short line, and in quotes where blanks would not show.
  var defaultInWords: String {
    let text: String = defaultValue.spelling.harmless
    return text.trimmed != text || text.isEmpty ? "\"\(text)\"" : text.count > 48 ? text.prefix(45) + "..." : text
  }
}
