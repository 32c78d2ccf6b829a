/// Live rows at the bottom of the window, outside the part that scrolls. It works out bytes, and does no I/O.
///
/// They are safe there from any writer, and the cursor stays with the text. Several processes share the bottom rows
/// through a `RowTable`.
struct PinnedRows {
  /// The rows that always stay free for text.
  static let leastScrollingRows: Int = 2

  private let encoder: (any ImageEncoder)?
  /// A modal bar stands in the middle of all the rows that can be taken. What scrolls out of the others is kept in
  /// the scrollback, where on the alternate screen it would be lost.
  private let isModal: Bool
  private var region: Region?
  /// The table's, when these rows were drawn.
  private var generation: Int = 0
  /// The first row that any process had reserved then.
  private var reservedTop: Int?
  /// How many rows below the cursor hold text, which must stay above the reserved ones.
  var textRowsBelow: Int = 0

  var isShown: Bool { reservedTop != nil }

  init(encoder: (any ImageEncoder)?, isModal: Bool) {
    self.encoder = encoder
    self.isModal = isModal
  }

  /// How many rows a page may have, when other processes hold `others`.
  func room(in window: WindowSize, beside others: Int) -> Int {
    let share = isModal ? window.rows - Self.leastScrollingRows : window.rows * 2 / 3
    return max(1, share - others - spareRows)
  }

  /// What gives the whole screen back, whoever has rows on it. The others then find that out from the table.
  var erasure: String {
    reservedTop.map { imageRemoval + Escape.scrolling(downTo: nil) + Self.erasing(rowsFrom: $0) } ?? ""
  }

  /// An empty page gives this process's rows back.
  mutating func frame(_ live: Page, window: WindowSize, table: inout RowTable, afresh: Bool) -> [UInt8] {
    let mostRows = max(0, window.rows - Self.leastScrollingRows)
    let height = live.rows.count + spareRows
    table.ownRows = live.rows.isEmpty ? 0 : isModal ? mostRows : height
    let total = min(table.wantedRows, mostRows)
    let ownTop = window.rows - table.rowsBelowOwn - table.ownRows + 1
    let fits = table.ownRows > 0 && ownTop > window.rows - total
    let top = fits ? ownTop + max(0, table.ownRows - height - Self.leastScrollingRows) / 2 : nil

    let isStale = table.isSpoiled || !table.isFor(window)
    var opening = ""
    if isStale || table.generation != generation || region?.fixedTop != top {
      opening = isStale || table.generation != generation ? region?.blindImageRemoval ?? "" : imageRemoval
      region = top.map { Region(encoder: encoder, fixedTop: $0) }
    }
    opening += reserving(total, in: window, was: table, repeats: afresh)
    table.noteReserved(total, in: window, afresh: isStale)
    generation = table.generation
    reservedTop = table.ownRows > 0 ? window.rows - total + 1 : nil

    let body = region?.update(to: live, afresh: afresh) ?? []
    guard !body.isEmpty else { return Array(opening.utf8) }
    let before = opening + Escape.saveCursor + Escape.beginFrame + Escape.plainLook
    return Array(before.utf8) + body + (Escape.endFrame + Escape.restoreCursor).utf8
  }

  /// For after a signal handler has sent the `erasure`.
  mutating func forget() {
    region = nil
    reservedTop = nil
  }

  /// An image that moves the cursor needs a row below it.
  private var spareRows: Int { encoder?.movesCursor == true ? 1 : 0 }

  private var imageRemoval: String {
    region.flatMap { $0.shown.pictures.isEmpty ? nil : Escape.keepingCursor($0.imageRemoval) } ?? ""
  }

  /// What changes the reserved rows from those in the table to `total`. With `repeats` it says so again though nothing
  /// has changed, in case another program has undone it.
  private func reserving(_ total: Int, in window: WindowSize, was table: RowTable, repeats: Bool) -> String {
    let before = table.reservedRows
    guard total > 0 || before > 0 else { return "" }
    let margins = Escape.scrolling(downTo: total > 0 ? window.rows - total : nil)
    let fromScratch = Escape.scrolling(downTo: nil) + Escape.makeRoom(textRowsBelow + total)
    if before == 0 || table.isSpoiled || !table.isFor(window) {
      // Old rows may lie anywhere below the cursor. A resize lets text into them, so the cursor may be on one too.
      let ownLine = before > 0 && !table.isFor(window) && textRowsBelow == 0 ? Escape.eraseLine : ""
      let firstFree = textRowsBelow + 1
      let below = Escape.makeRoom(firstFree) + Escape.keepingCursor(Escape.down(firstFree) + "\r\u{1B}[J")
      return fromScratch + ownLine + below + margins
    }
    if total > before { return Escape.makeRoom(textRowsBelow + total - before) + margins }
    if total < before { return Self.erasing(rows: window.rows - before + 1...window.rows - total) + margins }
    return repeats ? fromScratch + margins : ""
  }

  private static func erasing(rowsFrom top: Int) -> String {
    Escape.keepingCursor(Escape.move(toRow: top) + "\u{1B}[J")
  }

  private static func erasing(rows: ClosedRange<Int>) -> String {
    Escape.keepingCursor(Escape.plainLook + rows.map { Escape.move(toRow: $0) + Escape.eraseLine }.joined())
  }
}
