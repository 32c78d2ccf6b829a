import SheenKit

/// A thin line on a hairline, which suits trees and long lists.
public struct Slim: BarStyle {
  public static let summary: String = "A thin line on a hairline; suits trees"
  public static let options: [StyleOption<Slim>] = [.colors("colors", \.colors, "The fill, from left to right")]

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x7B5CFF), Color(hex: 0xE85CF0)]) { self.colors = colors }

  public var keepsColors: Bool { colors != Self().colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    .line(in: slot, bar.color(colors, at: slot.place), track: bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let fill = bar.pill(in: box.band(1 / 3))
    let rail = box.band(1 / 8)
    let gap = fill.width > 0 ? fill.height * 0.75 : 0
    for (left, right) in [(rail.x, fill.x - gap), (fill.maxX + gap, rail.maxX)] {
      scene.fill(.capsule(Rect(x: left, y: rail.y, width: right - left, height: rail.height)), bar.track)
    }
    scene.fill(.capsule(fill), bar.paint(colors, in: box))
  }
}

extension BarGlyph {
  /// A heavy line on a light one, to half a cell, with a gap after its head.
  static func line(in slot: BarSlot, _ color: Color, track: Color) -> BarGlyph {
    if slot.lit >= 0.75 { return BarGlyph("━", color) }
    if slot.lit >= 0.25 { return BarGlyph(slot.isHead ? "╸" : "╺", color) }
    return BarGlyph(slot.column > 0 && (-0.25..<0.25).contains(slot.depth) ? "╶" : "─", track)
  }
}
