import SheenKit

/// The Voice Memos button: a disc that becomes a stop square inside a ring. After Shapes by Denys Telezhkin.
public struct Record: Style {
  public static let summary: String = "A record button in a ring"
  public static let options: [StyleOption<Record>] = [
    .color("color", \.color, "The disc and the ring"),
    .color("track", \.track, "What is left of the ring; in text cells the default is a solid grey"),
  ]

  public var color: Color
  public var track: Color = .faintTrack

  public init(color: Color = .red) { self.color = color }

  public var layout: Layout {
    Layout(size: Size(96, 96), rows: 4, keepsAspect: true, isLineArt: true).with(middle: .hole(diameter: 20.0 / 24))
  }
  public var timing: Timing { Timing(intro: 0.25, period: Tracing.timing.period, outro: 0.25) }

  public func scene(for frame: Frame) -> Scene {
    let viewBox = Rect(center: .zero, width: 24, height: 24)
    let ring = Tracing(
      .circle(center: .zero, radius: 11), pen: Stroke(width: 2, cap: .round), viewBox: viewBox)
    let closing = frame.outro(over: timing.outro)
    let squareness = Easing.easeInOut(min(frame.time / timing.intro, 1 - closing))
    let side = (frame.cell == nil ? 17.5 : 15).mixed(with: 9, by: squareness)
    let button: Path = .rect(
      Rect(center: .zero, width: side, height: side), radius: (side / 2).mixed(with: 1.5, by: squareness))
    var scene = ring.scene(frame, colors: [color], track: track)
    guard !frame.isWrittenOn else { return scene }
    // The button is red already, so a failure shows by its going grey.
    let own = frame.gradient([color]).max { $0.alpha < $1.alpha } ?? color
    let ink = frame.outcome == .failed ? own.mixed(with: .gray, by: closing) : frame.ink(own)
    scene.group(transform: .fitting(viewBox, in: frame.bounds)) {
      $0.fill(button, ink)
    }
    return scene
  }
}
