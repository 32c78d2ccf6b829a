import SheenKit

/// Flames that spread along a log. They leave a bar of gold after a success, and embers after a failure.
public struct Fire: BarStyle {
  public static let summary: String = "Flames that spread along a log"
  public static let options: [StyleOption<Fire>] = [
    .colors("colors", \.colors, "From the coolest flame to the hottest")
  ]

  private static let flickers: Int = 14

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0xE8301C), Color(hex: 0xFF7A00), Color(hex: 0xFFC414)]) {
    self.colors = colors
  }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    guard slot.lit > 0 else { return .column(0, bar.track) }
    let heat = heat(of: slot, bar)
    return .column(0.25 + 0.62 * heat, color(at: heat, bar))
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    // As the flames sink, what they leave swells and rises to the middle.
    let swell = Easing.easeOut(1 - bar.life)
    let thickness = box.height * 0.2.mixed(with: 0.42, by: swell)
    let middle = box.height * 0.9.mixed(with: 0.5, by: swell)
    let log = Rect(center: Point(box.center.x, middle), width: box.width, height: thickness)
    let slots = bar.slots(1.8 * box.width / box.height).filter { $0.lit > 0 }
    scene.fill(.capsule(log), bar.track)
    guard !slots.isEmpty else { return }
    for (size, coolest) in [(1, 0), (0.58, 0.55)] where bar.life > 0 {
      var flames = Path()
      for slot in slots { flames.append(tongue(of: slot, bar, size: size * bar.life, over: log)) }
      scene.fill(
        flames,
        .linear(
          from: Point(0, log.y * (1 - size)), to: Point(0, log.y),
          colors: [coolest, coolest + 0.5].map { color(at: $0, bar) }))
    }
    let burnt = Path.capsule(bar.pill(in: log))
    let gleam = color(at: 1, bar).mixed(with: .white, by: 0.45 * bar.success)
    if swell > 0 && bar.frame.cell == nil {
      scene.group(opacity: 0.6 * swell, blur: box.height / 10) { $0.fill(burnt, color(at: 0.3, bar)) }
    }
    scene.fill(
      burnt,
      .linear(from: Point(0, log.y), to: Point(0, log.maxY), colors: [gleam, color(at: 0.7, bar), color(at: 0.2, bar)]))
  }

  /// From 0 to 1. The front burns hottest.
  private func heat(of slot: BarSlot, _ bar: BarState) -> Double {
    let nearness = (1 - slot.depth / (0.4 * Double(slot.columns))).clamped()
    let burning =
      (0.55 * bar.noise(slot.column, steps: Self.flickers) + 0.55 * nearness).clamped() * slot.lit.squareRoot()
    return burning.mixed(with: 0.2 + 0.4 * bar.success, by: 1 - bar.life)
  }

  private func color(at heat: Double, _ bar: BarState) -> Color {
    let own = colors.color(at: heat.mixed(with: 0.5 + 0.5 * heat, by: bar.success))
    return bar.frame.outcome == .failed
      ? bar.frame.ink(own).dimmed(to: 1 - 0.45 * (1 - heat) * bar.frame.failure) : bar.frame.ink(own)
  }

  private func tongue(of slot: BarSlot, _ bar: BarState, size: Double, over log: Rect) -> Path {
    let room = max(log.width * (bar.end - bar.start) / 2, log.height)
    let half = size * min(room, 0.85 * log.width / Double(slot.columns))
    let foot = Point((log.width * slot.place).clamped(to: half...max(half, log.width * bar.end - half)), log.center.y)
    let height = size * foot.y * (0.3 + 0.7 * heat(of: slot, bar))
    let tip = foot + Point(half * (bar.noise(-1 - slot.column, steps: Self.flickers) - 0.5) * bar.life, -height)
    var path = Path(points: [foot - Point(half, 0)])
    path.curve(foot + Point(-1.2 * half, -0.5 * height), tip + Point(-0.1 * half, 0.4 * height), to: tip)
    path.curve(
      tip + Point(0.3 * half, 0.4 * height), foot + Point(1.2 * half, -0.5 * height), to: foot + Point(half, 0))
    path.close()
    return path
  }
}
