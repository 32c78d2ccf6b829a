import SheenKit

/// The look of the stroke that `line`, `ring` and `arc` share.
public struct Pen: Sendable {
  public var color: Color
  public var track: Color = .faintTrack
  /// In 24ths of the picture's shorter side.
  public var thickness: Double
  public var cap: Stroke.Cap = .round
  public var join: Stroke.Join = .round

  var stroke: Stroke { Stroke(width: thickness, cap: cap, join: join) }

  func scene(_ frame: Frame, along path: Path, viewBox: Rect) -> Scene {
    Tracing(path, pen: stroke, viewBox: viewBox).scene(frame, color: color, track: track)
  }
}

/// A style that is drawn with a `Pen`.
protocol PenStyle: Style {
  var pen: Pen { get set }
}

extension PenStyle {
  static func penOptions(thickest: Double) -> [Option<Self>] {
    [
      .color("color", \.pen.color, "The stroke"),
      .color("track", \.pen.track, "What is left; in text cells the default is a solid grey"),
      .number("thickness", \.pen.thickness, in: 0.1...thickest, "In 24ths of the shorter side"),
      .choice("cap", \.pen.cap, "The stroke's ends"),
      .choice("join", \.pen.join, "The stroke's corners"),
    ]
  }
}
