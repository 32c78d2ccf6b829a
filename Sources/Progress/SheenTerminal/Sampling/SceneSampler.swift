import SheenKit

/// Draws a checked scene on a small grid of samples, in plain Swift, so that a text bar needs no C library.
///
/// It gives what cairo would, but for text. A terminal shows that as characters, so it is only collected.
package struct SceneSampler: SceneOutput {
  /// A run of text, with what its groups do to it. A character is whole or absent, so a clip counts by its bounds, and
  /// a mask or a blur not at all.
  package struct PlacedText {
    package let run: TextRun
    /// In the scene's own coordinates, as are the clips.
    let origin: Point
    let opacity: Double
    let clips: [Rect]
  }

  /// What a sampler and those of its groups have in common.
  private final class Outcome {
    var failure: StyleError?
  }

  private final class TextList {
    var texts: [PlacedText] = []
  }

  /// How far a chord may stray from its curve, in samples.
  private static let tolerance: Double = 0.05
  /// A blur of fewer samples than this cannot be seen.
  private static let leastBlur: Double = 0.2

  private let outcome: Outcome = .init()
  private var grid: SampleGrid
  /// From the scene's coordinates to the grid's.
  private var view: Transform
  /// From the current group's coordinates to the scene's.
  private var placement: Transform = .identity
  private var textOpacity: Double = 1
  private var textClips: [Rect] = []
  /// Nil inside a mask, where text covers what its blocks and dots cover.
  private var textList: TextList? = TextList()

  package init(on grid: SampleGrid, view: Transform) {
    self.grid = grid
    self.view = view
  }

  package var texts: [PlacedText] { textList?.texts ?? [] }

  /// Why a picture could not be drawn.
  var failure: StyleError? { outcome.failure }

  private var transform: Transform { placement.then(view) }

  package func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) {
    if case .solid(let color) = paint, let block = SampleBlock(path, under: transform, on: grid) {
      for row in block.rows { grid.lay(Sample(color), inRow: row, columns: block.columns) }
      return
    }
    let lines = Polyline.all(in: path.transformed(by: transform), tolerance: Self.tolerance)
    cover(lines.map(\.points), rule: rule, with: paint)
  }

  package func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) {
    let map = transform
    let outline = StrokeOutline(of: path, pen: pen, tolerance: Self.tolerance / map.meanScale)
    cover(outline.pieces.map { $0.map(map.apply) }, rule: .nonZero, with: paint)
  }

  package func text(_ run: TextRun) {
    guard let textList else { return draw(run.drawing.shapes) }
    textList.texts.append(
      PlacedText(run: run, origin: placement.apply(to: run.origin), opacity: textOpacity, clips: textClips))
  }

  package func line(_ line: TextLine) {
    let scale = placement.meanScale
    text(line.run(on: Size(CellRenderer.cell.width / scale, CellRenderer.cell.height / scale)))
  }

  package func picture(_ placed: PlacedPicture) {
    do {
      if let (bitmap, placement) = try placed.pixels(under: transform) { grid.draw(bitmap, placedBy: placement) }
    } catch {
      outcome.failure = error
    }
  }

  package func group(_ group: Scene.Group) {
    var inner = self
    inner.placement = group.transform.then(placement)
    guard group.opacity > 0, inner.transform.inverse != nil else { return }
    inner.textOpacity *= group.opacity.clamped()
    if let clip = group.clip {
      inner.textClips.append(clip.transformed(by: inner.placement).bounds ?? Rect(width: 0, height: 0))
    }
    let isBlurred = group.blur * inner.transform.meanScale > Self.leastBlur
    guard isBlurred || group.opacity < 1 || group.clip != nil || group.mask != nil else {
      return inner.draw(group.content)
    }

    inner.grid = SampleGrid(width: grid.width, height: grid.height)
    if isBlurred { inner.draw(group.content, blurredBy: group.blur) } else { inner.draw(group.content) }
    guard !inner.grid.isUntouched else { return }
    let clip = group.clip.map { Scene(nodes: [.fill($0, .solid(.white), group.clipRule)]) }
    let masks = [clip, group.mask].compactMap { $0.map(inner.mask) }
    grid.composite(inner.grid, opacity: Float(group.opacity.clamped()), masks: masks)
  }

  private func mask(of scene: Scene) -> SampleGrid {
    var sampler = self
    sampler.grid = SampleGrid(width: grid.width, height: grid.height)
    sampler.textList = nil
    sampler.draw(scene)
    return sampler.grid
  }

  /// A wide blur has no fine detail, so it is worked out on a coarser grid. That grid has a margin, as a blur brings in
  /// what lies outside.
  private func draw(_ content: Scene, blurredBy blur: Double) {
    let map = transform
    let deviation = Point(Point(map.a, map.c).length, Point(map.b, map.d).length) * blur
    let shrink = Point(max(1, (deviation.x / 2).rounded(.down)), max(1, (deviation.y / 2).rounded(.down)))
    let small = Point(deviation.x / shrink.x, deviation.y / shrink.y)
    let margin = Point((3 * small.x).rounded(.up) + 1, (3 * small.y).rounded(.up) + 1)
    let toCoarse = Transform.scale(1 / shrink.x, 1 / shrink.y).then(.translation(margin.x, margin.y))
    let corner = toCoarse.apply(to: Point(Double(grid.width), Double(grid.height))) + margin

    var coarse = self
    coarse.grid = SampleGrid(width: Int(corner.x) + 1, height: Int(corner.y) + 1)
    coarse.view = view.then(toCoarse)
    coarse.draw(content)
    guard !coarse.grid.isUntouched else { return }
    coarse.grid.blur(deviation: small)
    for row in 0..<grid.height {
      for column in 0..<grid.width {
        let center = Point(Double(column) + 0.5, Double(row) + 0.5)
        grid.samples[row * grid.width + column] = coarse.grid.sample(at: toCoarse.apply(to: center))
      }
    }
  }

  private func cover(_ polygons: [[Point]], rule: FillRule, with paint: Paint) {
    let coverage = Coverage(of: polygons, rule: rule, width: grid.width, height: grid.height)
    let inverse = transform.inverse ?? .identity
    switch paint {
    case .solid(let color): cover(coverage, with: Sample(color))
    case .linear(let start, let end, let stops):
      cover(coverage, with: Gradient(from: start, to: end, stops: stops, inverse: inverse))
    case .radial(let center, let radius, let stops):
      cover(coverage, with: Gradient(around: center, radius: radius, stops: stops, inverse: inverse))
    }
  }

  private func cover(_ coverage: Coverage, with color: Sample) {
    coverage.forEachRun { row, columns, share in grid.lay(color * share, inRow: row, columns: columns) }
  }

  private func cover(_ coverage: Coverage, with gradient: Gradient) {
    coverage.forEachRun { row, columns, share in
      let start = grid.samples + row * grid.width
      for column in columns { start[column] = (gradient.sample(column: column, row: row) * share).over(start[column]) }
    }
  }
}
