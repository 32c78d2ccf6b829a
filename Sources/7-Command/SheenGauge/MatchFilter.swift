import SheenTerminal

/// Finds progress in another program's output, and passes that output on.
///
/// On a terminal, many programs keep one status line, which they write again and again after a carriage return. That
/// would never leave the bar a row. So with `holdsStatusLines`, such a line stays off the screen for as long as it may
/// still be overwritten, if it has progress in it. The bar stands for it.
package struct MatchFilter: ProgressFilter {
  /// Only this much of a line's start is searched.
  private static let searchLimit: Int = 4096

  private let pattern: ProgressPattern
  private let gauge: Gauge
  private let holdsStatusLines: Bool
  private var escapes: EscapeFilter = EscapeFilter()
  /// The line since the last CR or LF, without escape sequences.
  private var text: [UInt8] = []
  /// The bytes that have not been passed on: of a status line that ended in CR, and of the line since then.
  private var held: (status: [UInt8], current: [UInt8]) = ([], [])
  private var followsReturn: Bool = false
  /// Whether text has been passed on since the last LF.
  private var isRowUsed: Bool = false

  package init(_ pattern: ProgressPattern, gauge: Gauge, holdsStatusLines: Bool) {
    (self.pattern, self.gauge, self.holdsStatusLines) = (pattern, gauge, holdsStatusLines)
  }

  package mutating func filter(_ bytes: Bytes) -> [UInt8] {
    // A zero byte marks binary data, which holds no progress, and which a search would only slow down.
    if !holdsStatusLines && bytes.prefix(4096).contains(0) && bytes.count > 4096 { return Array(bytes) }
    var output: [UInt8] = []
    gauge.change { (batch: inout Gauge.Batch) in
      var start: Int = 0
      while start < bytes.count {
        let end: Int = bytes[start...].firstIndex(where: \.endsLine).map { $0 + 1 } ?? bytes.count
        take(bytes.part(start..<end), into: &batch, passingTo: &output)
        start = end
      }
    }
    return output
  }

  package mutating func finish() -> [UInt8] {
    defer { held = ([], []) }
    return held.status + held.current
  }

  /// `piece` runs up to and including a line ending, or to the end of what has come so far.
  private mutating func take(_ piece: Bytes, into batch: inout Gauge.Batch, passingTo output: inout [UInt8]) {
    for byte in piece where text.count < Self.searchLimit && escapes.passes(byte) && !byte.endsLine {
      text.append(byte)
    }
    let match: (change: ProgressLine.Change, end: Int)? = text.withUnsafeBytes(pattern.find)
    if let match { batch.apply(match.change) }
    let ending: UInt8? = piece.last.flatMap { $0.endsLine ? $0 : nil }
    defer {
      if ending != nil {
        (escapes, followsReturn) = (EscapeFilter(), ending == .carriageReturn)
        text.removeAll(keepingCapacity: true)
      }
    }
    guard holdsStatusLines else {
      output += piece
      return
    }

    held.current += piece
    if !text.isEmpty && !held.status.isEmpty {
      // It has been overwritten. Its escape sequences still count: one may end a colour or show the cursor.
      var filter: EscapeFilter = EscapeFilter()
      output += held.status.filter { !filter.passes($0) }
      held.status = []
    }
    let isStatus: Bool = match != nil && (ending == .carriageReturn || followsReturn)
    guard ending != .lineFeed, isStatus || text.isEmpty && !held.status.isEmpty,
      held.status.count + held.current.count < 4 * Self.searchLimit
    else {
      output += finish()
      isRowUsed = ending != .lineFeed && (isRowUsed || !text.isEmpty)
      return
    }
    if let match, gauge.settings.label.isEmpty {
      batch.apply(.label(text[match.end...].withUnsafeBytes { $0.trimmed.text }))
    }
    if isRowUsed { output += LineWatcher.wipe }
    isRowUsed = false
    if ending == .carriageReturn { held = (held.status + held.current, []) }
  }
}
