import SheenKit
import SheenSystem
import SheenTerminal

/// Finds progress in another program's output, and passes that output on.
///
/// On a terminal, many programs keep one status line, which they write again and again after a carriage return. That
/// would never leave the bar a row. So with `holdsStatusLines`, such a line stays off the screen for as long as it may
/// still be overwritten, if it has progress in it. The bar stands for it.
package struct MatchFilter: ProgressFilter {
  /// Only this much of a line's start is searched.
  private static let searchLimit: Int = 4096
  private static let holdLimit: Int = 4 * searchLimit

  private let pattern: ProgressPattern
  private let holdsStatusLines: Bool
  private let takesLabel: Bool
  private var escapes: EscapeFilter = .init()
  /// The line since the last CR, LF or zero byte, without escape sequences.
  private var text: [UInt8] = []
  /// What the last whole line said, and whether the unfinished one has said something since.
  private var settled: ProgressEvent.Change = .retract
  private var isTentative: Bool = false
  /// The bytes that have not been passed on: of a status line that ended in CR, and of the line since then.
  private var heldStatus: [UInt8] = []
  private var heldLine: [UInt8] = []
  private var followsReturn: Bool = false
  /// Whether text has been passed on since the last LF.
  private var isRowUsed: Bool = false

  /// With `takesLabel`, what follows the progress in a status line becomes the bar's label.
  package init(_ pattern: ProgressPattern, holdsStatusLines: Bool, takesLabel: Bool) {
    self.pattern = pattern
    self.holdsStatusLines = holdsStatusLines
    self.takesLabel = takesLabel
  }

  package mutating func sift(_ bytes: Bytes) -> Sifted {
    var sifted = Sifted()
    var start = 0
    while start < bytes.count {
      let end = bytes[start...].firstIndex(where: \.endsLine).map { $0 + 1 } ?? bytes.count
      let piece = bytes.part(start..<end)
      let match = search(piece, into: &sifted.events)
      if holdsStatusLines { hold(piece, match: match, into: &sifted) } else { sifted.passed += piece }
      if bytes[end - 1].endsLine {
        startLine()
        followsReturn = bytes[end - 1] == .carriageReturn
      }
      start = end
    }
    return sifted
  }

  package mutating func finish() -> Sifted {
    var sifted = Sifted()
    release(into: &sifted)
    return sifted
  }

  /// `piece` runs up to and including a line ending, or to the end of what has come so far.
  ///
  /// An unfinished line is searched too, as a status line may stay so for long. What it says is taken back if the
  /// rest of the line undoes it.
  private mutating func search(_ piece: Bytes, into events: inout [ProgressEvent]) -> ProgressPattern.Match? {
    // Whatever comes before a zero byte is binary data, which holds no progress.
    let textStart = piece.position(of: 0) == nil ? nil : piece.lastIndex(of: 0).map { $0 + 1 }
    if textStart != nil { startLine() }
    for byte in piece[(textStart ?? 0)...] {
      guard text.count < Self.searchLimit else { break }
      if escapes.passes(byte) && !byte.endsLine { text.append(byte) }
    }
    let match = isBinary ? nil : text.withUnsafeBytes(pattern.find)
    if let change = match?.change ?? (isTentative ? settled : nil) { events.append(ProgressEvent(change)) }
    let isWhole = piece.last?.endsLine == true
    isTentative = match != nil && !isWhole
    if let match, isWhole { settled = match.change }
    return match
  }

  /// Text has no control characters but those from the bell to the escape.
  private var isBinary: Bool { text.contains { $0 < 0x07 || (.escape + 1 ..< .space).contains($0) } }

  private mutating func startLine() {
    escapes = EscapeFilter()
    text.removeAll(keepingCapacity: true)
  }

  private mutating func hold(_ piece: Bytes, match: ProgressPattern.Match?, into sifted: inout Sifted) {
    heldLine += piece
    if !text.isEmpty && !heldStatus.isEmpty {
      // It has been overwritten. Its escape sequences still count: one may end a colour or show the cursor.
      var filter = EscapeFilter()
      sifted.passed += heldStatus.filter { !filter.passes($0) }
      heldStatus = []
    }
    let isStatus = match != nil && (piece.last == .carriageReturn || followsReturn)
    let mayOverwrite = text.isEmpty && !heldStatus.isEmpty
    guard piece.last != .lineFeed, isStatus || mayOverwrite, heldStatus.count + heldLine.count < Self.holdLimit else {
      release(into: &sifted)
      isRowUsed = piece.last != .lineFeed && (isRowUsed || !text.isEmpty)
      return
    }
    if let match, takesLabel {
      sifted.events.append(ProgressEvent(.label(text[match.end...].withUnsafeBytes(\.trimmed.text))))
    }
    if isRowUsed { sifted.passed += LineWatcher.wipe }
    isRowUsed = false
    if piece.last == .carriageReturn {
      heldStatus += heldLine
      heldLine = []
    }
  }

  private mutating func release(into sifted: inout Sifted) {
    sifted.passed += heldStatus
    sifted.passed += heldLine
    heldStatus = []
    heldLine.removeAll(keepingCapacity: true)
  }
}
