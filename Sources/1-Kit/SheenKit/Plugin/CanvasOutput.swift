import CSheenPlugin

/// Plays a Swift plugin's scene as calls on its host's canvas.
struct CanvasOutput: SceneOutput {
  private let canvas: UnsafeMutablePointer<SheenCanvas>
  private let arena: Arena = .init()

  init(canvas: UnsafeMutablePointer<SheenCanvas>) { self.canvas = canvas }

  private var calls: SheenCanvas { canvas.pointee }

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) {
    prepare(path, paint)
    calls.fill(canvas, rule.code)
  }

  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) {
    prepare(path, paint)
    calls.stroke(canvas, pen.c)
  }

  func text(_ run: TextRun) {
    let firstCell = SheenRect(x: run.origin.x, y: run.origin.y, width: run.cell.width, height: run.cell.height)
    calls.text(canvas, run.text, firstCell, run.color.c, run.isBold)
  }

  func group(_ group: Scene.Group) {
    calls.begin_group(canvas, group.transform.matrix, group.opacity, group.blur)
    if let clip = group.clip {
      calls.add_path(canvas, clip.c(in: arena))
      calls.clip(canvas, group.clipRule.code)
    }
    if let mask = group.mask {
      calls.begin_mask(canvas)
      draw(mask)
      calls.end(canvas)
    }
    draw(group.content)
    calls.end(canvas)
  }

  private func prepare(_ path: Path, _ paint: Paint) {
    calls.add_path(canvas, path.c(in: arena))
    switch paint {
    case .solid(let color): calls.set_color(canvas, color.c)
    case .linear(let from, let to, let stops):
      calls.set_linear(canvas, from.x, from.y, to.x, to.y, stops.map(\.c), stops.count)
    case .radial(let center, let radius, let stops):
      calls.set_radial(canvas, center.x, center.y, radius, stops.map(\.c), stops.count)
    }
  }
}
