import SheenKit
import SheenPlugins
import SheenSystem

/// Puts plugins in the user's folder, whole or not at all, and takes them out.
struct Installer {
  private let folder: String

  init() throws(UsageError) {
    guard let folder = StyleCatalog.userFolder(processEnvironment) else {
      throw UsageError("there is no plugin folder", fix: "set HOME or XDG_DATA_HOME")
    }
    self.folder = folder
  }

  var installed: [String] { StyleCatalog.libraries(in: folder) }

  /// `source` is a file, a folder or a git URL. Returns the installed file's path.
  func install(_ source: String, asks: Bool) throws -> String {
    guard FileStatus(path: source) == nil, source.contains(":") else { return try installLocal(source, asks: false) }
    let repository = source.split { "/:".contains($0) }.last ?? ""
    let name = repository.dropLast(repository.hasSuffix(".git") ? ".git".count : 0)
    return try withScratchFolder { scratch in
      let clone = scratch + "/" + (Plugin.isStyleName(String(name)) ? name : "plugin")
      try runTool(["git", "clone", "--quiet", "--depth", "1", "--", source, clone])
      return try installLocal(clone, asks: asks)
    }
  }

  /// With the pictures beside it, if it has a folder of its own.
  func remove(_ path: String) throws {
    let own = String(path.folderPart.dropLast())
    guard own != folder else { return try removeFile(path) }
    try runTool(["rm", "-rf", "--", own])
  }

  private func installLocal(_ source: String, asks: Bool) throws -> String {
    let project = FileStatus(path: source)?.isDirectory == true ? try PluginProject(opening: source) : nil
    if project.map({ $0.language != .lua }) ?? (!Plugin.isScript(source) && FileStatus(path: source) != nil) {
      try announceNativeCode(source.filePart, isBuilt: project != nil, asks: asks)
    }
    let path = try project?.build() ?? source
    // A link in a stranger's folder could lead to any file of the user's.
    guard project == nil || FileStatus(path: path, followingLinks: false)?.isRegular == true else {
      throw UsageError("'\(path.filePart)' is a link", fix: "put the file itself in the folder")
    }
    return try copy(Plugin(inWorker: path))
  }

  private func announceNativeCode(_ name: String, isBuilt: Bool, asks: Bool) throws {
    complain("\(name) is native code. \(isBuilt ? "Building and using" : "Using") it runs that code with your rights")
    guard asks, Descriptor.standardInput.isTerminal else { return }
    try Descriptor.standardError.write("Go on? [y/N] ")
    guard try Descriptor.standardInput.read().first.map({ $0 | 0x20 }) == UInt8(ascii: "y") else {
      throw CommandError("nothing was installed")
    }
  }

  private func copy(_ plugin: Plugin) throws -> String {
    let defaults = plugin.styles.flatMap(\.parameters).filter { $0.kind == .picture }.map(\.defaultValue.spelling)
    let pictures = Set(defaults.filter { !$0.isEmpty })
    let home = pictures.isEmpty ? folder : "\(folder)/\(plugin.name)"
    let target = "\(home)/\(plugin.name)\(Plugin.isScript(plugin.path) ? ".lua" : ".so")"
    let origin = (plugin.path.resolvedPath ?? plugin.path).folderPart
    let contents = try ([(plugin.path, target)] + pictures.map { (origin + $0, "\(home)/\($0)") }).map {
      (try Descriptor.contents(of: $0), $1)
    }
    let outdated = installed.filter { Plugin.name(ofLibraryAt: $0) == plugin.name && $0 != target }

    // A link's target is some other copy, which is not sheen's to overwrite.
    for path in [target, home] where path != folder {
      if let link = FileStatus(path: path, followingLinks: false), !link.isRegular, !link.isDirectory {
        try removeFile(path)
      }
    }
    let staging = Staging(replaces: true)
    for (bytes, path) in contents { try staging.stage(path) { try $0.write(bytes) } }
    try staging.commit()
    for path in outdated { try path.folderPart == target.folderPart ? removeFile(path) : remove(path) }
    return target
  }
}

/// Runs `body` with a private folder that is then removed.
func withScratchFolder<Result>(_ body: (String) throws -> Result) throws -> Result {
  let folder = "\(ThisProcess.temporaryFolder)/sheen-\(UInt64.random(in: 0 ... .max))"
  try runTool(["mkdir", "-m", "700", "--", folder])
  defer { try? runTool(["rm", "-rf", "--", folder]) }
  return try body(folder)
}
