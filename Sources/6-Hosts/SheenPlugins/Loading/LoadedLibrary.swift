import CSheenPlugin
import Glibc
import SheenKit

/// A plugin whose code runs in this process.
struct LoadedLibrary: PluginHost {
  let manifest: [StyleManifest]
  private let styles: [LoadedStyle]

  init(path: String) throws {
    guard let handle = dlopen(path, RTLD_NOW | RTLD_LOCAL) else {
      let reason: String = String(plugin: dlerror(), limit: 1024)
      throw StyleError(
        "cannot be loaded (\(reason.trimmingPrefix(path + ": "))); rebuild it for this machine with 'sheen plugin build'"
      )
    }
    guard let entry = dlsym(handle, "sheen_plugin") else {
      throw StyleError("has no sheen_plugin entry, so it is not a sheen plugin; export one as 'sheen plugin new' shows")
    }
    guard let plugin = unsafeBitCast(entry, to: (@convention(c) () -> UnsafePointer<SheenPlugin>?).self)() else {
      throw StyleError("returned nothing from its sheen_plugin entry")
    }
    let major: UInt32 = UnsafeRawPointer(plugin).load(as: UInt32.self)
    guard major == SHEEN_ABI_MAJOR else {
      let fix: String = major > SHEEN_ABI_MAJOR ? "upgrade sheen" : "rebuild it against this sheen's header"
      throw StyleError("needs plugin ABI \(major), but this sheen has ABI \(SHEEN_ABI_MAJOR); \(fix)")
    }
    let header: SheenPlugin = Self.read(plugin, size: plugin.pointee.size, into: SheenPlugin())
    guard (1...256).contains(header.style_count), header.styles != nil else {
      throw StyleError("must list from 1 to 256 styles")
    }
    styles = try Array(at: header.styles, count: header.style_count).map {
      (style: UnsafePointer<SheenStyle>?) -> LoadedStyle in
      guard let style else { throw StyleError("lists a null pointer as a style") }
      return try LoadedStyle(Self.read(style, size: style.pointee.size, into: SheenStyle()))
    }
    manifest = styles.map(\.manifest)
  }

  func configure(style index: Int, values: [OptionValue]) throws -> ConfiguredStyle {
    try styles[index].configure(values)
  }

  /// A struct from a header of any age: members that it lacks stay zero, and those that are newer than ours are unread.
  fileprivate static func read<Struct: BitwiseCopyable>(_ start: UnsafeRawPointer, size: Int, into empty: Struct)
    -> Struct
  {
    var result: Struct = empty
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
    let name: String = String(plugin: style.name, limit: 256)
    guard let function = style.draw else { throw StyleError("gives the style '\(name)' no draw function") }
    guard (0...64).contains(style.option_count) else {
      throw StyleError("gives the style '\(name)' more than 64 options")
    }
    var options: [OptionManifest] = []
    while let first = style.options, options.count < style.option_count {
      let start: UnsafeRawPointer = UnsafeRawPointer(first) + options.count * first.pointee.size
      options.append(OptionManifest(LoadedLibrary.read(start, size: first.pointee.size, into: SheenOption())))
    }
    manifest = StyleManifest(name: name, summary: String(plugin: style.summary, limit: 1024), options: options)
    (kinds, arrayContext) = (try manifest.parameters().map(\.kind), UnsafeRawPointer(style.array_context))
    let (extra, natural): (Int, [OptionKind]) = arrayContext == nil ? (0, kinds) : (2, [])
    describe = try style.describe.map { try NaturalCall($0, pointerCount: 1 + extra, options: natural) }
    draw = try NaturalCall(function, pointerCount: 2 + extra, options: natural)
  }

  func configure(_ values: [OptionValue]) throws -> ConfiguredStyle {
    let arena: Arena = Arena()
    let list: UnsafeMutablePointer<SheenValue> = arena.copy(zip(values, kinds).map { $0.c(as: $1, in: arena) })
    let arguments: Arguments = Arguments(
      arena: arena, trailingPointers: arrayContext.map { [UnsafeRawPointer(list), $0] } ?? [],
      values: UnsafeMutableBufferPointer(start: list, count: arrayContext == nil ? values.count : 0))
    var description: SheenDescription = SheenDescription()
    (description.size, description.layout) = (MemoryLayout<SheenDescription>.size, Layout())
    withUnsafeMutablePointer(to: &description) {
      describe?.call([UnsafeRawPointer($0)] + arguments.trailingPointers, arguments.values)
    }
    if let refusal = description.error {
      throw InputError(String(plugin: refusal, limit: 1024), fix: "change the options")
    }
    return ConfiguredStyle(layout: description.layout, timing: description.timing) { [draw] (frame: Frame) -> Scene in
      try Recorder.scene { (canvas: UnsafeMutablePointer<SheenCanvas>) in
        withUnsafePointer(to: frame.c) {
          draw.call([UnsafeRawPointer(canvas), UnsafeRawPointer($0)] + arguments.trailingPointers, arguments.values)
        }
      }
    }
  }
}

extension String {
  /// At most `limit` bytes of a plugin's C string. Empty for a null pointer.
  init(plugin text: UnsafePointer<CChar>?, limit: Int) {
    self.init(decoding: UnsafeRawBufferPointer(start: text, count: text.map { strnlen($0, limit) } ?? 0), as: UTF8.self)
  }
}
