import SheenKit

/// Which value and time each frame of an export shows.
public struct Schedule: Sendable {
  /// Where each frame's value comes from.
  public enum Values: Sendable {
    /// Nil is an unknown value.
    case hold(Double?)
    /// The first frame shows exactly `from`, and the last exactly `to`.
    case ramp(from: Double, to: Double, easing: Easing)
    case timeline(Timeline)
  }

  /// How many frames come before the closing animation.
  public enum Length: Sendable {
    /// Three seconds, or through a timeline's last keyframe.
    case natural
    case frames(Int)
    case seconds(Double)
    /// One period, starting after the intro, so that the end meets the start.
    case loop
  }

  /// What the frames show.
  public var values: Values
  /// How long the export runs.
  public var length: Length
  /// Frame i shows the time `startTime` + i / rate.
  public var rate: FrameRate
  /// The first frame's time. Nil is 0, or the end of the intro for a still or a loop.
  public var startTime: Double?
  /// With `finished` or `failed`, the closing animation follows as extra frames.
  public var outcome: Frame.Outcome = .running
  /// Whether the closing animation takes the bar away.
  public var leaves: Bool = false

  /// The seconds for which the last frame then stays.
  public var hold: Double = 0
  /// For a sprite sheet: whether a failure's closing animation follows that of the `outcome`.
  public var appendsFailure: Bool = false
  /// For a sprite sheet: whether one period with an unknown value follows all the rest.
  public var appendsLoop: Bool = false

  /// By default, 0 to 100% in three seconds, at 30 frames a second.
  public init(
    values: Values = .ramp(from: 0, to: 1, easing: .linear), length: Length = .natural, rate: FrameRate = .standard
  ) {
    self.values = values
    self.length = length
    self.rate = rate
  }
}
