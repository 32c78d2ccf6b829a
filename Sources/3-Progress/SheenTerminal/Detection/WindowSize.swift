import Glibc
import SheenSystem

/// A terminal's size.
package struct WindowSize: Equatable, Sendable {
  package var columns: Int = 80
  package var rows: Int = 24
  /// Whether the terminal told its size, which is otherwise a guess.
  package var isKnown: Bool = false
  /// A cell's width and height in pixels, if the terminal tells.
  package var cellPixels: SIMD2<Int>?

  /// The least that a cell's height can be. xterm counts the spare pixels below its last row too, so in a short
  /// window `cellPixels` may be too tall.
  package var leastCellHeight: Int = 20

  package init(of terminal: Descriptor) {
    var size: winsize = winsize()
    guard ioctl(terminal.raw, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return }
    (columns, rows, isKnown) = (min(2048, Int(size.ws_col)), min(1024, Int(size.ws_row)), true)
    let cell: SIMD2<Int> = SIMD2(Int(size.ws_xpixel) / Int(size.ws_col), Int(size.ws_ypixel) / Int(size.ws_row))
    if cell.min() >= 2 && cell.max() <= 256 {
      (cellPixels, leastCellHeight) = (cell, min(cell.y, Int(size.ws_ypixel) / (rows + 1) + 1))
    }
  }
}
