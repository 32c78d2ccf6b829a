import SheenKit

/// A battery that charges, from orange through yellow to green.
public struct Battery: BarStyle {
  public static let summary: String = "A battery that charges from orange to green"
  public static let options: [StyleOption<Battery>] = [.colors("colors", \.colors, "The charge, from empty to full")]

  /// In a box from -1 to 1.
  private static let bolt: [Point] = [
    Point(0.25, -1), Point(-0.6, 0.15), Point(-0.08, 0.15), Point(-0.25, 1), Point(0.6, -0.15), Point(0.08, -0.15),
  ]

  public var colors: [Color]

  public init(colors: [Color] = [.orange, Color(hex: 0xE6C400), .green, .green]) { self.colors = colors }

  public var layout: Layout { Layout(size: Size(288, 48), rows: 1, keepsAspect: true).with(middle: .band) }

  public var keepsColors: Bool { colors != Self().colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    let shell = bar.frame.track(.gray)
    let cells = Double(slot.columns - 3)
    if slot.column == 0 { return BarGlyph("[", shell, bold: true) }
    if slot.column == slot.columns - 2 { return BarGlyph("]", shell, bold: true) }
    if slot.column == slot.columns - 1 { return BarGlyph("╸", shell) }
    let lit = bar.coverage(from: Double(slot.column - 1) / cells, to: Double(slot.column) / cells)
    return lit > 0.99
      ? BarGlyph("■", color(at: slot.place, bar))
      : lit > 0 ? BarGlyph("▪", color(at: slot.place, bar)) : BarGlyph("·", bar.track)
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let unit = min(box.height, box.width / 2) / 16
    let shell = Rect(y: box.center.y - 8 * unit, width: box.width - 2.4 * unit, height: 16 * unit)
    let room = shell.inset(by: 2.2 * unit)
    let metal = bar.frame.track(.gray)
    scene.stroke(.rect(shell.inset(by: unit / 2), radius: 4.2 * unit), metal, Stroke(width: unit))
    scene.fill(
      .capsule(Rect(x: shell.maxX + 0.8 * unit, y: box.center.y - 2.8 * unit, width: 1.6 * unit, height: 5.6 * unit)),
      metal)
    guard bar.end > bar.start else { return }
    let charge = bar.lit(in: room)
    let shades = (0...24).map { color(at: Double($0) / 24, bar) }
    scene.group(clip: .rect(room, radius: 2.4 * unit)) { scene in
      scene.fill(.rect(charge), .linear(from: Point(room.x, 0), to: Point(room.maxX, 0), colors: shades))
      guard !bar.frame.isWrittenOn else { return }
      let size = min(4.4 * unit, charge.width / 2)
      scene.fill(
        Path(points: Self.bolt.map { charge.center + $0 * size }, closed: true), Color.white.opacity(0.95 * bar.life))
    }
  }

  private func color(at place: Double, _ bar: BarState) -> Color {
    bar.color([colors.color(at: bar.frame.value ?? 1)], at: place, shining: 0.3)
  }
}
