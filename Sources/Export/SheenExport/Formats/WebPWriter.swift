import CWebP
import SheenRaster
import SheenSystem

/// Lossless animated WebP. libwebp's own animation encoder is serial and alters clear pixels, and its muxer slows down
/// with every frame. So each frame's changed rectangle is encoded apart, and they are joined here.
enum WebPWriter {
  private typealias Effort = (method: Int32, quality: Float)

  private static let quick: Effort = (2, 75)
  private static let thorough: Effort = (4, 45)
  /// The share of the size that is worth the greater effort.
  private static let leastSaving: Double = 0.01
  private static let trialRows: Int = 128
  /// What a still WebP file has before its one chunk: "RIFF", its size and "WEBP".
  private static let fileHeaderSize: Int = 12
  private static let animationWithAlpha: UInt8 = 0x12
  private static let replacesWithoutBlending: UInt8 = 0x02

  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let source = renderer.source
    let canvas = [animationWithAlpha, 0, 0, 0] + threeBytesEach(source.width - 1, source.height - 1)
    let clearBackground: [UInt8] = [0, 0, 0, 0]
    var body = Array("WEBP".utf8) + chunk("VP8X", canvas)
    body += chunk("ANIM", clearBackground + source.export.plays.littleEndian(bytes: 2))
    let effort = try effort(for: source)
    // Offsets are stored halved.
    try renderer.forEachPatch(grow: \.startingEven) { image, _ in
      try encode(image, with: effort)
    } inOrder: { position, area, data in
      let columns = area.columns
      let rows = area.rows
      let delay = source.export.schedule.rate.delay(of: source.indices.lowerBound + position, ticksPerSecond: 1000)
      let place = threeBytesEach(columns.lowerBound / 2, rows.lowerBound / 2, columns.count - 1, rows.count - 1, delay)
      body += chunk("ANMF", place + [replacesWithoutBlending] + data.dropFirst(fileHeaderSize))
      guard body.count <= UInt32.max else { throw ExportError.webPTooLarge }
      // As an array grows, it is copied to one of twice the size.
      guard 3 * body.count < renderer.budget.spare else { throw ExportError.outOfMemory(.webp, frames: position) }
    }
    try file.write("RIFF".utf8 + body.count.littleEndian(bytes: 4))
    try file.write(body)
  }

  /// All that is written here has an even length, so it needs no padding.
  private static func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
    name.utf8 + content.count.littleEndian(bytes: 4) + content
  }

  private static func threeBytesEach(_ numbers: Int...) -> [UInt8] { numbers.flatMap { $0.littleEndian(bytes: 3) } }

  /// libwebp's greater effort pays off for soft light, and makes flat art and gradients larger. So both are tried on a band
  /// of the middle frame.
  private static func effort(for source: FrameSource) throws -> Effort {
    let image = try FramePainter(source).movingImage(source.indices.lowerBound + source.indices.count / 2)
    let top = max(0, image.height - trialRows) / 2
    let band = image.cropped(to: PixelArea(columns: 0..<image.width, rows: top..<min(image.height, top + trialRows)))
    let sizes = try [quick, thorough].map { Double(try encode(band, with: $0).count) }
    return sizes[1] < (1 - leastSaving) * sizes[0] ? thorough : quick
  }

  private static func encode(_ image: Image, with effort: Effort) throws -> [UInt8] {
    var config = WebPConfig()
    var picture = WebPPicture()
    var output = WebPMemoryWriter()
    WebPConfigInit(&config)
    WebPPictureInit(&picture)
    WebPMemoryWriterInit(&output)
    defer {
      WebPPictureFree(&picture)
      WebPMemoryWriterClear(&output)
    }
    config.lossless = 1
    config.exact = 1
    config.method = effort.method
    config.quality = effort.quality
    picture.use_argb = 1
    picture.width = Int32(image.width)
    picture.height = Int32(image.height)
    picture.writer = WebPMemoryWrite
    let isEncoded = withUnsafeMutablePointer(to: &output) { output in
      picture.custom_ptr = UnsafeMutableRawPointer(output)
      return WebPPictureImportRGBA(&picture, image.bytes, Int32(4 * image.width)) != 0
        && WebPEncode(&config, &picture) != 0
    }
    guard isEncoded else {
      throw ExportError.webPFrameFailed(code: Int(picture.error_code.rawValue))
    }
    return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
  }
}
