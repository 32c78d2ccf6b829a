import SheenKit

/// A small picture, row after row. It takes no memory until something is drawn on it.
package final class SampleGrid {
  package let width: Int
  package let height: Int
  private var storage: UnsafeMutablePointer<Sample>?

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  deinit { storage?.deallocate() }

  var isUntouched: Bool { storage == nil }

  package var samples: UnsafeMutablePointer<Sample> {
    if let storage { return storage }
    let fresh = UnsafeMutablePointer<Sample>.allocate(capacity: width * height)
    fresh.initialize(repeating: .clear, count: width * height)
    storage = fresh
    return fresh
  }

  func lay(_ ink: Sample, inRow row: Int, columns: Range<Int>) {
    let start = samples + row * width + columns.lowerBound
    guard ink.alpha < 1 else { return start.update(repeating: ink, count: columns.count) }
    for index in 0..<columns.count { start[index] = ink.over(start[index]) }
  }

  /// Lays a picture of the same size on top, faded by `opacity` and by the alpha of each of the `masks`.
  func composite(_ layer: SampleGrid, opacity: Float, masks: [SampleGrid]) {
    guard !layer.isUntouched else { return }
    let source = layer.samples
    let target = samples
    for mask in masks.map(\.samples) {
      for index in 0..<width * height { source[index] = source[index] * mask[index].alpha }
    }
    for index in 0..<width * height where source[index].alpha > 0 {
      target[index] = (source[index] * opacity).over(target[index])
    }
  }

  /// Lays a bitmap on top, each sample taking the pixel at its middle.
  func draw(_ bitmap: Bitmap, placedBy placement: Transform) {
    guard let inverse = placement.inverse else { return }
    for index in 0..<width * height {
      let place = inverse.apply(to: Point(Double(index % width) + 0.5, Double(index / width) + 0.5))
      guard (0..<Double(bitmap.width)).contains(place.x), (0..<Double(bitmap.height)).contains(place.y) else {
        continue
      }
      let pixel = bitmap.pixels[Int(place.y) * bitmap.width + Int(place.x)]
      func channel(_ shift: UInt32) -> Float { Float(pixel >> shift & 0xFF) / 255 }
      samples[index] = Sample(red: channel(16), green: channel(8), blue: channel(0), alpha: channel(24)).over(
        samples[index])
    }
  }

  /// A Gaussian blur. What lies outside counts as clear.
  func blur(deviation: Point) {
    guard !isUntouched else { return }
    blur(lines: width, step: width, length: height, lineStep: 1, deviation: deviation.y)
    blur(lines: height, step: 1, length: width, lineStep: width, deviation: deviation.x)
  }

  /// The colour at any place, mixed from the four nearest samples.
  func sample(at point: Point) -> Sample {
    let x = (point.x - 0.5).clamped(to: 0...Double(width - 1))
    let y = (point.y - 0.5).clamped(to: 0...Double(height - 1))
    let across = Float(x - x.rounded(.down))
    let down = Float(y - y.rounded(.down))
    func mix(inRow row: Int) -> Sample {
      samples[row * width + Int(x)] * (1 - across) + samples[row * width + min(width - 1, Int(x) + 1)] * across
    }
    return mix(inRow: Int(y)) * (1 - down) + mix(inRow: min(height - 1, Int(y) + 1)) * down
  }

  private func blur(lines: Int, step: Int, length: Int, lineStep: Int, deviation: Double) {
    let weights = gaussianWeights(deviation: deviation)
    let reach = weights.count / 2
    for line in 0..<lines {
      let start = samples + line * lineStep
      let before = (0..<length).map { start[$0 * step] }
      for place in 0..<length {
        var sum = Sample.clear
        for near in max(0, place - reach)...min(length - 1, place + reach) {
          sum = sum + before[near] * weights[near - place + reach]
        }
        start[place * step] = sum
      }
    }
  }
}
