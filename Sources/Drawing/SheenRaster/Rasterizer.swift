import CCairo
import SheenKit

/// Draws scenes to pixels. Use one on one thread at a time, and keep it from frame to frame: it does not draw again
/// the layers at the bottom of a scene that were the same last time. The pixels never depend on what came before.
public final class Rasterizer {
  private let surface: Surface
  private let background: Color
  private let scale: Transform
  private var previous: Scene = .init()
  private var backdrop: (scene: Scene, pixels: [UInt32])?

  /// `scale` maps a scene's units to pixels.
  public init(width: Int, height: Int, background: Color = .clear, scale: Transform = .identity) throws(StyleError) {
    surface = try Surface(width: width, height: height)
    self.background = background
    self.scale = scale
  }

  /// Throws for a scene with a number that is not finite, or that reaches over a million pixels away.
  public func image(of scene: Scene) throws(StyleError) -> Image {
    try draw(scene)
    return Self.image(from: UnsafeBufferPointer(surface.pixels), width: surface.width)
  }

  /// From cairo's form.
  package static func image(from source: UnsafeBufferPointer<UInt32>, width: Int) -> Image {
    let pixels = Array(unsafeUninitializedCapacity: source.count) { target, count in
      count = source.count
      for index in 0..<count { target[index] = Self.swappingRedAndBlue(source[index]) }
      var last: (premultiplied: UInt32, straight: UInt32) = (0, 0)
      for index in 0..<count where Self.isPartlyClear(target[index]) {
        if target[index] != last.premultiplied { last = (target[index], Self.unpremultiplied(target[index])) }
        target[index] = last.straight
      }
    }
    return Image(width: width, height: source.count / width, pixels: pixels)
  }

  private static func swappingRedAndBlue(_ pixel: UInt32) -> UInt32 {
    pixel & 0xFF00_FF00 | pixel >> 16 & 0xFF | (pixel & 0xFF) << 16
  }

  /// One comparison does, as a clear pixel is 0 and so wraps round.
  private static func isPartlyClear(_ pixel: UInt32) -> Bool { pixel &- 1 < Image.opaque - 1 }

  private static func unpremultiplied(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    guard alpha > 0 else { return 0 }
    func channel(_ shift: UInt32) -> UInt32 { min(255, ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift }
    return alpha << 24 | channel(16) | channel(8) | channel(0)
  }

  private func draw(_ scene: Scene) throws(StyleError) {
    try scene.check()
    let painter = Painter(on: surface, transform: scale)
    defer { previous = scene }
    // A backdrop is only started afresh, never grown: a layer that rests for a while would later spoil all of it.
    if let backdrop, case let parts = scene.split(sharingWith: backdrop.scene), parts.shared == backdrop.scene {
      surface.restore(backdrop.pixels)
      return try painter.paint(parts.rest.nodes[...])
    }
    let parts = scene.split(sharingWith: previous)
    painter.clear(to: background)
    try painter.paint(parts.shared.nodes[...])
    backdrop = parts.shared.nodes.isEmpty ? nil : (parts.shared, Array(surface.pixels))
    try painter.paint(parts.rest.nodes[...])
  }
}

/// A cairo image: premultiplied ARGB in native byte order.
final class Surface {
  let handle: OpaquePointer
  let width: Int
  let height: Int

  init(width: Int, height: Int) throws(StyleError) {
    self.width = width
    self.height = height
    handle = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(clamping: width), Int32(clamping: height))
    guard cairo_surface_status(handle) == CAIRO_STATUS_SUCCESS, width > 0, height > 0 else {
      throw .noImage(width: width, height: height)
    }
  }

  deinit { cairo_surface_destroy(handle) }

  /// After writing to these, tell cairo with `cairo_surface_mark_dirty`.
  var pixels: UnsafeMutableBufferPointer<UInt32> {
    cairo_surface_flush(handle)
    let start = UnsafeMutableRawPointer(cairo_image_surface_get_data(handle).unsafelyUnwrapped)
    return UnsafeMutableBufferPointer(start: start.assumingMemoryBound(to: UInt32.self), count: width * height)
  }

  func restore(_ saved: [UInt32]) {
    _ = pixels.update(fromContentsOf: saved)
    cairo_surface_mark_dirty(handle)
  }
}
