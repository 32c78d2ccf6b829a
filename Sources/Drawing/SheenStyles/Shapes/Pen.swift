import SheenKit

/// The look of the stroke that `line`, `ring` and `arc` share.
public struct Pen: Sendable {
  /// A thicker circle has no room inside for a mark, and for a caption.
  private static let thickest: (withMark: Double, withCaption: Double) = (6, 7)

  /// A gradient along the stroke.
  public var colors: [Color]
  public var track: Color = .faintTrack
  /// In 24ths of the picture's shorter side.
  public var thickness: Double
  public var cap: Stroke.Cap = .round
  public var join: Stroke.Join = .round

  /// The first of the colours. Setting it makes the stroke plain.
  public var color: Color {
    get { colors.color(at: 0) }
    set { colors = [newValue] }
  }

  var stroke: Stroke { Stroke(width: thickness, cap: cap, join: join) }

  /// For a circle in a view box of 24 units. A line that is one dot of braille thick is faint.
  func thickened(for frame: Frame) -> Pen {
    guard let cell = frame.cell else { return self }
    var pen = self
    let dot = 24 * cell.height / 4 / min(frame.size.width, frame.size.height)
    pen.thickness = min(12, max(thickness, 1.9 * dot))
    pen.cap = .butt
    return pen
  }

  /// The default blue turns green at a success, and any other colour stays.
  var success: Color? { colors == [.blue] ? .green : nil }

  func scene(_ frame: Frame, along path: Path, viewBox: Rect) -> Scene {
    Tracing(path, pen: stroke, viewBox: viewBox).scene(frame, colors: colors, track: track, success: success)
  }

  func layoutOfCircle(hasMark: Bool) -> Layout {
    let hole = Middle.hole(diameter: 1 - thickness / 12, holdsEnding: hasMark && thickness <= Self.thickest.withMark)
    return Layout(size: Size(96, 96), rows: 3, keepsAspect: true, isLineArt: true)
      .with(middle: thickness <= Self.thickest.withCaption ? hole : .disc)
  }

  /// For a circle in a view box of 24 units, which ends with a tick or a cross if there is room for one.
  func scene(_ frame: Frame, around path: Path, hasMark: Bool) -> Scene {
    var scene = scene(frame, along: path, viewBox: Rect(width: 24, height: 24))
    guard hasMark, frame.cell == nil, !frame.isWrittenOn, thickness <= Self.thickest.withMark, let mark = Mark(frame)
    else { return scene }
    let unit = min(frame.size.width, frame.size.height) / 24
    let ink = frame.ink(frame.gradient(colors).color(at: 0.5), success: success)
    mark.draw(
      center: frame.bounds.center, radius: (13 - thickness) * unit, color: ink, width: min(thickness, 2.6) * unit,
      on: &scene)
    return scene
  }
}

/// A style that is drawn with a `Pen`.
protocol PenStyle: Style {
  var pen: Pen { get set }
}

extension PenStyle {
  static func penOptions(thickest: Double) -> [StyleOption<Self>] {
    [
      .colors("colors", \.pen.colors, "The stroke, from its start to its end"),
      .color("track", \.pen.track, "What is left; in text cells the default is a solid grey"),
      .number("thickness", \.pen.thickness, in: 0.1...thickest, "In 24ths of the shorter side"),
      .choice("cap", \.pen.cap, "The stroke's ends"),
      .choice("join", \.pen.join, "The stroke's corners"),
    ]
  }
}
