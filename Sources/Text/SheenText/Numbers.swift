#if canImport(Darwin)
  @_exported import func Darwin.exp
  @_exported import func Darwin.pow
#else
  @_exported import func Glibc.exp
  @_exported import func Glibc.pow
#endif

extension Double {
  /// The nearest number within `range`. NaN gives the lower bound, so the result is always safe to make an `Int` of.
  @inlinable public func clamped(to range: ClosedRange<Double> = 0...1) -> Double {
    self >= range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
  }

  /// A fraction in whole `parts`, rounded down, so that it has them all only at 1.
  package func share(of parts: Int) -> Int {
    // The hair keeps 29 of 100 from coming to 28.
    let exact = clamped() * Double(parts) + 1e-9
    return self >= 1 ? parts : exact >= Double(parts) ? Swift.max(0, parts - 1) : Int(exact)
  }

  /// Decimal notation with at most `places` decimals, or exactly that many when `padded`.
  package func spelled(places: Int = 6, padded: Bool = false) -> String {
    let scale = repeatElement(10, count: places).reduce(1, *)
    guard let scaled = Int(exactly: (abs(self) * Double(scale)).rounded()) else { return description }
    var decimals = String(scale + scaled % scale).dropFirst()
    while !padded && decimals.last == "0" { decimals.removeLast() }
    return (self < 0 && scaled > 0 ? "-" : "") + String(scaled / scale) + (decimals.isEmpty ? "" : "." + decimals)
  }
}

extension Int {
  /// Seconds as `4:05` or `1:04:05`.
  package var clock: String {
    let seconds = (self % 60).spelled(digits: 2)
    guard self >= 3600 else { return "\(self / 60):\(seconds)" }
    return "\(self / 3600):\((self / 60 % 60).spelled(digits: 2)):\(seconds)"
  }

  /// Decimal notation, with zeros in front up to `digits`.
  package func spelled(digits: Int) -> String {
    let plain = String(self)
    return plain.utf8.count >= digits ? plain : String(repeating: "0", count: digits - plain.utf8.count) + plain
  }
}

extension Duration {
  package var seconds: Double { self / .seconds(1) }
}
