import CWebP
import SheenRaster
import SheenSystem

/// Lossless animated WebP. libwebp's own animation encoder is serial and alters clear pixels, so each frame's
/// changed rectangle is encoded apart, and libwebp's muxer joins them.
enum WebPWriter {
  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let source = renderer.source
    let muxer: OpaquePointer = WebPMuxNew()
    defer { WebPMuxDelete(muxer) }
    func check(_ status: WebPMuxError) throws {
      guard status == WEBP_MUX_OK else {
        throw ExportError.webPAssemblyFailed(code: Int(status.rawValue))
      }
    }
    try renderer.forEachChange { (previous: Image?, image: Image, _: Studio) -> (area: PixelArea, data: [UInt8]) in
      let changed = image.area(changedFrom: previous)
      // Offsets are stored halved.
      let area = PixelArea(
        columns: changed.columns.lowerBound & ~1..<changed.columns.upperBound,
        rows: changed.rows.lowerBound & ~1..<changed.rows.upperBound)
      return (area, try encode(image.cropped(to: area)))
    } inOrder: { (position: Int, patch: (area: PixelArea, data: [UInt8])) in
      var frame = WebPMuxFrameInfo()
      frame.id = WEBP_CHUNK_ANMF
      frame.dispose_method = WEBP_MUX_DISPOSE_NONE
      frame.blend_method = WEBP_MUX_NO_BLEND
      frame.x_offset = Int32(patch.area.columns.lowerBound)
      frame.y_offset = Int32(patch.area.rows.lowerBound)
      frame.duration = Int32(
        source.export.schedule.rate.delay(of: source.indices.lowerBound + position, ticksPerSecond: 1000))
      try patch.data.withUnsafeBufferPointer { data in
        frame.bitstream = WebPData(bytes: data.baseAddress, size: data.count)
        try check(WebPMuxPushFrame(muxer, &frame, 1))
      }
    }
    try check(WebPMuxSetCanvasSize(muxer, Int32(source.width), Int32(source.height)))
    try check(WebPMuxSetAnimationParams(muxer, [WebPMuxAnimParams(bgcolor: 0, loop_count: Int32(source.export.plays))]))
    var assembled = WebPData()
    defer { WebPDataClear(&assembled) }
    try check(WebPMuxAssemble(muxer, &assembled))
    try file.write(UnsafeRawBufferPointer(start: assembled.bytes, count: assembled.size))
  }

  private static func encode(_ image: Image) throws -> [UInt8] {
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
    config.method = 1
    config.quality = 25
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
