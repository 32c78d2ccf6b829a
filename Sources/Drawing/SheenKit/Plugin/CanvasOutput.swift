import CSheenPlugin

/// Plays a Swift plugin's scene as calls on its host's canvas.
struct CanvasOutput: SceneOutput, @unchecked Sendable {
  private let canvas: UnsafeMutablePointer<SheenCanvas>
  private let arena: Arena = .init()

  init(canvas: UnsafeMutablePointer<SheenCanvas>) { self.canvas = canvas }

  /// Not a copy, as an older host's table is shorter.
  private var calls: SheenCanvas { unsafeAddress { UnsafePointer(canvas) } }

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

  /// Nil on a host from before ABI 1.1.
  var ruler: TextRuler? {
    hasArt ? TextRuler { text, font in Rect(calls.measure(canvas, text, font.c(in: arena))) } : nil
  }

  func line(_ line: TextLine) {
    guard hasArt else { return failForAge() }
    calls.write(
      canvas, line.text, line.anchor.x, line.anchor.y, line.font.c(in: arena), line.color.c, line.alignment.code)
  }

  func picture(_ placed: PlacedPicture) {
    guard hasArt else { return failForAge() }
    if case .made(let bitmap) = placed.picture.identity {
      return calls.pixels(
        canvas, bitmap.pixels.map { Bitmap.color(of: $0).c }, bitmap.width, bitmap.height, placed.box.c, placed.isCrisp)
    }
    var look = SheenPictureLook()
    look.time = (Double(placed.frame) + 0.5) * HostPicture.tick
    look.is_crisp = placed.isCrisp
    calls.picture(canvas, (placed.picture.source as? HostPicture)?.handle, placed.box.c, &look)
  }

  /// By the last call that it needs, as a later header's table is longer than this host's need be.
  private var hasArt: Bool { canvas.pointee.size > MemoryLayout<SheenCanvas>.offset(of: \.measure) ?? .max }

  private func failForAge() { canvas.pointee.fail(canvas, "this style needs a newer sheen") }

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
