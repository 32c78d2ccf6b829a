import SheenFonts
import SheenKit

/// A PNG or a JPEG that an SVG holds in a `data:` address. librsvg takes its colours for sRGB, whatever it says of them.
struct EmbeddedImage {
  private static let probes: [SIMD4<UInt8>] = [[200, 60, 40, 255], [40, 180, 90, 255], [60, 90, 220, 255]]
  private static let greyProbes: [SIMD4<UInt8>] = [[64, 64, 64, 255], [160, 160, 160, 255]]
  /// In levels of one channel. Profiles that stand for sRGB differ by less.
  private static let leastShift: Int = 8

  private let bytes: [UInt8]

  /// Nil for any other address. `library` brings GLib.
  init?(at address: String, with library: LateLibrary) throws(StyleError) {
    let parts = address.utf8.split(separator: UInt8(ascii: ","), maxSplits: 1)
    guard address.hasPrefix("data:"), parts.count == 2, parts[1].count > 1 else { return nil }
    let decode: @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<Int>) -> UnsafeMutableRawPointer? =
      try library.function("g_base64_decode_inplace")
    var text = Array(parts[1]) + [0]
    var count = 0
    _ = decode(&text, &count)
    bytes = Array(text.prefix(count))
  }

  /// Whether its colours would be seen to be wrong.
  func needsConversion() throws -> Bool {
    let meaning: ColorMeaning? =
      switch PixelFormat(of: bytes) {
      case .png: try PNGFile(bytes).colors()
      case .jpeg: try JPEGFile(bytes).colors
      case .gif, nil: nil
      }
    guard let converter = try meaning.map(ColorConverter.init) else { return false }
    let given = converter.isGrey ? Self.greyProbes : Self.probes
    var meant = given
    converter.convert(&meant)
    return zip(given, meant).contains { one, other in
      (0..<3).contains { abs(Int(one[$0]) - Int(other[$0])) >= Self.leastShift }
    }
  }
}
