import SheenKit

/// A straight stroke over its track.
public struct Line: PenStyle {
  /// The way that it grows.
  public enum Direction: String, CaseIterable, Sendable { case right, left, up, down }

  public static let summary: String = "A straight stroke, across or upright"
  public static let options: [StyleOption<Line>] =
    penOptions(thickest: 24) + [.choice("direction", \.direction, "The way it grows")]

  public var pen: Pen
  public var direction: Direction

  public init(color: Color = .blue, direction: Direction = .right) {
    pen = Pen(colors: [color], thickness: 8)
    self.direction = direction
  }

  private var isUpright: Bool { direction == .up || direction == .down }

  public var layout: Layout { isUpright ? Layout(size: Size(24, 192), rows: 4, keepsAspect: true) : Layout() }
  public var timing: Timing { Tracing.timing }

  public func scene(for frame: Frame) -> Scene {
    if frame.isOneRow && !isUpright { return characters(for: frame) }
    var pen = pen
    let scale = 24 / (isUpright ? frame.size.width : frame.size.height)
    var box = Rect(width: frame.size.width * scale, height: frame.size.height * scale)
    let viewBox = box
    if let cell = frame.cell {
      // Blocks cannot float in the middle of a cell, so the line is flat-ended and lies on their grid.
      let step = (isUpright ? cell.width : cell.height / 2) * scale
      pen.thickness = max(1, (pen.thickness / step).rounded()) * step
      pen.cap = .butt
      let shift = ((12 - pen.thickness / 2) / step).rounded() * step - (12 - pen.thickness / 2)
      if isUpright { box.x += shift } else { box.y += shift }
    }
    let length = isUpright ? box.height : box.width
    let reach = max(length / 8, length / 2 - (pen.cap == .butt ? 0 : pen.thickness / 2))
    let way =
      (isUpright ? Point(0, reach) : Point(reach, 0)) * (direction == .right || direction == .down ? 1 : -1)
    return pen.scene(frame, along: Path(points: [box.center - way, box.center + way]), viewBox: viewBox)
  }

  /// Line characters run through the middle of a cell, where no block can.
  private func characters(for frame: Frame) -> Scene {
    let bar = BarState(frame, timing: timing)
    let slots = bar.slots(frame.size.width / (frame.cell?.width ?? 1))
    var scene = Scene()
    scene.characters(of: bar) { shown in
      let slot = direction == .right ? shown : slots[slots.count - 1 - shown.column]
      return slot.lit >= 0.5
        ? BarGlyph("━", frame.ink(frame.gradient(pen.colors).color(at: slot.place), success: pen.success))
        : BarGlyph("─", frame.track(pen.track))
    }
    return scene
  }
}
