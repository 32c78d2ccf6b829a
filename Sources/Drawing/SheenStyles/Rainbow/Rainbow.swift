import SheenKit

/// Waves of colour that run outward from the centre, after RainbowBar by Alex Kubarev.
/// Lengths are in twentieths of its height.
public struct Rainbow: Style {
  /// Two halves from the centre, or one from left to right.
  public enum Arrangement: String, CaseIterable, Sendable { case mirrored, forward }

  public static let summary: String = "Waves of colour that run from the centre"
  public static let options: [StyleOption<Rainbow>] = [
    .colors("colors", \.colors, "The waves' colours, taken in turn"),
    .color("track", \.track, "What the waves have not reached; in text cells the default is a solid grey"),
    .choice("layout", \.arrangement, "Two halves from the centre, or one from left to right"),
    .duration("emit-period", \.emitPeriod, in: 0.01...60, "Time from one wave to the next"),
    .integer("waves", \.waves, in: 0...64, "How many are on their way at once; 0 is one for each colour, from 3 to 7"),
    .number("gap", \.gap, in: 0...10_000, "Space between the halves, in twentieths of the height"),
    .number("top-radius", \.topRadius, in: 0...100, "A front's concave upper curve"),
    .number("bottom-radius", \.bottomRadius, in: 0...100, "A front's convex lower curve"),
  ]

  public var colors: [Color]
  public var track: Color = .faintTrack
  public var arrangement: Arrangement = .mirrored
  public var emitPeriod: Double = 0.3
  public var waves: Int = 0
  public var gap: Double = 0
  public var topRadius: Double = 10
  public var bottomRadius: Double = 10

  public init(colors: [Color] = [.red, .orange, .yellow, .green, Color(hex: 0x22B8E6), .blue, .purple]) {
    self.colors = colors
  }

  /// Waves of one colour could not be told apart, so that comes in three shades.
  private var palette: [Color] {
    colors.count == 1
      ? [colors[0], colors[0].mixed(with: .white, by: 0.45), colors[0].mixed(with: .white, by: 0.2)] : colors
  }

  private var waveCount: Int { waves > 0 ? waves : min(7, max(3, colors.count)) }

  public var timing: Timing {
    let crossing = emitPeriod * Double(waveCount)
    return Timing(intro: crossing, period: emitPeriod * Double(palette.count), outro: crossing)
  }

  public func scene(for frame: Frame) -> Scene {
    var scene = Scene()
    let lane = WaveLane(self, frame)
    let closing = frame.outro(over: timing.outro)
    guard lane.length > 0, !(frame.leaves && closing == 1) else { return scene }
    let reach = frame.snapped(x: lane.length * (frame.value ?? 1))
    let layers = layers(frame).map {
      (color: frame.ink($0.color), front: $0.travel * (reach + lane.frontWidth))
    }
    let erased = frame.leaves ? Easing.easeIn(closing) * lane.length : 0
    guard !frame.isOneRow else {
      scene.characters(of: BarState(frame, timing: timing)) { slot in
        let distance = lane.distance(atX: slot.place * frame.size.width)
        guard distance >= erased else { return .blank }
        let wave =
          distance < reach ? layers.last { $0.front - lane.frontWidth / 2 >= distance || $0.front >= reach } : nil
        return wave.map { .column(Blocks.height, $0.color) } ?? .column(0, frame.track(track))
      }
      return scene
    }
    let eraser = frame.leaves && closing > 0 ? lane.eraser(travel: Easing.easeIn(closing)) : nil
    scene.group(mask: eraser) { scene in
      if reach < lane.length { scene.fill(lane.stretch(from: 0, to: lane.length), frame.track(track)) }
      guard reach > 0 else { return }
      scene.group(clip: lane.filled(to: reach)) { scene in
        for layer in layers { scene.fill(lane.wave(leadingAt: layer.front), layer.color) }
        // A cell has two colours, so the one at the value's edge is kept clear of fronts.
        guard let cell = frame.cell, reach < lane.length else { return }
        let edgeCell = lane.length - ((lane.length - reach) / cell.width).rounded(.up) * cell.width
        if let top = layers.last(where: { $0.front - lane.frontWidth / 2 >= edgeCell }) {
          scene.fill(lane.stretch(from: max(0, edgeCell), to: reach), top.color)
        }
      }
    }
    return scene
  }

  /// The waves in sight, oldest first, each with the share of its way that lies behind it.
  private func layers(_ frame: Frame) -> [(color: Color, travel: Double)] {
    let ring = ColorRing(palette)
    // Counted in waves, and rounded so that times a period apart agree exactly.
    func beats(_ seconds: Double) -> Double {
      (seconds / emitPeriod * 0x1p24).rounded().clamped(to: 0...0x1p70) / 0x1p24
    }
    // In a terminal a short job would otherwise be over before the second colour had come.
    let lead = frame.cell != nil && frame.value != nil ? Double(waveCount * palette.count) : 0
    let lastBeat = lead + beats(frame.time - frame.timeSinceOutcome)
    let newest = Int(lastBeat)
    let oldest = max(0, newest - waveCount + 1)
    var layers = oldest > 0 || frame.value != nil ? [(color: ring[oldest - 1], travel: 1.0)] : []
    for index in oldest...newest {
      // Eased, the youngest waves would be thinner than a cell.
      let pace = frame.isOneRow ? Easing.linear : .easeIn
      var travel = pace(
        ((frame.leaves ? lead + beats(frame.time) : lastBeat) - Double(index)) / Double(waveCount))
      if !frame.leaves {
        // On a bar that stays, the last waves come to rest evenly spaced, so it ends full and still a rainbow.
        let rest = Double(newest - index + 1) / Double(newest - oldest + 1)
        travel = travel.mixed(with: rest, by: Easing.easeOut(frame.outro(over: timing.outro)))
        if frame.outro(over: timing.outro) == 1 { travel = rest }
      }
      layers.append((ring[index], travel))
    }
    return layers
  }
}
