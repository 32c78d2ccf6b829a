import SheenKit

extension ProgressUnit {
  package func amount(_ count: Int) -> String {
    switch self {
    case .items: String(count)
    case .bytes: Self.bytes(Double(count))
    case .fraction: ""
    }
  }

  package func rate(_ perSecond: Double?) -> String {
    guard self != .fraction else { return "" }
    guard let perSecond else { return " " }
    if self == .bytes { return Self.bytes(perSecond) + "/s" }
    if perSecond > 0 && perSecond < 0.1 {
      return perSecond < 0.1 / 60 ? Self.digits(perSecond * 3600) + "/h" : Self.digits(perSecond * 60) + "/m"
    }
    let (number, prefix): (Double, Int) = Self.scaled(perSecond, by: 1000)
    return Self.digits(number) + ["", "k", "M", "G", "T", "P", "E"][prefix] + "/s"
  }

  private static func bytes(_ count: Double) -> String {
    let (number, prefix): (Double, Int) = scaled(count, by: 1024)
    return prefix == 0
      ? number.spelled(places: 0) + " B"
      : digits(number) + " " + ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"][prefix - 1] + "B"
  }

  /// Steps up before a fourth digit would be needed.
  private static func scaled(_ value: Double, by base: Double) -> (number: Double, prefix: Int) {
    var result: (number: Double, prefix: Int) = (value, 0)
    while abs(result.number) >= 999.5 && result.prefix < 6 { result = (result.number / base, result.prefix + 1) }
    return result
  }

  /// Three significant digits.
  private static func digits(_ value: Double) -> String {
    value.spelled(places: abs(value) < 9.995 ? 2 : abs(value) < 99.95 ? 1 : 0, padded: true)
  }
}

extension Int {

  /// Seconds, from an hour up, in at most five characters.
  var roughly: String {
    self < 36_000
      ? "\(self / 3600)h\((self / 60 % 60).spelled(digits: 2))m"
      : self < 360_000 ? "\(self / 3600)h" : "\(Swift.min(9999, self / 86_400))d"
  }
}
