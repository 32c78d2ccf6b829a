import SheenKit

/// Water that runs along a tube, and settles at the end.
public struct Water: BarStyle {
  public static let summary: String = "Water that runs along a tube, then settles"
  public static let options: [StyleOption<Water>] = [.colors("colors", \.colors, "From the depths to the crests")]

  public var colors: [Color]

  public init(colors: [Color] = [Color(hex: 0x0B63E5), Color(hex: 0x2BC4F3)]) { self.colors = colors }

  public func glyph(in slot: BarSlot, of bar: BarState) -> BarGlyph {
    guard slot.lit > 0 else { return .column(0, bar.track) }
    let level = level(at: slot.place, length: Double(slot.columns) / 2, bar, wave: 1)
    return .column(
      level, bar.frame.ink(colors.color(at: ((level - 0.25) / 0.55).mixed(with: slot.place, by: bar.success))))
  }

  public func draw(_ bar: BarState, in box: Rect, on scene: inout Scene) {
    let shades = colors.map(bar.frame.ink)
    scene.fill(.capsule(box), bar.track)
    guard bar.end > bar.start else { return }
    scene.group(clip: .capsule(box)) { scene in
      scene.fill(water(bar, in: box, wave: -1), shades.color(at: 1).opacity(0.45))
      scene.fill(
        water(bar, in: box, wave: 1), .linear(from: Point(0, box.maxY), to: Point(0, box.height / 5), colors: shades))
      for slot in bar.slots(box.width / box.height) where slot.lit == 1 && slot.depth > 2 && bar.life > 0 {
        let rise = (bar.phase + BarState.random(slot.column)).truncatingRemainder(dividingBy: 1)
        let center = Point(
          box.width * slot.place + box.height * BarState.random(slot.column, 1) / 2, box.height * (1 - 0.5 * rise))
        scene.fill(
          .circle(center: center, radius: box.height * (0.03 + 0.04 * rise)),
          Color.white.opacity(0.6 * sin(.pi * rise) * bar.life))
      }
    }
  }

  private func water(_ bar: BarState, in box: Rect, wave: Double) -> Path {
    let length = box.width / box.height
    let end = Self.front(of: bar, length: length)
    // Under a value, points keep their places until the front reaches them, so that few change from one value to the next.
    let last = bar.frame.value == nil ? end : 1
    let steps = Int((7 * length * (last - bar.start)).clamped(to: 8...400))
    let surface = (0...steps).map { step in
      let place = min(end, bar.start.mixed(with: last, by: Double(step) / Double(steps)))
      let filled = level(at: place, length: length, bar, wave: wave).mixed(with: 1, by: bar.success)
      return Point(box.width * place, box.height * (1 - filled))
    }
    return Path(
      points: surface + [Point(box.width * end, box.maxY), Point(box.width * bar.start, box.maxY)], closed: true)
  }

  /// The first drops reach a little further than their share, or the tube's round end would hide them.
  private static func front(of bar: BarState, length: Double) -> Double {
    let reach = min(1, 1.5 / length)
    return bar.end < reach && bar.frame.cell == nil ? (bar.end * reach).squareRoot() : bar.end
  }

  /// The water's height from 0 to 1, in a tube that is `length` times as long as it is tall. Waves of -1 run backward.
  private func level(at place: Double, length: Double, _ bar: BarState, wave: Double) -> Double {
    let along = place * length
    let swell =
      0.7 * sin(1.3 * along - 4 * .pi * bar.phase * wave + wave) + 0.3 * sin(0.55 * along + 2 * .pi * bar.phase)
    let toFront = bar.end < 1 ? (Self.front(of: bar, length: length) - place) * length : 1
    let toBack = bar.start > 0 ? (place - bar.start) * length : 1
    return (0.6 + 0.24 * swell * bar.life) * min(toFront, toBack).clamped().squareRoot()
  }
}
