/// Control sequences.
enum Escape {
  static let hideCursor: String = "\u{1B}[?25l"
  static let showCursor: String = "\u{1B}[?25h"
  static let saveCursor: String = "\u{1B}7"
  static let restoreCursor: String = "\u{1B}8"
  static let eraseLine: String = "\u{1B}[K"
  static let eraseBelow: String = "\u{1B}[J"
  static let plainLook: String = "\u{1B}[0m"
  /// Holds the screen until the frame is whole, and turns wrapping off, in case the window has just narrowed.
  static let beginFrame: String = "\u{1B}[?2026h\u{1B}[?7l"
  static let endFrame: String = "\u{1B}[?7h\u{1B}[?2026l"
  /// Ends any sequence that was cut short.
  static let cancel: String = "\u{18}\u{1B}\\" + plainLook + endFrame

  static func up(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)A" : "" }
  /// Scrolls at the bottom of the screen.
  static func newLines(_ count: Int) -> String { String(repeating: "\n", count: max(0, count)) }
}

/// Works out the bytes that turn the rows last drawn into new ones. It does no I/O.
///
/// Between frames the cursor rests at the region's top left. However a terminal reflows its lines when the window
/// changes, erasing from there removes the whole region and nothing before it.
struct Region {
  /// Rows between the resting cursor and this region, which belong to other processes.
  var offset: Int = 0
  /// The screen row, counted from 1, of a region that does not move with the cursor.
  var fixedTop: Int?
  private(set) var shown: Page = .init()
  private let encoder: (any ImageEncoder)?
  private var output: [UInt8] = []
  private var cursor: (row: Int, column: Int?) = (0, nil)
  private var look: Cell.Look = .init()

  init(_ viewer: Viewer) { encoder = viewer.makeEncoder() }

  /// Rows that must exist below the last.
  var spareRows: Int { encoder?.movesCursor == true ? 1 : 0 }

  /// What removes the images, which erasing whole lines would leave. The cursor stays where it is.
  var imageRemoval: String {
    shown.pictures.isEmpty ? "" : "\u{1B}[?7l" + shown.pictures.map(removal).joined() + "\u{1B}[?7h"
  }

  /// For use while the cursor rests and wrapping is off. Only text removes a sixel from xterm: one that was merely
  /// erased comes back when the window is next repainted.
  private func removal(of picture: Picture) -> String {
    if let command = encoder?.remove(picture) { return command }
    let down = offset + picture.row
    let start = fixedTop.map { "\u{1B}[\($0 + picture.row)H" } ?? (down > 0 ? "\u{1B}[\(down)B" : "")
    let row = "\u{1B}[\(picture.column + 1)G" + String(repeating: " ", count: picture.columns)
    return Escape.saveCursor + start + repeatElement(row, count: picture.rows).joined(separator: "\u{1B}[B")
      + Escape.restoreCursor
  }

  mutating func forget() { shown = Page() }

  /// Empty when nothing changed. `afresh` repaints everything, in case another program has written over it.
  mutating func update(to page: Page, afresh: Bool = false) -> [UInt8] {
    guard page != shown || afresh else { return [] }
    output = fixedTop == nil ? [0x0D] : []
    cursor = fixedTop == nil ? (-offset, 0) : (-1, nil)
    look = Cell.Look()
    let start = output.count
    var wiped: Set<Int> = []
    for old in shown.pictures where !page.pictures.contains(where: old.hasSamePlace) {
      output += removal(of: old).utf8
      wiped.formUnion(old.row..<old.row + old.rows)
    }
    let isWhole = { [count = shown.rows.count] in afresh || $0 >= count || wiped.contains($0) }
    for row in 0..<max(page.rows.count, shown.rows.count) {
      drawRow(row, row < page.rows.count ? page.rows[row] : [], over: isWhole(row) ? nil : shown.rows[row])
    }
    use(Cell.Look())
    for picture in page.pictures {
      let old =
        (picture.row..<picture.row + picture.rows).contains(where: isWhole)
        ? nil : shown.pictures.first(where: picture.hasSamePlace)
      if old != picture { draw(picture, over: old, rowCount: page.rows.count) }
    }
    shown = page
    guard output.count > start else { return [] }
    if fixedTop == nil { move(toRow: -offset, column: 0) }
    return output
  }

  /// Draws `page` as the region's first rows and lets go of them, so that they stay in the scrollback.
  mutating func commit(_ page: Page) -> [UInt8] {
    let count = page.rows.count
    var rest = Page(rows: Array(shown.rows.dropFirst(count)))
    rest.pictures = shown.pictures.filter { $0.row >= count && !page.pictures.map(\.id).contains($0.id) }.map {
      $0.moved(right: 0, down: -count)
    }
    var whole = page
    whole.append(rest)
    let bytes = update(to: whole, afresh: shown.rows.count <= count)
    shown = rest
    return bytes + ("\r" + Escape.newLines(count)).utf8
  }

  private mutating func drawRow(_ row: Int, _ cells: [Cell], over old: [Cell]?) {
    let end = (cells.lastIndex { $0 != .blank } ?? -1) + 1
    let oldEnd = old.map { ($0.lastIndex { $0 != .blank } ?? -1) + 1 } ?? .max
    var skipped: [Cell] = []
    for column in 0..<end where !cells[column].text.isEmpty {
      if let old, cells[column] == (column < old.count ? old[column] : .blank),
        !Self.isSmudged(column, in: cells, by: old)
      {
        skipped.append(cells[column])
        continue
      }
      // A short stretch that has not changed is cheaper to write again than to jump.
      if cursor == (row, column - skipped.count), skipped.count < 4,
        skipped.allSatisfy({ $0.look == look && $0.text.utf8.count == 1 })
      {
        for cell in skipped { output += cell.text.utf8 }
        cursor.column = column
      }
      skipped.removeAll(keepingCapacity: true)
      move(toRow: row, column: column)
      var next = cells[column].look
      if cells[column].text == " " && !next.isReversed {
        next.foreground = look.foreground
        next.isBold = look.isBold
      }
      use(next)
      output += cells[column].text.utf8
      // Terminals disagree on the width of emoji, so after a wide character the next place is given outright.
      cursor.column = cells[(column + 1)...].first?.text == "" ? nil : column + 1
    }
    guard oldEnd > end else { return }
    move(toRow: row, column: end)
    use(Cell.Look())
    output += Escape.eraseLine.utf8
  }

  /// Fonts draw block characters a little too wide. When one goes, its edge stays behind in the next cell.
  private static func isSmudged(_ column: Int, in cells: [Cell], by old: [Cell]) -> Bool {
    (1..<old.count + 1).contains(column) && old[column - 1].text.utf8.starts(with: [0xE2, 0x96])
      && old[column - 1] != cells[column - 1]
  }

  private mutating func draw(_ picture: Picture, over old: Picture?, rowCount: Int) {
    guard let encoder else { return }
    if encoder.movesCursor && fixedTop == nil { move(toRow: rowCount, column: 0) }
    let traces = old.map { encoder.traces(of: $0, under: picture) } ?? []
    for row in picture.row..<picture.row + picture.rows {
      for columns in traces {
        move(toRow: row, column: picture.column + columns.lowerBound)
        output += repeatElement(0x20, count: columns.count)
        cursor.column = picture.column + columns.upperBound
      }
    }
    move(toRow: picture.row, column: picture.column)
    let savesCursor = encoder.movesCursor && fixedTop == nil
    output +=
      Array((savesCursor ? Escape.saveCursor : "").utf8) + encoder.draw(picture)
      + (savesCursor ? Escape.restoreCursor : "").utf8
    cursor.column = nil
  }

  private mutating func move(toRow row: Int, column: Int) {
    guard cursor != (row, column) else { return }
    defer { cursor = (row, column) }
    if let fixedTop {
      output += "\u{1B}[\(fixedTop + row);\(column + 1)H".utf8
      return
    }
    if row > cursor.row {
      // A row that scrolls into view takes the current background colour.
      use(Cell.Look())
      output += ("\r" + Escape.newLines(row - cursor.row)).utf8
      cursor.column = 0
    }
    output += Escape.up(cursor.row - row).utf8
    if cursor.column != column { output += (column == 0 ? "\r" : "\u{1B}[\(column + 1)G").utf8 }
  }

  private mutating func use(_ next: Cell.Look) {
    guard next != look else { return }
    defer { look = next }
    guard next != Cell.Look() else {
      output += Escape.plainLook.utf8
      return
    }
    var codes: [String] = []
    if next.isBold != look.isBold { codes.append(next.isBold ? "1" : "22") }
    if next.isReversed != look.isReversed { codes.append(next.isReversed ? "7" : "27") }
    if next.foreground != look.foreground { codes.append(next.foreground.code(isBackground: false)) }
    if next.background != look.background { codes.append(next.background.code(isBackground: true)) }
    output += "\u{1B}[\(codes.joined(separator: ";"))m".utf8
  }
}

extension Page {
  /// The bytes that print the page once, at the cursor, and end below it.
  package func printed(for viewer: Viewer) -> [UInt8] {
    var region = Region(viewer)
    return region.commit(self)
  }
}
