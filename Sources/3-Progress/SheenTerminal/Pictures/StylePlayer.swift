import SheenKit

/// Shows one style in a box of cells, as text or as pixels, whichever the terminal takes.
package final class StylePlayer {
  private struct Box: Equatable {
    let columns: Int
    let rows: Int
    /// Nil for text.
    let cellPixels: SIMD2<Int>?
  }

  /// xterm drops what lies beyond this many pixels.
  private static let widestSixel: Int = 1000
  /// For a terminal that was told to use pixels and gives no size: a VT340's.
  private static let assumedCell: SIMD2<Int> = .init(10, 20)

  package let style: any Style
  private let profile: TerminalProfile
  private let engine: (any PixelEngine)?
  private let id: UInt32 = .random(in: 1 << 16..<1 << 31)
  private var output: (box: Box, render: (Scene) throws -> Page)?
  private var last: (scene: Scene, page: Page)?

  package init(_ style: any Style, on viewer: Viewer) {
    self.style = style
    profile = viewer.profile
    engine = viewer.engine(for: style)
  }

  /// The width of a style that keeps its aspect, or the most that one which stretches can use.
  package func columns(forRows rows: Int, window: WindowSize) -> Int {
    let cell = cellSize(cellPixels(window))
    let isSixel = engine != nil && profile.graphics.value == .sixel
    let widest = isSixel ? Self.widestSixel / Int(cell.width) : WindowSize.mostColumns
    let layout = style.layout
    guard layout.keepsAspect else { return widest }
    let exact = Double(rows) * cell.height / cell.width * layout.size.width / layout.size.height
    return Int(exact.rounded().clamped(to: 1...Double(widest)))
  }

  /// Sets the frame's size and grid to those of the box, and draws it.
  package func page(for moment: Frame, columns: Int, rows: Int, window: WindowSize) throws -> Page {
    let box = Box(columns: columns, rows: rows, cellPixels: cellPixels(window))
    let render = try renderer(for: box)
    let cell = cellSize(box.cellPixels)
    var frame = moment
    frame.size = Size(Double(columns) * cell.width, Double(rows) * cell.height)
    frame.cell = box.cellPixels == nil ? cell : nil
    frame.ruler = engine?.ruler

    let scene = try style.scene(for: frame)
    if let last, last.scene == scene { return last.page }
    let page = try render(scene)
    last = (scene, page)
    return page
  }

  private func renderer(for box: Box) throws -> (Scene) throws -> Page {
    if let output, output.box == box { return output.render }
    let render = try makeRenderer(for: box)
    output = (box, render)
    last = nil
    return render
  }

  private func makeRenderer(for box: Box) throws -> (Scene) throws -> Page {
    guard let engine, let cell = box.cellPixels else {
      let renderer = CellRenderer(
        columns: box.columns, rows: box.rows, usesDots: style.layout.isLineArt, profile: profile)
      return { Page(rows: try renderer.cells(of: $0)) }
    }
    let width = box.columns * cell.x
    let paint = try engine.makePainter(width: width, height: box.rows * cell.y)
    return { [id] scene in
      var page = Page(rows: Array(repeating: .blanks(box.columns), count: box.rows))
      page.pictures = [
        Overlay(id: id, columns: box.columns, rows: box.rows, pixelWidth: width, pixels: try paint(scene))
      ]
      return page
    }
  }

  private func cellSize(_ pixels: SIMD2<Int>?) -> Size {
    pixels.map { Size(Double($0.x), Double($0.y)) } ?? CellRenderer.cell
  }

  private func cellPixels(_ window: WindowSize) -> SIMD2<Int>? {
    guard engine != nil else { return nil }
    let cell = window.cellPixels ?? Self.assumedCell
    // Sixels are not scaled to their cells, and one that is too tall spills into a row that is never erased.
    return profile.graphics.value == .sixel ? SIMD2(cell.x, window.leastCellHeight) : cell
  }
}
