/// Some rows of a screen: text cells, and any images that lie over blank ones.
package struct Page: Equatable, Sendable {
  package var rows: [[Cell]]
  package var pictures: [Picture] = []

  package init(rows: [[Cell]] = []) { self.rows = rows }

  package mutating func append(_ other: Page) {
    pictures += other.pictures.map { $0.moved(right: 0, down: rows.count) }
    rows += other.rows
  }

  /// With cells before and after on row `line`, and blanks in their place on the other rows.
  package func flanked(by before: [Cell], and after: [Cell] = [], on line: Int = 0) -> Page {
    var page = Page(
      rows: rows.indices.map { $0 == line ? before + rows[$0] + after : .blanks(before.count) + rows[$0] })
    page.pictures = pictures.map { $0.moved(right: before.count, down: 0) }
    return page
  }
}

/// An image that covers whole cells.
package struct Picture: Equatable, Sendable {
  /// The same from frame to frame. kitty's ids are shared by all programs, so each bar takes a random one.
  package let id: UInt32
  var column: Int = 0
  var row: Int = 0
  package let columns: Int
  package let rows: Int
  package let pixelWidth: Int
  /// RGBA with straight alpha, red in the low byte, row after row.
  package let pixels: [UInt32]

  func moved(right: Int, down: Int) -> Picture {
    var moved = self
    moved.column += right
    moved.row += down
    return moved
  }

  func hasSamePlace(as other: Picture) -> Bool {
    (id, column, row, columns, rows) == (other.id, other.column, other.row, other.columns, other.rows)
  }
}
