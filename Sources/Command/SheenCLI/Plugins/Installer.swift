import SheenJobs
import SheenKit
import SheenPlugins
import SheenSystem

/// Fetches and builds a plugin, and finds it a name in the user's folder.
struct Installer {
  enum Outcome {
    case installed(path: String)
    /// The source is the very file that sheen loads from the folder.
    case inPlace(path: String)
  }

  let folder: PluginFolder
  /// Whether the user has agreed beforehand to run native code from a URL.
  let isAgreed: Bool

  /// `source` is a file, a folder or a git URL.
  func install(_ source: String) throws -> Outcome {
    let isBareRepository = ["/HEAD", "/objects"].allSatisfy { FileStatus(path: source + $0) != nil }
    guard isBareRepository || FileStatus(path: source) == nil && source.contains(":") else {
      return try install(local: source, from: nil)
    }
    let repository = source.split { "/:".contains($0) }.last ?? ""
    let name = repository.dropLast(repository.hasSuffix(".git") ? ".git".count : 0)
    return try withScratchFolder { scratch in
      let clone = scratch + "/" + (Plugin.isStyleName(String(name)) ? name : "plugin")
      try runTool([
        "git", "clone", "--quiet", "--depth", "1", "--", isBareRepository ? "file://" + source.absolutePath : source,
        clone,
      ])
      return try install(local: clone, from: source)
    }
  }

  private func install(local source: String, from url: String?) throws -> Outcome {
    let project = FileStatus(path: source)?.isDirectory == true ? try PluginProject(opening: source) : nil
    if project.map({ $0.language != .lua }) ?? (!Plugin.isScript(source) && FileStatus(path: source) != nil) {
      let use = project == nil ? "Using" : "Building and using"
      complain("\(project?.name ?? source.filePart) is native code. \(use) it runs that code with your rights")
      if url != nil && !isAgreed { try askToGoOn() }
    }
    let path = try project?.build() ?? source
    // A link in a stranger's folder could lead to any file of the user's.
    guard project == nil || FileStatus(path: path, followingLinks: false)?.isRegular == true else {
      throw UsageError("'\(path.filePart)' is a link", fix: "put the file itself in the folder")
    }
    let plugin = try Plugin(inWorker: path)
    if let itself = folder.libraries.first(where: { $0.resolvedPath == path.resolvedPath }) {
      return .inPlace(path: itself)
    }
    return .installed(path: try copy(plugin, from: url ?? path.absolutePath))
  }

  private func askToGoOn() throws {
    guard Descriptor.standardInput.isTerminal && Descriptor.standardError.isTerminal else {
      throw UsageError("there is no terminal to ask on, so nothing was installed", fix: "add --yes if you trust it")
    }
    try Descriptor.standardError.write("Go on? [y/N] ")
    let answer = String(decoding: try Descriptor.standardInput.read(), as: UTF8.self).trimmed.lowercased()
    guard ["y", "yes"].contains(answer) else { throw CommandError("nothing was installed") }
  }

  private func copy(_ plugin: Plugin, from source: String) throws -> String {
    let defaults = plugin.styles.flatMap(\.options).filter { $0.kind == .picture }.map(\.defaultValue.spelling)
    let pictures = defaults.filter { !$0.isEmpty }
    let ending = Plugin.isScript(plugin.path) ? ".lua" : ".so"
    let (name, outdated) = place(for: plugin, entryEnding: pictures.isEmpty ? ending : "")
    let library = (pictures.isEmpty ? "" : name + "/") + name + ending

    let origin = (plugin.path.resolvedPath ?? plugin.path).folderPart
    var files = [library: try Descriptor.contents(of: plugin.path)]
    for picture in pictures {
      let steps = picture.split(separator: "/").filter { $0 != "." }
      files[([name[...]] + steps).joined(separator: "/")] = try Descriptor.contents(of: origin + picture)
    }
    try folder.add(files, as: pictures.isEmpty ? library : name, from: source, replacing: outdated)
    return "\(folder.path)/\(library)"
  }

  /// The name to install it under, and the earlier versions that have that name now.
  ///
  /// Many plugins have a file name such as `style.lua`. If another holds that, this takes its style's or its folder's.
  private func place(for plugin: Plugin, entryEnding: String) -> (name: String, outdated: [String]) {
    let installed = Dictionary(grouping: folder.libraries, by: Plugin.name)
    let ownFolder = String(plugin.path.folderPart.dropLast()).filePart
    let numbered = (2...installed.count + 2).map { "\(plugin.name)-\($0)" }
    let names =
      [plugin.name] + (plugin.styles.prefix(1).map(\.name) + [ownFolder]).filter(Plugin.isStyleName) + numbered
    let usable = names.filter { name in
      let holders = installed[name] ?? []
      let entry = name + entryEnding
      return holders.allSatisfy { isEarlierVersion($0, of: plugin, ifBroken: name == plugin.name) }
        && (!folder.holds(entry) || holders.contains { folder.entry(of: $0) == entry })
    }
    let name = usable.first { installed[$0] != nil } ?? usable.first ?? "\(plugin.name)-\(plugin.path.utf8.fingerprint)"
    return (name, installed[name] ?? [])
  }

  private func isEarlierVersion(_ library: String, of plugin: Plugin, ifBroken: Bool) -> Bool {
    guard let styles = try? Plugin(inWorker: library).styles else { return ifBroken }
    return !Set(styles.map { $0.name.lowercased() }).isDisjoint(with: plugin.styles.map { $0.name.lowercased() })
  }
}

/// Runs `body` with a private folder that is then removed.
func withScratchFolder<Result>(in parent: String = ThisProcess.temporaryFolder, _ body: (String) throws -> Result)
  throws -> Result
{
  let folder = "\(parent)/.sheen-\(UInt64.random(in: 0 ... .max))"
  try runTool(["mkdir", "-m", "700", "--", folder])
  defer { try? runTool(["rm", "-rf", "--", folder]) }
  return try body(folder)
}
