import CCairo
import SheenFonts
import SheenKit

/// Turns a checked scene's nodes into cairo calls.
final class Painter: SceneOutput {
  typealias Failure = StyleError

  /// A blur of fewer pixels than this cannot be seen.
  private static let leastBlur: Double = 0.2

  private let context: OpaquePointer
  /// From the current node's units to pixels.
  private var transform: Transform

  init(on surface: Surface, transform: Transform) {
    context = cairo_create(surface.handle)
    self.transform = transform
    cairo_set_matrix(context, [transform.matrix])
  }

  deinit { cairo_destroy(context) }

  func clear(to color: Color) {
    cairo_set_operator(context, CAIRO_OPERATOR_SOURCE)
    use(.solid(color))
    cairo_paint(context)
    cairo_set_operator(context, CAIRO_OPERATOR_OVER)
  }

  /// Draws the nodes, and throws if cairo has failed at any point.
  func paint(_ nodes: ArraySlice<Scene.Node>) throws(StyleError) {
    try draw(nodes)
    let status = cairo_status(context)
    guard status == CAIRO_STATUS_SUCCESS else {
      throw .notRasterized(reason: String(cString: cairo_status_to_string(status)))
    }
  }

  func fill(_ path: Path, _ paint: Paint, _ rule: FillRule) {
    trace(path, rule: rule)
    use(paint)
    cairo_fill(context)
  }

  func stroke(_ path: Path, _ paint: Paint, _ pen: Stroke) {
    trace(path, rule: .nonZero)
    use(paint)
    use(pen)
    cairo_stroke(context)
  }

  func group(_ group: Scene.Group) throws(StyleError) {
    let outer = transform
    let inner = group.transform.then(outer)
    // cairo refuses a matrix that it cannot invert, and such a group has no area to show.
    guard group.opacity > 0, inner.meanScale > 1e-9 else { return }
    cairo_save(context)
    transform = inner
    defer {
      cairo_restore(context)
      transform = outer
    }
    cairo_set_matrix(context, [inner.matrix])
    if let clip = group.clip {
      trace(clip, rule: group.clipRule)
      cairo_clip(context)
    }
    let isLayer = group.opacity < 1 || group.mask != nil
    if isLayer { cairo_push_group(context) }
    if group.blur * inner.meanScale > Self.leastBlur { try drawBlurred(group) } else { try draw(group.content) }
    guard isLayer else { return }
    cairo_pop_group_to_source(context)
    guard let mask = group.mask else { return cairo_paint_with_alpha(context, group.opacity) }
    cairo_push_group_with_content(context, CAIRO_CONTENT_ALPHA)
    try self.group(Scene.Group(opacity: group.opacity, content: mask))
    let pattern: OpaquePointer = cairo_pop_group(context)
    cairo_mask(context, pattern)
    cairo_pattern_destroy(pattern)
  }

  /// A wide blur has no fine detail, so it is worked out on a small picture and enlarged.
  private func drawBlurred(_ group: Scene.Group) throws(StyleError) {
    let deviation =
      Point(Point(transform.a, transform.c).length, Point(transform.b, transform.d).length) * group.blur
    let shrink = Point(max(1, (deviation.x / 2).rounded(.down)), max(1, (deviation.y / 2).rounded(.down)))
    let small = Point(deviation.x / shrink.x, deviation.y / shrink.y)
    var left = 0.0
    var top = 0.0
    var right = 0.0
    var bottom = 0.0
    cairo_save(context)
    defer { cairo_restore(context) }
    cairo_identity_matrix(context)
    cairo_clip_extents(context, &left, &top, &right, &bottom)
    guard right > left, bottom > top else { return }
    let margin = Point((3 * small.x).rounded(.up) + 1, (3 * small.y).rounded(.up) + 1)
    let origin = Point((left / shrink.x).rounded(.down), (top / shrink.y).rounded(.down)) - margin
    let layer = try Surface(
      width: Int(right / shrink.x - origin.x + margin.x) + 1, height: Int(bottom / shrink.y - origin.y + margin.y) + 1)
    let toLayer = Transform.scale(1 / shrink.x, 1 / shrink.y).then(.translation(-origin.x, -origin.y))
    try Painter(on: layer, transform: transform.then(toLayer)).paint(group.content.nodes[...])
    layer.blur(deviation: small)
    let pattern: OpaquePointer = cairo_pattern_create_for_surface(layer.handle)
    cairo_pattern_set_matrix(pattern, [toLayer.matrix])
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR)
    cairo_set_source(context, pattern)
    cairo_pattern_destroy(pattern)
    cairo_paint(context)
  }

  func text(_ run: TextRun) throws(StyleError) { try draw(run.outlined()) }

  func line(_ line: TextLine) throws(StyleError) { try draw(line.outlined()) }

  func picture(_ placed: PlacedPicture) throws(StyleError) {
    guard let (bitmap, placement) = try placed.pixels(under: transform) else { return }
    let surface = try Surface(width: bitmap.width, height: bitmap.height)
    surface.restore(bitmap.pixels)
    cairo_save(context)
    cairo_set_matrix(context, [placement.matrix])
    cairo_set_source_surface(context, surface.handle, 0, 0)
    cairo_pattern_set_filter(cairo_get_source(context), placed.isCrisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR)
    cairo_paint(context)
    cairo_restore(context)
  }

  private func trace(_ path: Path, rule: FillRule) {
    cairo_set_fill_rule(context, rule == .evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    for element in path.elements {
      switch element {
      case .move(let point): cairo_move_to(context, point.x, point.y)
      case .line(let point): cairo_line_to(context, point.x, point.y)
      case .curve(let first, let second, let end):
        cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
      case .close: cairo_close_path(context)
      }
    }
  }

  private func use(_ pen: Stroke) {
    cairo_set_line_width(context, pen.width)
    cairo_set_miter_limit(context, pen.miterLimit)
    switch pen.cap {
    case .butt: cairo_set_line_cap(context, CAIRO_LINE_CAP_BUTT)
    case .round: cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND)
    case .square: cairo_set_line_cap(context, CAIRO_LINE_CAP_SQUARE)
    }
    switch pen.join {
    case .miter: cairo_set_line_join(context, CAIRO_LINE_JOIN_MITER)
    case .round: cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
    case .bevel: cairo_set_line_join(context, CAIRO_LINE_JOIN_BEVEL)
    }
  }

  private func use(_ paint: Paint) {
    switch paint {
    case .solid(let color): cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
    case .linear(let start, let end, let stops):
      use(gradient: cairo_pattern_create_linear(start.x, start.y, end.x, end.y), stops)
    case .radial(let center, let radius, let stops):
      use(gradient: cairo_pattern_create_radial(center.x, center.y, 0, center.x, center.y, radius), stops)
    }
  }

  private func use(gradient pattern: OpaquePointer, _ stops: [GradientStop]) {
    for stop in stops {
      cairo_pattern_add_color_stop_rgba(
        pattern, stop.offset, stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha)
    }
    cairo_set_source(context, pattern)
    cairo_pattern_destroy(pattern)
  }
}

extension Transform {
  fileprivate var matrix: cairo_matrix_t { cairo_matrix_t(xx: a, yx: b, xy: c, yy: d, x0: e, y0: f) }
}
