import SheenSystem

/// A terminal's size.
package struct WindowSize: Equatable, Sendable {
  package static let mostColumns: Int = 2048
  private static let mostRows: Int = 1024
  private static let believableCellSides: ClosedRange<Int> = 2...256

  package var columns: Int = 80
  package var rows: Int = 24
  /// Whether the terminal told its size, which is otherwise a guess.
  package var isKnown: Bool = false
  /// A cell's width and height in pixels, if the terminal tells.
  package var cellPixels: SIMD2<Int>?
  /// The least that a cell's height can be. xterm counts the spare pixels below its last row too, so in a short
  /// window `cellPixels` may be too tall.
  package var leastCellHeight: Int = 20

  package init(columns: Int, rows: Int) {
    self.columns = columns
    self.rows = rows
    isKnown = true
  }

  package init(of terminal: Descriptor) {
    guard let extent = terminal.window, extent.columns > 0, extent.rows > 0 else { return }
    columns = min(Self.mostColumns, extent.columns)
    rows = min(Self.mostRows, extent.rows)
    isKnown = true
    let cell = SIMD2(extent.pixelWidth / extent.columns, extent.pixelHeight / extent.rows)
    guard [cell.x, cell.y].allSatisfy(Self.believableCellSides.contains) else { return }
    cellPixels = cell
    leastCellHeight = min(cell.y, extent.pixelHeight / (rows + 1) + 1)
  }
}
