import SheenFonts
import SheenKit

/// Decodes PNG, JPEG and GIF with gdk-pixbuf.
struct PixelDecoder {
  private typealias Pointer = LateLibrary.Pointer
  private typealias Getter = @convention(c) (Pointer) -> Pointer?
  private typealias Number = @convention(c) (Pointer) -> Int32

  private static let pixelLimit: Int = 32_000_000
  private static let longestSide: Int = 16_384
  private static let tooLarge: PictureError = .tooManyPixels(
    megapixels: pixelLimit / 1_000_000, longestSide: longestSide)

  private let library: LateLibrary
  private let glib: GLib

  init() throws(StyleError) {
    library = try LateLibrary("gdk_pixbuf-2.0", version: 0, package: "libgdk-pixbuf-2.0-0")
    glib = try GLib(of: library)
  }

  func picture(from bytes: [UInt8], format: PixelFormat) throws -> Picture {
    let (frames, delays) =
      switch format {
      case .png: try frames(of: PNGFile(bytes))
      case .gif: try frames(ofGIF: bytes)
      case .jpeg:
        ([try still(bytes, format: .jpeg, converter: JPEGFile(bytes).colors.map(ColorConverter.init))], [Double]())
      }
    guard let first = frames.first else { throw PictureError.broken(format: format.name, reason: "it holds no image") }
    return Picture(
      Frames(bitmaps: frames), size: Size(Double(first.width), Double(first.height)),
      delays: frames.count > 1 ? Array(delays.prefix(frames.count)) : [])
  }

  private func frames(of file: PNGFile) throws -> ([Bitmap], delays: [Double]) {
    guard max(file.width, file.height) <= Self.longestSide,
      file.width * file.height * file.patches.count <= Self.pixelLimit
    else { throw Self.tooLarge }
    let converter = try file.colors().map(ColorConverter.init)
    let parts = try file.patches.map { try still(file.file(of: $0), format: .png, converter: converter) }
    return (Bitmap.frames(of: file, from: parts).map { $0.turned(by: file.orientation) }, file.patches.map(\.delay))
  }

  private func frames(ofGIF bytes: [UInt8]) throws -> ([Bitmap], delays: [Double]) {
    let delays = try GIFFile(bytes).delays
    guard delays.count > 1 else { return ([try still(bytes, format: .gif, converter: nil)], delays) }
    let loader = try load(bytes, format: .gif, frameCount: delays.count)
    defer { glib.release(loader) }
    return (try animation(in: loader, frameCount: delays.count), delays)
  }

  private func load(_ bytes: [UInt8], format: PixelFormat, frameCount: Int) throws -> Pointer {
    typealias Announce = @convention(c) (Pointer, Int32, Int32, UnsafeMutablePointer<Int>) -> Void
    let make: @convention(c) (UnsafePointer<CChar>, GLib.ErrorSlot) -> Pointer? = try library.function(
      "gdk_pixbuf_loader_new_with_type")
    let connect:
      @convention(c) (Pointer, UnsafePointer<CChar>, Announce, UnsafeMutablePointer<Int>, Pointer?, Int32) -> UInt =
        try library.function("g_signal_connect_data")
    let write: @convention(c) (Pointer, UnsafePointer<UInt8>, Int, GLib.ErrorSlot) -> Int32 = try library.function(
      "gdk_pixbuf_loader_write")
    let close: @convention(c) (Pointer, GLib.ErrorSlot) -> Int32 = try library.function("gdk_pixbuf_loader_close")
    guard let loader = make(format.rawValue, nil) else {
      throw StyleError.missingLibrary(package: "libgdk-pixbuf-2.0-0")
    }

    // The size is announced before any pixel is decoded, and the file goes in small pieces so that it can end there.
    let pixels = UnsafeMutablePointer<Int>.allocate(capacity: 1)
    defer { pixels.deallocate() }
    pixels.initialize(to: 0)
    let announce: Announce = { _, width, height, pixels in
      pixels.pointee = max(width, height) > PixelDecoder.longestSide ? .max : Int(width) * Int(height)
    }
    _ = connect(loader, "size-prepared", announce, pixels, nil, 0)
    var complaint: String?
    var isTooLarge: Bool { pixels.pointee > Self.pixelLimit / max(1, frameCount) }
    let pieceSize = 2048
    for start in stride(from: 0, to: bytes.count, by: pieceSize) where complaint == nil && !isTooLarge {
      let piece = Array(bytes[start...].prefix(pieceSize))
      complaint = glib.complaint { _ = write(loader, piece, piece.count, $0) }
    }
    let closing = glib.complaint { _ = close(loader, $0) }
    guard isTooLarge || complaint ?? closing != nil else { return loader }
    glib.release(loader)
    throw isTooLarge ? Self.tooLarge : .broken(format: format.name, reason: complaint ?? closing ?? "")
  }

  /// A photograph is turned as its camera says.
  private func still(_ bytes: [UInt8], format: PixelFormat, converter: ColorConverter?) throws -> Bitmap {
    let loader = try load(bytes, format: format, frameCount: 1)
    defer { glib.release(loader) }
    guard let stored = try (library.function("gdk_pixbuf_loader_get_pixbuf") as Getter)(loader),
      let upright = try (library.function("gdk_pixbuf_apply_embedded_orientation") as Getter)(stored)
    else { throw PictureError.broken(format: format.name, reason: "it holds no image") }
    defer { glib.release(upright) }
    return try bitmap(of: upright, converter: converter)
  }

  private func animation(in loader: Pointer, frameCount: Int) throws(StyleError) -> [Bitmap] {
    // A time is its seconds and its microseconds.
    let start: @convention(c) (Pointer, UnsafePointer<Int>) -> Pointer = try library.function(
      "gdk_pixbuf_animation_get_iter")
    let advance: @convention(c) (Pointer, UnsafePointer<Int>) -> Int32 = try library.function(
      "gdk_pixbuf_animation_iter_advance")
    guard let animation = try (library.function("gdk_pixbuf_loader_get_animation") as Getter)(loader) else { return [] }
    let cursor = start(animation, Array(repeating: 0, count: HeaderFact.timeWords.value))
    defer { glib.release(cursor) }
    var frames: [Bitmap] = []
    // At the very end of a frame, some releases are still on it.
    var elapsed = 1
    while frames.count < frameCount,
      let image = try (library.function("gdk_pixbuf_animation_iter_get_pixbuf") as Getter)(cursor)
    {
      // The last frame of an animation that plays once has no delay.
      let stated = Int(try (library.function("gdk_pixbuf_animation_iter_get_delay_time") as Number)(cursor))
      frames.append(try bitmap(of: image, converter: nil))
      elapsed += max(0, stated)
      _ = advance(cursor, [elapsed / 1000, elapsed % 1000 * 1000])
    }
    return frames
  }

  private func bitmap(of image: Pointer, converter: ColorConverter?) throws(StyleError) -> Bitmap {
    func number(_ name: String) throws(StyleError) -> Int {
      Int(try (library.function("gdk_pixbuf_get_" + name) as Number)(image))
    }
    let width = try number("width")
    let height = try number("height")
    let rowLength = try number("rowstride")
    let channels = try number("n_channels")
    let bytes = try (library.function("gdk_pixbuf_read_pixels") as @convention(c) (Pointer) -> UnsafePointer<UInt8>)(
      image)
    var straight = (0..<width * height).map { index in
      let pixel = bytes + index / width * rowLength + index % width * channels
      return SIMD4(pixel[0], pixel[1], pixel[2], channels == 4 ? pixel[3] : 255)
    }
    converter?.convert(&straight)
    return Bitmap(
      width: width, height: height,
      pixels: straight.map { Bitmap.pixel(red: $0.x, green: $0.y, blue: $0.z, alpha: $0.w) })
  }
}
