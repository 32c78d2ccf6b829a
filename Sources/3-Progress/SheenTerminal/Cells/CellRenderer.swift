import SheenKit
import SheenRaster

/// Turns scenes into text cells: text as those very characters, and everything else as blocks or dots.
final class CellRenderer {
  /// A cell's size in scene units.
  static let cell: Size = Size(8, 16)

  private struct PlacedText {
    let run: TextRun
    let origin: Point
    let opacity: Double
    let clips: [Rect]
  }

  private let columns: Int
  private let rows: Int
  private let usesDots: Bool
  private let profile: TerminalProfile
  private var rasterizer: Rasterizer?

  init(columns: Int, rows: Int, usesDots: Bool, profile: TerminalProfile) {
    (self.columns, self.rows, self.usesDots, self.profile) = (columns, rows, usesDots, profile)
  }

  func cells(of scene: Scene) throws -> [[Cell]] {
    try scene.check()
    var texts: [PlacedText] = []
    let shapes: Scene = Self.liftingText(from: scene, into: &texts, map: .identity, opacity: 1, clips: [])
    var matcher: CellMatcher = CellMatcher(profile)
    var grid: [[Cell]] = Array(repeating: Array(repeating: .blank, count: columns), count: rows)
    var image: Image?
    if !shapes.nodes.isEmpty {
      rasterizer = try rasterizer ?? Rasterizer(width: columns * 8, height: rows * 8, scale: .scale(1, 0.5))
      image = try rasterizer?.image(of: shapes)
    }
    if let image {
      var match: Cell = .blank
      for row in 0..<rows {
        for column in 0..<columns {
          if matcher.load(image, column: column, row: row) { match = usesDots ? matcher.dots() : matcher.blocks() }
          grid[row][column] = match
        }
      }
    }
    for text in texts where text.opacity * text.run.color.alpha >= 0.12 {
      let row: Int = Int((text.origin.y / Self.cell.height).rounded())
      let first: Int = Int((text.origin.x / Self.cell.width).rounded())
      for (column, cell) in zip(first..., Cell.row(text.run.text, unicode: profile.unicode.value))
      where cell.text != " " {
        let center: Rect = Rect(
          x: (Double(column) + 0.5) * Self.cell.width, y: (Double(row) + 0.5) * Self.cell.height, width: 0, height: 0)
        guard (0..<rows).contains(row), (0..<columns).contains(column), text.clips.allSatisfy({ $0.contains(center) })
        else { continue }
        if let image { _ = matcher.load(image, column: column, row: row) }
        grid[row][column] = Cell(text: cell.text, look: matcher.look(of: text.run, opacity: text.opacity))
      }
    }
    return texts.isEmpty ? grid : grid.map(Self.withoutHalfCharacters)
  }

  /// Blanks what is left of wide characters that were clipped or partly written over.
  private static func withoutHalfCharacters(_ row: [Cell]) -> [Cell] {
    let isWide: [Bool] = row.map { $0.text.utf8.count > 2 && Cell.row($0.text).count == 2 }
    return row.indices.map { (index: Int) -> Cell in
      let isBroken: Bool =
        row[index].text.isEmpty
        ? index == 0 || !isWide[index - 1] : isWide[index] && row[(index + 1)...].first?.text != ""
      return isBroken ? Cell(look: row[index].look) : row[index]
    }
  }

  /// The scene without its text. A character is whole or absent, so a clip counts by its bounds, and a mask not at all.
  private static func liftingText(
    from scene: Scene, into texts: inout [PlacedText], map: Transform, opacity: Double, clips: [Rect]
  ) -> Scene {
    var rest: Scene = Scene()
    for node in scene.nodes {
      switch node {
      case .text(let run):
        texts.append(PlacedText(run: run, origin: map.apply(to: run.origin), opacity: opacity, clips: clips))
      case .group(var group) where group.content.holdsText:
        let inner: Transform = group.transform.then(map)
        let clip: [Rect] = group.clip.map { [$0.transformed(by: inner).bounds ?? Rect(width: 0, height: 0)] } ?? []
        group.content = liftingText(
          from: group.content, into: &texts, map: inner, opacity: opacity * group.opacity.clamped(), clips: clips + clip
        )
        rest.nodes.append(.group(group))
      default: rest.nodes.append(node)
      }
    }
    return rest
  }
}

extension Scene {
  fileprivate var holdsText: Bool {
    nodes.contains { (node: Node) -> Bool in
      if case .group(let group) = node { return group.content.holdsText }
      if case .text = node { return true }
      return false
    }
  }
}
