import SheenKit

/// A solid bar on a rail. It stops short of the row's top, so stacked bars stay apart.
public struct Blocks: BarStyle {
  public static let summary: String = "A solid gradient on a rail; stacks well"
  public static let options: [StyleOption<Blocks>] = [.colors("colors", \.colors, "The fill, from left to right")]

  static let height: Double = 0.75

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x0A6CFF), Color(hex: 0x22C8FF)]) { self.colors = colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    slot.lit > 0 ? .column(Self.height * slot.lit, bar.color(colors, at: slot.place)) : .column(0, bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let body = box.band(Self.height)
    let railHeight = box.height / 8
    let radius = bar.frame.cell == nil ? railHeight / 2 : 0
    scene.fill(
      .rect(Rect(x: body.x, y: body.maxY - railHeight, width: body.width, height: railHeight), radius: radius),
      bar.track)
    if bar.end > bar.start { scene.fill(.rect(bar.lit(in: body), radius: radius), bar.paint(colors, in: box)) }
  }
}
