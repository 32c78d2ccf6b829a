import Synchronization

/// Some rows of a screen: text cells, and any images that lie over blank ones.
package struct Page: Equatable, Sendable {
  package var rows: [[Cell]]
  package var pictures: [Overlay] = []

  package init(rows: [[Cell]] = []) { self.rows = rows }

  package mutating func append(_ other: Page) {
    pictures += other.pictures.map { $0.moved(right: 0, down: rows.count) }
    rows += other.rows
  }

  /// Its first rows, with the images that lie wholly on them.
  package func cut(toRows count: Int) -> Page { rows.count <= count ? self : part(0..<count) }

  /// In pages of at most `count` rows, which are cut between images where that can be done.
  package func split(intoRows count: Int) -> [Page] {
    var pages: [Page] = []
    var start = 0
    while start < rows.count {
      let limit = min(rows.count, start + count)
      let end = max(start + 1, pictures.first { $0.row < limit && $0.row + $0.rows > limit }?.row ?? limit)
      pages.append(part(start..<end))
      start = end
    }
    return pages
  }

  private func part(_ range: Range<Int>) -> Page {
    var page = Page(rows: Array(rows[range]))
    page.pictures = pictures.filter { $0.row >= range.lowerBound && $0.row + $0.rows <= range.upperBound }
      .map { $0.moved(right: 0, down: -range.lowerBound) }
    return page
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
package struct Overlay: Equatable, Sendable {
  /// What copies of one image have in common. It has no part in whether two are equal.
  private final class Encoding: Equatable, Sendable {
    let bytes: Mutex<[UInt8]?> = .init(nil)

    static func == (first: Encoding, second: Encoding) -> Bool { true }
  }
  /// The same from frame to frame. kitty's ids are shared by all programs, so each bar takes a random one.
  package let id: UInt32
  var column: Int = 0
  var row: Int = 0
  package let columns: Int
  package let rows: Int
  package let pixelWidth: Int
  /// RGBA with straight alpha, red in the low byte, row after row.
  package let pixels: [UInt32]
  private let encoding: Encoding = .init()

  /// What draws it at the cursor. That is worked out once, as an image is only ever for one terminal.
  func bytes(by encoder: any ImageEncoder) -> [UInt8] {
    encoding.bytes.withLock { known in
      let bytes = known ?? encoder.draw(self)
      known = bytes
      return bytes
    }
  }

  package func moved(right: Int, down: Int) -> Overlay {
    var moved = self
    moved.column += right
    moved.row += down
    return moved
  }

  func hasSamePlace(as other: Overlay) -> Bool {
    (id, column, row, columns, rows) == (other.id, other.column, other.row, other.columns, other.rows)
  }
}
