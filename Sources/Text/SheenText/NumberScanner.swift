/// Reads decimal numbers from text, greedily, as SVG and CSS do: `1.5.5` is two numbers, and so is `1-2`.
package struct NumberScanner {
  private let bytes: [UInt8]
  package var offset: Int = 0

  package init(_ text: some StringProtocol) { bytes = Array(text.utf8) }

  package var peek: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  package var isAtNumber: Bool { peek.map { $0.isDigit || "+-.".utf8.contains($0) } ?? false }

  package func upcoming(_ count: Int = .max) -> String {
    String(decoding: bytes[offset...].prefix(count), as: UTF8.self)
  }

  package mutating func skipSpace() {
    while let byte = peek, byte == 0x20 || (0x09...0x0D).contains(byte) { offset += 1 }
  }

  /// Skips white space around at most one comma.
  package mutating func skipSeparator() {
    skipSpace()
    if skip(oneOf: ",") { skipSpace() }
  }

  /// A finite number. Without one the scanner stays where it was.
  package mutating func number() -> Double? {
    let start = offset
    _ = skip(oneOf: "+-")
    var digits = skipDigits()
    if skip(oneOf: ".") { digits += skipDigits() }
    let mantissaEnd = offset
    if skip(oneOf: "eE") {
      _ = skip(oneOf: "+-")
      if skipDigits() == 0 { offset = mantissaEnd }
    }
    if digits > 0, let value = Double(String(decoding: bytes[start..<offset], as: UTF8.self)), value.isFinite {
      return value
    }
    offset = start
    return nil
  }

  /// The numbers up to the first thing that is none, separated by white space or commas.
  package mutating func numbers() -> [Double] {
    var values: [Double] = []
    skipSpace()
    while let value = number() {
      values.append(value)
      skipSeparator()
    }
    return values
  }

  private mutating func skip(oneOf choices: String) -> Bool {
    guard let byte = peek, choices.utf8.contains(byte) else { return false }
    offset += 1
    return true
  }

  private mutating func skipDigits() -> Int {
    let start = offset
    while let byte = peek, byte.isDigit { offset += 1 }
    return offset - start
  }
}
