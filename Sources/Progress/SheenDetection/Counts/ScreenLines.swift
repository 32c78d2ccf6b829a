import SheenText

/// Cuts a program's output into the lines that it shows one after another, without their escape sequences.
struct ScreenLines {
  struct Line {
    let text: [UInt8]
    /// Whether it stands in the place of an earlier one, or is about to be replaced.
    let isRewritten: Bool
    /// How many lines had been ended before it.
    let row: Int
    /// How many dots had come by its line feed. Nil if it has none.
    var dotsAtEnd: Int?
  }

  private static let longestLine: Int = 512
  private static let backspace: UInt8 = 0x08
  /// The last bytes of the sequences that go back in the row, and of those that go to an earlier row.
  private static let stepsBack: [UInt8] = Array("DG".utf8)
  private static let stepsUp: [UInt8] = Array("AFHu8".utf8)
  /// A display of several rows is taken to have no more than this many.
  private static let mostRedrawnRows: Int = 20

  /// Of all the rows that were not drawn over others.
  private(set) var marks: Marks = .init()
  private(set) var headings: Headings = .init()
  private var escapes: EscapeFilter = .init()
  private var text: [UInt8] = []
  /// A carriage return may be half of CR LF.
  private var hasReturned: Bool = false
  /// How many rows, from this one on, have been written before.
  private var rewrittenRows: Int = 0
  private var row: Int = 0

  /// The last is the unfinished line, if there is one. It comes again with the next bytes.
  mutating func lines(in bytes: [UInt8], at now: Double) -> [Line] {
    var lines: [Line] = []
    func endLine(byFeed isEnded: Bool) {
      if text.contains(where: \.isDigit) {
        lines.append(
          Line(text: text, isRewritten: rewrittenRows > 0, row: row, dotsAtEnd: isEnded ? marks.dotCount : nil))
      }
      if rewrittenRows == 0 { headings.read(text, at: now) }
      text.removeAll(keepingCapacity: true)
      hasReturned = false
      marks.read(.space)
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
        if rewrittenRows == 0 { marks.read(byte) }
        if text.count < Self.longestLine { text.append(byte) }
      }
    }
    if rewrittenRows == 0 { headings.read(unfinished: text, at: now) }
    return lines + (text.isEmpty ? [] : [Line(text: text, isRewritten: rewrittenRows > 0 || hasReturned, row: row)])
  }
}
