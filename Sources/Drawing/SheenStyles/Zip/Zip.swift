import SheenKit

/// A lightning bolt that is uncovered from the left, after a bar described on Habr. Its height is 14.5 units.
public struct Zip: Style {
  public static let summary: String = "A lightning bolt with a spark at its tip"
  public static let options: [StyleOption<Zip>] = [
    .color("color", \.color, "The charged bolt"),
    .color("track", \.track, "The rest of the bolt; in text cells the default is a solid grey"),
    .number("pitch", \.pitch, in: 4...200, "Length of a tooth, where the height is 14.5"),
    .number("thickness", \.thickness, in: 0.2...6, "Weight of the line, where the height is 14.5"),
    .flag("spark", \.spark, "A glowing, flickering tip"),
    .flag("panel", \.panel, "Put the bolt on a white panel that slides down over a dark scrim"),
  ]

  private static let slide: Double = 0.3

  public var color: Color
  public var track: Color = .faintTrack
  public var pitch: Double = 16
  public var thickness: Double = 3
  public var spark: Bool = true
  public var panel: Bool = false

  public init(color: Color = .orange) { self.color = color }

  public var layout: Layout { panel ? Layout(size: Size(480, 270), rows: 4) : Layout() }
  public var timing: Timing { Timing(intro: panel ? Self.slide : 0, period: 1.6, outro: Self.slide) }

  public func scene(for frame: Frame) -> Scene {
    var scene = Scene()
    guard panel else {
      drawBolt(frame, box: frame.bounds, in: &scene)
      return scene
    }
    let leaving = frame.leaves ? frame.outro(over: Self.slide) : 0
    let presence = Easing.easeInOut(min(frame.time / Self.slide, 1 - leaving))
    guard presence > 0 else { return scene }
    let unit = min(frame.size.width / 320, frame.size.height / 64)
    var sheet = Rect(x: (frame.size.width - 320 * unit) / 2, width: 320 * unit, height: 64 * unit)
    var box = Rect(x: sheet.x, y: 39 * unit, width: sheet.width, height: 14.5 * unit)
    if let cell = frame.cell {
      func whole(_ length: Double, _ step: Double) -> Double { (length / step).rounded() * step }
      sheet = Rect(
        x: whole(sheet.x, cell.width), width: whole(sheet.width, cell.width),
        height: max(cell.height, whole(sheet.height, cell.height)))
      box = Rect(
        x: sheet.x, y: min(whole(box.y, cell.height), sheet.height - cell.height), width: sheet.width,
        height: cell.height)
    }
    scene.fill(.rect(frame.bounds), Color.black.opacity(0.5 * presence))
    scene.group(transform: .translation(0, (presence - 1) * sheet.height)) { scene in
      scene.fill(.rect(sheet), .white)
      drawBolt(frame, box: box, in: &scene)
    }
    return scene
  }

  private func drawBolt(_ frame: Frame, box: Rect, in scene: inout Scene) {
    let charge = Charge(self, frame)
    if let cell = frame.cell {
      drawCells(charge, box: box, cell: cell, in: &scene)
    } else {
      drawPixels(charge, box: box, in: &scene)
    }
  }
}

/// What the bolt shows at one moment. Places are fractions of its length.
struct Charge {
  /// Where the lit stretch has faded to nothing, when it has a tail.
  let tail: Double?
  let head: Double
  /// Along the bolt.
  let colors: [Color]
  let track: Color
  /// From 0, for no spark, to 1.
  let sparkStrength: Double
  /// From 0 to 1 through the period.
  let phase: Double

  init(_ style: Zip, _ frame: Frame) {
    let closing = frame.outro(over: style.timing.outro)
    // A finished bolt flashes once, then cools.
    let flash = frame.outcome == .finished ? 3.2 * closing * (1 - closing) : 0
    colors = frame.gradient([style.color]).map { frame.ink($0).mixed(with: Self.hot($0), by: flash) }
    track = frame.track(style.track)
    phase = closing < 1 ? frame.phase(period: style.timing.period) : 0
    let isRoaming = frame.value == nil && frame.outcome == .running
    head = isRoaming ? phase * 1.35 : frame.value ?? 1
    tail = isRoaming ? head - 0.35 : nil
    // A spark that roams would otherwise pop up at one end and vanish at the other.
    let nearnessToMiddle = isRoaming ? (16 * min(head, 1 - head)).clamped() : 1
    sparkStrength = style.spark && head > 0 && head < 1 ? (1 - closing) * nearnessToMiddle : 0
  }

  /// At the head.
  var color: Color { colors.color(at: head) }

  /// The colour of the spark, which is lighter and yellower than the bolt but still shows on white.
  var hot: Color { Self.hot(color) }

  /// A number from 0 to 1 that changes 15 times a second and repeats with the period.
  func flicker(_ channel: Int) -> Double {
    var bits = (UInt64(phase * 24) &* 0x9E37_79B9_7F4A_7C15) &+ (UInt64(channel + 1) &* 0xD1B5_4A32_D192_ED03)
    bits = (bits ^ bits >> 31) &* 0xBF58_476D_1CE4_E5B9
    return Double(bits >> 40) / 0x1p24
  }

  private static func hot(_ color: Color) -> Color {
    guard !color.isCurrent else { return color }
    return Color(
      red: (color.red + 0.3).clamped(), green: (color.green + 0.28).clamped(), blue: (color.blue + 0.16).clamped(),
      alpha: color.alpha)
  }
}
