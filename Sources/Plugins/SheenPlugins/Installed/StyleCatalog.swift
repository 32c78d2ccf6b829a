import SheenKit
import SheenSystem

/// Every style that a user can name: from libraries that were asked for, presets, built in, and from the plugin folders.
/// A library is loaded only once a name cannot be found without it.
package final class StyleCatalog {
  package struct Entry {
    /// Named as the user must type it.
    package let definition: StyleDefinition
    /// What took its plain name, if anything did.
    package var shadowedBy: String?
  }

  /// A style that is another with other defaults.
  package struct Preset {
    package let name: String
    /// It is given a way to look up any other style.
    package let resolve: (_ find: (String) throws -> StyleDefinition) throws -> StyleDefinition

    package init(
      name: String, resolve: @escaping (_ find: (String) throws -> StyleDefinition) throws -> StyleDefinition
    ) {
      self.name = name
      self.resolve = resolve
    }
  }

  private static let longestPresetChain: Int = 64

  package var presets: [Preset] = [] {
    didSet { presetsByName = Dictionary(presets.map { ($0.name.lowercased(), $0) }) { first, _ in first } }
  }
  private var presetsByName: [String: Preset] = [:]
  /// What is wrong with each preset that `entries` has left out.
  package private(set) var presetFailures: [any Error] = []
  /// What is wrong with each library that has failed to load so far.
  package var failures: [PluginError] { loaded.compactMap { failure(at: $0.path) } }
  private let builtIn: StyleRegistry
  private let explicit: [String]
  private let folders: () -> [String]
  private let open: (String) throws(PluginError) -> Plugin
  /// In the order that they were tried.
  private var loaded: [(path: String, result: Result<Plugin, PluginError>)] = []

  /// `open` loads the library at a path.
  package init(
    builtIn: StyleRegistry, explicit: [String], folders: @escaping @autoclosure () -> [String],
    open: @escaping (String) throws(PluginError) -> Plugin
  ) {
    self.builtIn = builtIn
    self.explicit = explicit
    self.folders = folders
    self.open = open
  }

  /// Where `sheen plugin install` puts libraries. Nil when there is no home.
  package static func userFolder(_ environment: [String: String]) -> String? {
    baseFolder("XDG_DATA_HOME", usual: ".local/share") { environment[$0] }.map { $0 + "/sheen/plugins" }
  }

  /// In search order. An empty entry does not stand for the working directory, as it does in `PATH`.
  package static func folders(_ environment: [String: String], executable: String?) -> [String] {
    let prefix = executable.map { String($0.folderPart.dropLast()).folderPart }
    return (environment["SHEEN_PLUGIN_PATH"] ?? "").split(separator: ":").map(String.init)
      + [userFolder(environment), prefix.map { $0 + "lib/sheen/plugins" }].compactMap { $0 }
  }

  /// Each is a file, or lies with its pictures in a folder of its own name.
  package static func libraries(in folder: String) -> [String] {
    folder.folderEntries.filter { !$0.hasPrefix(".") && !$0.hasSuffix(annotationsEnding) }.flatMap { name in
      let path = folder + (folder.hasSuffix("/") ? "" : "/") + name
      guard !Plugin.endings.contains(where: name.hasSuffix) else { return [path] }
      return Plugin.endings.map { "\(path)/\(name)\($0)" }.filter { FileStatus(path: $0) != nil }
    }
  }

  /// Of the file that tells Lua editors the types.
  package static let annotationsEnding: String = ".d.lua"

  /// Finds `STYLE` or `LIBRARY/STYLE`. Throws `LostStyleError` if a library that failed to load may have had it,
  /// and otherwise `UnknownNameError`.
  package func definition(named name: String) throws -> StyleDefinition { try definition(named: name, for: []) }

  /// `chain` names the presets that are being resolved. A base is not looked for among those, so a preset can bear its
  /// base's name.
  private func resolve(_ preset: Preset, for chain: [String]) throws -> StyleDefinition {
    guard chain.count < Self.longestPresetChain else {
      throw PresetChainError(cause: "over \(Self.longestPresetChain) presets are built one on another")
    }
    return try preset.resolve { try definition(named: $0, for: chain + [preset.name]) }
  }

  private func definition(named name: String, for chain: [String]) throws -> StyleDefinition {
    let parts = name.lowercased().split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    let library = parts.count == 2 ? parts[0] : nil
    let style = parts[parts.count - 1]
    func bearsTheName(_ path: String) -> Bool {
      [parts[0], "lib" + parts[0]].contains(Plugin.name(ofLibraryAt: path).lowercased())
    }
    func search(_ paths: [String]) -> StyleDefinition? {
      for path in paths where library == nil || bearsTheName(path) {
        if let match = load(path)?.styles.first(where: { $0.name.lowercased() == style }) { return match }
      }
      return nil
    }
    if let match = search(explicit) { return match }
    if let preset = presetsByName[name.lowercased()], !chain.contains(preset.name) {
      return try resolve(preset, for: chain)
    }
    if library == nil || library == "built-in", let match = try? builtIn.definition(named: style) { return match }
    if let match = search(discovered) { return match }
    if let preset = presetsByName[name.lowercased()] {
      throw PresetChainError(cause: "the preset '\(preset.name)' is built on itself")
    }

    // A library that was asked for and broke is the likely cause. One that merely lies in a folder is so only if the
    // name is no slip for a known one, or is the library's own.
    let suspects = explicit + discovered.filter(bearsTheName)
    let unknown = UnknownNameError(
      "style", name,
      among: entries(with: []).map(\.definition.name) + presets.map(\.name).filter { !chain.contains($0) },
      otherwise: "'sheen list' shows them all")
    guard let culprit = suspects.lazy.compactMap(failure).first ?? (unknown.suggestion == nil ? failures.first : nil)
    else { throw unknown }
    throw LostStyleError(name: name, culprit: culprit)
  }

  /// The first failure so far of a library that was asked for by its path.
  package var explicitFailure: PluginError? { explicit.lazy.compactMap(failure).first }

  /// Loads every library.
  package var entries: [Entry] {
    let results = presets.map { preset in Result { try resolve(preset, for: []) } }
    presetFailures = results.compactMap { if case .failure(let error) = $0 { error } else { nil } }
    return entries(with: results.compactMap { try? $0.get() })
  }

  private func entries(with presets: [StyleDefinition]) -> [Entry] {
    func offers(_ paths: [String]) -> [(library: String, definition: StyleDefinition)] {
      paths.compactMap(load).flatMap { plugin in plugin.styles.map { (plugin.name, $0) } }
    }
    var owners: [String: String] = [:]
    let own = presets.map { ("preset", $0) } + builtIn.definitions.map { ("built-in", $0) }
    return (offers(explicit) + own + offers(discovered)).map {
      library, offered in
      var definition = offered
      guard let owner = owners[offered.name.lowercased()] else {
        owners[offered.name.lowercased()] = offered.library ?? "the built-in style"
        return Entry(definition: offered)
      }
      definition.name = "\(library)/\(offered.name)"
      return Entry(definition: definition, shadowedBy: owner)
    }
  }

  /// A file that can be reached in two ways is listed once.
  private lazy var discovered: [String] = {
    var seen = Set(explicit.map { $0.resolvedPath ?? $0 })
    return folders().flatMap(Self.libraries).filter { seen.insert($0.resolvedPath ?? $0).inserted }
  }()

  private func load(_ path: String) -> Plugin? {
    if result(at: path) == nil {
      loaded.append((path, Result { () throws(PluginError) in try open(path) }))
    }
    return try? result(at: path)?.get()
  }

  private func result(at path: String) -> Result<Plugin, PluginError>? { loaded.first { $0.path == path }?.result }

  private func failure(at path: String) -> PluginError? {
    if case .failure(let error) = result(at: path) { error } else { nil }
  }
}

private struct PresetChainError: InputError {
  let cause: String

  var fix: String { "give this one a style as its base" }
}

/// A style was not found, and a library that may have had it failed to load.
package struct LostStyleError: Error, CustomStringConvertible {
  package let name: String
  package let culprit: PluginError

  package var description: String { "cannot find the style '\(name)': \(culprit)" }
}
