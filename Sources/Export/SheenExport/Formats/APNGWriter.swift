import SheenRaster
import SheenSystem

/// Animated PNG. Each frame replaces the rectangle that changed.
enum APNGWriter {
  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let source = renderer.source
    let rate = source.export.schedule.rate
    let control = source.indices.count.bigEndian(bytes: 4) + source.export.plays.bigEndian(bytes: 4)
    try file.write(PNGEncoder.opening(width: source.width, height: source.height) + PNGEncoder.chunk("acTL", control))
    try renderer.forEachPatch { image, painter in
      painter.png.data(image)
    } inOrder: { position, area, data in
      // Control and data chunks share one counter, but the first frame's data is plain IDAT and has no number.
      let numbers = [
        max(0, 2 * position - 1), area.columns.count, area.rows.count, area.columns.lowerBound, area.rows.lowerBound,
      ]
      let delay = rate.seconds.bigEndian(bytes: 2) + rate.frames.bigEndian(bytes: 2)
      let place: [UInt8] = numbers.flatMap { $0.bigEndian(bytes: 4) }
      let header = place + delay + [0, 0]
      let pixels =
        position == 0
        ? PNGEncoder.chunk("IDAT", data) : PNGEncoder.chunk("fdAT", (2 * position).bigEndian(bytes: 4) + data)
      try file.write(PNGEncoder.chunk("fcTL", header) + pixels)
    }
    try file.write(PNGEncoder.chunk("IEND", []))
  }
}
