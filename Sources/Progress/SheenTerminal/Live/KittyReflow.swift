/// Finds the text again after kitty has shrunk its window. It works out bytes, and is told the time.
///
/// kitty wraps the bars and keeps all of them on the screen, scrolling the text away to make room. The cursor does not
/// follow that scroll, so it lands on the bars. It belongs above them, and they end at the window's last row.
///
/// Text that was on its way during the resize lies in those last rows too, and must never be erased for a bar.
struct KittyReflow {
  /// Text may take this many seconds to reach the screen, at the very worst.
  private static let longestFlight: Double = 1
  /// A frame that is older than this is taken to have reached it.
  private static let flightOfFrame: Double = 0.25
  /// Text that is on its way is kept clear of bars that wrap to this many times their rows.
  private static let guardedWrapping: Int = 3

  /// The lengths of the rows of each page that may be on the screen, with when the next one was sent.
  private var pages: [(lengths: [Int], replacedAt: Double)] = []
  private var guardedTextAt: Double = -.infinity
  private var otherTextAt: Double = -.infinity

  mutating func noteShown(_ page: Page, at now: Double) {
    // Of a row's last cells, only plain ones are sure to be as wide as they are counted.
    let lengths = page.rows.map { row in
      row.lastIndex { $0.text != " " && $0.text.unicodeScalars.first?.isPlainCell == true }.map { $0 + 1 } ?? 0
    }
    guard lengths != pages.last?.lengths else { return }
    if !pages.isEmpty { pages[pages.count - 1].replacedAt = now }
    pages.removeAll { now - $0.replacedAt > Self.flightOfFrame }
    pages.append((lengths, .infinity))
  }

  /// For text beside the bars that no `guarding` follows.
  mutating func noteText(at now: Double) { otherTextAt = now }

  /// What to send after text, while the bars are pinned.
  ///
  /// Below a scroll region it does nothing. But a resize ends the region, and it then lifts the text out of the rows
  /// that `recovery` may erase.
  mutating func guarding(at now: Double) -> String {
    guardedTextAt = now
    let rows = Self.guardedWrapping * (pages.map(\.lengths.count).max() ?? 0)
    return Escape.keepingCursor(Escape.toLastRow + Escape.indexes(rows))
  }

  /// What takes the cursor back to where it rested, in a window of this size. It never takes it further up.
  func recovery(in window: WindowSize, isPinned: Bool, at now: Double) -> String {
    guard now - otherTextAt > Self.longestFlight else { return "" }
    let recent = pages.filter { now - $0.replacedAt <= Self.flightOfFrame }.map(\.lengths)
    var rows = recent.map { Self.rows(of: $0, columns: window.columns) }.min() ?? 0
    if now - guardedTextAt <= Self.longestFlight {
      rows = min(rows, Self.guardedWrapping * (recent.map(\.count).min() ?? 0))
    }
    // Inline, the cursor rests on the first of the rows, and otherwise above it.
    let below = min(window.rows - 1, isPinned ? rows : rows - 1)
    return Escape.down(below) + Escape.up(below)
  }

  /// kitty drops empty rows at the end.
  private static func rows(of lengths: [Int], columns: Int) -> Int {
    lengths.reversed().drop { $0 == 0 }.reduce(0) { $0 + max(1, ($1 + columns - 1) / columns) }
  }
}
