extension Image {
  /// A grey that shows on any background.
  private static let neutral: SIMD4<UInt8> = .init(168, 168, 172, 255)
  /// An area that is fainter than this is dropped, of 255.
  private static let faintest: UInt32 = 30
  private static let half: UInt32 = 128

  /// For formats whose transparency is on or off. With a `matte`, partly clear pixels are blended with it and kept.
  ///
  /// Without one, an area is blended with a grey by its alpha, so that a ramp stays one. A pixel at an area's edge is
  /// dropped if the area covers less than half of it.
  package func withHardAlpha(matte: SIMD4<UInt8>?) -> Image {
    guard pixels.contains(where: { $0 < Self.opaque && $0 != 0 }) else { return self }
    var result = self
    let under = SIMD4<UInt32>(truncatingIfNeeded: matte ?? Self.neutral)
    // Most areas are of one colour.
    var last: (pixel: UInt32, alpha: UInt32, result: UInt32) = (0, 0, 0)
    result.pixels.withUnsafeMutableBufferPointer { pixels in
      for index in pixels.indices where pixels[index] < Self.opaque && pixels[index] != 0 {
        let pixel = pixels[index]
        let alpha = matte == nil ? alphaOfArea(at: index) : pixel >> 24
        if pixel != last.pixel || alpha != last.alpha {
          let mixed = SIMD4<UInt32>(truncatingIfNeeded: pixel.channels) &* alpha &+ under &* (255 - alpha)
          let solid = UInt32(channels: SIMD4(truncatingIfNeeded: (mixed &+ 127) / 255)) | Self.opaque
          last = (pixel, alpha, alpha == 0 ? 0 : solid)
        }
        pixels[index] = last.result
      }
    }
    return result
  }

  /// That of the area which the pixel belongs to, or 0 if it belongs to none.
  private func alphaOfArea(at index: Int) -> UInt32 {
    let alpha = pixels[index] >> 24
    guard 2 * alpha >= Self.faintest else { return 0 }
    guard !isWellInsideArea(index) else { return alpha }
    let (least, most) = alphas(around: index)
    if least >= Self.faintest { return alpha }
    if 2 * alpha >= most && most >= Self.faintest { return most }
    // Where a track meets a solid part, it goes on to touch it.
    let sides = [index - 1, index + 1, index - width, index + width].filter(pixels.indices.contains)
    let track = sides.first { side in
      let level = pixels[side] >> 24
      return level >= Self.faintest && 2 * alpha >= level && alphas(around: side).most < Self.half
    }
    return track == nil ? 0 : max(alpha, Self.faintest)
  }

  /// A quick test that settles most pixels. At the sides it also looks at the far end of a row, and so only errs toward no.
  private func isWellInsideArea(_ index: Int) -> Bool {
    guard index > width && index + width + 1 < pixels.count else { return false }
    return pixels.withUnsafeBufferPointer { pixels in
      func least(around middle: Int) -> UInt32 { min(pixels[middle &- 1], pixels[middle], pixels[middle &+ 1]) }
      return min(least(around: index &- width), least(around: index), least(around: index &+ width)) >> 24
        >= Self.faintest
    }
  }

  /// Among the pixel and the eight around it.
  private func alphas(around index: Int) -> (least: UInt32, most: UInt32) {
    let (row, column) = index.quotientAndRemainder(dividingBy: width)
    var found: (least: UInt32, most: UInt32) = (255, 0)
    for y in max(0, row - 1)...min(height - 1, row + 1) {
      for x in max(0, column - 1)...min(width - 1, column + 1) {
        let alpha = pixels[y * width + x] >> 24
        found = (min(found.least, alpha), max(found.most, alpha))
      }
    }
    return found
  }
}
