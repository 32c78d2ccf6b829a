/// Part of a stream, which need not be text.
package typealias Bytes = UnsafeRawBufferPointer

extension UInt8 {
  @inlinable package var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | 0x20 : self }
  @inlinable var digit: Int { Int(self - UInt8(ascii: "0")) }
}

extension UnsafeRawBufferPointer {
  /// As many as always fit an `Int`.
  @inlinable static var mostDigits: Int { 18 }

  @inlinable package var text: String { String(decoding: self, as: UTF8.self) }

  @inlinable package func part(_ range: Range<Int>) -> Self { Self(rebasing: self[range]) }

  /// What follows the first `start` bytes.
  @inlinable package func rest(from start: Int) -> Self { part(start..<count) }

  /// Without blanks at either end, or a byte order mark at the start.
  @inlinable package var trimmed: Self {
    let hasMark = count >= 3 && self[0] == 0xEF && self[1] == 0xBB && self[2] == 0xBF
    var start = hasMark ? 3 : 0
    var end = count
    while start < end && self[start].isBlank { start += 1 }
    while start < end && self[end - 1].isBlank { end -= 1 }
    return part(start..<end)
  }

  /// Ignores letter case. `word` is in lower case.
  @inlinable package func starts(withWord word: StaticString) -> Bool {
    count >= word.utf8CodeUnitCount
      && (0..<word.utf8CodeUnitCount).allSatisfy { self[$0].lowercased == word.utf8Start[$0] }
  }

  /// From nothing but digits.
  @inlinable package var integer: Int? {
    guard (1...Self.mostDigits).contains(count), allSatisfy(\.isDigit) else { return nil }
    return reduce(0) { $0 * 10 + $1.digit }
  }

  /// From digits with at most one point or comma. `bc` leaves out the zero in front, so that is optional.
  @inlinable package var decimal: Double? {
    guard let mark = firstIndex(where: { !$0.isDigit }) else { return integer.map(Double.init) }
    let isMark = self[mark] == UInt8(ascii: ".") || self[mark] == UInt8(ascii: ",") && mark > 0
    let decimals = rest(from: mark + 1)
    guard isMark, !decimals.isEmpty, decimals.allSatisfy(\.isDigit), let whole = mark == 0 ? 0 : part(0..<mark).integer
    else { return nil }
    return Double(whole) + decimals.prefix(12).reversed().reduce(0) { ($0 + Double($1.digit)) / 10 }
  }

  /// From a number whose commas group its thousands, as in `1,234,567.5`.
  @inlinable package var groupedDecimal: Double? { filter { $0 != UInt8(ascii: ",") }.withUnsafeBytes(\.decimal) }
}
