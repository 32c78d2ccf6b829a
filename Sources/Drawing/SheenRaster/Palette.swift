/// Counts the opaque colours of pictures.
package struct Histogram: Sendable {
  fileprivate var counts: [UInt32: Int] = [:]

  package init() {}

  /// Counts each run of one colour by the square root of its length, so that large flat areas do not starve the
  /// gradients and edges of entries.
  package mutating func add(_ image: Image) {
    var run: (color: UInt32, length: Int) = (0, 0)
    for pixel in image.pixels {
      if pixel != run.color {
        count(run)
        run = (pixel, 0)
      }
      run.length += 1
    }
    count(run)
  }

  package mutating func add(_ other: Histogram, times: Int = 1) {
    for (color, count) in other.counts { counts[color, default: 0] += times * count }
  }

  private mutating func count(_ run: (color: UInt32, length: Int)) {
    if run.color != 0 { counts[run.color, default: 0] += Int(Double(run.length).squareRoot()) }
  }
}

/// A table of opaque colours for pictures whose alpha is on or off. Index 0 is clear, so `colors[i]` has index i + 1.
///
/// Pixels are not dithered: a colour always gets the same entry, so still areas cannot crawl between frames.
package struct Palette: Sendable {
  package let colors: [SIMD4<UInt8>]

  private struct Sample {
    let color: SIMD4<Float>
    let weight: Float
  }

  private struct Cluster {
    let members: Range<Int>
    let mean: SIMD4<Float>
    /// The weighted squared error along each channel.
    private(set) var spread: SIMD4<Float>

    init(_ members: Range<Int>, of samples: [Sample]) {
      let weight = samples[members].reduce(0) { $0 + $1.weight }
      let mean = samples[members].reduce(.zero) { $0 + $1.color * ($1.weight / weight) }
      self.members = members
      self.mean = mean
      spread = .zero
      for sample in samples[members] where members.count > 1 {
        let offset = sample.color - mean
        spread += offset * offset * sample.weight
      }
    }
  }

  /// Splits the cluster with the most error at its mean until there are `limit`, which is at most 255.
  package init(_ histogram: Histogram, limit: Int) {
    var samples = histogram.counts.sorted { $0.key < $1.key }.map {
      Sample(color: SIMD4<Float>($0.key.channels), weight: Float($0.value))
    }
    var clusters = samples.isEmpty ? [] : [Cluster(samples.indices, of: samples)]
    while clusters.count < limit,
      let worst = clusters.indices.max(by: { clusters[$0].spread.sum() < clusters[$1].spread.sum() })
    {
      let cluster = clusters[worst]
      let axis = (0..<3).max { cluster.spread[$0] < cluster.spread[$1] } ?? 0
      let cut = samples[cluster.members].partition { $0.color[axis] > cluster.mean[axis] }
      guard cut > cluster.members.lowerBound, cut < cluster.members.upperBound else { break }
      clusters[worst] = Cluster(cluster.members.lowerBound..<cut, of: samples)
      clusters.append(Cluster(cut..<cluster.members.upperBound, of: samples))
    }
    colors =
      clusters.isEmpty
      ? [SIMD4(0, 0, 0, 255)]
      : clusters.map {
        SIMD4($0.mean.rounded(.toNearestOrEven).clamped(lowerBound: .zero, upperBound: SIMD4(repeating: 255)))
      }
  }
}

/// Finds each pixel's nearest entry in a palette, and remembers the answers. Use one on one thread at a time.
package final class PaletteMapper {
  /// The entries channel by channel, so that the compiler can compare many at once.
  private let reds: [Float]
  private let greens: [Float]
  private let blues: [Float]
  /// Each slot holds a colour's low 24 bits, with its index in the top byte.
  private var remembered: [UInt32] = Array(repeating: 0, count: 1 << 15)

  package init(_ palette: Palette) {
    reds = palette.colors.map { Float($0.x) }
    greens = palette.colors.map { Float($0.y) }
    blues = palette.colors.map { Float($0.z) }
  }

  package func indices(of image: Image) -> [UInt8] {
    var last: (pixel: UInt32, index: UInt8) = (0, 0)
    return Array(unsafeUninitializedCapacity: image.pixels.count) { output, count in
      count = image.pixels.count
      for (position, pixel) in image.pixels.enumerated() {
        if pixel != last.pixel { last = (pixel, pixel == 0 ? 0 : index(of: pixel)) }
        output[position] = last.index
      }
    }
  }

  private func index(of pixel: UInt32) -> UInt8 {
    let slot = Int((pixel &* 0x9E37_79B1) >> 17)
    let known = remembered[slot]
    if known >> 24 != 0 && (known ^ pixel) << 8 == 0 { return UInt8(known >> 24) }
    let index = nearest(to: SIMD4(pixel.channels)) + 1
    remembered[slot] = UInt32(index) << 24 | pixel & 0xFF_FFFF
    return index
  }

  /// Each distance carries its entry in the low byte, so the least of them names the first of the nearest.
  private func nearest(to color: SIMD4<Float>) -> UInt8 {
    var least = Int32.max
    for entry in 0..<min(reds.count, greens.count, blues.count) {
      let red = reds[entry] - color.x
      let green = greens[entry] - color.y
      let blue = blues[entry] - color.z
      // Adding 2^23 leaves a small whole number in the low bits, without the checks of a conversion.
      let distance = Int32(bitPattern: (red * red + green * green + blue * blue + 0x1p23).bitPattern)
      least = min(least, distance &<< 8 & 0x7FFF_FFFF | Int32(truncatingIfNeeded: entry))
    }
    return UInt8(truncatingIfNeeded: least)
  }
}
