import SheenKit
import SheenPictures
import SheenSVG
import SheenSystem

extension StyleRegistry {
  /// All that `sheen list` shows: the built-in styles, and this user's plugins and presets. Any that cannot be loaded
  /// are left out. It loads every plugin, so keep what it gives.
  public static var installed: StyleRegistry { installed() }

  /// The same, with a say in how.
  ///
  /// - Parameters:
  ///   - executable: The `sheen` command, by its path or on the PATH. Plugins run in processes of that, and never in
  ///     this one. Without it there are only the built-in styles and their presets.
  ///   - environment: Where `HOME`, `SHEEN_PLUGIN_PATH` and the like are looked up. Nil is this process's.
  ///   - onWarning: Is told why a plugin or a preset is left out.
  public static func installed(
    executable: String = "sheen", environment: [String: String]? = nil, onWarning: (String) -> Void = { _ in }
  ) -> StyleRegistry {
    let variables = environment ?? processEnvironment
    let candidates = (variables["PATH"] ?? "").split(separator: ":").map { "\($0)/\(executable)" }
    let found = executable.contains("/") ? executable : candidates.first { FileStatus(path: $0)?.isRegular == true }
    let worker = found?.resolvedPath ?? executable
    let settings = SettingsFile(environment: { variables[$0] }, checkDefault: { _, _ in })
    let catalog = StyleCatalog(
      builtIn: .readingFiles, explicit: [], folders: StyleCatalog.folders(variables, executable: found?.resolvedPath)
    ) { path throws(PluginError) in
      try Plugin(path: path, isolation: .worker(executable: worker))
    }
    catalog.presets = settings.presets
    var definitions = catalog.entries.map(\.definition)
    for index in definitions.indices {
      definitions[index].loaders = ({ @Sendable in try Shape(svgFile: $0) }, { @Sendable in try Picture(file: $0) })
    }
    let problems: [(any Error)?] = [settings.problem] + catalog.failures + catalog.presetFailures
    for case let problem? in problems { onWarning("\(problem)") }
    return StyleRegistry(definitions)
  }
}
