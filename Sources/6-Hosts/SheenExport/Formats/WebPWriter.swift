import CWebP
import SheenRaster
import SheenSystem

/// Lossless animated WebP. libwebp's own animation encoder is serial and alters clear pixels, so each frame's
/// changed rectangle is encoded apart, and libwebp's muxer joins them.
enum WebPWriter {
  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let source: FrameSource = renderer.source
    let muxer: OpaquePointer = WebPMuxNew()
    defer { WebPMuxDelete(muxer) }
    func check(_ status: WebPMuxError) throws {
      guard status == WEBP_MUX_OK else {
        throw ExportError.webPAssemblyFailed(code: Int(status.rawValue))
      }
    }
    try renderer.forEachChange { (previous: Image?, image: Image, _: Studio) -> (area: PixelArea, data: [UInt8]) in
      let changed: PixelArea = image.area(changedFrom: previous)
      // Offsets are stored halved.
      let area: PixelArea = PixelArea(
        columns: changed.columns.lowerBound & ~1..<changed.columns.upperBound,
        rows: changed.rows.lowerBound & ~1..<changed.rows.upperBound)
      return (area, try encode(image.cropped(to: area)))
    } inOrder: { (position: Int, patch: (area: PixelArea, data: [UInt8])) in
      var frame: WebPMuxFrameInfo = WebPMuxFrameInfo()
      (frame.id, frame.dispose_method, frame.blend_method) = (WEBP_CHUNK_ANMF, WEBP_MUX_DISPOSE_NONE, WEBP_MUX_NO_BLEND)
      (frame.x_offset, frame.y_offset) = (Int32(patch.area.columns.lowerBound), Int32(patch.area.rows.lowerBound))
      frame.duration = Int32(
        source.export.schedule.rate.delay(of: source.indices.lowerBound + position, ticksPerSecond: 1000))
      try patch.data.withUnsafeBufferPointer { (data: UnsafeBufferPointer<UInt8>) in
        frame.bitstream = WebPData(bytes: data.baseAddress, size: data.count)
        try check(WebPMuxPushFrame(muxer, &frame, 1))
      }
    }
    try check(WebPMuxSetCanvasSize(muxer, Int32(source.width), Int32(source.height)))
    try check(WebPMuxSetAnimationParams(muxer, [WebPMuxAnimParams(bgcolor: 0, loop_count: Int32(source.export.plays))]))
    var assembled: WebPData = WebPData()
    defer { WebPDataClear(&assembled) }
    try check(WebPMuxAssemble(muxer, &assembled))
    try file.write(UnsafeRawBufferPointer(start: assembled.bytes, count: assembled.size))
  }

  private static func encode(_ image: Image) throws -> [UInt8] {
    var config: WebPConfig = WebPConfig()
    var picture: WebPPicture = WebPPicture()
    var output: WebPMemoryWriter = WebPMemoryWriter()
    WebPConfigInit(&config)
    WebPPictureInit(&picture)
    WebPMemoryWriterInit(&output)
    defer {
      WebPPictureFree(&picture)
      WebPMemoryWriterClear(&output)
    }
    (config.lossless, config.exact, config.method, config.quality) = (1, 1, 1, 25)
    (picture.use_argb, picture.width, picture.height, picture.writer) = (
      1, Int32(image.width), Int32(image.height), WebPMemoryWrite
    )
    let isEncoded: Bool = withUnsafeMutablePointer(to: &output) {
      (output: UnsafeMutablePointer<WebPMemoryWriter>) -> Bool in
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
