import SheenText

/// Cuts a program's output into the lines that it shows one after another, without their escape sequences.
struct ScreenLines {
  struct Line {
    let text: [UInt8]
    /// Whether it stands in the place of an earlier one, or is about to be replaced.
    let isRewritten: Bool
    /// How many lines had been ended before it.
    let row: Int
    /// Whether a line feed has come after it.
    var isEnded: Bool = false
  }

  private static let longestLine: Int = 512
  private static let backspace: UInt8 = 0x08
  /// The last bytes of the sequences that go back in the row, and of those that go to an earlier row.
  private static let stepsBack: [UInt8] = Array("DG".utf8)
  private static let stepsUp: [UInt8] = Array("AFHu8".utf8)
  /// A display of several rows is taken to have no more than this many.
  private static let mostRedrawnRows: Int = 20
  /// More dots in a row than an ellipsis has stand for things done, as a test runner's do.
  private static let ellipsis: Int = 3
  /// A dot, and what stands in its place for a test that fails or is skipped.
  private static let dots: [UInt8] = Array(".FEsSxX".utf8)
  /// In either case, its first letter is the mark of a skipped test.
  private static let skip: [UInt8] = Array("skip".utf8)
  private static let bitOfSmallLetters: UInt8 = 0x20

  /// Those beyond an ellipsis, in all the rows that were not drawn over others.
  private(set) var dotCount: Int = 0
  /// Of those dots that are of skipped tests, and of words such as `SKIPPED` and `Skipping`.
  private(set) var skipCount: Int = 0
  private var dotsInRow: Int = 0
  private var lettersOfSkip: Int = 0
  private var escapes: EscapeFilter = .init()
  private var text: [UInt8] = []
  /// A carriage return may be half of CR LF.
  private var hasReturned: Bool = false
  /// How many rows, from this one on, have been written before.
  private var rewrittenRows: Int = 0
  private var row: Int = 0

  /// The last is the unfinished line, if there is one. It comes again with the next bytes.
  mutating func lines(in bytes: [UInt8]) -> [Line] {
    var lines: [Line] = []
    func endLine(byFeed isEnded: Bool) {
      if text.contains(where: \.isDigit) {
        lines.append(Line(text: text, isRewritten: rewrittenRows > 0, row: row, isEnded: isEnded))
      }
      text.removeAll(keepingCapacity: true)
      hasReturned = false
      dotsInRow = 0
    }
    func goBack(rows: Int) {
      rewrittenRows = max(rewrittenRows, rows)
      endLine(byFeed: false)
    }
    for byte in bytes {
      guard escapes.passes(byte) else {
        if !escapes.isInsideSequence && Self.stepsBack.contains(byte) { goBack(rows: 1) }
        if !escapes.isInsideSequence && Self.stepsUp.contains(byte) { goBack(rows: Self.mostRedrawnRows) }
        continue
      }
      switch byte {
      case .lineFeed:
        endLine(byFeed: true)
        rewrittenRows = max(0, rewrittenRows - 1)
        row += 1
      case .carriageReturn: hasReturned = true
      case Self.backspace: goBack(rows: 1)
      default:
        if hasReturned { goBack(rows: 1) }
        if rewrittenRows == 0 { count(byte) }
        if text.count < Self.longestLine { text.append(byte) }
      }
    }
    return lines + (text.isEmpty ? [] : [Line(text: text, isRewritten: rewrittenRows > 0 || hasReturned, row: row)])
  }

  private mutating func count(_ byte: UInt8) {
    let letter = byte | Self.bitOfSmallLetters
    dotsInRow = Self.dots.contains(byte) ? dotsInRow + 1 : 0
    if dotsInRow > Self.ellipsis {
      dotCount += 1
      if letter == Self.skip[0] { skipCount += 1 }
    }
    lettersOfSkip = letter == Self.skip[lettersOfSkip] ? lettersOfSkip + 1 : letter == Self.skip[0] ? 1 : 0
    if lettersOfSkip == Self.skip.count { (skipCount, lettersOfSkip) = (skipCount + 1, 0) }
  }
}
