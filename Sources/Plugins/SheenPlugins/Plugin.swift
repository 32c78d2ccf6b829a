import SheenKit
import SheenSystem

/// A shared library of styles, or a Lua script of them.
///
/// ```swift
/// var registry = StyleRegistry.builtIn
/// for style in try Plugin(path: "tide.so", isolation: .worker(executable: "sheen")).styles { registry.add(style) }
/// ```
public struct Plugin: Sendable {
  /// Where a plugin's code runs.
  public enum Isolation: Sendable {
    /// In this process, which it can then crash or corrupt. For libraries that you trust as your own code.
    /// A script can do neither, but one that is made to can hang it.
    case none
    /// In processes of a `sheen` executable, named by its path or found on the PATH. A crash, an exit or a hang there
    /// is thrown as an error. The plugin's output is thrown away, unless `showsOutput` sends it to standard error.
    case worker(executable: String, showsOutput: Bool = false)
  }

  /// How long a worker may take before its plugin counts as hung. Time that the program spends stopped is not counted.
  public struct Patience: Sendable {
    /// To load the library, and to set a style up.
    public var loading: Duration
    /// To draw one frame.
    public var frame: Duration

    /// Five seconds to load, and two for a frame.
    public init(loading: Duration = .seconds(5), frame: Duration = .seconds(2)) {
      self.loading = loading
      self.frame = frame
    }
  }

  /// From the root.
  public let path: String
  /// Ready to add to a `StyleRegistry`. They keep the library's workers alive.
  public let styles: [StyleDefinition]

  private let found: Slips

  /// What a script has got wrong so far, in the styles that have been set up and drawn, without being stopped by it:
  /// such as a key that is misspelt. Each is one sentence, with the line and the nearest name.
  public var slips: [String] { found.all }

  /// Of a Swift library that was built to tell where it traps.
  package static let debugEnding: String = ".debug.so"
  package static let endings: [String] = [".so", ".lua"]

  /// Loads the library, or the script if its name ends in `.lua`. Its styles throw a `PluginError` too, if it fails later.
  public init(path given: String, isolation: Isolation, patience: Patience = .init()) throws(PluginError) {
    let path = given.absolutePath
    self.path = path
    let (styles, slips) = try Self.blaming(path, while: .loading) {
      try Self.requireLibrary(at: path)
      InputFiles.note(path)
      let host =
        switch isolation {
        case .none: try Self.hostInThisProcess(for: path)
        case .worker(let executable, let showsOutput):
          try WorkerPool(Worker.Launch(executable: executable, library: path, showsOutput: showsOutput), patience)
        }
      let names = host.manifest.map { $0.name.lowercased() }
      guard Set(names).count == names.count else { throw PluginFault.duplicateStyle }
      return (try host.manifest.indices.map { try Self.definition($0, host: host, path: path) }, host.slips)
    }
    self.styles = styles
    found = slips
  }

  /// The file's name without its ending, which is the LIBRARY in `LIBRARY/STYLE`.
  public var name: String { Self.name(ofLibraryAt: path) }

  package static func name(ofLibraryAt path: String) -> String {
    String(path.filePart.dropLast(endings.first(where: path.hasSuffix)?.count ?? 0))
  }

  package static func isScript(_ path: String) -> Bool { path.hasSuffix(".lua") }

  static func hostInThisProcess(for path: String) throws -> any PluginHost {
    isScript(path) ? try LuaScript(path: path) : try LoadedLibrary(path: path)
  }

  /// Whether a style may be called this.
  package static func isStyleName(_ text: String) -> Bool { StyleManifest.isName(text) }

  private static func requireLibrary(at path: String) throws {
    guard let status = FileStatus(path: path) else { throw PluginFault.missing }
    guard status.isRegular,
      try isScript(path) || DynamicLibrary.isLibrary(startingWith: Descriptor.contents(of: path, limit: 0))
    else {
      throw PluginFault.notALibrary
    }
  }

  private static func definition(_ index: Int, host: any PluginHost, path: String) throws -> StyleDefinition {
    let manifest = host.manifest[index]
    let name = manifest.name
    let parameters = try manifest.parameters(withPicturesIn: (path.resolvedPath ?? path).folderPart)
    return StyleDefinition(name: name, summary: manifest.summary.harmless, library: path, parameters: parameters) {
      values in
      let style: ConfiguredStyle
      do { style = try host.configure(style: index, values: values).checked() } catch let refusal as OptionError {
        throw refusal.at(.style(name))
      } catch {
        throw PluginError(path: path, stage: .settingUp(style: name), fault: PluginFault(error))
      }
      return ConfiguredStyle(layout: style.layout, timing: style.timing) { frame in
        try blaming(path, while: .drawing(style: name)) { try style.scene(for: frame) }
      }
    }
  }

  private static func blaming<Result>(_ path: String, while stage: PluginError.Stage, _ body: () throws -> Result)
    throws(PluginError) -> Result
  {
    do { return try body() } catch { throw PluginError(path: path, stage: stage, fault: PluginFault(error)) }
  }
}

/// Runs a library's code, here or in other processes.
protocol PluginHost: Sendable {
  var manifest: [StyleManifest] { get }
  var slips: Slips { get }

  /// Throws `OptionError` when the style refuses the values.
  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle
}

/// A plugin's style with its options set: to the rest of sheen, one more `Style`.
struct ConfiguredStyle: Style {
  let layout: Layout
  let timing: Timing
  let draw: @Sendable (Frame) throws -> Scene

  func scene(for frame: Frame) throws -> Scene { try draw(frame) }

  fileprivate func checked() throws(PluginFault) -> ConfiguredStyle {
    let sides = [layout.size.width, layout.size.height]
    guard sides.allSatisfy((1...16_384).contains), (1...64).contains(layout.rows) else { throw .badLayout }
    guard [timing.intro, timing.period, timing.outro].allSatisfy((0...1e6).contains) else { throw .badTiming }
    return self
  }
}
