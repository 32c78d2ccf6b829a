import SheenFonts
import SheenKit
import SheenSystem

/// An SVG document, which librsvg draws afresh at each size. It is loaded from bytes with no address, so librsvg reads
/// nothing that it links to.
package final class VectorArt: PictureSource, @unchecked Sendable {
  private typealias Pointer = LateLibrary.Pointer

  /// The longer side of the normal form, whose coordinates cairo rounds to 1/256.
  package static let normalSide: Double = 1024
  /// librsvg's documents are for one thread at a time.
  private static let turn: Monitor<Void> = .init(())

  package let size: Size
  private let library: LateLibrary
  private let glib: GLib
  private let cairo: LateCairo
  private let handle: Pointer
  private let render: @convention(c) (Pointer, Pointer, _ viewport: UnsafePointer<Double>, GLib.ErrorSlot) -> Int32
  private let storedMarkup: Monitor<String?> = .init(nil)

  package init(_ bytes: [UInt8]) throws {
    let given = Array(try PictureFile.markup(from: bytes).drop { $0.isBlank || $0.endsLine })
    let markup = EmbeddedImage.typesMended(in: try CSSVariables.resolved(in: given))
    guard markup.prefix(8).contains(UInt8(ascii: "<")) else { throw PictureError.unknownFormat }
    library = try LateLibrary("rsvg-2", version: 2, package: "librsvg2-2")
    if let gap = try SVGGaps.first(in: markup, drawnBy: library) { throw gap }
    glib = try GLib(of: library)
    cairo = try LateCairo(of: library)
    render = try library.function("rsvg_handle_render_document")
    let load: @convention(c) (UnsafePointer<UInt8>, Int, GLib.ErrorSlot) -> Pointer? = try library.function(
      "rsvg_handle_new_from_data")
    var loaded: Pointer?
    let complaint = glib.complaint { loaded = load(markup, markup.count, $0) }
    guard let loaded else { throw PictureError.broken(format: "SVG", reason: complaint ?? "it cannot be read") }
    handle = loaded
    size = try Self.size(of: loaded, library)
    try checkThatItDraws()
  }

  deinit { glib.release(handle) }

  package func bitmap(for rendering: Picture.Rendering) throws(StyleError) -> Bitmap {
    var complaint: String?
    let bitmap = cairo.bitmap(width: rendering.width, height: rendering.height) {
      complaint = draw(in: rendering.box, on: $0)
    }
    if let complaint { throw .notRasterized(reason: complaint) }
    return bitmap
  }

  /// The picture with its longer side at this many pixels.
  package func bitmap(side: Double) throws(StyleError) -> Bitmap {
    try bitmap(for: Picture.Rendering(box: box(side: side)))
  }

  package func box(side: Double) -> Rect {
    let scale = side / max(size.width, size.height)
    return Rect(width: size.width * scale, height: size.height * scale)
  }

  /// The normal form: what cairo writes when librsvg draws on it. Styles, text and encodings are resolved there, and
  /// strokes are still strokes.
  package var vectorMarkup: String? {
    storedMarkup.with { stored in
      stored = stored ?? (try? normalForm())
      return stored
    }
  }

  private func normalForm() throws(StyleError) -> String {
    typealias Write = @convention(c) (UnsafeMutableRawPointer, UnsafePointer<UInt8>, UInt32) -> Int32
    let makeSurface: @convention(c) (Write, UnsafeMutableRawPointer, Double, Double) -> Pointer =
      try library.function("cairo_svg_surface_create_for_stream")
    let append: Write = { target, bytes, count in
      target.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(start: bytes, count: Int(count))
      return 0
    }
    let box = box(side: Self.normalSide)
    var output: [UInt8] = []
    withUnsafeMutablePointer(to: &output) { target in
      cairo.draw(onAndDestroy: makeSurface(append, target, box.width, box.height)) { _ = draw(in: box, on: $0) }
    }
    return String(decoding: output, as: UTF8.self)
  }

  /// Returns what went wrong.
  private func draw(in box: Rect, on context: Pointer) -> String? {
    let viewport = size
    cairo.translate(context, box.x, box.y)
    cairo.scale(context, box.width / size.width, box.height / size.height)
    return Self.turn.with { _ in
      glib.complaint { _ = render(handle, context, [0, 0, viewport.width, viewport.height], $0) }
    }
  }

  private func checkThatItDraws() throws(PictureError) {
    guard min(size.width, size.height) > 0, (1e-4...1e4).contains(size.width / size.height) else { throw .drawsNothing }
    let trial: Bitmap
    do { trial = try bitmap(side: 64) } catch {
      guard case .notRasterized(let reason) = error else { throw .drawsNothing }
      throw .broken(format: "SVG", reason: reason)
    }
    guard trial.pixels.contains(where: { $0 != 0 }) else { throw .drawsNothing }
  }

  /// Its width and height, or else those of its view box, or else of what it draws.
  private static func size(of handle: Pointer, _ library: LateLibrary) throws(StyleError) -> Size {
    typealias Out = UnsafeMutableRawPointer?
    try (library.function("rsvg_handle_set_dpi") as @convention(c) (Pointer, Double) -> Void)(handle, 96)
    let stated: @convention(c) (Pointer, UnsafeMutablePointer<Double>, UnsafeMutablePointer<Double>) -> Int32 =
      try library.function("rsvg_handle_get_intrinsic_size_in_pixels")
    var width = 0.0
    var height = 0.0
    if stated(handle, &width, &height) != 0 { return Size(width, height) }

    let dimensions:
      @convention(c) (Pointer, Out, Out, Out, Out, UnsafeMutablePointer<Int32>, UnsafeMutablePointer<Double>) -> Void =
        try library.function("rsvg_handle_get_intrinsic_dimensions")
    var hasViewBox: Int32 = 0
    var viewBox = [Double](repeating: 0, count: HeaderFact.viewportNumbers.value)
    dimensions(handle, nil, nil, nil, nil, &hasViewBox, &viewBox)
    if hasViewBox != 0 { return Size(viewBox[2], viewBox[3]) }

    let geometry:
      @convention(c) (Pointer, Out, _ viewport: UnsafePointer<Double>, _ ink: UnsafeMutablePointer<Double>, Out, Out) ->
        Int32 =
        try library.function("rsvg_handle_get_geometry_for_layer")
    var ink = viewBox
    guard geometry(handle, nil, [0, 0, 100, 100], &ink, nil, nil) != 0 else { return Size(0, 0) }
    return Size(ink[0] + ink[2], ink[1] + ink[3])
  }
}
