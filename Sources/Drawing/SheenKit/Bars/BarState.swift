/// What a straight bar shows at one moment. Places run from 0 at its left end to 1 at its right.
public struct BarState: Sendable {
  /// The share of the bar that is lit while the value is unknown.
  private static let roamingLength: Double = 0.25
  private static let shineReach: Double = 0.12
  /// The shine rests for the remainder of each period.
  private static let shareOfPeriodShining: Double = 0.7
  private static let gradientSteps: Int = 40

  /// The frame that this is worked out from.
  public let frame: Frame
  /// Where the lit stretch starts. With no value, a short one goes to and fro.
  public let start: Double
  /// Where the lit stretch ends.
  public let end: Double
  /// From 0 to 1 through the style's period.
  public let phase: Double
  /// 1 while the work runs, and falling to 0 in the closing animation. Scale all movement by it.
  public let life: Double
  /// From 0 to 1 as the completion of all the work shows.
  public let success: Double

  /// Give the `timing` of the style that draws.
  public init(_ frame: Frame, timing: Timing) {
    let closing = frame.outro(over: timing.outro)
    let length = frame.value ?? Self.roamingLength.mixed(with: 1, by: Easing.easeOut(closing))
    self.frame = frame
    start = frame.value == nil ? (1 - length) * frame.swing(period: timing.period) : 0
    end = start + length
    phase = closing < 1 ? frame.phase(period: timing.period) : 0
    life = 1 - closing
    success = frame.outcome == .finished && frame.value ?? 1 >= 1 ? closing : 0
  }

  /// The colour of what is left.
  public var track: Color { frame.track(.faintTrack) }

  /// The lit part of `box`.
  public func lit(in box: Rect) -> Rect {
    Rect(x: box.x + box.width * start, y: box.y, width: box.width * (end - start), height: box.height)
  }

  /// The lit part of a `box` with round ends. Too short for two of its own, it is a bead that stays inside the curve.
  public func pill(in box: Rect) -> Rect {
    let lit = lit(in: box)
    guard lit.width < box.height, box.width >= box.height else { return lit }
    let side = (lit.width * box.height).squareRoot()
    return Rect(x: min(lit.x, box.maxX - side), y: box.center.y - side / 2, width: side, height: side)
  }

  /// From 0 to 1: how much of a stretch is lit.
  public func coverage(from left: Double, to right: Double) -> Double {
    ((min(right, end) - max(left, start)) / (right - left)).clamped()
  }

  /// From 0 to 1: a soft bump that runs along the lit stretch once in each period.
  public func shine(at place: Double) -> Double {
    let middle = (start - Self.shineReach).mixed(with: end + Self.shineReach, by: phase / Self.shareOfPeriodShining)
    let distance = abs(place - middle) / Self.shineReach
    return frame.value == nil || distance >= 1 ? 0 : life * (1 + cos(.pi * distance)) / 2
  }

  /// The fill at a place: along a gradient, with the shine, and green or red at the end. It follows the theme.
  public func color(_ colors: [Color], at place: Double, shining: Double = 0.45) -> Color {
    let own = frame.gradient(colors).color(at: place)
    return frame.ink(own.mixed(with: Color.white.opacity(own.alpha), by: shining * shine(at: place)), success: .green)
  }

  /// ``color(_:at:shining:)`` across `box`.
  public func paint(_ colors: [Color], in box: Rect, shining: Double = 0.45) -> Paint {
    let samples = (0...Self.gradientSteps).map {
      color(colors, at: Double($0) / Double(Self.gradientSteps), shining: shining)
    }
    return .along(box, colors: samples)
  }

  /// From 0 to 1, wandering smoothly through `steps` random levels in each period. Each `channel` has its own.
  public func noise(_ channel: Int, steps: Int) -> Double { Self.noise(at: phase, steps: steps, channel: channel) }

  /// The same at any `phase`. It repeats with each whole number of that.
  public static func noise(at phase: Double, steps: Int, channel: Int = 0) -> Double {
    let count = min(max(1, steps), 1 << 30)
    let exact = (phase - phase.rounded(.down)).clamped() * Double(count)
    let step = Int(exact)
    let share = (1 - cos(.pi * (exact - Double(step)))) / 2
    return random(channel, step % count).mixed(with: random(channel, (step + 1) % count), by: share)
  }

  /// From 0 to 1, and always the same for the same two numbers.
  public static func random(_ first: Int, _ second: Int = 0) -> Double {
    var bits =
      UInt64(truncatingIfNeeded: first &+ 1) &* 0xD1B5_4A32_D192_ED03 &+ UInt64(truncatingIfNeeded: second)
      &* 0x9E37_79B9_7F4A_7C15
    bits = (bits ^ bits >> 31) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 29) &* 0x94D0_49BB_1331_11EB
    return Double(bits >> 40) / 0x1p24
  }
}
