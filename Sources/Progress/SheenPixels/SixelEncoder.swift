import SheenKit
import SheenRaster
import SheenTerminal

/// DEC's sixel graphics. They have no alpha: a pixel is painted or left as it was.
struct SixelEncoder: ImageEncoder {
  let movesCursor: Bool = true
  let colorLimit: Int
  /// What half-clear pixels are blended with. Unknown, they keep their own colour, which suits any background.
  let background: Color?

  /// Low enough to keep a faint track.
  private var faintest: UInt32 { background == nil ? 72 << 24 : 8 << 24 }

  func remove(_ picture: Overlay) -> String? { nil }

  /// As few as can be, since some terminals show the erased cells for a moment.
  func traces(of old: Overlay, under new: Overlay) -> [Range<Int>] {
    guard (old.image.width, old.image.height) == (new.image.width, new.image.height) else { return [0..<new.columns] }
    let faintest = faintest
    let width = new.image.width
    var columns: Set<Int> = []
    for index in new.pixels.indices
    where new.pixels[index] < faintest && old.pixels[index] >= faintest {
      columns.insert(index % width * new.columns / width)
    }
    return columns.sorted().map { $0..<$0 + 1 }
  }

  func draw(_ picture: Overlay) -> [UInt8] {
    let faintest = faintest
    let solid = background == nil ? Image.opaque : 0
    var image = picture.image
    image.pixels = image.pixels.map { $0 < faintest ? 0 : $0 | solid }
    image = image.withHardAlpha(matte: background?.bytes)
    var histogram = Histogram()
    histogram.add(image)
    let palette = Palette(histogram, limit: colorLimit)
    let indices = PaletteMapper(palette).indices(of: image)

    var output = Array("\u{1B}P0;1;0q\"1;1;\(image.width);\(image.height)".utf8)
    for (register, color) in palette.colors.enumerated() {
      let percent = (SIMD4(truncatingIfNeeded: color) &* 100 &+ 127) / 255
      output.append("#", register)
      for number in [2, percent.x, percent.y, percent.z] { output.append(";", number) }
    }
    for top in stride(from: 0, to: image.height, by: 6) {
      if top > 0 { output.append(UInt8(ascii: "-")) }
      appendBand(
        indices[(top * image.width)...].prefix(6 * image.width), width: image.width, colors: palette.colors.count,
        to: &output)
    }
    return output + [0x1B, 0x5C]
  }

  /// Six rows of pixels, as one pass from the left for each colour in them.
  private func appendBand(_ indices: ArraySlice<UInt8>, width: Int, colors: Int, to output: inout [UInt8]) {
    var planes = [UInt8](repeating: 0, count: (colors + 1) * width)
    var extents: [(start: Int, end: Int)] = Array(repeating: (width, 0), count: colors + 1)
    for row in 0..<indices.count / width {
      for x in 0..<width {
        let index = Int(indices[indices.startIndex + row * width + x])
        planes[index * width + x] |= 1 << UInt8(row)
        extents[index] = (min(extents[index].start, x), max(extents[index].end, x + 1))
      }
    }
    func appendRun(_ bits: UInt8, count: Int) {
      if count > 3 { output.append("!", count) }
      for _ in 0..<(count > 3 ? 1 : count) { output.append(0x3F + bits) }
    }
    for index in 1...colors where extents[index].end > 0 {
      output.append("#", index - 1)
      var run: (bits: UInt8, count: Int) = (0, extents[index].start)
      for bits in planes[index * width + extents[index].start..<index * width + extents[index].end] {
        if bits != run.bits {
          appendRun(run.bits, count: run.count)
          run = (bits, 0)
        }
        run.count += 1
      }
      appendRun(run.bits, count: run.count)
      output.append(UInt8(ascii: "$"))
    }
  }
}

extension [UInt8] {
  /// A frame has thousands of these, which would be slow to make as strings.
  fileprivate mutating func append(_ sign: Unicode.Scalar, _ number: Int) {
    append(UInt8(ascii: sign))
    var place = 1
    while 10 * place <= number { place *= 10 }
    while place > 0 {
      append(UInt8(ascii: "0") + UInt8(number / place % 10))
      place /= 10
    }
  }
}
