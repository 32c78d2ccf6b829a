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
  private var memory: PageMemory = .init()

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
    if let columns = layout.columns, engine == nil { return min(columns * rows, widest) }
    let exact = Double(rows) * cell.height / cell.width * layout.size.width / layout.size.height
    return Int(exact.rounded().clamped(to: 1...Double(widest)))
  }

  package var hasPixels: Bool { engine != nil }

  /// Sets the frame's size and grid to those of the box, and draws it.
  ///
  /// If frames are to follow at an `interval`, the time moves by up to half of that, so that a loop is drawn only once.
  package func page(for moment: Frame, columns: Int, rows: Int, window: WindowSize, interval: Double? = nil) throws
    -> Page
  {
    let box = Box(columns: columns, rows: rows, cellPixels: cellPixels(window))
    let render = try renderer(for: box)
    let cell = cellSize(box.cellPixels)
    var frame = moment
    frame.size = Size(Double(columns) * cell.width, Double(rows) * cell.height)
    frame.cell = box.cellPixels == nil ? cell : nil
    frame.hasFewColors = frame.cell != nil && profile.colors.value != .full
    frame.isOnDark = profile.background.value?.isDark == true
    frame.ruler = engine?.ruler

    let step = frame.outcome == .running ? interval.flatMap { style.timing.step(near: frame.time, interval: $0) } : nil
    frame.time = step?.time ?? frame.time
    return try memory.page(for: style.scene(for: frame), value: frame.value, step: step?.index, draw: render)
  }

  private func renderer(for box: Box) throws -> (Scene) throws -> Page {
    if let output, output.box == box { return output.render }
    let render = try makeRenderer(for: box)
    output = (box, render)
    memory = PageMemory()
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
