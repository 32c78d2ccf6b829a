/// Part of a stream, which need not be text.
package typealias Bytes = UnsafeRawBufferPointer

extension UInt8 {
  static let lineFeed: UInt8 = 0x0A
  static let carriageReturn: UInt8 = 0x0D

  var isSpace: Bool { self == 0x20 || self == 0x09 }
  var isDigit: Bool { self &- 0x30 < 10 }
  var endsLine: Bool { self == .lineFeed || self == .carriageReturn }
  var lowercased: UInt8 { self &- 0x41 < 26 ? self | 0x20 : self }
}

extension Bytes {
  var text: String { String(decoding: self, as: UTF8.self) }

  func part(_ range: Range<Int>) -> Bytes { Bytes(rebasing: self[range]) }

  /// Without blanks at either end, or a byte order mark at the start.
  var trimmed: Bytes {
    var (start, end): (Int, Int) = (count >= 3 && self[0] == 0xEF && self[1] == 0xBB && self[2] == 0xBF ? 3 : 0, count)
    while start < end && self[start].isSpace { start += 1 }
    while start < end && self[end - 1].isSpace { end -= 1 }
    return part(start..<end)
  }

  /// Ignores letter case. `word` is in lower case.
  func starts(withWord word: StaticString) -> Bool {
    count >= word.utf8CodeUnitCount
      && (0..<word.utf8CodeUnitCount).allSatisfy { self[$0].lowercased == word.utf8Start[$0] }
  }

  /// From nothing but 1 to 18 digits.
  var integer: Int? {
    guard (1...18).contains(count), allSatisfy(\.isDigit) else { return nil }
    return reduce(0) { $0 * 10 + Int($1 - 0x30) }
  }

  /// From digits with at most one point or comma. `bc` leaves out the zero in front, so that is optional.
  var decimal: Double? {
    guard let mark = firstIndex(where: { !$0.isDigit }) else { return integer.map(Double.init) }
    let decimals: Bytes = part(mark + 1..<count)
    guard self[mark] == UInt8(ascii: ".") || self[mark] == UInt8(ascii: ",") && mark > 0, !decimals.isEmpty,
      decimals.allSatisfy(\.isDigit),
      let whole = mark == 0 ? 0 : part(0..<mark).integer
    else { return nil }
    return Double(whole) + decimals.prefix(12).reversed().reduce(0) { ($0 + Double($1 - 0x30)) / 10 }
  }
}
