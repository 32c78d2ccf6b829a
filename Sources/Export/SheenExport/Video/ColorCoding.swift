import SheenKit
import SheenRaster

/// Turns sheen's sRGB into the numbers that stand for the same colours in one video, so that the video itself need not
/// be converted. In HDR, white is that of graphics, as in ITU-R BT.2408.
struct ColorCoding: Sendable {
  /// Those of HDR, by ffmpeg's names.
  enum Transfer: String, Sendable {
    case pq = "smpte2084"
    case hlg = "arib-std-b67"
  }

  private typealias Triple = SIMD3<Double>

  private static let whiteNits: Double = 203
  /// From linear BT.709, by the name of the primaries. Those that are not here are near enough to it.
  private static let gamuts: [String: [Triple]] = [
    "bt2020": [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]],
    "smpte432": [[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]],
  ]
  private static let bt601: Triple = [0.299, 0.587, 0.114]
  private static let bt709: Triple = [0.2126, 0.7152, 0.0722]
  private static let bt2020: Triple = [0.2627, 0.6780, 0.0593]

  /// What red, green and blue add to luma.
  private let weights: Triple
  private let gamut: [Triple]?
  private let transfer: Transfer?
  private let isFullRange: Bool

  /// The names are ffmpeg's. Without a `matrix`, players go by the size.
  init(matrix: String?, primaries: String?, transfer: String?, isFullRange: Bool, size: Size) {
    let isHighDefinition = size.width >= 1280 || size.height > 576
    weights =
      switch matrix {
      case "bt709", "smpte240m": Self.bt709
      case "bt2020nc", "bt2020c": Self.bt2020
      case nil where isHighDefinition: Self.bt709
      default: Self.bt601
      }
    gamut = Self.gamuts[primaries ?? ""]
    self.transfer = Transfer(rawValue: transfer ?? "")
    self.isFullRange = isFullRange
  }

  /// The planes of Y', Cb, Cr and alpha, as raw video. The image's sides must be even.
  func planes(of image: Image, in layout: PixelLayout) -> [UInt8] {
    let block = layout.chroma.block
    let (count, columns) = (image.pixels.count, image.width / block.width)
    var luma = [UInt16](repeating: 0, count: count)
    var alpha = luma
    // Each block's colours, weighed by their alphas, and the sum of those.
    var blocks = [Triple](repeating: .zero, count: count / (block.width * block.height))
    let top = Double(1 << layout.depth - 1)
    var last = (color: UInt32.max, code: Triple.zero)
    for row in 0..<image.height {
      for column in 0..<image.width where image.pixels[row * image.width + column] != 0 {
        let index = row * image.width + column
        let color = image.pixels[index] & ~Image.opaque
        let opacity = Double(image.pixels[index] >> 24) / 255
        if color != last.color { last = (color, code(for: color.channels, depth: layout.depth)) }
        luma[index] = UInt16(last.code.x + 0.5)
        alpha[index] = UInt16(opacity * top + 0.5)
        blocks[row / block.height * columns + column / block.width] += Triple(1, last.code.y, last.code.z) * opacity
      }
    }
    let chroma = [1, 2].flatMap { part in blocks.map { $0.x > 0 ? UInt16(min(top, $0[part] / $0.x + 0.5)) : 0 } }
    let samples = luma + chroma + alpha
    return layout.depth > 8 ? samples.withUnsafeBytes(Array.init) : samples.map(UInt8.init(truncatingIfNeeded:))
  }

  private func code(for color: SIMD4<UInt8>, depth: Int) -> Triple {
    let signal = signal(for: Triple(Double(color.x), Double(color.y), Double(color.z)) / 255)
    let luma = (signal * weights).sum()
    let plain = Triple(luma, (signal.z - luma) / (2 - 2 * weights.z), (signal.x - luma) / (2 - 2 * weights.x))
    let step = Double(1 << (depth - 8))
    return isFullRange
      ? plain * Double(1 << depth - 1) + Triple(0, 128, 128) * step
      : (plain * Triple(219, 224, 224) + Triple(16, 128, 128)) * step
  }

  private func signal(for color: Triple) -> Triple {
    guard gamut != nil || transfer != nil else { return color }
    let displayGamma = 2.4
    let own = color.map { pow($0, displayGamma) }
    let light = gamut.map { rows in Triple(rows.map { min(1, ($0 * own).sum()) }) } ?? own
    switch transfer {
    case nil: return light.map { pow($0, 1 / displayGamma) }
    case .pq: return (light * Self.whiteNits).map(Self.pq)
    case .hlg: return Self.hlg(nits: light * Self.whiteNits)
    }
  }

  /// The figures here and in `hlg` are those of ITU-R BT.2100.
  private static func pq(nits: Double) -> Double {
    let bent = pow(nits / 10_000, 2610.0 / 16_384)
    return pow((3424.0 / 4096 + 2413.0 / 128 * bent) / (1 + 2392.0 / 128 * bent), 2523.0 / 32)
  }

  /// For the reference display.
  private static func hlg(nits: Triple) -> Triple {
    let (peak, systemGamma) = (1000.0, 1.2)
    let luminance = max(1e-9, (nits * bt2020).sum() / peak)
    return (nits / peak * pow(luminance, 1 / systemGamma - 1)).map { scene in
      scene <= 1.0 / 12 ? (3 * scene).squareRoot() : 0.178_832_77 * log(12 * scene - 0.284_668_92) + 0.559_910_73
    }
  }
}

extension SIMD3<Double> {
  fileprivate func map(_ change: (Double) -> Double) -> Self { Self(change(x), change(y), change(z)) }
}
