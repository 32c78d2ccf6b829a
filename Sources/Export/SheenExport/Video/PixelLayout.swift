/// How a video stores its pixels.
struct PixelLayout: Equatable, Sendable {
  /// How finely colour is kept, by the usual names. 444 is for each pixel, and 420 for each square of four.
  enum Chroma: Int, Comparable, Sendable {
    case quarter = 420
    case half = 422
    case full = 444

    static func < (first: Chroma, second: Chroma) -> Bool { first.rawValue < second.rawValue }

    var name: String { String(rawValue).map(String.init).joined(separator: ":") }
    /// The pixels that share one colour.
    var block: (width: Int, height: Int) { (self == .full ? 1 : 2, self == .quarter ? 2 : 1) }
  }

  var chroma: Chroma
  /// Bits for each sample.
  var depth: Int
  var hasAlpha: Bool

  /// ffmpeg's name for it, as planes of Y'CbCr.
  var name: String { "yuv\(hasAlpha ? "a" : "")\(chroma.rawValue)p" + (depth > 8 ? "\(depth)le" : "") }
}

extension PixelLayout {
  init(of stream: MediaReport.Stream) {
    let name = stream.pixFmt ?? ""
    let isFull = stream.isRGB || name.contains("444") || name.contains("440")
    chroma = isFull ? .full : name.contains("422") ? .half : .quarter
    // Only samples of more than a byte have an order, and the name's last number is their depth, or a whole pixel's.
    let bits = name.hasSuffix("le") || name.hasSuffix("be") ? name.split { !$0.isNumber }.last.flatMap { Int($0) } : nil
    depth = bits.map { $0 < 100 ? min($0, 16) : 8 } ?? 8
    hasAlpha =
      stream.hasAlphaBeside || ["yuva", "gbrap", "rgba", "bgra", "argb", "abgr", "ya"].contains(where: name.hasPrefix)
  }
}

extension MediaReport.Stream {
  var isRGB: Bool { ["rgb", "bgr", "gbr", "pal8"].contains { pixFmt?.contains($0) == true } }

  /// WebM keeps alpha beside the picture, where only libvpx looks for it.
  var hasAlphaBeside: Bool { ["vp8", "vp9"].contains(codecName) && tag("alpha_mode") == "1" }
}
