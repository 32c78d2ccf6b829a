import SheenKit

/// A dark sheet over the whole frame, with a hole that opens: an overlay or a wipe for video.
public struct Spotlight: Style {
  public static let summary: String = "A hole that opens in an overlay, for video"
  public static let options: [StyleOption<Spotlight>] = [
    .shape("shape", \.shape, "The hole: an SVG file, or path data"),
    .color("color", \.color, "The overlay; in text cells the default is a solid grey"),
    .color("rim", \.rim, "The light around the hole"),
  ]

  private static let shade: Color = .init(hex: 0, alpha: 230.0 / 255)

  public var shape: Shape
  public var color: Color = Spotlight.shade
  public var rim: Color = .init(hex: 0xFFE2A8)

  /// Without a shape the hole is round.
  public init(shape: Shape? = nil) { self.shape = shape ?? .disc }

  public var layout: Layout { Layout(size: Size(480, 270), rows: 4, keepsAspect: true, isLineArt: true) }
  public var timing: Timing { Timing(period: 3, outro: 0.25) }

  public func scene(for frame: Frame) -> Scene {
    let size = frame.size
    let closing = frame.outro(over: timing.outro)
    let widest = Point(size.width, size.height).length
    var center = frame.bounds.center
    var opening = frame.value ?? 0
    if frame.value == nil {
      // The hole roams like a searchlight. It opens on success, and stays as it is on failure.
      opening = (0.6 * min(size.width, size.height) / widest).mixed(
        with: 1, by: frame.outcome == .finished ? closing : 0)
      center.x += (frame.swing(period: timing.period) - 0.5) * size.width * 0.6 * (1 - closing)
    }
    var scene = Scene()
    guard opening < 1 else { return glow(frame) }
    let stretch = max(shape.viewBox.width, shape.viewBox.height) / min(shape.viewBox.width, shape.viewBox.height)
    let side = opening * widest * min(stretch, 8)
    let hole = shape.outline.transformed(
      by: .fitting(shape.viewBox, in: Rect(center: center, width: side, height: side)))
    var sheet: Path = .rect(frame.bounds.inset(by: -4 * widest))
    sheet.append(hole)
    let own = frame.theme.track ?? (frame.cell != nil && color == Self.shade ? .gray : color)
    let shades = frame.gradient([own]).map { $0.mixed(with: frame.ink($0).opaque.opacity($0.alpha), by: 0.3) }
    // Only a disc is sure to clear the corners, so around any other shape the rest fades away at the end.
    scene.group(opacity: shape == .disc ? 1 : ((1 - opening) * 5).clamped()) { scene in
      scene.fill(sheet, .along(frame.bounds, colors: shades), rule: .evenOdd)
      guard frame.cell == nil, opening > 0 else { return }
      scene.group(clip: sheet, clipRule: .evenOdd) { drawLight(along: hole, frame, color: frame.ink(rim), on: &$0) }
    }
    return scene
  }

  /// Once it is open, only the picture's edge is left to light up at the end. It leaves nothing behind.
  private func glow(_ frame: Frame) -> Scene {
    let closing = frame.outro(over: timing.outro)
    let strength = frame.outcome == .failed ? closing : 4 * closing * (1 - closing)
    var scene = Scene()
    guard strength > 0, frame.cell == nil else { return scene }
    scene.group(opacity: strength) { drawLight(along: .rect(frame.bounds), frame, color: frame.ink(rim), on: &$0) }
    return scene
  }

  /// A bright line in a haze. That is built of strokes, as to blur a whole video's frame would be slow.
  private func drawLight(along edge: Path, _ frame: Frame, color: Color, on scene: inout Scene) {
    let unit = min(frame.size.width, frame.size.height) / 270
    for layer in (1...10).reversed().map(Double.init) {
      scene.stroke(
        edge, color.opacity(0.16 / layer), Stroke(width: (3 + 0.5 * layer * layer + 2 * layer) * unit, join: .round))
    }
    scene.stroke(edge, color, Stroke(width: 3.5 * unit, join: .round))
  }
}
