/// Reads the numbers, values, durations and amounts that users type.
package enum Spelling {
  /// A number and the lower-case unit after it, which may be empty.
  package static func quantity(_ text: some StringProtocol) -> (number: Double, unit: String)? {
    var scanner: NumberScanner = NumberScanner(text.trimmed)
    return scanner.number().map { ($0, scanner.upcoming().trimmed.lowercased()) }
  }

  package static func number(_ text: some StringProtocol) throws(InputError) -> Double {
    guard let (number, unit) = quantity(text), unit.isEmpty else {
      throw InputError("'\(text)' is not a number", fix: "write it like 2 or 0.5")
    }
    return number
  }

  package static func integer(_ text: some StringProtocol, in range: ClosedRange<Int>) throws(InputError) -> Int {
    guard let value = Int(text.trimmed), range.contains(value) else {
      throw InputError(
        "'\(text)' is not a whole number in range", fix: "use one from \(range.lowerBound) to \(range.upperBound)")
    }
    return value
  }

  /// A fraction from `0.6`, `60%` or `3/5`, or nil from `unknown`.
  package static func value(_ text: String) throws(InputError) -> Double? {
    if text.trimmed.lowercased() == "unknown" { return nil }
    let forms: String = "write a value like 0.6, 60%, 3/5 or unknown"
    guard let (number, unit) = quantity(text) else { throw InputError("'\(text)' is not a value", fix: forms) }
    let divisor: Double? = unit.hasPrefix("/") ? try? self.number(unit.dropFirst()) : ["": 1, "%": 100][unit]
    guard let divisor, divisor > 0 else { throw InputError("'\(text)' is not a value", fix: forms) }
    guard (0...1).contains(number / divisor) else {
      let isPercent: Bool = unit.isEmpty && (1...100).contains(number)
      throw InputError(
        "the value '\(text)' is outside 0 to 1", fix: isPercent ? "for a percentage, write \(text.trimmed)%" : forms)
    }
    return number / divisor
  }

  /// Seconds from `1.5`, `1.5s`, `300ms`, `2m`, `1h`, `1:30` or `1:02:03.5`.
  package static func duration(_ text: some StringProtocol) throws(InputError) -> Double {
    let units: [String: Double] = ["": 1, "s": 1, "ms": 0.001, "m": 60, "min": 60, "h": 3600]
    let fields: [(number: Double, unit: String)?] = text.split(separator: ":", omittingEmptySubsequences: false)
      .map { quantity($0) }
    var seconds: Double = fields.count > 3 ? .nan : 0
    for (index, field) in fields.enumerated() {
      let factor: Double? = field.flatMap { fields.count == 1 || $0.unit.isEmpty ? units[$0.unit] : nil }
      let number: Double = field?.number ?? .nan
      seconds = number.sign == .plus && (index == 0 || number < 60) ? seconds * 60 + number * (factor ?? .nan) : .nan
    }
    guard seconds <= 1e9 else {
      throw InputError("'\(text)' is not a duration", fix: "write it like 1.5s, 300ms, 2m or 1:30")
    }
    return seconds
  }

  /// A count from `1000`, `10K`, `1.5G` or `2GiB`, in powers of 1024.
  package static func amount(_ text: String) throws(InputError) -> Int {
    if let exact = Int(text.trimmed), exact >= 0 { return exact }
    if let (number, unit) = quantity(text), number >= 0 {
      let power: Int? = ["", "k", "m", "g", "t", "p"].firstIndex { [$0, $0 + "b", $0 + "ib"].contains(unit) }
      if let power, let count = Int(exactly: (number * Double(1 << (10 * power))).rounded()) { return count }
    }
    throw InputError("'\(text)' is not an amount", fix: "write it like 1000, 10K or 1.5G")
  }

  /// The case whose name is `text`, ignoring letter case.
  package static func choice<Choice: CaseIterable & RawRepresentable>(_ text: String, kind: String)
    throws(InputError) -> Choice where Choice.RawValue == String
  {
    guard let choice = Choice.allCases.first(where: { $0.rawValue.lowercased() == text.lowercased() }) else {
      throw .unknown(kind, text, among: Choice.allCases.map(\.rawValue))
    }
    return choice
  }
}

extension Double {
  /// Decimal notation with at most `places` decimals, or exactly that many when `padded`.
  package func spelled(places: Int = 6, padded: Bool = false) -> String {
    let scale: Int = (0..<places).reduce(1) { (product: Int, _: Int) in product * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(scale)).rounded()) else { return description }
    var decimals: Substring = String(scale + scaled % scale).dropFirst()
    while !padded && decimals.last == "0" { decimals.removeLast() }
    return (self < 0 && scaled > 0 ? "-" : "") + String(scaled / scale) + (decimals.isEmpty ? "" : "." + decimals)
  }
}

extension Int {
  /// Decimal notation, with zeros in front up to `digits`.
  package func spelled(digits: Int) -> String {
    String(repeating: "0", count: Swift.max(0, digits - description.utf8.count)) + description
  }
}
