import SheenKit
import SheenSystem
import Synchronization

/// A C library that is loaded only once it is needed. Pango and librsvg bring some forty others, which would make every
/// start of the program several times slower.
package struct LateLibrary: @unchecked Sendable {
  package typealias Pointer = UnsafeMutableRawPointer

  /// Each function that has been asked for, with the types that it was taken to have, for the tests to check.
  package static let signatures: Mutex<[String: [ObjectIdentifier: Any.Type]]> = .init([:])

  private let library: DynamicLibrary
  private let package: String

  /// `package` is Debian's.
  package init(_ name: String, version: Int, package: String) throws(StyleError) {
    guard let found = DynamicLibrary(named: name, version: version) else { throw .missingLibrary(package: package) }
    library = found
    self.package = package
  }

  /// One of its own, or of a library that it uses. `Function` must be the `@convention(c)` type of its declaration.
  package func function<Function>(_ name: String) throws(StyleError) -> Function {
    guard let address = library.symbol(name) else { throw .missingLibrary(package: package) }
    Self.signatures.withLock { $0[name, default: [:]][ObjectIdentifier(Function.self)] = Function.self }
    return unsafeBitCast(address, to: Function.self)
  }
}

/// The cairo that a late library uses. The program may hold another copy, and the two cannot share objects.
package struct LateCairo: Sendable {
  package typealias Pointer = LateLibrary.Pointer

  package let translate: @convention(c) (Pointer, Double, Double) -> Void
  package let scale: @convention(c) (Pointer, Double, Double) -> Void
  private let makeSurface: @convention(c) (Pointer, Int32, Int32, Int32, Int32) -> Pointer
  private let destroySurface: @convention(c) (Pointer) -> Void
  private let makeContext: @convention(c) (Pointer) -> Pointer
  private let destroyContext: @convention(c) (Pointer) -> Void

  package init(of library: LateLibrary) throws(StyleError) {
    translate = try library.function("cairo_translate")
    scale = try library.function("cairo_scale")
    makeSurface = try library.function("cairo_image_surface_create_for_data")
    destroySurface = try library.function("cairo_surface_destroy")
    makeContext = try library.function("cairo_create")
    destroyContext = try library.function("cairo_destroy")
  }

  /// What `body` draws with a context on a clear image.
  package func bitmap(width: Int, height: Int, _ body: (Pointer) -> Void) -> Bitmap {
    var pixels = [UInt32](repeating: 0, count: width * height)
    pixels.withUnsafeMutableBytes { bytes in
      guard let start = bytes.baseAddress else { return }
      draw(
        onAndDestroy: makeSurface(start, HeaderFact.formatARGB32.code, Int32(width), Int32(height), Int32(4 * width)),
        body)
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  package func draw(onAndDestroy surface: Pointer, _ body: (Pointer) -> Void) {
    let context = makeContext(surface)
    body(context)
    destroyContext(context)
    destroySurface(surface)
  }
}
