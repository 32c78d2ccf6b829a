import SheenKit

/// The frames of an export that an app or a page plays by a value: each state of the bar, one after another.
struct StatePlan: Sendable {
  /// One state, as rows of values and columns of moments. A loop's last column is its first again.
  struct State: Sendable {
    let name: String
    let values: [Double?]
    let outcome: Frame.Outcome
    /// From one column to the next, and the seconds that they all take.
    let steps: Int
    let seconds: Double
    /// How often its last column is repeated.
    var rest: Int = 0
    var start: Int = 0

    var columns: Int { steps + 1 + rest }
    var frames: Range<Int> { start..<start + values.count * columns }
  }

  /// Of more, several counts would share a percent, and so a picture.
  static let mostItems: Int = 100
  /// Motion that is kept at every percent has a multiple of this many steps, so that it can be thinned evenly.
  private static let stepsInGroup: Double = 12
  private static let mostStepsAtEachPercent: Double = 72
  private static let percents: [Double?] = (0...100).map { Double($0) / 100 }

  let states: [State]
  private let timing: Timing
  private let size: Size
  private let items: Int?

  var count: Int { states[states.count - 1].frames.upperBound }

  /// An `element` also moves while its value stands still, and fails at the value that it has. `items` is the total
  /// of a count that is shown.
  init(for format: Format, timing: Timing, size: Size, rate: FrameRate, items: Int?) {
    func steps(_ seconds: Double) -> Double { min(1e9, (seconds * rate.perSecond).rounded()) }
    let closing = Int(max(1, steps(timing.outro)))
    let moving = Int(
      Self.stepsInGroup * (min(steps(timing.period), Self.mostStepsAtEachPercent) / Self.stepsInGroup).rounded(.up))
    // Some of Lottie's players stop at a marker's end, and others a frame before.
    let rest = format == .lottie ? 1 : 0
    let loop = State(
      name: "loop", values: [nil], outcome: .running, steps: Int(max(1, steps(timing.period))), seconds: timing.period)
    var all = [
      State(
        name: "progress", values: Self.percents, outcome: .running, steps: format == .element ? moving : 0,
        seconds: timing.period),
      loop, State(name: "success", values: [1], outcome: .finished, steps: closing, seconds: timing.outro, rest: rest),
      State(name: "failure", values: [nil], outcome: .failed, steps: closing, seconds: timing.outro, rest: rest),
    ]
    if format == .element {
      let few = min(closing, Int(Self.stepsInGroup))
      all.append(State(name: "failing", values: Self.percents, outcome: .failed, steps: few, seconds: timing.outro))
    }
    for index in all.indices.dropFirst() { all[index].start = all[index - 1].frames.upperBound }
    states = all
    self.timing = timing
    self.size = size
    self.items = items
  }

  subscript(index: Int) -> Frame {
    let state = states.last { $0.start <= index } ?? states[0]
    let (row, column) = (index - state.start).quotientAndRemainder(dividingBy: state.columns)
    let time = state.seconds * Double(column) / Double(max(1, state.steps))
    var frame = Frame(size: size, value: state.values[row], time: timing.intro + time, outcome: state.outcome)
    frame.share = frame.value
    if let items, items > 0, state.values.count > 1 {
      // 1 of 12 is played as 8%, so each percent has the highest count that rounds down to it.
      frame.share = Double(min(items, ((row + 1) * items - 1) / 100)) / Double(items)
    }
    guard state.outcome != .running else { return frame }
    frame.timeSinceOutcome = column < state.steps ? time : timing.settled
    frame.time = timing.intro + frame.timeSinceOutcome
    return frame
  }
}
