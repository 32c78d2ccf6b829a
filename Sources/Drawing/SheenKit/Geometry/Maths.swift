// The C library's functions that styles draw with, so that importing SheenKit is enough on every system.
#if canImport(Darwin)
  @_exported import func Darwin.atan2
  @_exported import func Darwin.cos
  @_exported import func Darwin.erfc
  @_exported import func Darwin.log
  @_exported import func Darwin.sin
  @_exported import func Darwin.tan
#else
  @_exported import func Glibc.atan2
  @_exported import func Glibc.cos
  @_exported import func Glibc.erfc
  @_exported import func Glibc.log
  @_exported import func Glibc.sin
  @_exported import func Glibc.tan
#endif

/// The weights of a blur, which add up to 1. They reach three deviations to either side of the middle one.
package func gaussianWeights(deviation: Double) -> [Float] {
  let reach = Int((3 * deviation).rounded(.up))
  let bell = (-reach...reach).map { exp(-Double($0 * $0) / max(2 * deviation * deviation, 1e-9)) }
  let total = bell.reduce(0, +)
  return bell.map { Float($0 / total) }
}
