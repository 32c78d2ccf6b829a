/// Pixels, row after row, as cairo has them: alpha in the top byte, and then red, green and blue, each multiplied by it.
package struct Bitmap: Hashable, Sendable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  package static func pixel(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8) -> UInt32 {
    func scaled(_ channel: UInt8) -> UInt32 { (UInt32(channel) * UInt32(alpha) + 127) / 255 }
    return UInt32(alpha) << 24 | scaled(red) << 16 | scaled(green) << 8 | scaled(blue)
  }

  package static func color(of pixel: UInt32) -> Color {
    let alpha = Double(pixel >> 24)
    func channel(_ shift: UInt32) -> Double { Double(pixel >> shift & 0xFF) / max(1, alpha) }
    return Color(red: channel(16), green: channel(8), blue: channel(0), alpha: alpha / 255)
  }

  /// Stretched over the rendering's box.
  package func resampled(for rendering: Picture.Rendering) -> Bitmap {
    let box = rendering.box
    let columns = Taps.all(
      from: width, to: rendering.width, start: box.x, length: box.width, isCrisp: rendering.isCrisp)
    let rows = Taps.all(
      from: height, to: rendering.height, start: box.y, length: box.height, isCrisp: rendering.isCrisp)
    var narrowed = [UInt32](repeating: 0, count: columns.count * height)
    for y in 0..<height {
      for x in columns.indices {
        narrowed[y * columns.count + x] = columns[x].apply(to: pixels, start: y * width, step: 1)
      }
    }
    var result = [UInt32](repeating: 0, count: columns.count * rows.count)
    for y in rows.indices {
      for x in columns.indices {
        result[y * columns.count + x] = rows[y].apply(to: narrowed, start: x, step: columns.count)
      }
    }
    return Bitmap(width: columns.count, height: rows.count, pixels: result)
  }
}

/// How much each of a run of source pixels gives to one new pixel.
private struct Taps {
  let first: Int
  let weights: [Float]

  /// For a line of `count` pixels that is laid from `start` for `length` in a line of `newCount`.
  static func all(from count: Int, to newCount: Int, start: Double, length: Double, isCrisp: Bool) -> [Taps] {
    let step = Double(count) / length
    return (0..<newCount).map { index in
      let center = (Double(index) + 0.5 - start) * step
      guard !isCrisp else {
        return Taps(
          first: Int(center.clamped(to: 0...Double(count - 1))),
          weights: (0..<Double(count)).contains(center) ? [1] : [])
      }
      // A tent that is as wide as the larger of the two pixels.
      let reach = max(1, step)
      let first = Int((center - reach).clamped(to: 0...Double(count - 1)))
      let last = Int((center + reach).clamped(to: 0...Double(count - 1)))
      let distances = (first...last).map { abs(Double($0) + 0.5 - center) }
      let weights = distances.map { max(1e-9, 1 - $0 / reach) }
      let coverage = (min(Double(index + 1), start + length) - max(Double(index), start)).clamped()
      let total = weights.reduce(0, +)
      return Taps(first: first, weights: weights.map { Float($0 * coverage / total) })
    }
  }

  func apply(to pixels: [UInt32], start: Int, step: Int) -> UInt32 {
    var sum: (alpha: Float, red: Float, green: Float, blue: Float) = (0.5, 0.5, 0.5, 0.5)
    for index in 0..<weights.count {
      let pixel = pixels[start + (first + index) * step]
      let weight = weights[index]
      sum.alpha += weight * Float(pixel >> 24)
      sum.red += weight * Float(pixel >> 16 & 0xFF)
      sum.green += weight * Float(pixel >> 8 & 0xFF)
      sum.blue += weight * Float(pixel & 0xFF)
    }
    return UInt32(sum.alpha) << 24 | UInt32(sum.red) << 16 | UInt32(sum.green) << 8 | UInt32(sum.blue)
  }
}
