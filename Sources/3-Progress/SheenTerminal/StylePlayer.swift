import SheenKit
import SheenRaster

/// Shows one style in a box of cells, as text or as pixels, whichever the terminal takes.
package final class StylePlayer {
  private enum Output {
    case cells(CellRenderer)
    case pixels(Rasterizer)
  }

  package let style: any Style
  private let profile: TerminalProfile
  private let id: UInt32 = .random(in: 1 << 16..<1 << 31)
  private var box: (columns: Int, rows: Int, cellPixels: SIMD2<Int>?, output: Output)?
  private var last: (scene: Scene, page: Page)?
  /// Characters look best in the terminal's own font, so a style that draws nothing else is never sent as pixels.
  private lazy var usesPixels: Bool = profile.graphics.value != .cells && !drawsOnlyText

  package init(_ style: any Style, profile: TerminalProfile) {
    self.style = style
    self.profile = profile
  }

  /// The width of a style that keeps its aspect, or the most that one which stretches can use.
  package func columns(forRows rows: Int, window: WindowSize) -> Int {
    let cell: SIMD2<Int> = cellPixels(window) ?? SIMD2(8, 16)
    let layout: Layout = style.layout
    // xterm drops what lies beyond 1000 pixels.
    let widest: Int = usesPixels && profile.graphics.value == .sixel ? 1000 / cell.x : 2048
    guard layout.keepsAspect else { return widest }
    let exact: Double = Double(rows * cell.y) / Double(cell.x) * layout.size.width / layout.size.height
    return min(widest, Int(exact.rounded().clamped(to: 1...2048)))
  }

  /// Sets the frame's size and grid to those of the box, and draws it.
  package func page(for moment: Frame, columns: Int, rows: Int, window: WindowSize) throws -> Page {
    let pixels: SIMD2<Int>? = cellPixels(window)
    var frame: Frame = moment
    let cell: Size = pixels.map { Size(Double($0.x), Double($0.y)) } ?? CellRenderer.cell
    frame.size = Size(Double(columns) * cell.width, Double(rows) * cell.height)
    frame.cell = pixels == nil ? cell : nil
    let output: Output
    if let box, (box.columns, box.rows, box.cellPixels) == (columns, rows, pixels) {
      output = box.output
    } else {
      output =
        try pixels.map { .pixels(try Rasterizer(width: columns * $0.x, height: rows * $0.y)) }
        ?? .cells(CellRenderer(columns: columns, rows: rows, usesDots: style.layout.isLineArt, profile: profile))
      (box, last) = ((columns, rows, pixels, output), nil)
    }
    let scene: Scene = try style.scene(for: frame)
    if let last, last.scene == scene { return last.page }
    var page: Page = Page(rows: Array(repeating: [].padded(to: columns), count: rows))
    switch output {
    case .cells(let renderer): page.rows = try renderer.cells(of: scene)
    case .pixels(let rasterizer):
      page.pictures = [Picture(id: id, columns: columns, rows: rows, image: try rasterizer.image(of: scene))]
    }
    last = (scene, page)
    return page
  }

  /// Nil for text. A terminal that was told to use pixels but gives no size is taken to have a VT340's cells.
  private func cellPixels(_ window: WindowSize) -> SIMD2<Int>? {
    guard usesPixels else { return nil }
    let cell: SIMD2<Int> = window.cellPixels ?? SIMD2(10, 20)
    // Sixels are not scaled to their cells, and one that is too tall spills into a row that is never erased.
    return profile.graphics.value == .sixel ? SIMD2(cell.x, window.leastCellHeight) : cell
  }

  private var drawsOnlyText: Bool {
    let sample: Scene? = try? style.scene(for: Frame(size: style.layout.size, value: 0.5, time: style.timing.intro))
    return sample?.nodes.allSatisfy { if case .text = $0 { true } else { false } } ?? true
  }
}
