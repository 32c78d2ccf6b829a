import SheenKit
import SheenSystem

/// Where a program's output has left the cursor, and where its text may lie. In doubt it assumes that there is text.
package struct TextCursor: Sendable {
  /// How often the cursor has left its row or erased below it, and how often it has gone back to the row's start.
  struct Moves {
    var acrossRows: Int = 0
    var toRowStart: Int = 0
  }

  private static let tabWidth: Int = 8
  private static let backspace: UInt8 = 0x08
  private static let tab: UInt8 = 0x09

  var window: WindowSize = .init(columns: 80, rows: 24)
  private(set) var moves: Moves = .init()
  /// Whether a carriage return has brought it to the start of its row.
  private var isRowRewritten: Bool = false
  /// From 0. It equals the window's width after a character in the last column, until the next one wraps.
  private var column: Int = 0
  /// How many cells at the start of the cursor's row may hold text.
  private var usedWidth: Int = 0
  /// How many rows below the cursor's may hold text.
  private(set) var rowsBelow: Int = 0
  /// Whether the program has named a row of the screen, and its text may still lie below. A scroll would move that.
  private(set) var isPlacedByRow: Bool = false
  /// The place that the program may come back to, and how many rows the cursor has gone down since.
  private var saved: (column: Int, rowsUp: Int)?

  var isOnEmptyRow: Bool { column == 0 && usedWidth == 0 }

  /// Whether lines of plain text leave no trace in it once they have ended.
  var dependsOnLastLineOnly: Bool { rowsBelow == 0 && saved == nil }

  var hasTextAhead: Bool { column < usedWidth || rowsBelow > 0 }

  /// Whether the next character goes to a new row. Saving and restoring the cursor may lose that.
  var isWrapDue: Bool { column == window.columns }

  /// Whether saving and restoring the cursor would lose something: the program's own saved place, or a wrap that is due.
  /// A meter that fills its row will go back to the start, and has no use for the wrap.
  var cannotBeSaved: Bool { saved != nil || isWrapDue && !isRowRewritten }

  /// `text` has no escape sequences.
  mutating func write(_ text: UnsafeRawBufferPointer) {
    var start = 0
    if dependsOnLastLineOnly, text.position(of: .lineFeed) != nil {
      start = text.lastIndex(of: .lineFeed) ?? 0
    }
    while start < text.count {
      let end = text[start...].firstIndex { $0 < .space } ?? text.count
      print(text[start..<end])
      if end < text.count { obey(text[end]) }
      start = end + 1
    }
  }

  mutating func move(toColumn target: Int) { column = max(0, min(target, window.columns - 1)) }

  mutating func move(right count: Int) { move(toColumn: min(column, window.columns - 1) + count) }

  mutating func move(up count: Int) {
    guard count > 0 else { return }
    moves.acrossRows += 1
    rowsBelow = min(window.rows - 1, rowsBelow > 0 || usedWidth > 0 ? rowsBelow + count : count - 1)
    usedWidth = window.columns
    saved?.rowsUp -= count
  }

  /// Without `scrolls` the cursor stops at the bottom, and may then be on the same row.
  mutating func move(down count: Int, scrolls: Bool) {
    moves.acrossRows += 1
    isRowRewritten = false
    let mayHoldText = count <= rowsBelow || !scrolls && (rowsBelow > 0 || usedWidth > 0)
    usedWidth = mayHoldText ? window.columns : 0
    rowsBelow = max(0, rowsBelow - count)
    isPlacedByRow = isPlacedByRow && mayHoldText
    saved?.rowsUp += count
    // By then the text that it belonged to has scrolled away.
    if saved?.rowsUp ?? 0 >= window.rows { saved = nil }
  }

  /// `row` is counted from 0. Nil is for when the text has been moved about.
  mutating func jump(toRow row: Int?) {
    moves.acrossRows += 1
    rowsBelow = max(0, window.rows - 1 - (row ?? 0))
    usedWidth = window.columns
    isPlacedByRow = true
    saved?.rowsUp = 0
  }

  mutating func save() { saved = (column, 0) }

  mutating func restore() {
    guard let place = saved, !isPlacedByRow else {
      jump(toRow: nil)
      column = saved?.column ?? 0
      return
    }
    if place.rowsUp < 0 { move(down: -place.rowsUp, scrolls: false) } else { move(up: place.rowsUp) }
    column = place.column
  }

  /// From the cursor on, or with `whole` all of it.
  mutating func eraseRow(whole: Bool) { usedWidth = whole ? 0 : min(usedWidth, column) }

  mutating func eraseScreen(whole: Bool) {
    moves.acrossRows += 1
    eraseRow(whole: whole)
    rowsBelow = 0
    isPlacedByRow = false
  }

  private mutating func obey(_ control: UInt8) {
    switch control {
    case .carriageReturn:
      column = 0
      moves.toRowStart += 1
      isRowRewritten = true
    case .lineFeed:
      move(down: 1, scrolls: true)
      column = 0
    case Self.backspace: move(right: -1)
    case Self.tab where column < window.columns: move(toColumn: (column / Self.tabWidth + 1) * Self.tabWidth)
    default: break
    }
  }

  private mutating func print(_ text: Slice<UnsafeRawBufferPointer>) {
    let width = text.allSatisfy { $0 < 0x80 } ? text.count : TextRun.columns(of: String(decoding: text, as: UTF8.self))
    guard width > 0 else { return }
    let start = column
    let wraps = (start + width - 1) / window.columns
    column += width - wraps * window.columns
    if wraps > 0 { move(down: wraps, scrolls: true) }
    // Many programs empty a row by writing spaces over it.
    let isWiping = wraps == 0 && column >= usedWidth && text.allSatisfy { $0 == .space }
    usedWidth = isWiping ? min(usedWidth, start) : max(usedWidth, column)
  }
}
