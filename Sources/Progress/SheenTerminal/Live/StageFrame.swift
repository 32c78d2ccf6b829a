/// Where on the terminal bars are drawn.
///
/// The last rows and the middle both need a scroll region. Without one, bars give way to plain lines wherever another
/// program may print.
public enum Placement: Sendable {
  /// On the window's last rows, where nothing that is printed can disturb them. Final lines go into the text.
  case pinned
  /// Just below the text, unless other programs are at work on the terminal. They move to the last rows once anything
  /// is written or typed, but a first line that the program itself prints without the display can land on them.
  case inline
  /// In the middle of a screen that has been cleared for them.
  case modal
}

/// What one frame shows.
package struct StageFrame {
  /// To be left in the text, above the live rows.
  package var settled: [Page] = []
  package var live: Page = .init()
  package var taskbar: TaskbarState?
  /// Plain lines to leave in place of pinned rows, if the process ends under them.
  package var partingLines: [String] = []

  package init() {}
}

/// Where text that passes a stage has left the cursor.
package struct TextPlace {
  package let window: WindowSize
  /// See `OutputWatcher.isMidway`.
  package let isMidway: Bool
  package let isOnEmptyRow: Bool
  private let moves: TextCursor.Moves
  private let rowsToFreeRow: Int

  package init(_ text: OutputWatcher, in window: WindowSize) {
    self.window = window
    isMidway = text.isMidway
    isOnEmptyRow = !text.isLineOpen
    moves = text.cursor.moves
    rowsToFreeRow = text.linesToFreshRow
  }

  /// Whether the text has only written its row anew, as a meter does, and touched nothing below.
  func rewritesRow(since earlier: TextPlace) -> Bool {
    !isMidway && moves.acrossRows == earlier.moves.acrossRows && moves.toRowStart > earlier.moves.toRowStart
      && rowsToFreeRow == earlier.rowsToFreeRow
  }
}

package enum StageAccess: Equatable {
  /// `rows` is how many may be used.
  case open(WindowSize, rows: Int)
  /// The terminal has not yet taken the last frame.
  case stalled
  /// The terminal is another program's for now, or this one is in the background.
  case taken
}
