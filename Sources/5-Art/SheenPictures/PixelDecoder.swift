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
    // gdk-pixbuf would take what there is of such a file, and say nothing.
    guard bytes.firstRange(of: format.closingMark) != nil else {
      throw PictureError.broken(format: format.name, reason: "it is cut short")
    }
    let frameCount = format == .gif ? Self.frameCount(ofGIF: bytes) : 1
    let loader = try load(bytes, format: format, frameCount: frameCount)
    defer { glib.release(loader) }
    let frames =
      frameCount > 1 ? try animation(in: loader, frameCount: frameCount) : try still(in: loader).map { [($0, 0)] } ?? []
    guard let first = frames.first?.0 else {
      throw PictureError.broken(format: format.name, reason: "it holds no image")
    }
    let delays = frames.count > 1 ? frames.map(\.1) : []
    return Picture(
      Frames(bitmaps: frames.map(\.0)), size: Size(Double(first.width), Double(first.height)), delays: delays)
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
  private func still(in loader: Pointer) throws(StyleError) -> Bitmap? {
    guard let stored = try (library.function("gdk_pixbuf_loader_get_pixbuf") as Getter)(loader),
      let upright = try (library.function("gdk_pixbuf_apply_embedded_orientation") as Getter)(stored)
    else { return nil }
    defer { glib.release(upright) }
    return try bitmap(of: upright)
  }

  /// Each frame with its seconds.
  private func animation(in loader: Pointer, frameCount: Int) throws(StyleError) -> [(Bitmap, Double)] {
    // A time is its seconds and its microseconds.
    let start: @convention(c) (Pointer, UnsafePointer<Int>) -> Pointer = try library.function(
      "gdk_pixbuf_animation_get_iter")
    let advance: @convention(c) (Pointer, UnsafePointer<Int>) -> Int32 = try library.function(
      "gdk_pixbuf_animation_iter_advance")
    guard let animation = try (library.function("gdk_pixbuf_loader_get_animation") as Getter)(loader) else { return [] }
    let cursor = start(animation, [0, 0])
    defer { glib.release(cursor) }
    var frames: [(Bitmap, Double)] = []
    var elapsed = 0
    while frames.count < frameCount,
      let image = try (library.function("gdk_pixbuf_animation_iter_get_pixbuf") as Getter)(cursor)
    {
      // The last frame of an animation that plays once has no delay.
      let stated = Int(try (library.function("gdk_pixbuf_animation_iter_get_delay_time") as Number)(cursor))
      let milliseconds = stated > 0 ? stated : 100
      frames.append((try bitmap(of: image), Double(milliseconds) / 1000))
      elapsed += milliseconds
      _ = advance(cursor, [elapsed / 1000, elapsed % 1000 * 1000])
    }
    return frames
  }

  private func bitmap(of image: Pointer) throws(StyleError) -> Bitmap {
    func number(_ name: String) throws(StyleError) -> Int {
      Int(try (library.function("gdk_pixbuf_get_" + name) as Number)(image))
    }
    let width = try number("width")
    let height = try number("height")
    let rowLength = try number("rowstride")
    let channels = try number("n_channels")
    let bytes = try (library.function("gdk_pixbuf_read_pixels") as @convention(c) (Pointer) -> UnsafePointer<UInt8>)(
      image)
    let pixels = (0..<width * height).map { index in
      let pixel = bytes + index / width * rowLength + index % width * channels
      return Bitmap.pixel(red: pixel[0], green: pixel[1], blue: pixel[2], alpha: channels == 4 ? pixel[3] : 255)
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// gdk-pixbuf plays an animation round and round, and never tells where it ends.
  private static func frameCount(ofGIF bytes: [UInt8]) -> Int {
    func byte(_ index: Int) -> Int { index < bytes.count ? Int(bytes[index]) : 0 }
    func paletteSize(flagsAt index: Int) -> Int { byte(index) & 0x80 == 0 ? 0 : 3 << (byte(index) & 7 + 1) }
    let imageMark = 0x2C
    let extensionMark = 0x21
    var position = 13 + paletteSize(flagsAt: 10)
    var count = 0
    while byte(position) == imageMark || byte(position) == extensionMark {
      if byte(position) == imageMark { count += 1 }
      position += byte(position) == imageMark ? 11 + paletteSize(flagsAt: position + 9) : 2
      while byte(position) > 0 { position += byte(position) + 1 }
      position += 1
    }
    return count
  }
}
