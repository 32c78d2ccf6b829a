import SheenJobs
import SheenKit
import SheenPlugins
import SheenSystem
import SheenTesting

extension Flag {
  fileprivate static let language: Flag = .init(
    "language", "l", value: "NAME", completion: .oneOf(PluginProject.Language.allCases.map(\.rawValue)),
    "lua, swift, c or rust; swift by default")
  fileprivate static let yes: Flag = .init(
    "yes", "y", "Build native code from a URL without asking; needed where there is no terminal")
}

extension Command {
  static let plugin: Command = .init(
    name: "plugin", summary: "Write, check and install styles of your own",
    details: [
      "Styles are looked for in --plugin files, among the built-ins, in the folders of $SHEEN_PLUGIN_PATH, in $XDG_DATA_HOME/sheen/plugins, and in lib/sheen/plugins beside sheen's bin. The first one found wins; the others stay reachable as LIBRARY/STYLE."
    ],
    examples: [
      "sheen plugin new comet --language lua", "sheen plugin install comet", "sheen demo comet",
    ],
    subcommands: [
      Command(
        name: "new", operands: "NAME", operandCount: 1...1,
        summary: "Make the folder NAME, with a working style of that name", ownFlags: [.language],
        examples: ["sheen plugin new glow --language c"],
        run: { arguments in
          let folder = arguments.operands[0].text
          let project = try PluginProject(
            creating: folder, in: arguments.read(.language) { try Spelling.choice($0, kind: "language") } ?? .swift)
          try say(
            "Made \(folder.harmless). To see '\(project.name)' as you change it:",
            "  sheen preview --watch \(folder.harmless)")
        }),
      Command(
        name: "build", operands: "DIR", operandCount: 1...1, completion: .file,
        summary: "Build a plugin, and print its library's path",
        examples: ["sheen plugin build glow"], run: { try say(PluginProject(opening: $0.operands[0].text).build()) }),
      Command(
        name: "check", operands: "FILE|FOLDER", operandCount: 1...1, completion: .file,
        summary: "Test a plugin's styles against the contract, and time them",
        ownFlags: [.set], examples: ["sheen plugin check glow/glow.so"], run: checkPlugin),
      Command(
        name: "install", operands: "FILE|FOLDER|GIT-URL", operandCount: 1...1, completion: .file,
        summary: "Build a plugin if need be, and copy it to your plugin folder with its pictures", ownFlags: [.yes],
        examples: ["sheen plugin install glow/glow.so"], run: installPlugin),
      Command(
        name: "remove", operands: "NAME", operandCount: 1...1, completion: .installedPlugin,
        summary: "Remove a plugin from your plugin folder, by its name or a style's",
        examples: ["sheen plugin remove glow"], run: removePlugin),
    ])
}

private func checkPlugin(_ arguments: Arguments) throws {
  let given = arguments.operands[0].text
  let path = FileStatus(path: given)?.isDirectory == true ? try PluginProject(opening: given).build() : given
  let plugin = try Plugin(inWorker: path, showsOutput: true)
  var problemCount = 0
  for definition in plugin.styles {
    let knownSlips = plugin.slips.count
    let conformance = Conformance(of: try definition.style(for: arguments))
    let problems =
      conformance.problems.isEmpty
      ? try problemsOfVariants(of: definition.adjusted(by: arguments)) : conformance.problems
    let slips = plugin.slips.dropFirst(knownSlips)
    problemCount += slips.count + problems.count
    for slip in slips { try say("\(definition.name): \(slip.harmless)") }
    for problem in problems { try say("\(definition.name): \(problem.harmless)" + (problem.hasSuffix("?") ? "" : ".")) }
    if (conformance.failure as? PluginError)?.fault.costsWorker == true {
      try? showTrap(of: definition.name, in: plugin.path, arguments)
    }
    guard problems.isEmpty, slips.isEmpty else { continue }
    let time = try conformance.timePerFrame()
    let milliseconds = 1000 * (time.drawing + time.rasterizing)
    let ownShare = "\((1000 * time.drawing).spelled(places: 2)) ms in the plugin"
    let advice = milliseconds > 3 ? ". Over 3 ms, live bars drop frames: use less blur, or fewer paths" : ""
    try say("\(definition.name): ok, \(milliseconds.spelled(places: 2)) ms a frame (\(ownShare))\(advice)")
    for advice in conformance.advice { try say("\(definition.name): advice: \(advice).") }
  }
  if problemCount > 0 {
    throw CommandError("plugin \(plugin.path) has \(problemCount) problem\(problemCount == 1 ? "" : "s") to fix")
  }
}

/// Draws with each option that picks a branch set each way, and with one colour in place of several.
private func problemsOfVariants(of definition: StyleDefinition) throws -> [String] {
  let variants = definition.ownOptions.flatMap { option -> [[String: String]] in
    let values = option.kind == .flag ? ["true", "false"] : option.kind == .colors ? ["teal"] : option.choices
    return values.filter { $0 != option.defaultText }.map { [option.name: $0] }
  }
  return try variants.compactMap { variant in
    let problem: String?
    do { problem = Conformance.failure(toDraw: try definition.style(options: variant)) } catch is any InputError {
      return nil
    }
    return problem.map { "with \(variant.map { "\($0)=\($1)" }.joined()), \($0)" }
  }
}

/// Has a Swift plugin whose sources lie beside it fail again, in a build that tells where.
private func showTrap(of style: String, in library: String, _ arguments: Arguments) throws {
  let project = try PluginProject(opening: library.folderPart)
  guard project.language == .swift, project.name == Plugin.name(ofLibraryAt: library) else { return }
  try withScratchFolder { scratch in
    let path = scratch + "/style" + Plugin.debugEnding
    try project.buildForDebugging(to: path)
    let isolation = Plugin.Isolation.worker(executable: Program.path, showsOutput: true)
    let plugin = try Plugin(
      path: path, isolation: isolation, patience: Plugin.Patience(loading: .seconds(30), frame: .seconds(30)))
    _ = Conformance(
      of: try StyleRegistry(plugin.styles).definition(named: style).style(for: arguments))
  }
}

private func installPlugin(_ arguments: Arguments) throws {
  let installer = Installer(folder: try PluginFolder(), isAgreed: arguments.has(.yes))
  let target: String
  switch try installer.install(arguments.operands[0].text) {
  case .installed(let path):
    target = path
    try say("Installed \(path.harmless)")
  case .inPlace(let path):
    target = path
    try say("\(path.harmless) is in the plugin folder already")
  }
  let installed = arguments.catalog.entries.filter { $0.definition.library == target.absolutePath }
  for entry in installed {
    try say(
      "  \(entry.definition.name.harmless)"
        + (entry.shadowedBy.map { " (its plain name is shadowed by \($0.harmless))" } ?? ""))
  }
}

private func removePlugin(_ arguments: Arguments) throws {
  let name = arguments.operands[0].text
  let folder = try PluginFolder()
  let libraries = folder.libraries
  func holdsStyle(_ path: String) -> Bool {
    (try? Plugin(inWorker: path))?.styles.contains {
      $0.name.lowercased() == name.lowercased()
    } ?? false
  }
  guard
    let path = libraries.first(where: { [$0.filePart, Plugin.name(ofLibraryAt: $0)].contains(name) })
      ?? libraries.first(where: holdsStyle)
  else {
    throw UnknownNameError("installed plugin", name, among: libraries.map(Plugin.name))
  }
  try folder.remove(path)
  try say("Removed \(path.filePart.harmless) from \(path.folderPart.harmless)")
}
