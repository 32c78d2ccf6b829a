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

  public var values: Values
  public var length: Length
  public var rate: FrameRate
  /// The first frame's time. Nil is 0, or the end of the intro for a still or a loop.
  public var startTime: Double?
  /// With `finished` or `failed`, the closing animation follows as extra frames.
  public var outcome: Frame.Outcome = .running
  /// Whether the closing animation takes the bar away.
  public var leaves: Bool = false

  public init(
    values: Values = .ramp(from: 0, to: 1, easing: .linear), length: Length = .natural, rate: FrameRate = .standard
  ) {
    (self.values, self.length, self.rate) = (values, length, rate)
  }
}

/// A schedule worked out for one style and size.
struct FramePlan: Sendable {
  static let limit: Int = 1_000_000

  let count: Int
  /// The frames before the closing animation.
  let runningCount: Int
  private let schedule: Schedule
  private let timing: Timing
  private let size: Size
  private let start: Double

  /// A still is one frame: the settled one, if the schedule has an outcome.
  init(_ schedule: Schedule, timing: Timing, size: Size, isStill: Bool) throws(InputError) {
    let rate: Double = schedule.rate.perSecond
    var (running, start): (Double, Double) = ((3 * rate).rounded(), schedule.startTime ?? 0)
    switch (schedule.length, schedule.values) {
    case _ where isStill: (running, start) = (schedule.outcome == .running ? 1 : 0, schedule.startTime ?? timing.intro)
    case (.frames(let count), _): running = Double(count)
    case (.seconds(let duration), _): running = (duration * rate).rounded()
    case (.loop, _): (running, start) = (max(1, (timing.period * rate).rounded()), timing.intro + start)
    case (.natural, .timeline(let timeline)):
      running = max(0, ((timeline.duration - start) * rate - 1e-6).rounded(.up)) + 1
    case (.natural, _): running = max(1, running)
    }
    let closing: Double =
      schedule.outcome == .running ? 0 : isStill ? 1 : max(1, (timing.outro * rate - 1e-6).rounded(.up))
    guard running >= 1 || isStill else {
      throw InputError("the export would have no frames", fix: "make it longer, or raise the frame rate")
    }
    guard running + closing <= Double(Self.limit) else {
      throw InputError(
        "the export would have \((running + closing).spelled()) frames, and the limit is 1,000,000",
        fix: "make it shorter, or lower the frame rate")
    }
    (count, runningCount) = (Int(running + closing), Int(running))
    (self.schedule, self.timing, self.size, self.start) = (schedule, timing, size, start)
  }

  subscript(index: Int) -> Frame {
    let step: Int = max(0, min(index, runningCount - 1))
    var frame: Frame = Frame(size: size, value: nil, time: start + schedule.rate.time(of: step))
    if case .loop = schedule.length { frame.time = start + Double(step) * timing.period / Double(max(1, runningCount)) }
    switch schedule.values {
    case .hold(let value): frame.value = value?.clamped()
    case .timeline(let timeline): frame.value = timeline.value(at: frame.time)
    case .ramp(let from, let to, let easing):
      frame.value =
        (step >= runningCount - 1 ? to : from.mixed(with: to, by: easing(Double(step) / Double(runningCount - 1))))
        .clamped()
    }
    guard index >= runningCount else { return frame }
    (frame.outcome, frame.leaves) = (schedule.outcome, schedule.leaves)
    frame.timeSinceOutcome = index == count - 1 ? timing.outro : schedule.rate.time(of: index - step)
    frame.time += frame.timeSinceOutcome
    return frame
  }
}
