import SheenText

/// One line of the standard grammar. Lines are parsed as bytes, as a million may come in a second.
extension Statement {
  private static let longestName: Int = 255

  /// Nil for a line that is not progress. The total is the main bar's, so a named bar's bare number is a percent.
  package init?(line: Bytes, hasTotal: Bool) {
    let text = line.trimmed
    guard text.first == UInt8(ascii: "@") else {
      guard let change = Change(text, numbersAreCounts: hasTotal) else { return nil }
      self.init(change)
      return
    }
    guard let (name, rest) = Self.name(in: text.rest(from: 1)), (1...Self.longestName).contains(name.count),
      let change = Change(rest, numbersAreCounts: false) ?? Change(ending: rest)
    else { return nil }
    self.init(change, bar: name.text)
  }

  /// Whether a line that starts with these bytes could still turn out to be progress.
  static func mayStart(with bytes: Bytes) -> Bool {
    let start = bytes.trimmed
    guard let first = start.first, !"#@".utf8.contains(first) else { return true }
    let isNumeric = start.allSatisfy { $0.isDigit || $0.isBlank || "+/.,%".utf8.contains($0) }
    return isNumeric
      || ["pulsate:", "xxx", "\u{FEFF}"].contains { zip(start, $0.utf8).allSatisfy { $0.lowercased == $1 } }
  }

  /// A name runs to the first blank, or stands in double quotes.
  private static func name(in bytes: Bytes) -> (name: Bytes, rest: Bytes)? {
    let quote = UInt8(ascii: "\"")
    if bytes.first == quote, let end = bytes.dropFirst().firstIndex(of: quote),
      bytes.rest(from: end + 1).first?.isBlank == true
    {
      return (bytes.part(1..<end), bytes.rest(from: end + 1).trimmed)
    }
    return bytes.firstIndex(where: \.isBlank).map { (bytes.part(0..<$0), bytes.rest(from: $0).trimmed) }
  }
}

extension Statement.Change {
  fileprivate init?(_ bytes: Bytes, numbersAreCounts: Bool) {
    let pulsate: StaticString = "pulsate:"
    switch bytes.first {
    case nil: return nil
    case UInt8(ascii: "#"): self = .label(bytes.rest(from: 1).trimmed.text)
    case UInt8(ascii: "+"):
      guard let steps = bytes.rest(from: 1).integer else { return nil }
      self = .advance(steps)
    case _ where bytes.starts(withWord: pulsate):
      self = .pulsate(!bytes.rest(from: pulsate.utf8CodeUnitCount).trimmed.starts(withWord: "false"))
    default: self.init(value: bytes, numbersAreCounts: numbersAreCounts)
    }
  }

  private init?(value bytes: Bytes, numbersAreCounts: Bool) {
    if bytes.last == UInt8(ascii: "%") {
      guard let percent = bytes.part(0..<bytes.count - 1).trimmed.decimal else { return nil }
      self = .percent(percent)
    } else if let slash = bytes.firstIndex(of: UInt8(ascii: "/")) {
      guard let count = bytes.part(0..<slash).trimmed.integer, let total = bytes.rest(from: slash + 1).trimmed.integer
      else { return nil }
      self = .fraction(count: count, total: total)
    } else {
      // In a count, a comma could group thousands or mark decimals.
      guard let number = bytes.decimal, !(numbersAreCounts && bytes.contains(UInt8(ascii: ","))) else { return nil }
      self = numbersAreCounts ? .count(bytes.integer ?? Int(number)) : .percent(number)
    }
  }

  fileprivate init?(ending bytes: Bytes) {
    let wordLength = 4
    guard bytes.count == wordLength || bytes.count > wordLength && bytes[wordLength].isBlank else { return nil }
    if bytes.starts(withWord: "fail") {
      self = .fail(reason: bytes.rest(from: wordLength).trimmed.text)
    } else if bytes.starts(withWord: "done") && bytes.count == wordLength {
      self = .done
    } else {
      return nil
    }
  }
}
