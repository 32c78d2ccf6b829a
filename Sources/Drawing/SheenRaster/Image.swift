/// A picture in 8-bit RGBA with straight alpha, row after row. Fully clear pixels are all zero.
public struct Image: Equatable, Sendable {
  public let width: Int
  public let height: Int
  /// Each pixel's bytes lie in memory as red, green, blue, alpha: red is the low byte.
  public var pixels: [UInt32]

  /// A pixel's alpha bits. A pixel is opaque if it is at least this.
  package static var opaque: UInt32 { 0xFF00_0000 }

  /// A clear image.
  public init(width: Int, height: Int) {
    self.init(width: width, height: height, pixels: [UInt32](repeating: 0, count: width * height))
  }

  package init(width: Int, height: Int, pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// Red, green, blue and alpha.
  public subscript(x: Int, y: Int) -> SIMD4<UInt8> { pixels[y * width + x].channels }

  package var bytes: [UInt8] { pixels.withUnsafeBytes(Array.init) }

  package func cropped(to area: PixelArea) -> Image {
    Image(width: area.columns.count, height: area.rows.count, pixels: area.cut(from: pixels, width: width))
  }

  /// `patch` has the size of `area`.
  package func replacing(_ area: PixelArea, with patch: Image) -> Image {
    Image(width: width, height: height, pixels: area.pasting(patch.pixels, into: pixels, width: width))
  }
}

extension UInt32 {
  @inlinable package var channels: SIMD4<UInt8> { unsafeBitCast(self, to: SIMD4<UInt8>.self) }

  @inlinable package init(channels: SIMD4<UInt8>) { self = unsafeBitCast(channels, to: UInt32.self) }
}
