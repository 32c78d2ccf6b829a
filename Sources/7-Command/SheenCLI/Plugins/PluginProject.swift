import SheenKit
import SheenPlugins
import SheenSystem

/// A folder with a plugin's sources.
struct PluginProject {
  enum Language: String, CaseIterable { case swift, c, rust }

  /// From the root, so that no file name can be taken for a compiler's flag.
  private let folder: String
  private let language: Language
  private let sdk: SDK

  var name: String { folder.filePart }

  init(creating path: String, in language: Language) throws {
    folder = String(path.dropLast(path.hasSuffix("/") ? 1 : 0)).absolutePath
    self.language = language
    sdk = try SDK()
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
    let template = "\(sdk.folder)/templates/\(language.rawValue)"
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
      ? .rust : [Language.swift, .c].first { !Self.sources($0, in: folder).isEmpty }
    guard let found else {
      throw UsageError(
        "'\(path)' is not a folder with .swift files, .c files or a Cargo.toml",
        fix: "make one with 'sheen plugin new NAME'")
    }
    self.folder = folder
    language = found
    sdk = try SDK()
  }

  /// Returns the library's path. The library needs nothing but the C library to load.
  func build() throws -> String {
    let library = "\(folder)/\(name).so"
    let sources = Self.sources(language, in: folder)
    switch language {
    case .c:
      let compiler = (processEnvironment["CC"] ?? "").split(separator: " ").map(String.init)
      try runTool(
        (compiler.isEmpty ? ["cc"] : compiler) + [
          "-shared", "-fPIC", "-O2", "-Wall", "-fvisibility=hidden", "-Wl,--no-undefined", "-I", sdk.include, "-o",
          library,
        ] + sources + ["-lm"])
    case .swift:
      let kit = try sdk.builtKit()
      let linking = ["--version-script=\(sdk.folder)/exports.map", "--gc-sections", "--strip-all"].flatMap {
        ["-Xlinker", $0]
      }
      try runTool(
        [
          "swiftc", "-O", "-wmo", "-swift-version", "6", "-emit-library", "-static-stdlib",
          "-no-toolchain-stdlib-rpath", "-module-name", "StylePlugin",
        ]
          + ["-I", kit, "-I", sdk.include, "-o", library] + linking + sources + [kit + "/SheenKit.o"])
    case .rust:
      try supplyRustSDK()
      try runTool([
        "cargo", "build", "--release", "--manifest-path", folder + "/Cargo.toml", "--target-dir", folder + "/target",
      ])
      let built = StyleCatalog.libraries(in: folder + "/target/release")
      guard built.count == 1 else {
        throw CommandError(
          built.isEmpty
            ? #"cargo built no shared library; set crate-type = ["cdylib"] under [lib]"#
            : "there are several libraries in target/release; run 'cargo clean'")
      }
      try Staging.write(Descriptor.contents(of: built[0]), to: library)
    }
    return library
  }

  /// A package's manifest and tests may lie beside the style, and are no part of it.
  private static func sources(_ language: Language, in folder: String) -> [String] {
    files(in: folder, endingIn: "." + language.rawValue).filter {
      $0 != folder + "/Package.swift" && !$0.hasPrefix(folder + "/Tests/")
    }
  }

  /// The Rust SDK is one file in the crate, so that plain `cargo` and editors work too.
  private func supplyRustSDK() throws {
    guard language == .rust, FileStatus(path: folder + "/src/sheen.rs") == nil else { return }
    try Staging.write(Descriptor.contents(of: sdk.folder + "/rust/sheen.rs"), to: folder + "/src/sheen.rs")
  }
}
