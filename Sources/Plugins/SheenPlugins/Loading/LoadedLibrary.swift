import CSheenPlugin
import SheenKit
import SheenSystem

/// A plugin whose code runs in this process.
struct LoadedLibrary: PluginHost {
  private static let styleLimit: Int = 256

  let manifest: [StyleManifest]
  let slips: Slips = .init()
  private let styles: [LoadedStyle]

  init(path: String) throws {
    let header = try Self.header(ofLibraryAt: path)
    guard (1...Self.styleLimit).contains(header.style_count), header.styles != nil else {
      throw PluginFault.wrongStyleCount(limit: Self.styleLimit)
    }
    styles = try Array(at: header.styles, count: header.style_count).map { style in
      guard let style else { throw PluginFault.nullStyle }
      return try LoadedStyle(Self.read(style, size: style.pointee.size, into: SheenStyle()))
    }
    manifest = styles.map(\.manifest)
  }

  private static func header(ofLibraryAt path: String) throws(PluginFault) -> SheenPlugin {
    typealias Entry = @convention(c) () -> UnsafePointer<SheenPlugin>?
    let library: DynamicLibrary
    do { library = try DynamicLibrary(path: path) } catch { throw .unloadable(reason: error.reason) }
    guard let entry = library.symbol("sheen_plugin") else { throw .noEntry }
    guard let plugin = unsafeBitCast(entry, to: Entry.self)() else { throw .emptyEntry }
    // Nothing but the major version may be read before that is known.
    let major = Int(UnsafeRawPointer(plugin).load(as: UInt32.self))
    guard major == SHEEN_ABI_MAJOR else { throw .wrongABI(needed: major, offered: Int(SHEEN_ABI_MAJOR)) }
    return read(plugin, size: plugin.pointee.size, into: SheenPlugin())
  }

  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle {
    try styles[index].configure(values)
  }

  /// A struct from a header of any age: members that it lacks stay zero, and those that are newer than ours are unread.
  fileprivate static func read<Struct: BitwiseCopyable>(_ start: UnsafeRawPointer, size: Int, into empty: Struct)
    -> Struct
  {
    var result = empty
    withUnsafeMutableBytes(of: &result) {
      $0.copyMemory(from: UnsafeRawBufferPointer(start: start, count: min($0.count, max(0, size))))
    }
    return result
  }
}

private final class LoadedStyle: @unchecked Sendable {
  /// One configuration's values, in C form. They never change once made.
  private struct Arguments: @unchecked Sendable {
    let arena: Arena
    let trailingPointers: [UnsafeRawPointer?]
    let values: UnsafeMutableBufferPointer<SheenValue>
  }

  let manifest: StyleManifest
  private let kinds: [OptionKind]
  private let arrayContext: UnsafeRawPointer?
  private let describe: NaturalCall?
  private let draw: NaturalCall

  init(_ style: SheenStyle) throws {
    let name = String(plugin: style.name, limit: 256)
    let optionLimit = 64
    guard let function = style.draw else { throw PluginFault.noDrawFunction(style: name) }
    guard (0...optionLimit).contains(style.option_count) else {
      throw PluginFault.tooManyOptions(style: name, limit: optionLimit)
    }
    var options: [OptionManifest] = []
    while let first = style.options, options.count < style.option_count {
      let start = UnsafeRawPointer(first) + options.count * first.pointee.size
      options.append(OptionManifest(LoadedLibrary.read(start, size: first.pointee.size, into: SheenOption())))
    }
    manifest = StyleManifest(name: name, summary: String(plugin: style.summary, limit: 1024), options: options)
    kinds = try manifest.kinds()
    arrayContext = UnsafeRawPointer(style.array_context)
    // A style with a context takes its options as one array, and then the context.
    let extra = arrayContext == nil ? 0 : 2
    let natural = arrayContext == nil ? kinds : []
    describe = try style.describe.map { try NaturalCall($0, pointerCount: 1 + extra, options: natural) }
    draw = try NaturalCall(function, pointerCount: 2 + extra, options: natural)
  }

  func configure(_ values: [OptionValue]) throws -> ConfiguredStyle {
    let arena = Arena()
    let list = arena.copy(zip(values, kinds).map { $0.c(as: $1, in: arena) })
    let arguments = Arguments(
      arena: arena, trailingPointers: arrayContext.map { [UnsafeRawPointer(list), $0] } ?? [],
      values: UnsafeMutableBufferPointer(start: list, count: arrayContext == nil ? values.count : 0))
    var description = SheenDescription()
    description.size = MemoryLayout<SheenDescription>.size
    description.layout = Layout()
    description.rows = 0
    withUnsafeMutablePointer(to: &description) {
      describe?.call([UnsafeRawPointer($0)] + arguments.trailingPointers, arguments.values)
    }
    if let refusal = description.error {
      throw OptionError.refused(reason: String(plugin: refusal, limit: 1024))
    }
    return ConfiguredStyle(layout: description.layout, timing: description.timing) { [draw] frame in
      try Recorder.scene(for: frame) {
        draw.call([UnsafeRawPointer($0), UnsafeRawPointer($1)] + arguments.trailingPointers, arguments.values)
      }
    }
  }
}

extension String {
  /// At most `limit` bytes of a plugin's C string. Empty for a null pointer.
  init(plugin text: UnsafePointer<CChar>?, limit: Int) {
    self = SystemString(cString: text, limit: limit).text
  }
}
