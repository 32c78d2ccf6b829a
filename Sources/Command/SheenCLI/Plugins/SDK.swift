import SheenJobs
import SheenKit
import SheenSystem

/// The header, sources and templates that plugins are made from.
struct SDK {
  let folder: String

  /// `share/sheen` of an installed sheen, or `SDK` of the checkout that this one was built in.
  init() throws {
    let ancestors = sequence(first: Program.prefix) {
      $0.isEmpty ? nil : String($0.folderPart.dropLast())
    }
    guard
      let folder = ([Program.prefix + "/share/sheen"] + ancestors.map { $0 + "/SDK" }).first(where: {
        FileStatus(path: $0 + "/include/sheen_plugin.h") != nil
      })
    else {
      throw CommandError(
        "cannot find the plugin SDK in \(Program.prefix)/share/sheen; install sheen with 'make install' or from its package"
      )
    }
    self.folder = folder
  }

  var include: String { folder + "/include" }

  /// The folder with SheenKit's module and object file. Swift has no stable ABI on Linux, so these are built for the
  /// user's own compiler, once, and kept in the cache.
  func builtKit() throws -> String {
    let sources = ["SheenKit", "SheenText"].flatMap { files(in: "\(folder)/\($0)", endingIn: ".swift") }
    let ingredients =
      try (sources + [include + "/sheen_plugin.h"]).flatMap { try Descriptor.contents(of: $0) } + Self.compilerVersion()
    let cache =
      environmentValue("XDG_CACHE_HOME") ?? environmentValue("HOME").map { $0 + "/.cache" }
      ?? (try? runtimeFolder()) ?? "."
    let kit = "\(cache)/sheen/kit-\(ingredients.fingerprint)"
    try runTool(["mkdir", "-p", "--", kit])
    let lock = LockFile(path: kit + "/lock")
    try lock.takingTurn {
      guard lock.contents.isEmpty else { return }
      complain("compiling the Swift SDK, which is done only once")
      try runTool(
        [
          "swiftc", "-O", "-wmo", "-swift-version", "6", "-parse-as-library", "-static", "-module-name", "SheenKit",
          "-package-name", "sheen", "-I", include,
        ]
          + [
            "-emit-module", "-emit-module-path", kit + "/SheenKit.swiftmodule", "-emit-object", "-o",
            kit + "/SheenKit.o",
          ] + sources)
      lock.contents = Array("built".utf8)
    }
    return kit
  }

  private static func compilerVersion() throws -> [UInt8] {
    let (reader, writer) = try Descriptor.pipe(name: "the compiler's version")
    try runTool(["swiftc", "--version"], output: writer)
    writer.close()
    return try reader.readAll()
  }
}

/// The files at any depth under `folder`, but for hidden ones.
func files(in folder: String, endingIn ending: String) -> [String] {
  folder.folderEntries.filter { !$0.hasPrefix(".") }.map { folder + "/" + $0 }.flatMap { path in
    FileStatus(path: path, followingLinks: false)?.isDirectory == true
      ? files(in: path, endingIn: ending) : path.hasSuffix(ending) ? [path] : []
  }
}

/// Runs a compiler or the like. Its output goes to standard error, as standard output is for the library's path.
func runTool(_ command: [String], output: Descriptor = .standardError) throws {
  let tool: ChildProcess
  do { tool = try ChildProcess(command, descriptors: [1: output, 2: output]) } catch {
    throw CommandError("\(error); install it, and put it on the PATH")
  }
  let ending = tool.wait()
  guard ending == .exited(0) else {
    throw CommandError("\(command[0]) \(ending.description); fix what it reported above")
  }
}
