import SheenJobs
import SheenKit
import SheenPlugins
import SheenSystem

/// A folder with a plugin's sources.
struct PluginProject {
  enum Language: String, CaseIterable { case lua, swift, c, rust }

  /// From the root, so that no file name can be taken for a compiler's flag.
  private let folder: String
  let language: Language
  /// Where the compiler's messages go.
  var log: Descriptor = .standardError
  /// A script needs none.
  private var sdk: SDK { get throws { try SDK() } }

  var name: String { folder.filePart }

  init(creating path: String, in language: Language) throws {
    folder = String(path.dropLast(path.hasSuffix("/") ? 1 : 0)).absolutePath
    self.language = language
    guard Plugin.isStyleName(name), name.first?.isLetter == true else {
      throw UsageError(
        "'\(name)' cannot be a style's name",
        fix: "start with a letter, and use only letters, digits, hyphens and underscores")
    }
    guard
      FileStatus(path: folder) == nil || FileStatus(path: folder)?.isDirectory == true && folder.folderEntries.isEmpty
    else {
      throw UsageError("'\(path)' exists", fix: "choose another name")
    }
    let template = try "\(sdk.folder)/templates/\(language.rawValue)"
    let staging = Staging(replaces: false)
    for source in files(in: template, endingIn: "") {
      let text = String(decoding: try Descriptor.contents(of: source), as: UTF8.self)
      try staging.stage(folder + source.dropFirst(template.count).replacing("comet", with: name)) {
        try $0.write(text.replacing("\"comet\"", with: "\"\(name)\""))
      }
    }
    try staging.commit()
    try supplyRustSDK()
  }

  init(opening path: String) throws {
    let folder = path.resolvedPath ?? path
    let found =
      FileStatus(path: folder + "/Cargo.toml") != nil
      ? .rust : [Language.lua, .swift, .c].first { !Self.sources($0, in: folder).isEmpty }
    guard let found else {
      throw UsageError(
        "'\(path)' is not a folder with a .lua file, .swift files, .c files or a Cargo.toml",
        fix: "make one with 'sheen plugin new NAME'")
    }
    self.folder = folder
    language = found
  }

  /// Returns the path of the library, which needs nothing but the C library to load, or of the script.
  func build() throws -> String {
    let library = "\(folder)/\(name).so"
    let sources = Self.sources(language, in: folder)
    switch language {
    case .lua:
      guard let script = sources.count == 1 ? sources[0] : sources.first(where: { $0.filePart == name + ".lua" }) else {
        throw UsageError("'\(folder)' has several scripts", fix: "name one of them")
      }
      return script
    case .c:
      let compiler = (environmentValue("CC") ?? "").split(separator: " ").map(String.init)
      let flags = ["-shared", "-fPIC", "-O2", "-Wall", "-fvisibility=hidden", "-I", try sdk.include] + Linker.cFlags
      try runTool((compiler.isEmpty ? ["cc"] : compiler) + flags + ["-o", library] + sources + ["-lm"], output: log)
    case .swift:
      try compileSwift(to: library, flags: ["-O"] + Linker.swiftReleaseFlags)
    case .rust:
      try supplyRustSDK()
      try runTool(
        [
          "cargo", "build", "--release", "--manifest-path", folder + "/Cargo.toml", "--target-dir", folder + "/target",
        ], output: log)
      let built = (folder + "/target/release").folderEntries.filter { $0.hasSuffix(Linker.libraryEnding) }
      guard built.count == 1 else {
        throw CommandError(
          built.isEmpty
            ? #"cargo built no shared library; set crate-type = ["cdylib"] under [lib]"#
            : "there are several libraries in target/release; run 'cargo clean'")
      }
      try Staging.write(Descriptor.contents(of: "\(folder)/target/release/\(built[0])"), to: library)
    }
    return library
  }

  /// An optimised build drops the message and the line of a trap.
  func buildForDebugging(to library: String) throws {
    try compileSwift(to: library, flags: ["-Onone", "-g"])
  }

  private func compileSwift(to library: String, flags: [String]) throws {
    let kit = try sdk.builtKit()
    let common =
      try [
        "swiftc", "-wmo", "-swift-version", "6", "-emit-library", "-module-name", "StylePlugin", "-I", kit, "-I",
        sdk.include,
      ] + Linker.swiftFlags(of: sdk)
    try runTool(
      common + flags + ["-o", library] + Self.sources(.swift, in: folder) + [kit + "/SheenKit.o"], output: log)
  }

  /// A package's manifest and tests may lie beside the style, and are no part of it. Scripts count only at the top.
  private static func sources(_ language: Language, in folder: String) -> [String] {
    guard language != .lua else {
      return StyleCatalog.libraries(in: folder).filter { Plugin.isScript($0) && $0.folderPart == folder + "/" }
    }
    return files(in: folder, endingIn: "." + language.rawValue).filter {
      $0 != folder + "/Package.swift" && !$0.hasPrefix(folder + "/Tests/")
    }
  }

  /// The Rust SDK is one file in the crate, so that plain `cargo` and editors work too.
  private func supplyRustSDK() throws {
    guard language == .rust, FileStatus(path: folder + "/src/sheen.rs") == nil else { return }
    try Staging.write(Descriptor.contents(of: sdk.folder + "/rust/sheen.rs"), to: folder + "/src/sheen.rs")
  }
}
