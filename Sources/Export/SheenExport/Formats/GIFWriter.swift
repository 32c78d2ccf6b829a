import SheenRaster
import SheenSystem

/// Animated GIF, with one palette for all frames. Each frame stores only the rectangle that changed, even when the
/// picture has clear parts.
final class GIFWriter {
  /// How many frames the palette is made from, at least.
  private static let fewestSamples: Int = 24

  private let source: FrameSource
  private let codeSize: Int
  private let patches: FrameRenderer.Lane<[UInt8]>
  /// Like the frames that are added, it is only the source's moving area. What a viewer shows before it draws `held`.
  private var canvas: [UInt8]
  /// Held back, because how a frame is stored depends on the next.
  private var held: [UInt8]?
  private var first: [UInt8]?
  private var position: Int = 0
  /// A whole frame, for what lies around the moving area.
  private let surround: [UInt8]?

  static func write(_ renderer: FrameRenderer, to file: Descriptor) throws {
    let matte = renderer.source.export.matte?.bytes
    let (palette, surround) = try palette(renderer, matte: matte)
    let writer = GIFWriter(
      renderer, colorCount: palette.colors.count + 1, surround: surround.map(PaletteMapper(palette).indices), file: file
    )
    try file.write(writer.header(palette))
    try renderer.forEach { index, painter in
      let mapper = painter.mapper ?? PaletteMapper(palette)
      painter.mapper = mapper
      return mapper.indices(of: try painter.movingImage(index).withHardAlpha(matte: matte))
    } inOrder: {
      try writer.add($0)
    }
    if let first = writer.first { try writer.add(first) }
    try writer.patches.drain()
    try file.write([0x3B])
  }

  private init(_ renderer: FrameRenderer, colorCount: Int, surround: [UInt8]?, file: Descriptor) {
    source = renderer.source
    self.surround = surround
    codeSize = max(2, Int.bitWidth - (colorCount - 1).leadingZeroBitCount)
    patches = renderer.lane { try file.write($0) }
    canvas = Array(repeating: 0, count: source.movingArea.columns.count * source.movingArea.rows.count)
  }

  /// From frames spread over the whole export, whatever its range, so that ranges of one export match.
  private static func palette(_ renderer: FrameRenderer, matte: SIMD4<UInt8>?) throws -> (Palette, surround: Image?) {
    let plan = renderer.source.plan
    func spread(_ frames: Range<Int>, count: Int) -> [Int] {
      // Steps of the golden ratio cannot fall into step with a style's period.
      frames.count <= count
        ? Array(frames)
        : [frames.upperBound - 1]
          + (1..<count).map {
            frames.lowerBound + Int((Double($0) * 0.618_034).truncatingRemainder(dividingBy: 1) * Double(frames.count))
          }
    }
    var histogram = Histogram()
    let samples: FrameRenderer.Lane<Histogram> = renderer.lane { histogram.add($0) }
    for index in spread(0..<plan.runningCount, count: max(fewestSamples, min(256, plan.runningCount / 16)))
      + spread(plan.runningCount..<plan.count, count: 6)
    {
      try samples.add { painter in
        var sample = Histogram()
        sample.add(try painter.movingImage(index).withHardAlpha(matte: matte))
        return sample
      }
    }
    let surround = renderer.source.hasStillSurround ? try renderer.source.surround().withHardAlpha(matte: matte) : nil
    if let surround {
      var sample = Histogram()
      sample.add(surround)
      // It shows in every frame, so it counts as often as the fewest samples of the rest.
      histogram.add(sample, times: fewestSamples)
    }
    try samples.drain()
    return (Palette(histogram, limit: 255), surround)
  }

  private func header(_ palette: Palette) -> [UInt8] {
    var bytes =
      Array("GIF89a".utf8) + source.width.littleEndian(bytes: 2) + source.height.littleEndian(bytes: 2)
    bytes += [0xF0 | UInt8(codeSize - 1), 0, 0]
    bytes +=
      [0, 0, 0] + palette.colors.flatMap { [$0.x, $0.y, $0.z] }
      + repeatElement(0, count: 3 * (1 << codeSize - palette.colors.count - 1))
    // The stored number counts the plays after the first, and no block at all means one play.
    guard source.export.plays != 1 else { return bytes }
    bytes += [0x21, 0xFF, 11]
    bytes += "NETSCAPE2.0".utf8
    bytes += [3, 1]
    bytes += max(0, source.export.plays - 1).littleEndian(bytes: 2)
    return bytes + [0]
  }

  private func add(_ next: [UInt8]) throws {
    defer {
      held = next
      first = first ?? next
    }
    guard let current = held else { return }
    let width = source.movingArea.columns.count
    // A frame cannot make a pixel clear. The frame before must cover that pixel, and be wiped when its time is up.
    let vanishing = PixelArea(changedFrom: current, to: Self.masking(current, by: next), width: width)
    let area: PixelArea
    if position == 0 {
      area = PixelArea(width: width, height: source.movingArea.rows.count)
      try storeFirst(current, wipes: vanishing != nil)
    } else {
      area = PixelArea(changedFrom: canvas, to: current, width: width)?.union(vanishing) ?? vanishing ?? .corner
      let opening = opening(for: area.moved(into: source.movingArea), wipes: vanishing != nil, hasClear: true)
      try patches.add { [canvas, codeSize] _ in
        let patch = area.cut(from: current, width: width)
        return opening + LZW.compress(patch, over: area.cut(from: canvas, width: width), codeSize: codeSize)
      }
    }
    canvas = current
    if vanishing != nil {
      for span in area.spans(width: width) {
        canvas.replaceSubrange(span, with: repeatElement(0, count: span.count))
      }
    }
    position += 1
  }

  /// It is stored whole. A wipe spares the surround, as that is either all clear or leaves no pixel to become so.
  private func storeFirst(_ moving: [UInt8], wipes: Bool) throws {
    let frame = surround.map { source.movingArea.pasting(moving, into: $0, width: source.width) } ?? moving
    // Some decoders go by the first frame for whether any can have clear pixels.
    let hasClear = source.export.background.alpha < 1
    let opening = opening(for: source.wholeArea, wipes: wipes, hasClear: hasClear)
    try patches.add { [codeSize] _ in opening + LZW.compress(frame, over: nil, codeSize: codeSize) }
  }

  /// What comes before a frame's pixels: its delay, what becomes of it afterwards, and its place.
  private func opening(for area: PixelArea, wipes: Bool, hasClear: Bool) -> [UInt8] {
    let delay = source.export.schedule.rate.delay(of: source.indices.lowerBound + position, ticksPerSecond: 100)
    let place = [area.columns.lowerBound, area.rows.lowerBound, area.columns.count, area.rows.count]
    let flags: UInt8 = (wipes ? 2 : 1) << 2 | (hasClear ? 1 : 0)
    let control = [0x21, 0xF9, 4, flags] + delay.littleEndian(bytes: 2) + [0, 0]
    return control + [0x2C] + place.flatMap { $0.littleEndian(bytes: 2) } + [0]
  }

  /// `indices`, but clear wherever `mask` is.
  private static func masking(_ indices: [UInt8], by mask: [UInt8]) -> [UInt8] {
    var result = indices
    result.withUnsafeMutableBufferPointer { result in
      mask.withUnsafeBufferPointer { mask in
        for index in result.indices { result[index] &= mask[index] == 0 ? 0 : 255 }
      }
    }
    return result
  }
}
