import SheenKit

/// Slanted stripes that march along, as on a barber's pole.
public struct Stripes: BarStyle {
  public static let summary: String = "Slanted stripes that march along"
  public static let options: [StyleOption<Stripes>] = [
    .color("color", \.color, "The darker stripes; the others are a tint of it")
  ]

  public var color: Color

  public init(color: Color = .init(hex: 0xF59E0B)) { self.color = color }

  public var keepsColors: Bool { color != Self().color }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    guard slot.lit >= 0.5 else { return BarGlyph("▱", bar.track) }
    let cellsInPair = 4
    let isLight = (slot.column + cellsInPair - Int(travel(bar) * Double(cellsInPair))) % cellsInPair < cellsInPair / 2
    let ink = bar.color([color], at: slot.place, shining: 0)
    return BarGlyph("▰", isLight ? ink.mixed(with: .white, by: 0.4) : ink)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let body = box.band(0.75)
    let pitch = max(1.5 * body.height, body.width / 1024)
    var stripes = Path()
    for left in stride(from: (travel(bar) - 2) * pitch, to: body.width, by: pitch) {
      let corners = [(0, body.maxY), (body.height, body.y), (body.height + pitch / 2, body.y), (pitch / 2, body.maxY)]
      stripes.append(Path(points: corners.map { Point(left + $0, $1) }, closed: true))
    }
    scene.fill(.capsule(body), bar.track)
    guard bar.end > bar.start else { return }
    let light = [Color.white.opacity(0.14), Color.white.opacity(0), Color.black.opacity(0), Color.black.opacity(0.1)]
    scene.group(clip: .capsule(bar.pill(in: body))) { scene in
      scene.fill(.rect(body), bar.paint([color], in: body, shining: 0))
      scene.fill(.rect(body), .linear(from: Point(0, body.y), to: Point(0, body.maxY), colors: light))
      scene.fill(stripes, Color.white.opacity(0.35))
    }
  }

  /// From 0 to 1 while a stripe moves to the place of the next.
  private func travel(_ bar: BarState) -> Double { (4 * bar.phase).truncatingRemainder(dividingBy: 1) }
}
