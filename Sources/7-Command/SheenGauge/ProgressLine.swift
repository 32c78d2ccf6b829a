/// What one line of the progress grammar says. Lines are parsed as bytes, as a million may come in a second.
package struct ProgressLine: Equatable {
  package enum Change: Equatable {
    case percent(Double)
    /// A percent, or a count when there is a total.
    case number(Double, hasComma: Bool)
    case fraction(count: Int, total: Int)
    case advance(Int)
    case label(String)
    case pulsate(Bool)
    case done
    case fail(reason: String)
  }

  /// Empty for the main bar.
  package var bar: String = ""
  package var change: Change

  /// Nil for a line that is not progress. `bytes` has no line ending.
  package init?(_ bytes: Bytes) {
    var rest: Bytes = bytes.trimmed
    if rest.first == UInt8(ascii: "@") {
      let end: Int = rest.firstIndex(where: \.isSpace) ?? rest.count
      guard (2...256).contains(end) else { return nil }
      (bar, rest) = (rest.part(1..<end).text, rest.part(end..<rest.count).trimmed)
    }
    guard let change = Self.change(rest) ?? (bar.isEmpty ? nil : Self.ending(rest)) else { return nil }
    self.change = change
  }

  /// Whether a line that starts with these bytes could still turn out to be progress.
  static func mayStart(with bytes: Bytes) -> Bool {
    let start: Bytes = bytes.trimmed
    guard let first = start.first else { return true }
    return "#@".utf8.contains(first) || start.allSatisfy { $0.isDigit || $0.isSpace || "+/.,%".utf8.contains($0) }
      || ["pulsate:", "xxx", "\u{FEFF}"].contains { (word: String) in
        zip(start, word.utf8).allSatisfy { $0.lowercased == $1 }
      }
  }

  private static func change(_ bytes: Bytes) -> Change? {
    guard let first = bytes.first else { return nil }
    switch first {
    case UInt8(ascii: "#"): return .label(bytes.part(1..<bytes.count).trimmed.text)
    case UInt8(ascii: "+"): return bytes.part(1..<bytes.count).integer.map(Change.advance)
    case _ where bytes.starts(withWord: "pulsate:"):
      return .pulsate(!bytes.part(8..<bytes.count).trimmed.starts(withWord: "false"))
    case _ where bytes.last == UInt8(ascii: "%"):
      return bytes.part(0..<bytes.count - 1).trimmed.decimal.map(Change.percent)
    default:
      guard let slash = bytes.firstIndex(of: UInt8(ascii: "/")) else {
        return bytes.decimal.map { .number($0, hasComma: bytes.contains(UInt8(ascii: ","))) }
      }
      guard let count = bytes.part(0..<slash).trimmed.integer,
        let total = bytes.part(slash + 1..<bytes.count).trimmed.integer
      else { return nil }
      return .fraction(count: count, total: total)
    }
  }

  private static func ending(_ bytes: Bytes) -> Change? {
    if bytes.count == 4 && bytes.starts(withWord: "done") { return .done }
    guard bytes.starts(withWord: "fail"), bytes.count == 4 || bytes[4].isSpace else { return nil }
    return .fail(reason: bytes.part(4..<bytes.count).trimmed.text)
  }
}
