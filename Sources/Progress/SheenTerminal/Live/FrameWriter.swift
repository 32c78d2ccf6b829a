/// The bytes of one frame, with the fewest moves and changes of colour. Rows and columns count from the region's top
/// left.
struct FrameWriter {
  /// A stretch that has not changed and is shorter than this is cheaper to write again than to jump.
  private static let shortestJump: Int = 4

  private let fixedTop: Int?
  private var output: [UInt8] = []
  private var cursorRow: Int = 0
  /// Nil when it is not known.
  private var cursorColumn: Int?
  private var look: Cell.Look = .init()

  /// Without `fixedTop`, the cursor must be on the region's first row.
  init(fixedTop: Int?) { self.fixedTop = fixedTop }

  /// Brings the cursor back to rest.
  mutating func finish() -> [UInt8] {
    if fixedTop == nil && !output.isEmpty { move(toRow: 0, column: 0) }
    return output
  }

  mutating func append(_ text: String) { output += text.utf8 }

  /// With no `old`, nothing is assumed of what the row holds.
  mutating func draw(_ cells: [Cell], inRow row: Int, over old: [Cell]?) {
    guard cells != old else { return }
    let end = cells.inkedCount
    var skipped = 0..<0
    for column in 0..<end where !cells[column].isContinuation {
      if let old, Self.isUnchanged(column, in: cells, since: old) {
        skipped = skipped.lowerBound..<column + 1
        continue
      }
      bridge(cells[skipped], inRow: row)
      move(toRow: row, column: column)
      // Terminals disagree on the width of emoji and of syllables. So the cells of a wide character are cleared first,
      // and the next place is given outright.
      let span = cells.span(at: column)
      write(cells[column], clearing: span > 1 ? span : 0)
      cursorColumn = span > 1 ? nil : column + 1
      skipped = column + 1..<column + 1
    }
    guard old?.inkedCount ?? .max > end else { return }
    move(toRow: row, column: end)
    use(Cell.Look())
    append(Escape.eraseLine)
  }

  mutating func draw(_ picture: Overlay, over old: Overlay?, with encoder: any ImageEncoder, rowCount: Int) {
    let savesCursor = encoder.movesCursor && fixedTop == nil
    // This makes sure of a row below, so that the image cannot scroll the screen.
    if savesCursor { move(toRow: rowCount, column: 0) }
    let traces = old.map { encoder.traces(of: $0, under: picture) } ?? []
    for row in picture.row..<picture.row + picture.rows {
      for columns in traces {
        move(toRow: row, column: picture.column + columns.lowerBound)
        output += repeatElement(UInt8(ascii: " "), count: columns.count)
        cursorColumn = picture.column + columns.upperBound
      }
    }
    move(toRow: picture.row, column: picture.column)
    if savesCursor { append(Escape.saveCursor) }
    output += picture.bytes(by: encoder)
    if savesCursor { append(Escape.restoreCursor) }
    cursorColumn = nil
  }

  /// With no movement of the cursor. The writer is spent afterwards.
  fileprivate mutating func text(of cells: [Cell]) -> [UInt8] {
    output = []
    for cell in cells { write(cell, clearing: 0) }
    use(Cell.Look())
    return output
  }

  mutating func use(_ next: Cell.Look) {
    guard next != look else { return }
    defer { look = next }
    guard next != Cell.Look() else { return append(Escape.plainLook) }
    append("\u{1B}[")
    if next.isBold != look.isBold { output.append(numbers: next.isBold ? 1 : 22) }
    if next.isReversed != look.isReversed { output.append(numbers: next.isReversed ? 7 : 27) }
    if next.foreground != look.foreground { next.foreground.appendCode(isBackground: false, to: &output) }
    if next.background != look.background { next.background.appendCode(isBackground: true, to: &output) }
    output[output.count - 1] = UInt8(ascii: "m")
  }

  private mutating func write(_ cell: Cell, clearing count: Int) {
    var next = cell.look
    // A space shows nothing of the foreground, so that need not change.
    if cell.text == " " && !next.isReversed {
      next.foreground = look.foreground
      next.isBold = look.isBold
    }
    use(next)
    if count > 0 { append(Escape.erase(cells: count)) }
    append(cell.text)
  }

  /// Writes cells that have not changed, if that is the cheapest way past them.
  private mutating func bridge(_ cells: ArraySlice<Cell>, inRow row: Int) {
    guard cursorRow == row, cursorColumn == cells.startIndex, cells.count < Self.shortestJump,
      cells.allSatisfy({ $0.look == look && $0.text.utf8.count == 1 })
    else { return }
    for cell in cells { append(cell.text) }
    cursorColumn = cells.endIndex
  }

  /// Fonts draw block characters a little too wide. When one goes, its edge stays behind in the next cell.
  private static func isUnchanged(_ column: Int, in cells: [Cell], since old: [Cell]) -> Bool {
    guard cells[column] == (column < old.count ? old[column] : .blank) else { return false }
    guard (1..<old.count + 1).contains(column), old[column - 1] != cells[column - 1] else { return true }
    let blocks: ClosedRange<UInt32> = 0x2580...0x25BF
    return !old[column - 1].text.unicodeScalars.contains { blocks.contains($0.value) }
  }

  private mutating func move(toRow row: Int, column: Int) {
    guard cursorRow != row || cursorColumn != column else { return }
    if let fixedTop {
      append(Escape.move(toRow: fixedTop + row, column: column + 1))
    } else {
      moveByStep(toRow: row, column: column)
    }
    cursorRow = row
    cursorColumn = column
  }

  private mutating func moveByStep(toRow row: Int, column: Int) {
    if row > cursorRow {
      // A row that scrolls into view takes the current background colour.
      use(Cell.Look())
      append(Escape.newLines(row - cursorRow))
      cursorColumn = 0
    }
    append(Escape.up(cursorRow - row))
    if cursorColumn != column { append(Escape.move(toColumn: column + 1)) }
  }
}

extension [Cell] {
  /// How many cells there are up to the last that shows anything.
  fileprivate var inkedCount: Int { (lastIndex { $0 != .blank } ?? -1) + 1 }
}

extension [Cell] {
  /// As one line of text, which leaves the colours as it found them.
  package var styledText: String {
    var writer = FrameWriter(fixedTop: nil)
    return String(decoding: writer.text(of: self), as: UTF8.self)
  }
}
