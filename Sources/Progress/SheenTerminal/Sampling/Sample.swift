import SheenKit

/// A colour with its channels multiplied by its alpha, so that clear is as far from black as from any other colour.
///
/// It is four plain numbers and no SIMD vector, as those are very slow in an app's debug build.
package struct Sample: Equatable {
  package var red: Float = 0
  package var green: Float = 0
  package var blue: Float = 0
  package var alpha: Float = 0

  static var clear: Sample { Sample() }

  /// The sum of the channels' squares.
  var energy: Float { red * red + green * green + blue * blue + alpha * alpha }

  static func + (first: Sample, second: Sample) -> Sample {
    Sample(
      red: first.red + second.red, green: first.green + second.green, blue: first.blue + second.blue,
      alpha: first.alpha + second.alpha)
  }

  static func * (sample: Sample, factor: Float) -> Sample {
    Sample(
      red: sample.red * factor, green: sample.green * factor, blue: sample.blue * factor, alpha: sample.alpha * factor)
  }

  func over(_ base: Sample) -> Sample { alpha >= 1 ? self : self + base * (1 - alpha) }
}

extension Sample {
  init(_ color: Color) {
    let opaque = Sample(
      red: Float(color.red.clamped()), green: Float(color.green.clamped()), blue: Float(color.blue.clamped()), alpha: 1)
    self = opaque * Float(color.alpha.clamped())
  }

  var color: Color {
    let straight = self * (1 / max(alpha, 1e-6))
    return Color(
      red: Double(straight.red), green: Double(straight.green), blue: Double(straight.blue), alpha: Double(alpha))
  }
}
