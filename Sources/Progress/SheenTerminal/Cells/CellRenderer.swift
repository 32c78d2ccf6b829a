import SheenKit

/// Turns scenes into text cells: text as those very characters, and everything else as blocks or dots.
struct CellRenderer {
  /// A cell's size in scene units.
  static let cell: Size = .init(8, 16)

  let columns: Int
  let rows: Int
  let usesDots: Bool
  let profile: TerminalProfile

  func cells(of scene: Scene) throws -> [[Cell]] {
    try scene.check()
    let side = Double(CellMatcher.side)
    let grid = SampleGrid(width: columns * CellMatcher.side, height: rows * CellMatcher.side)
    let sampler = SceneSampler(on: grid, view: .scale(side / Self.cell.width, side / Self.cell.height))
    sampler.draw(scene)
    if let failure = sampler.failure { throw failure }

    var matcher = CellMatcher(profile)
    var cells = Array(repeating: [Cell].blanks(columns), count: rows)
    if !grid.isUntouched { match(grid, with: &matcher, into: &cells) }
    for text in sampler.texts where text.opacity * text.run.color.alpha >= CellMatcher.leastAlpha {
      write(text, over: grid, with: &matcher, into: &cells)
    }
    let mayBeWide = sampler.texts.contains { !$0.run.text.unicodeScalars.allSatisfy(\.isPlainCell) }
    return mayBeWide ? cells.map(Self.withoutHalfCharacters) : cells
  }

  private func match(_ grid: SampleGrid, with matcher: inout CellMatcher, into cells: inout [[Cell]]) {
    var match = Cell.blank
    for row in 0..<rows {
      for column in 0..<columns {
        if matcher.load(grid, column: column, row: row) { match = usesDots ? matcher.dots() : matcher.blocks() }
        cells[row][column] = match
      }
    }
  }

  private func write(
    _ text: SceneSampler.PlacedText, over grid: SampleGrid, with matcher: inout CellMatcher, into cells: inout [[Cell]]
  ) {
    let row = Int((text.origin.y / Self.cell.height).rounded())
    let first = Int((text.origin.x / Self.cell.width).rounded())
    guard (0..<rows).contains(row) else { return }
    let lookOnClear = matcher.look(of: text.run, opacity: text.opacity, over: .clear)
    for (column, cell) in zip(first..., Cell.row(text.run.text, unicode: profile.unicode.value)) where cell.text != " "
    {
      let center = Rect(
        x: (Double(column) + 0.5) * Self.cell.width, y: (Double(row) + 0.5) * Self.cell.height, width: 0, height: 0)
      guard (0..<columns).contains(column), text.clips.allSatisfy({ $0.contains(center) }) else { continue }
      let isOnClear = grid.isUntouched || cells[row][column] == .blank && !usesDots
      cells[row][column] = Cell(text: cell.text, look: lookOnClear)
      guard !isOnClear else { continue }
      _ = matcher.load(grid, column: column, row: row)
      cells[row][column].look = matcher.look(of: text.run, opacity: text.opacity, over: matcher.background)
    }
  }

  /// Blanks what is left of wide characters that were clipped or partly written over.
  private static func withoutHalfCharacters(_ row: [Cell]) -> [Cell] {
    var whole = row
    var index = 0
    while index < row.count {
      let span = row.span(at: index)
      let width = TextRun.columns(of: row[index].text)
      for stray in index + (width <= span ? width : 0)..<index + span { whole[stray] = Cell(look: row[stray].look) }
      index += span
    }
    return whole
  }
}
