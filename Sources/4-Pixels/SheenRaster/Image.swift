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

  /// For formats whose transparency is on or off. With a `matte`, partly clear pixels are blended with it and kept.
  /// Without one they keep their own colour if they are at least half opaque. A fainter one is dropped at an edge, but
  /// in an area such as a track it is blended with a grey that shows on any background.
  package func withHardAlpha(matte: SIMD4<UInt8>?) -> Image {
    guard pixels.contains(where: { $0 < Self.opaque && $0 != 0 }) else { return self }
    var result = self
    result.pixels.withUnsafeMutableBufferPointer { pixels in
      for index in pixels.indices where pixels[index] < Self.opaque && pixels[index] != 0 {
        let pixel = pixels[index]
        guard let backdrop = matte ?? (isFaintArea(at: index) ? Self.neutral : nil) else {
          pixels[index] = pixel >> 24 >= 128 ? pixel | Self.opaque : 0
          continue
        }
        let alpha = pixel >> 24
        let mixed =
          SIMD4(truncatingIfNeeded: pixel.channels) &* alpha &+ SIMD4(truncatingIfNeeded: backdrop) &* (255 - alpha)
        pixels[index] = UInt32(channels: SIMD4(truncatingIfNeeded: (mixed &+ 127) / 255)) | Self.opaque
      }
    }
    return result
  }

  private static let neutral: SIMD4<UInt8> = .init(168, 168, 172, 255)

  /// Alpha changes across an edge, so a pixel there has no like neighbour in at least one direction.
  private func isFaintArea(at index: Int) -> Bool {
    let alpha = Int(pixels[index] >> 24)
    func isLike(_ other: Int) -> Bool { pixels.indices.contains(other) && abs(Int(pixels[other] >> 24) - alpha) <= 2 }
    return (30..<128).contains(alpha) && (isLike(index - 1) || isLike(index + 1))
      && (isLike(index - width) || isLike(index + width))
  }
}

extension UInt32 {
  @inlinable package var channels: SIMD4<UInt8> { unsafeBitCast(self, to: SIMD4<UInt8>.self) }

  @inlinable package init(channels: SIMD4<UInt8>) { self = unsafeBitCast(channels, to: UInt32.self) }
}
