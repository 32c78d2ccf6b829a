/// Live rows at the cursor, below whatever was printed before. It works out bytes, and does no I/O.
///
/// They look best there, but they hold only while nothing else moves the cursor. While a line is unfinished they hang
/// below it, and the cursor stays with the text.
struct InlineRows {
  /// Whether they are placed by the cursor. Unless they hang, that is hidden, and rests at their top left.
  private(set) var hasCursor: Bool = false
  /// Hanging rows save the cursor, so their pictures must not need to.
  let canHang: Bool
  private var region: Region
  private var isAtLineStart: Bool = false
  /// How many rows below the cursor they start.
  private var gap: Int = 0
  /// Whether text lies between the cursor and them, so that nothing may be erased from the cursor on.
  var hasTextAhead: Bool = false

  var isHanging: Bool { hasCursor && gap > 0 }

  init(encoder: (any ImageEncoder)?) {
    region = Region(encoder: encoder)
    canHang = encoder?.movesCursor != true
  }

  /// Shows `live` from `gap` rows below the cursor on. Text has not moved to another row since the last frame.
  mutating func hang(_ live: Page, below gap: Int, afresh: Bool) -> [UInt8] {
    guard !live.rows.isEmpty else { return Array(erase().utf8) }
    let room = Escape.makeRoom(gap + live.rows.count - 1)
    let mayScroll = live.rows.count > region.shown.rows.count
    let body = region.update(to: live, afresh: afresh)
    guard !body.isEmpty else { return [] }
    self.gap = gap
    hasCursor = true
    isAtLineStart = false
    // A row that scrolls into view takes the text's background colour, and is then drawn over.
    let opening = (mayScroll ? room : "") + Escape.saveCursor + Escape.beginFrame + Escape.plainLook + toRows
    return Array(opening.utf8) + body + (Escape.endFrame + Escape.restoreCursor).utf8
  }

  /// Leaves the `settled` pages in the scrollback, and shows `live` below them.
  mutating func frame(settled: [Page], live: Page, window: WindowSize, afresh: Bool) -> [UInt8] {
    let mayScroll = !settled.isEmpty || live.rows.count != region.shown.rows.count
    let usesSavedCursor = !(live.pictures + region.shown.pictures).isEmpty
    var body = settled.flatMap { region.commit($0) }
    body += region.update(to: live, afresh: afresh && !live.rows.isEmpty)
    guard !body.isEmpty else { return [] }

    var opening = (isAtLineStart ? "" : Escape.freshLine(in: window)) + Escape.beginFrame
    if !hasCursor { opening += Escape.hideCursor + Escape.plainLook }
    // The place of rest is saved, with a row to spare, so that it can be found again after an echoed Enter.
    var closing = mayScroll && window.rows > 2 ? Escape.makeRoom(live.rows.count) : ""
    closing += Escape.endFrame + (mayScroll || usesSavedCursor ? Escape.saveCursor : "")
    hasCursor = true
    isAtLineStart = true
    return Array(opening.utf8) + body + closing.utf8
  }

  /// What ends the program's use of the terminal and leaves the rows standing.
  var parting: String { hasCursor ? Escape.newLines(gap + region.shown.rows.count) + Escape.showCursor : "" }

  /// What takes the rows away.
  var erasure: String {
    guard hasCursor else { return "" }
    guard !isHanging else {
      // A window that has just shrunk may have no row left to go down to.
      return Escape.makeRoom(gap)
        + Escape.keepingCursor(Escape.plainLook + toRows + region.blindImageRemoval + "\u{1B}[J")
    }
    return (region.shown.rows.isEmpty ? "" : region.imageRemoval + "\r" + Escape.eraseBelow) + Escape.showCursor
  }

  private var toRows: String { Escape.down(gap) + "\r" }

  /// The bytes that carry a remedy out.
  mutating func apply(_ remedy: StageState.Remedy) -> String {
    switch remedy {
    case .erase: erase()
    case .eraseFromPlaceOfRest: eraseFromPlaceOfRest()
    case .eraseWhatIsLeft: eraseWhatIsLeft()
    case .stepPast: stepPast()
    case .abandon: abandon()
    }
  }

  /// Takes the rows away, so that text can follow in their place.
  mutating func erase() -> String {
    defer { forget(isAtLineStart: hasCursor && !isHanging) }
    return erasure
  }

  /// After typing has moved the cursor.
  private mutating func eraseFromPlaceOfRest() -> String {
    isHanging && !hasTextAhead ? eraseWhatIsLeft() : (hasCursor ? Escape.restoreCursor : "") + erase()
  }

  /// After another program has written here. What it has not written over lies after the cursor.
  private mutating func eraseWhatIsLeft() -> String {
    isHanging && hasTextAhead ? erase() : hasCursor ? Escape.eraseBelow + abandon() : ""
  }

  /// After another program has written here, where nothing of its may be erased. The rows stay, and the cursor goes on
  /// below them.
  private mutating func stepPast() -> String {
    let rows = gap + region.shown.rows.count
    return abandon() + (rows > 1 ? Escape.newLines(rows) : "")
  }

  /// For when the screen is another program's, and nothing on it may be touched.
  private mutating func abandon() -> String {
    defer { forget() }
    return hasCursor ? region.blindImageRemoval + Escape.showCursor : ""
  }

  mutating func forget(isAtLineStart: Bool = false) {
    region.forget()
    hasCursor = false
    gap = 0
    self.isAtLineStart = isAtLineStart
  }
}
