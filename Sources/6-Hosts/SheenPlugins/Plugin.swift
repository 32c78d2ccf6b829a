import SheenKit
import SheenSystem

/// A shared library of styles.
///
/// ```swift
/// var registry = StyleRegistry.builtIn
/// for style in try Plugin(path: "tide.so", isolation: .worker(executable: "sheen")).styles { registry.add(style) }
/// ```
public struct Plugin: Sendable {
  /// Where a plugin's code runs.
  public enum Isolation: Sendable {
    /// In this process, which it can then crash or corrupt. For libraries that you trust as your own code.
    case none
    /// In processes of a `sheen` executable, named by its path or found on the PATH. A crash, an exit or a hang there
    /// is thrown as an error. The plugin's output is thrown away, unless `showsOutput` sends it to standard error.
    case worker(executable: String, showsOutput: Bool = false)
  }

  /// From the root.
  public let path: String
  /// Ready to add to a `StyleRegistry`. They keep the library's workers alive.
  public let styles: [StyleDefinition]

  /// Throws a `StyleError` that names the library and says what is wrong with it.
  public init(path given: String, isolation: Isolation) throws(StyleError) {
    let path: String = given.absolutePath
    self.path = path
    styles = try Self.blaming(path, "") {
      try Self.requireLibrary(at: path)
      let host: any PluginHost =
        switch isolation {
        case .none: try LoadedLibrary(path: path)
        case .worker(let executable, let showsOutput):
          try WorkerPool(Worker.Launch(executable: executable, library: path, showsOutput: showsOutput))
        }
      let names: [String] = host.manifest.map { $0.name.lowercased() }
      guard Set(names).count == names.count else { throw StyleError("has two styles of one name; rename one") }
      return try host.manifest.indices.map { try Self.definition($0, host: host, path: path) }
    }
  }

  /// The file's name without `.so`, which is the LIBRARY in `LIBRARY/STYLE`.
  public var name: String { Self.name(ofLibraryAt: path) }

  package static func name(ofLibraryAt path: String) -> String {
    String(path.filePart.dropLast(path.hasSuffix(".so") ? 3 : 0))
  }

  /// Whether a style may be called this.
  package static func isStyleName(_ text: String) -> Bool { StyleManifest.isName(text) }

  private static func requireLibrary(at path: String) throws {
    guard let status = FileStatus(path: path) else { throw StyleError("does not exist; check the path") }
    guard status.isRegular, try Descriptor.contents(of: path, limit: 0).starts(with: "\u{7F}ELF".utf8) else {
      throw StyleError("is not a shared library; make one with 'sheen plugin build'")
    }
  }

  private static func definition(_ index: Int, host: any PluginHost, path: String) throws -> StyleDefinition {
    let manifest: StyleManifest = host.manifest[index]
    return StyleDefinition(
      name: manifest.name, summary: manifest.summary.harmless, library: path, parameters: try manifest.parameters()
    ) {
      (values: [OptionValue]) -> any Style in
      let style: ConfiguredStyle
      do { style = try host.configure(style: index, values: values).checked() } catch let refusal as InputError {
        throw refusal.at(manifest.name)
      } catch {
        throw StyleError("plugin \(path) could not set up '\(manifest.name)': \(error)".harmless)
      }
      return ConfiguredStyle(layout: style.layout, timing: style.timing) { (frame: Frame) -> Scene in
        try blaming(path, "could not draw '\(manifest.name)': ") { try style.scene(for: frame) }
      }
    }
  }

  private static func blaming<Result>(_ path: String, _ lead: @autoclosure () -> String, _ body: () throws -> Result)
    throws(StyleError) -> Result
  {
    do { return try body() } catch { throw StyleError("plugin \(path) \(lead())\(error)".harmless) }
  }
}

/// Runs a library's code, here or in other processes.
protocol PluginHost: Sendable {
  var manifest: [StyleManifest] { get }

  /// Throws `InputError` when the style refuses the values.
  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle
}

/// A plugin's style with its options set: to the rest of sheen, one more `Style`.
struct ConfiguredStyle: Style {
  let layout: Layout
  let timing: Timing
  let draw: @Sendable (Frame) throws -> Scene

  func scene(for frame: Frame) throws -> Scene { try draw(frame) }

  fileprivate func checked() throws(StyleError) -> ConfiguredStyle {
    guard [layout.size.width, layout.size.height].allSatisfy((1...16_384).contains), (1...64).contains(layout.rows)
    else {
      throw StyleError("its size must be from 1 to 16384 pixels a side, and from 1 to 64 rows")
    }
    guard [timing.intro, timing.period, timing.outro].allSatisfy((0...1e6).contains) else {
      throw StyleError("its intro, period and outro must be from 0 to a million seconds")
    }
    return self
  }
}
