import SheenText

/// What a bar counts, which decides how its numbers are written.
public enum ProgressUnit: Hashable, Sendable {
  case items
  /// Items with a name, as in `12/40 files`.
  case named(String)
  /// Written in powers of 1024, as in `1.50 GiB`.
  case bytes
  /// Written in powers of 1000, as in `1.61 GB`.
  case decimalBytes
  /// Only the share that is done means anything, so counts and rates are not shown.
  case fraction

  /// A count as a bar writes it. Empty for `fraction`.
  public func amount(_ count: Int) -> String {
    guard let scale = scale(for: Double(count)) else { return self == .fraction ? "" : String(count) + nameSuffix }
    return scale.number(Double(count)) + " " + scale.symbol
  }

  /// A count a second as a bar writes it. Slow work is given by the minute or the hour. Empty for `fraction`.
  public func rate(_ perSecond: Double) -> String {
    guard self != .fraction else { return "" }
    if let scale = scale(for: perSecond) { return scale.number(perSecond) + " " + scale.symbol + "/s" }
    let slowest = 0.1
    if perSecond > 0 && perSecond * 60 < slowest { return (perSecond * 3600).threeDigits + nameSuffix + "/h" }
    if perSecond > 0 && perSecond < slowest { return (perSecond * 60).threeDigits + nameSuffix + "/m" }
    let scale = Scale(for: perSecond, base: 1000, symbols: ["", "k", "M", "G", "T", "P", "E"])
    return (perSecond / scale.divisor).threeDigits + scale.symbol + nameSuffix + "/s"
  }

  /// As in `59.1/100 MiB` and `12/40 files`.
  package func amount(_ count: Int, of total: Int) -> String {
    guard let scale = scale(for: Double(max(count, total))) else {
      return self == .fraction ? "" : "\(count)/\(amount(total))"
    }
    return "\(scale.number(Double(count)))/\(scale.number(Double(total))) \(scale.symbol)"
  }

  /// The count alone, where a total with its name may follow.
  package func bareAmount(_ count: Int) -> String { nameSuffix.isEmpty ? amount(count) : String(count) }

  package var isBytes: Bool { self == .bytes || self == .decimalBytes }

  /// Whether counts in the two can be added. The default unit says nothing of what is counted.
  func addsUp(with other: ProgressUnit) -> Bool {
    if case .named = self { self == other } else { isBytes && other.isBytes }
  }

  private var nameSuffix: String { if case .named(let name) = self, !name.isEmpty { " " + name } else { "" } }

  private func scale(for value: Double) -> Scale? {
    switch self {
    case .bytes: Scale(for: value, base: 1024, symbols: ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"])
    case .decimalBytes: Scale(for: value, base: 1000, symbols: ["B", "kB", "MB", "GB", "TB", "PB", "EB"])
    case .items, .named, .fraction: nil
    }
  }
}

/// The prefix that leaves a number at most three digits.
private struct Scale {
  let divisor: Double
  let symbol: String

  init(for value: Double, base: Double, symbols: [String]) {
    var divisor = 1.0
    var power = 0
    while abs(value / divisor) >= 999.5 && power < symbols.count - 1 {
      divisor *= base
      power += 1
    }
    self.divisor = divisor
    symbol = symbols[power]
  }

  func number(_ value: Double) -> String { divisor == 1 ? value.spelled(places: 0) : (value / divisor).threeDigits }
}

extension Double {
  fileprivate var threeDigits: String {
    spelled(places: abs(self) < 9.995 ? 2 : abs(self) < 99.95 ? 1 : 0, padded: true)
  }
}
