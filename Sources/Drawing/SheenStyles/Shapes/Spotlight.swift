import SheenKit

/// A dark sheet over the whole frame, with a hole that opens: an overlay or a wipe for video.
public struct Spotlight: Style {
  public static let summary: String = "A hole that opens in an overlay, for video"
  public static let options: [StyleOption<Spotlight>] = [
    .shape("shape", \.shape, "The hole: an SVG file, or path data"),
    .color("color", \.color, "The overlay; in text cells the default is a solid grey"),
  ]

  private static let shade: Color = .init(hex: 0, alpha: 230.0 / 255)

  public var shape: Shape
  public var color: Color = Spotlight.shade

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
    guard opening < 1 else { return scene }
    let stretch =
      max(shape.viewBox.width, shape.viewBox.height) / min(shape.viewBox.width, shape.viewBox.height)
    let side = opening * widest * min(stretch, 8)
    var sheet: Path = .rect(frame.bounds.inset(by: -4 * widest))
    sheet.append(
      shape.outline.transformed(by: .fitting(shape.viewBox, in: Rect(center: center, width: side, height: side))))
    let base = frame.cell != nil && color == Self.shade ? .gray : color
    let tinted = base.mixed(
      with: Color.red.opacity(base.alpha), by: frame.outcome == .failed ? 0.5 * closing : 0)
    // Only a disc is sure to clear the corners, so around any other shape the rest fades away at the end.
    scene.fill(sheet, tinted.opacity(shape == .disc ? 1 : ((1 - opening) * 5).clamped()), rule: .evenOdd)
    return scene
  }
}
