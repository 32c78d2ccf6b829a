/// Reads the numbers, values, durations and amounts that users type.
package enum Spelling {
  /// In seconds: about thirty years.
  package static let longestDuration: Double = 1e9

  /// A number and the lower-case unit after it, which may be empty.
  package static func quantity(_ text: some StringProtocol) -> (number: Double, unit: String)? {
    var scanner = NumberScanner(text.trimmed)
    return scanner.number().map { ($0, scanner.upcoming().trimmed.lowercased()) }
  }

  package static func number(_ text: some StringProtocol) throws(SpellingError) -> Double {
    guard let (number, unit) = quantity(text), unit.isEmpty else { throw .notANumber(String(text)) }
    return number
  }

  package static func integer(_ text: some StringProtocol, in range: ClosedRange<Int>) throws(SpellingError) -> Int {
    guard let value = Int(text.trimmed), range.contains(value) else {
      throw .notAWholeNumber(String(text), allowed: range)
    }
    return value
  }

  package static func flag(_ text: String) throws(SpellingError) -> Bool {
    if ["true", "on", "yes", "1"].contains(text.lowercased()) { return true }
    if ["false", "off", "no", "0"].contains(text.lowercased()) { return false }
    throw .notAFlag(text)
  }

  /// A fraction from `0.6`, `60%` or `3/5`, or nil from `unknown`.
  package static func value(_ text: String) throws(SpellingError) -> Double? { try value(text, mayPassWhole: false) }

  package static func value(_ text: String, mayPassWhole: Bool) throws(SpellingError) -> Double? {
    if text.trimmed.lowercased() == "unknown" { return nil }
    guard let (number, unit) = quantity(text) else { throw .notAValue(text) }
    let whole = unit.hasPrefix("/") ? try? self.number(unit.dropFirst()) : ["": 1, "%": 100][unit]
    guard let whole, whole > 0 else { throw .notAValue(text) }
    guard (0...1).contains(number / whole) || mayPassWhole && number > 0 else {
      throw .valueOutOfRange(text, mayBePercent: unit.isEmpty && (1...100).contains(number))
    }
    return number / whole
  }

  /// Seconds from `1.5`, `1.5s`, `300ms`, `2m`, `1h`, `1:30` or `1:02:03.5`.
  package static func duration(_ text: some StringProtocol) throws(SpellingError) -> Double {
    let fields = text.split(separator: ":", omittingEmptySubsequences: false)
    guard let seconds = fields.count == 1 ? seconds(withUnit: text) : seconds(onClock: fields),
      seconds <= longestDuration
    else { throw .notADuration(String(text)) }
    return seconds
  }

  /// A count from `1000`, `10K`, `1.5G` or `2GiB`, in powers of `base`. One with an `i` is always of 1024.
  package static func amount(_ text: String, base: Double = 1024) throws(SpellingError) -> Int {
    if let exact = Int(text.trimmed), exact >= 0 { return exact }
    let prefixes = ["", "k", "m", "g", "t", "p"]
    guard let (number, unit) = quantity(text), number >= 0,
      let power = prefixes.firstIndex(where: { [$0, $0 + "b", $0 + "ib"].contains(unit) }),
      let count = Int(exactly: (number * pow(unit.hasSuffix("ib") ? 1024 : base, Double(power))).rounded())
    else { throw .notAnAmount(text) }
    return count
  }

  /// The case whose name is `text`, ignoring letter case.
  package static func choice<Choice: CaseIterable & RawRepresentable>(_ text: String, kind: String)
    throws(UnknownNameError) -> Choice where Choice.RawValue == String
  {
    guard let choice = Choice.allCases.first(where: { $0.rawValue.lowercased() == text.lowercased() }) else {
      throw UnknownNameError(kind, text, among: Choice.allCases.map(\.rawValue))
    }
    return choice
  }

  private static let secondsPerUnit: [String: Double] = ["": 1, "s": 1, "ms": 0.001, "m": 60, "min": 60, "h": 3600]

  private static func seconds(withUnit text: some StringProtocol) -> Double? {
    guard let (number, unit) = quantity(text), number.sign == .plus else { return nil }
    return secondsPerUnit[unit].map { number * $0 }
  }

  private static func seconds(onClock fields: [some StringProtocol]) -> Double? {
    let numbers = fields.compactMap { try? number($0) }
    guard fields.count <= 3, numbers.count == fields.count, numbers.allSatisfy({ $0.sign == .plus }),
      numbers.dropFirst().allSatisfy({ $0 < 60 })
    else { return nil }
    return numbers.reduce(0) { $0 * 60 + $1 }
  }
}
