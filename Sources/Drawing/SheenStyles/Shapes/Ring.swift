import SheenKit

/// A circle that fills clockwise from the top.
public struct Ring: PenStyle {
  public static let summary: String = "A ring that fills clockwise from the top"
  public static let options: [StyleOption<Ring>] =
    penOptions(thickest: 12) + [.flag("mark", \.hasMark, "A tick or a cross at the end")]

  public var pen: Pen
  public var hasMark: Bool = true

  public init(color: Color = .blue) { pen = Pen(colors: [color], thickness: 3) }

  public var layout: Layout { pen.layoutOfCircle(hasMark: hasMark) }
  public var timing: Timing { Timing(period: Tracing.timing.period, outro: Mark.duration) }

  public func scene(for frame: Frame) -> Scene {
    let pen = pen.thickened(for: frame)
    let circle = Path.circle(center: Point(12, 12), radius: 12 - pen.thickness / 2)
    return pen.scene(frame, around: circle, hasMark: hasMark)
  }
}
