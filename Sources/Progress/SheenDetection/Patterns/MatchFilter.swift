import SheenGauge
import SheenSystem
import SheenTasks
import SheenText

/// Finds progress in another program's output, and passes that output on.
///
/// On a terminal, many programs keep one status line, which they write again and again after a carriage return. That
/// would never leave the bar a row. So given a `screenWidth`, such a line stays off the screen for as long as it may
/// still be overwritten, if it has progress in it. The bar stands for it.
package struct MatchFilter: ProgressFilter {
  /// Only this much of a line's start is searched.
  private static let searchLimit: Int = 4096

  /// A line that ends in CR LF gains another CR in each terminal that it passes.
  private static let longestEnding: Int = 4

  private var pattern: any LinePattern
  /// Nil when all is passed on as it comes.
  private let screenWidth: (@Sendable () -> Int)?
  /// It is asked for once in each batch of output.
  private var knownWidth: Int?
  private var held: HeldLines = .init()
  private var escapes: EscapeFilter = .init()
  /// The line since the last CR, LF or zero byte, without escape sequences.
  private var text: [UInt8] = []
  /// What the last whole line said, and whether the unfinished one has said something since.
  private var settled: Statement.Change = .retract
  private var isTentative: Bool = false
  private var followsReturn: Bool = false
  private var isAtRowStart: Bool = true

  package init(_ pattern: any LinePattern, screenWidth: (@Sendable () -> Int)?) {
    self.pattern = pattern
    self.screenWidth = screenWidth
  }

  package var heldText: [UInt8]? { held.heldText }

  package mutating func sift(_ bytes: Bytes) -> Sifted {
    var sifted = Sifted()
    var rest = bytes
    knownWidth = nil
    while !rest.isEmpty {
      let plain = isAtRowStart ? lengthOfPlainLines(in: rest) : 0
      sifted.passed += rest.part(0..<plain)
      rest = rest.rest(from: plain)
      let piece = rest.part(0..<Self.lengthOfPiece(in: rest))
      if !piece.isEmpty { take(piece, into: &sifted) }
      rest = rest.rest(from: piece.count)
    }
    return sifted
  }

  package mutating func finish() -> Sifted { Sifted(passing: held.finish()) }

  package mutating func release() -> Sifted { Sifted(passing: held.release()) }

  /// Up to and including the first line ending. A carriage return before a line feed is part of that.
  private static func lengthOfPiece(in bytes: Bytes) -> Int {
    guard let end = bytes.firstIndex(where: \.endsLine) else { return bytes.count }
    let afterReturns = bytes[end...].prefix(longestEnding).firstIndex { $0 != .carriageReturn }
    return afterReturns.flatMap { bytes[$0] == .lineFeed ? $0 + 1 : nil } ?? end + 1
  }

  /// How many of the first bytes are whole lines that need no search.
  private func lengthOfPlainLines(in bytes: Bytes) -> Int {
    var length = 0
    while let end = bytes.position(of: .lineFeed, from: length) {
      let line = bytes.part(length..<end)
      if pattern.mayMatch(wholeLine: line) || line.position(of: .carriageReturn) != nil { break }
      length = end + 1
    }
    return length
  }

  /// `piece` runs up to and including a line ending, or to the end of what has come so far.
  private mutating func take(_ piece: Bytes, into sifted: inout Sifted) {
    let isStatus = followsReturn || piece.last == .carriageReturn
    let match = search(piece, isStatus: isStatus, into: &sifted.events)
    if let estimate = match?.estimate { sifted.estimates.append(estimate) }
    if let screenWidth {
      if let message = match?.message { sifted.events.append(Statement(.message(message))) }
      let columns = knownWidth ?? screenWidth()
      knownWidth = columns
      sifted.passed += held.take(piece, status: match.flatMap { status(of: $0, isStatus) }, columns: columns)
    } else {
      sifted.passed += piece
    }
    isAtRowStart = piece.last == .lineFeed
    if isAtRowStart { pattern.endRow() }
    guard piece.last?.endsLine == true else { return }
    startLine()
    followsReturn = !isAtRowStart
  }

  /// A carriage return that ends a row's first line may be half of CR LF. So only a later line can vanish.
  private func status(of match: LineMatch, _ isStatus: Bool) -> LineMatch.Standing? {
    if match.isHeading { return match.standing == .vanishingMeter ? .vanishingMeter : nil }
    guard isStatus else { return nil }
    return match.standing == .vanishingMeter && !followsReturn ? .meter : match.standing
  }

  /// An unfinished line is searched too, as a status line may stay so for long. What it says is taken back if the
  /// rest of the line undoes it.
  private mutating func search(_ piece: Bytes, isStatus: Bool, into events: inout [Statement]) -> LineMatch? {
    // Whatever comes before a zero byte is binary data, which holds no progress.
    let textStart = piece.position(of: 0) == nil ? nil : piece.lastIndex(of: 0).map { $0 + 1 }
    if textStart != nil { startLine() }
    escapes.append(textOfLine: piece.rest(from: textStart ?? 0), to: &text, limit: Self.searchLimit)
    let line = text
    let match = isBinary ? nil : line.withUnsafeBytes { pattern.find(in: $0, isStatus: isStatus) }
    if let change = match?.change ?? (isTentative ? settled : nil) { events.append(Statement(change)) }
    let isWhole = piece.last?.endsLine == true
    isTentative = match?.change != nil && !isWhole
    if let change = match?.change, isWhole { settled = change }
    return match
  }

  /// Text has no control characters but those from the bell to the escape.
  private var isBinary: Bool { text.contains { $0 < 0x07 || (.escape + 1 ..< .space).contains($0) } }

  private mutating func startLine() {
    escapes = EscapeFilter()
    text.removeAll(keepingCapacity: true)
  }
}

extension EscapeFilter {
  /// `piece` can have line endings only at its end. Those are left out, as are its sequences.
  fileprivate mutating func append(textOfLine piece: Bytes, to text: inout [UInt8], limit: Int) {
    guard isInsideSequence || piece.position(of: .escape) != nil else {
      let length = piece.lastIndex { !$0.endsLine }.map { $0 + 1 } ?? 0
      text += piece.part(0..<min(length, limit - text.count))
      return
    }
    for byte in piece {
      guard text.count < limit else { break }
      if passes(byte) && !byte.endsLine { text.append(byte) }
    }
  }
}
