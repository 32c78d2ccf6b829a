import SheenKit

/// The rows of a CSV file, one at a time and without the blank ones.
struct CSV {
  struct Row {
    let line: Int
    /// Trimmed, and without empty cells at the end. There is at least one.
    let cells: [String]
  }

  private static let quote: UInt8 = .init(ascii: "\"")
  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private var rest: ArraySlice<UInt8>
  private let separator: UInt8
  private var line: Int = 1

  init(_ bytes: ArraySlice<UInt8>, separator: Unicode.Scalar) {
    rest = bytes
    self.separator = UInt8(ascii: separator)
  }

  /// Nil at the end of the file.
  mutating func next() throws(LocatedError) -> Row? {
    while !rest.isEmpty {
      // Files that were joined have one of these at each join.
      while rest.starts(with: Self.byteOrderMark) { rest.removeFirst(Self.byteOrderMark.count) }
      let firstLine = line
      var cells = [try nextCell(rowLine: firstLine)]
      while rest.first == separator {
        rest.removeFirst()
        cells.append(try nextCell(rowLine: firstLine))
      }
      _ = nextByte()
      while cells.last == "" { cells.removeLast() }
      if !cells.isEmpty { return Row(line: firstLine, cells: cells) }
    }
    return nil
  }

  /// The rows up to the end or the first fault.
  var remainingRows: [Row] {
    var reader = self
    var rows: [Row] = []
    while let row = try? reader.next() { rows.append(row) }
    return rows
  }

  private mutating func nextCell(rowLine: Int) throws(LocatedError) -> String {
    while rest.first == UInt8(ascii: " ") { rest.removeFirst() }
    let quoted = rest.first == Self.quote ? try nextQuoted(rowLine: rowLine) : ""
    let plain = rest.prefix { $0 != separator && $0 != .lineFeed && $0 != .carriageReturn }
    rest.removeFirst(plain.count)
    let text = quoted + String(decoding: plain, as: UTF8.self)
    let hasFirmEnds = [text.utf8.first, text.utf8.last].allSatisfy { (0x21...0x7E).contains($0 ?? 0) }
    return hasFirmEnds ? text : text.trimmed
  }

  private mutating func nextQuoted(rowLine: Int) throws(LocatedError) -> String {
    rest.removeFirst()
    var bytes: [UInt8] = []
    while let byte = nextByte() {
      if byte == Self.quote {
        guard rest.first == Self.quote else { return String(decoding: bytes, as: UTF8.self) }
        rest.removeFirst()
      }
      bytes.append(byte)
    }
    throw TimelineError.unclosedQuote.at(.line(rowLine))
  }

  /// Counts lines, and takes a CRLF as one byte.
  private mutating func nextByte() -> UInt8? {
    let byte = rest.popFirst()
    if byte == .carriageReturn && rest.first == .lineFeed { rest.removeFirst() }
    if byte == .carriageReturn || byte == .lineFeed { line += 1 }
    return byte
  }
}

extension CSV.Row {
  /// How many cells look like a time or a value.
  var numericCount: Int { cells.count(where: \.looksNumeric) }

  /// Whether it starts as a comment does. A spreadsheet's cells can start so too: a column of row numbers, and errors
  /// such as `#DIV/0!`.
  var looksLikeComment: Bool {
    guard cells[0].hasPrefix("#") else { return false }
    let isError = cells[0].dropFirst().first?.isLetter == true && cells.dropFirst().contains(where: \.looksNumeric)
    return !isError && !(cells[0] == "#" && cells.count > 2)
  }
}

extension String {
  /// Whether a cell looks like a time or a value.
  var looksNumeric: Bool {
    if lowercased() == "unknown" || Timecode(self) != nil { return true }
    return contains(where: \.isNumber) && allSatisfy { $0.isNumber || $0.isWhitespace || ".,:%/+-eEmsh".contains($0) }
  }
}
