import SheenFonts
import SheenKit

/// An image that an SVG holds in a `data:` address. librsvg believes its stated type, takes its colours for sRGB, and
/// never turns it.
struct EmbeddedImage {
  private static let probes: [SIMD4<UInt8>] = [[200, 60, 40, 255], [40, 180, 90, 255], [60, 90, 220, 255]]
  private static let greyProbes: [SIMD4<UInt8>] = [[64, 64, 64, 255], [160, 160, 160, 255]]
  /// In levels of one channel. Profiles that stand for sRGB differ by less.
  private static let leastShift: Int = 8
  private static let scheme: [UInt8] = Array("data:".utf8)
  private static let coding: [UInt8] = Array(";base64,".utf8)
  private static let longestType: Int = 60
  /// How each starts in base 64.
  private static let marks: [PixelFormat: String] = [.png: "iVBORw0K", .jpeg: "/9j/", .gif: "R0lGOD"]

  private let type: String
  private let bytes: [UInt8]

  /// With the type of each image taken from its bytes, as browsers take it. Editors often misspell it.
  static func typesMended(in markup: [UInt8]) -> [UInt8] {
    var (result, rest): ([UInt8], ArraySlice<UInt8>) = ([], markup[...])
    while let found = rest.firstRange(of: coding) {
      let before = rest[..<found.lowerBound]
      rest = rest[found.upperBound...]
      if let start = before.suffix(longestType).ranges(of: scheme).last,
        let format = marks.first(where: { rest.starts(with: $0.value.utf8) })?.key
      {
        result += before[..<start.upperBound] + "image/\(format.rawValue)".utf8 + coding
      } else {
        result += before + coding
      }
    }
    return result + rest
  }

  /// Nil for any other address. `library` brings GLib.
  init?(at address: String, with library: LateLibrary) throws(StyleError) {
    let parts = address.utf8.split(separator: UInt8(ascii: ","), maxSplits: 1)
    guard address.hasPrefix("data:"), parts.count == 2, parts[1].count > 1, parts[0].contains(";base64".utf8) else {
      return nil
    }
    type = String(address.prefix { $0 != ";" }.split(separator: "/").last ?? "").lowercased()
    let decode: @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<Int>) -> UnsafeMutableRawPointer? =
      try library.function("g_base64_decode_inplace")
    var text = Array(parts[1]) + [0]
    var count = 0
    _ = decode(&text, &count)
    bytes = Array(text.prefix(count))
  }

  /// What librsvg would get wrong of it.
  func gap() throws -> PictureError? {
    let format = PixelFormat(of: bytes)
    if type == "jpg" || PixelFormat(rawValue: type).map({ $0 != format }) == true {
      return .notDrawn(feature: "an image that is not of its stated type")
    }
    let (png, jpeg) = try (format == .png ? PNGFile(bytes) : nil, format == .jpeg ? JPEGFile(bytes) : nil)
    if (png?.orientation ?? jpeg?.orientation ?? 1) > 1 { return .notDrawn(feature: "an image that its EXIF turns") }
    return try Self.looksWrong(as: png?.colors() ?? jpeg?.colors)
      ? .unusableColors(reason: "an image within it is not in sRGB") : nil
  }

  /// Whether colours that mean this would be seen to be wrong in sRGB.
  private static func looksWrong(as meaning: ColorMeaning?) throws -> Bool {
    guard let converter = try meaning.map(ColorConverter.init) else { return false }
    let given = converter.isGrey ? greyProbes : probes
    var meant = given
    converter.convert(&meant)
    return zip(given, meant).contains { one, other in
      (0..<3).contains { abs(Int(one[$0]) - Int(other[$0])) >= leastShift }
    }
  }
}
