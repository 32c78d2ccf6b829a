import SheenKit

/// The `path` style: any shape, traced along its outline or filled from the bottom.
public struct Trace: Style {
  /// `auto` traces art that is all strokes, and fills any other.
  public enum Mode: String, CaseIterable, Sendable { case auto, trace, fill }
  /// The strokes' ends. `auto` keeps the art's own.
  public enum Cap: String, CaseIterable, Sendable { case auto, butt, round, square }
  /// The strokes' corners. `auto` keeps the art's own.
  public enum Join: String, CaseIterable, Sendable { case auto, miter, round, bevel }

  public static let name: String = "path"
  public static let summary: String = "Your own icon, traced or filled"
  public static let options: [StyleOption<Trace>] = [
    .shape("shape", \.shape, "An SVG file, or path data"),
    .choice("mode", \.mode, "Auto traces art that is all strokes, and fills any other"),
    .color("color", \.color, "The shape"),
    .color("track", \.track, "What is left; in text cells the default is a solid grey"),
    .number("thickness", \.thickness, in: 0...12, "In 24ths of the shorter side; 0 keeps the art's own"),
    .choice("cap", \.cap, "The strokes' ends; auto keeps the art's own"),
    .choice("join", \.join, "The strokes' corners; auto keeps the art's own"),
  ]

  public var shape: Shape { didSet { tracing = Memo() } }
  public var mode: Mode = .auto
  public var color: Color
  public var track: Color = .faintTrack
  public var thickness: Double = 0 { didSet { tracing = Memo() } }
  public var cap: Cap = .auto { didSet { tracing = Memo() } }
  public var join: Join = .auto { didSet { tracing = Memo() } }
  private var tracing: Memo<Tracing> = .init()

  /// Without a shape it draws a sparkle.
  public init(shape: Shape? = nil, color: Color = .blue) {
    self.shape = shape ?? .sparkle
    self.color = color
  }

  public var layout: Layout { Layout(fitting: shape.viewBox) }
  public var timing: Timing { Tracing.timing }

  public func scene(for frame: Frame) -> Scene {
    if mode == .trace || mode == .auto && shape.parts.allSatisfy({ $0.fill == nil }) {
      let outline = restyled(Stroke(width: unit, join: .round), scale: 1)
      return tracing.value { Tracing(self.art) }.scene(frame, colors: [color], track: track, outline: outline)
    }
    let art = self.art
    let level = frame.level(timing)
    let inks = frame.gradient([color]).map { frame.ink($0, success: nil) }
    return .fitting(art, to: frame) { scene in
      guard level < 1 else { return scene.drawEvenly(art, inks) }
      let overhang = art.parts.map { ($0.stroke?.width ?? 0) * $0.transform.meanScale / 2 }.max() ?? 0
      let inked = (art.outline.bounds ?? art.viewBox).inset(by: -overhang)
      let surface = min(inked.maxY, art.viewBox.maxY).mixed(with: max(inked.y, art.viewBox.y), by: level)
      let room = inked.inset(by: -4 * overhang - unit)
      scene.drawEvenly(art, frame.track(track))
      guard level > 0 else { return }
      scene.group(clip: .rect(Rect(x: room.x, y: surface, width: room.width, height: room.maxY - surface))) {
        $0.drawEvenly(art, inks)
      }
    }
  }

  private var unit: Double { min(shape.viewBox.width, shape.viewBox.height) / 24 }

  /// The shape with the pen that the options ask for.
  private var art: Shape {
    var art = shape
    for (index, part) in shape.parts.enumerated() {
      art.parts[index].stroke = part.stroke.map { restyled($0, scale: part.transform.meanScale) }
    }
    return art
  }

  private func restyled(_ own: Stroke, scale: Double) -> Stroke {
    Stroke(
      width: thickness > 0 ? thickness * unit / max(scale, 1e-9) : own.width,
      cap: Stroke.Cap(rawValue: cap.rawValue) ?? own.cap, join: Stroke.Join(rawValue: join.rawValue) ?? own.join,
      miterLimit: own.miterLimit)
  }
}
