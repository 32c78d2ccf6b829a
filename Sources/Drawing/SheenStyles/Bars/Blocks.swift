import SheenKit

/// A solid bar. In text it stands on a rail, and stops short of the row's top, so stacked bars stay apart.
public struct Blocks: BarStyle {
  public static let summary: String = "A solid gradient; stacks well, and suits chapters"
  public static let options: [StyleOption<Blocks>] = [.colors("colors", \.colors, "The fill, from left to right")]

  static let height: Double = 0.75

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x0A6CFF), Color(hex: 0x22C8FF)]) { self.colors = colors }

  public var keepsColors: Bool { colors != Self().colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    slot.lit > 0 ? .column(Self.height * slot.lit, bar.color(colors, at: slot.place)) : .column(0, bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let body = box.band(Self.height)
    let fill = bar.lit(in: body)
    guard bar.frame.cell == nil else {
      scene.fill(
        .rect(Rect(x: body.x, y: body.maxY - box.height / 8, width: body.width, height: box.height / 8)), bar.track)
      if fill.width > 0 { scene.fill(.rect(fill), bar.paint(colors, in: box)) }
      return
    }
    let radius = body.height / 4
    scene.fill(.rect(body, radius: radius), bar.track)
    guard fill.width > 0 else { return }
    // A short fill comes out from under the track's left end, and so keeps its corners.
    let hidden = max(0, 2 * radius - fill.width)
    let block = Path.rect(
      Rect(x: fill.x - hidden, y: fill.y, width: fill.width + hidden, height: fill.height), radius: radius)
    scene.group(clip: hidden > 0 ? .rect(body, radius: radius) : nil) { scene in
      scene.fill(block, bar.paint(colors, in: box))
      scene.fill(
        block, .linear(from: Point(0, body.y), to: Point(0, body.maxY), colors: [0.22, 0, 0].map(Color.white.opacity)))
    }
  }
}
