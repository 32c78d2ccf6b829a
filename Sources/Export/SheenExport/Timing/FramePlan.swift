import SheenKit

/// A schedule worked out for one style and size.
struct FramePlan: Sendable {
  private static let frameLimit: Double = 1_000_000
  private static let naturalSeconds: Double = 3
  /// Keeps a length that is a whole number of frames from being rounded up for an error in its last digit.
  private static let slack: Double = 1e-6

  private(set) var count: Int
  /// The frames before the closing animation.
  private(set) var runningCount: Int
  /// The closing animation's frames.
  let outro: Range<Int>
  /// Those of a failure that has been appended.
  let failure: Range<Int>
  /// Those of a loop that has been appended.
  let loop: Range<Int>
  /// In place of the schedule, where a value is to drive the file.
  private(set) var states: StatePlan?
  private let schedule: Schedule
  private let timing: Timing
  private let size: Size
  private let start: Double

  /// A still is one frame: the settled one, if the schedule has an outcome.
  init(_ schedule: Schedule, timing: Timing, size: Size, isStill: Bool) throws(ExportSettingError) {
    if case .timeline(let timeline) = schedule.values, schedule.startTime == nil, let late = timeline.lateStart {
      throw .lateTimeline(start: late.time, line: late.line)
    }
    let hasOutcome = schedule.outcome != .running
    let running = isStill ? (hasOutcome ? 0 : 1) : Self.runningFrames(schedule, timing: timing)
    let outro = isStill ? 1 : max(1, (timing.outro * schedule.rate.perSecond - Self.slack).rounded(.up))
    let moving = running + (hasOutcome ? outro : 0)
    let held = moving + (isStill ? 0 : (schedule.hold.clamped(to: 0...1e9) * schedule.rate.perSecond).rounded())
    let failed = held + (schedule.appendsFailure && !isStill ? outro : 0)
    let all =
      failed + (schedule.appendsLoop && !isStill ? max(1, (timing.period * schedule.rate.perSecond).rounded()) : 0)
    guard running >= 1 || isStill else { throw .noFrames }
    guard all <= Self.frameLimit else { throw .tooManyFrames(all) }

    count = Int(all)
    runningCount = Int(running)
    self.outro = runningCount..<Int(moving)
    failure = Int(held)..<Int(failed)
    loop = Int(failed)..<count
    self.schedule = schedule
    self.timing = timing
    self.size = size
    switch schedule.length {
    case _ where isStill: start = schedule.startTime ?? timing.intro
    case .loop: start = timing.intro + (schedule.startTime ?? 0)
    default: start = schedule.startTime ?? 0
    }
  }

  init(_ states: StatePlan, timing: Timing, size: Size) throws(ExportSettingError) {
    try self.init(Schedule(), timing: timing, size: size, isStill: true)
    self.states = states
    count = states.count
    runningCount = states.states[0].frames.count
  }

  /// The frame that stands for them all where nothing may move.
  var restingIndex: Int { runningCount * 3 / 5 }

  func value(at time: Double) -> Double? {
    self[Int(((time - start) * schedule.rate.perSecond).rounded().clamped(to: 0...Double(max(0, runningCount - 1))))]
      .value
  }

  /// Until the closing animation, rounded up. The last frame before that has none.
  func wholeSecondsLeft(at time: Double) -> Int {
    let step = schedule.rate.time(of: 1)
    let last = self.time(ofStep: max(0, runningCount - 1))
    guard time < last - Self.slack else { return 0 }
    // Most lengths include the last frame's own time, but a timeline ends where that starts.
    let end = if case (.natural, .timeline) = (schedule.length, schedule.values) { last } else { last + step }
    // At 29.97 frames a second, ten seconds take a hundredth more.
    return Int((end - time - min(step / 2, 0.02)).rounded(.up))
  }

  subscript(given: Int) -> Frame {
    if let states { return states[given] }
    guard !loop.contains(given) else {
      return Frame(
        size: size, value: nil,
        time: timing.intro + Double(given - loop.lowerBound) * timing.period / Double(loop.count))
    }
    let isFailure = failure.contains(given)
    let ending = isFailure ? runningCount..<runningCount + failure.count : outro
    let index = isFailure ? runningCount + given - failure.lowerBound : min(given, outro.upperBound - 1)
    let step = max(0, min(index, runningCount - 1))
    let time = time(ofStep: step)
    let share = share(ofStep: step, at: time)
    var frame = Frame(size: size, value: share?.clamped(), time: time)
    frame.share = share
    guard index >= runningCount else { return frame }
    frame.outcome = isFailure ? .failed : schedule.outcome
    frame.leaves = schedule.leaves && !isFailure
    frame.timeSinceOutcome = index == ending.upperBound - 1 ? timing.settled : schedule.rate.time(of: index - step)
    frame.time += frame.timeSinceOutcome
    return frame
  }

  private static func runningFrames(_ schedule: Schedule, timing: Timing) -> Double {
    let rate = schedule.rate.perSecond
    switch (schedule.length, schedule.values) {
    case (.frames(let count), _): return Double(count)
    case (.seconds(let duration), _): return (duration * rate).rounded()
    case (.loop, _): return max(1, (timing.period * rate).rounded())
    case (.natural, .timeline(let timeline)):
      let length = timeline.duration - (schedule.startTime ?? 0)
      return max(0, (length * rate - slack).rounded(.up)) + 1
    case (.natural, _): return max(1, (naturalSeconds * rate).rounded())
    }
  }

  private func time(ofStep step: Int) -> Double {
    guard case .loop = schedule.length else { return start + schedule.rate.time(of: step) }
    return start + Double(step) * timing.period / Double(max(1, runningCount))
  }

  private func share(ofStep step: Int, at time: Double) -> Double? {
    switch schedule.values {
    case .hold(let value): return value?.asShare(upTo: value ?? 1)
    case .timeline(let timeline): return timeline.share(at: time)
    case .ramp(let from, let to, let easing):
      guard step < runningCount - 1 else { return to.asShare(upTo: to) }
      return from.mixed(with: to, by: easing(Double(step) / Double(runningCount - 1))).asShare(upTo: max(from, to))
    }
  }
}

extension Double {
  /// An easing may overshoot, but a share passes 1 only as far as the `greatest` value that was given.
  func asShare(upTo greatest: Double) -> Double { clamped(to: 0...(greatest > 1 ? min(greatest, 1e15) : 1)) }
}
