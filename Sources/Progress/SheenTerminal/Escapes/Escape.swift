/// Control sequences. Rows and columns are counted from 1.
enum Escape {
  static let hideCursor: String = "\u{1B}[?25l"
  static let showCursor: String = "\u{1B}[?25h"
  static let saveCursor: String = "\u{1B}7"
  static let restoreCursor: String = "\u{1B}8"
  static let toLastRow: String = "\u{1B}[9999H"
  static let eraseLine: String = "\u{1B}[K"
  static let plainLook: String = "\u{1B}[0m"
  static let wrapOff: String = "\u{1B}[?7l"
  static let wrapOn: String = "\u{1B}[?7h"
  /// Holds the screen until the frame is whole, and turns wrapping off, in case the window has just narrowed.
  static let beginFrame: String = "\u{1B}[?2026h" + wrapOff
  static let endFrame: String = wrapOn + "\u{1B}[?2026l"
  /// Ends any sequence that was cut short.
  static let cancel: String = "\u{18}\u{1B}\\" + plainLook + endFrame

  /// Erases from the cursor to the end of the screen. tmux saves the screen to its history when it is erased from the
  /// home position, so the cursor steps to the right for that.
  static let eraseBelow: String = eraseLine + keepingCursor("\u{1B}[C\u{1B}[J")

  static func erase(cells: Int) -> String { "\u{1B}[\(cells)X" }

  static func delete(rows: Int) -> String { "\u{1B}[\(rows)M" }

  static func up(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)A" : "" }

  static func down(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)B" : "" }

  static func move(toColumn column: Int) -> String { column == 1 ? "\r" : "\u{1B}[\(column)G" }

  static func move(toRow row: Int, column: Int = 1) -> String { "\u{1B}[\(row);\(column)H" }

  /// Scrolls at the bottom of the screen. The terminal may not be adding carriage returns.
  static func newLines(_ count: Int) -> String { "\r" + String(repeating: "\n", count: max(0, count)) }

  /// Scrolls as far as it takes to have that many rows below the cursor, which keeps its place in the text.
  static func makeRoom(_ rows: Int) -> String { indexes(rows) + up(rows) }

  /// Goes down in the same column, and scrolls at the end of the rows that do.
  static func indexes(_ count: Int) -> String { String(repeating: "\u{1B}D", count: count) }

  /// Lets text scroll only down to that row, or with nil on the whole screen. This would send the cursor home.
  static func scrolling(downTo row: Int?) -> String { keepingCursor("\u{1B}[\(row.map { "1;\($0)" } ?? "")r") }

  /// Goes to the start of an empty line. A line of spaces wraps only if the cursor was not at a line's start, which
  /// saves an unfinished line.
  static func freshLine(in window: WindowSize) -> String {
    String(repeating: " ", count: window.isKnown ? window.columns : 0) + "\r"
  }

  static func keepingCursor(_ text: String) -> String { saveCursor + text + restoreCursor }
}
