import SheenRaster
import SheenSystem

/// Animated PNG. Each frame replaces the rectangle that changed.
enum APNGWriter {
  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let source = renderer.source
    let rate = source.export.schedule.rate
    let control = source.indices.count.bigEndian(bytes: 4) + source.export.plays.bigEndian(bytes: 4)
    try file.write(PNGEncoder.opening(width: source.width, height: source.height) + PNGEncoder.chunk("acTL", control))
    let drawMoving = { @Sendable (index: Int, studio: Studio) in try studio.movingImage(index) }
    try renderer.forEachChange(of: drawMoving) { previous, moving, studio in
      try patch(from: previous, to: moving, of: source, studio)
    } inOrder: { position, patch in
      // Control and data chunks share one counter, but the first frame's data is plain IDAT and has no number.
      let numbers = [
        max(0, 2 * position - 1), patch.area.columns.count, patch.area.rows.count, patch.area.columns.lowerBound,
        patch.area.rows.lowerBound,
      ]
      let header =
        numbers.flatMap { $0.bigEndian(bytes: 4) } + rate.seconds.bigEndian(bytes: 2) + rate.frames.bigEndian(bytes: 2)
        + [0, 0]
      let data =
        position == 0
        ? PNGEncoder.chunk("IDAT", patch.data)
        : PNGEncoder.chunk("fdAT", (2 * position).bigEndian(bytes: 4) + patch.data)
      try file.write(PNGEncoder.chunk("fcTL", header) + data)
    }
    try file.write(PNGEncoder.chunk("IEND", []))
  }

  /// The images are the moving area. The first frame is stored whole.
  private static func patch(from previous: Image?, to moving: Image, of source: FrameSource, _ studio: Studio) throws
    -> (area: PixelArea, data: [UInt8])
  {
    guard previous != nil else {
      let whole = try source.completing(moving)
      return (whole.area(changedFrom: nil), studio.png.data(whole))
    }
    let area = moving.area(changedFrom: previous)
    return (area.moved(into: source.movingArea), studio.png.data(moving.cropped(to: area)))
  }
}

extension Image {
  /// What an animation must store of this frame: all of it when there is none before.
  func area(changedFrom previous: Image?) -> PixelArea {
    guard let previous else { return PixelArea(columns: 0..<width, rows: 0..<height) }
    return PixelArea(changedFrom: previous.pixels, to: pixels, width: width) ?? .corner
  }
}
