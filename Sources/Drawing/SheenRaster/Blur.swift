import CCairo
import SheenKit

extension Surface {
  /// A Gaussian blur, for standard deviations of a few pixels. The outermost three deviations come out clear.
  func blur(deviation: Point) {
    let bytes = UnsafeMutableRawBufferPointer(pixels)
    var first = bytes.map(Float.init)
    var second = [Float](repeating: 0, count: first.count)
    Self.convolve(first, into: &second, deviation: deviation.y, step: 4 * width)
    Self.convolve(second, into: &first, deviation: deviation.x, step: 4)
    for index in bytes.indices { bytes[index] = UInt8(truncatingIfNeeded: Int32(min(255, first[index] + 0.5))) }
    cairo_surface_mark_dirty(handle)
  }

  /// Treats the picture as one long row, so that the inner loop is a plain multiply-add that the compiler vectorises.
  /// What wraps from one row to the next stays within the margin that the caller left.
  private static func convolve(_ source: [Float], into target: inout [Float], deviation: Double, step: Int) {
    let weights = gaussianWeights(deviation: deviation)
    let reach = weights.count / 2
    let count = source.count - 2 * reach * step
    source.withUnsafeBufferPointer { source in
      target.withUnsafeMutableBufferPointer { target in
        target.update(repeating: 0)
        guard count > 0, let from = source.baseAddress, let to = target.baseAddress?.advanced(by: reach * step) else {
          return
        }
        for (tap, weight) in weights.enumerated() {
          let shifted = from + tap * step
          for index in 0..<count { to[index] += shifted[index] * weight }
        }
      }
    }
  }
}
