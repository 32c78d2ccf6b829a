import SheenKit

/// Part of a circle, like a dial.
public struct Arc: PenStyle {
  public static let summary: String = "Part of a circle, like a dial"
  public static let options: [StyleOption<Arc>] =
    penOptions(thickest: 12) + [
      .number("start", \.start, in: -360...360, "Where it starts, in degrees clockwise from the top"),
      .number("sweep", \.sweep, in: -360...360, "How far it runs, in degrees; negative is anticlockwise"),
      .flag("mark", \.hasMark, "A tick or a cross at the end"),
    ]

  public var pen: Pen
  public var hasMark: Bool = true
  public var start: Double = -135
  public var sweep: Double = 270

  public init(color: Color = .blue) { pen = Pen(colors: [color], thickness: 3) }

  public var layout: Layout { pen.layoutOfCircle(hasMark: hasMark) }
  public var timing: Timing { Timing(period: Tracing.timing.period, outro: Mark.duration) }

  public func scene(for frame: Frame) -> Scene {
    let pen = pen.thickened(for: frame)
    var arc = Path()
    arc.arc(
      center: Point(12, 12), radius: 12 - pen.thickness / 2, from: (start - 90) * .pi / 180, sweep: sweep * .pi / 180)
    return pen.scene(frame, around: arc, hasMark: hasMark)
  }
}
