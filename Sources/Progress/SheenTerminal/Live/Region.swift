/// Works out the bytes that turn the rows last drawn into new ones. It does no I/O.
///
/// Unless it is fixed, the cursor rests at its top left between frames. However a terminal reflows its lines when the
/// window changes, erasing from there removes the whole region and nothing before it.
package struct Region {
  /// The screen row, counted from 1, of a region that does not move with the cursor.
  package let fixedTop: Int?
  private(set) var shown: Page = .init()
  private let encoder: (any ImageEncoder)?

  package init(encoder: (any ImageEncoder)? = nil, fixedTop: Int? = nil) {
    self.encoder = encoder
    self.fixedTop = fixedTop
  }

  /// What removes the images, which erasing whole lines would leave. The cursor stays where it is.
  var imageRemoval: String {
    shown.pictures.isEmpty ? "" : Escape.wrapOff + shown.pictures.map(removal).joined() + Escape.wrapOn
  }

  /// As much of `imageRemoval` as is safe when it is not known where the region now lies.
  var blindImageRemoval: String { shown.pictures.compactMap { encoder?.remove($0) }.joined() }

  mutating func forget() { shown = Page() }

  /// Empty when nothing changed. `afresh` repaints everything, in case another program has written over it.
  package mutating func update(to page: Page, afresh: Bool = false) -> [UInt8] {
    guard page != shown || afresh else { return [] }
    var writer = FrameWriter(fixedTop: fixedTop)
    var wiped: Set<Int> = []
    for old in shown.pictures where !page.pictures.contains(where: old.hasSamePlace) {
      writer.append(removal(of: old))
      wiped.formUnion(old.row..<old.row + old.rows)
    }
    func known(_ row: Int) -> [Cell]? {
      afresh || row >= shown.rows.count || wiped.contains(row) ? nil : shown.rows[row]
    }

    for row in 0..<max(page.rows.count, shown.rows.count) {
      writer.draw(row < page.rows.count ? page.rows[row] : [], inRow: row, over: known(row))
    }
    writer.use(Cell.Look())
    for picture in page.pictures {
      let isIntact = (picture.row..<picture.row + picture.rows).allSatisfy { known($0) != nil }
      let old = isIntact ? shown.pictures.first(where: picture.hasSamePlace) : nil
      if old != picture, let encoder { writer.draw(picture, over: old, with: encoder, rowCount: page.rows.count) }
    }
    shown = page
    return writer.finish()
  }

  /// Draws `page` as the region's first rows and lets go of them, so that they stay in the scrollback.
  package mutating func commit(_ page: Page) -> [UInt8] {
    let count = page.rows.count
    var rest = Page(rows: Array(shown.rows.dropFirst(count)))
    rest.pictures = shown.pictures.filter { $0.row >= count && !page.pictures.map(\.id).contains($0.id) }
      .map { $0.moved(right: 0, down: -count) }
    var whole = page
    whole.append(rest)
    let bytes = update(to: whole, afresh: shown.rows.count <= count)
    shown = rest
    return bytes + Escape.newLines(count).utf8
  }

  /// For use while the cursor rests and wrapping is off. Only text removes a sixel from xterm: one that was merely
  /// erased comes back when the window is next repainted.
  private func removal(of picture: Overlay) -> String {
    if let command = encoder?.remove(picture) { return command }
    let blanks = Escape.move(toColumn: picture.column + 1) + String(repeating: " ", count: picture.columns)
    let rows = repeatElement(blanks, count: picture.rows).joined(separator: Escape.down(1))
    // A fixed region's frame has saved the cursor already.
    guard let fixedTop else { return Escape.keepingCursor(Escape.down(picture.row) + rows) }
    return Escape.move(toRow: fixedTop + picture.row) + rows
  }
}

extension Page {
  /// The bytes that print the page once, at the cursor, and end below it.
  package func printed(for viewer: Viewer) -> [UInt8] {
    var region = Region(encoder: viewer.makeEncoder())
    return region.commit(self)
  }
}
