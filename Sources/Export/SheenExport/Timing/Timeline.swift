import SheenKit

/// A value that changes over time, given by keyframes.
public struct Timeline: Equatable, Sendable {
  /// A value from 0 to 1, at a time in seconds. Above 1 the bar is full, and a count of the export's goal goes on.
  public struct Keyframe: Equatable, Sendable {
    /// Counted from the start of the film.
    public var time: Double
    /// Nil is unknown, and holds until the next keyframe.
    public var value: Double?
    /// Shapes the way from this keyframe to the next.
    public var easing: Easing

    /// By default the value moves evenly to the next keyframe's.
    public init(time: Double, value: Double?, easing: Easing = .linear) {
      self.time = time
      self.value = value
      self.easing = easing
    }
  }

  /// In order of time.
  public let keyframes: [Keyframe]

  /// The line of the first keyframe, if they were read from a file.
  var firstLine: Int?

  /// Two keyframes at one time make a jump.
  public init(_ keyframes: [Keyframe]) {
    let isInOrder = zip(keyframes, keyframes.dropFirst()).allSatisfy { $0.time <= $1.time }
    self.keyframes = isInOrder ? keyframes : keyframes.sorted { $0.time < $1.time }
  }

  /// The time of the last keyframe.
  public var duration: Double { keyframes.last?.time ?? 0 }

  /// Where a file's times look like times of day, or like a tape's timecodes: they start after an hour, or after a
  /// long wait that is longer than all the rest.
  var lateStart: (time: Double, line: Int)? {
    let hour = 3600.0
    let longWait = 600.0
    guard let firstLine, let start = keyframes.first?.time else { return nil }
    return start >= hour || start >= max(longWait, duration - start) ? (start, firstLine) : nil
  }

  /// Timelines are equal if their keyframes are.
  public static func == (first: Timeline, second: Timeline) -> Bool { first.keyframes == second.keyframes }

  /// The first value holds before the first keyframe, and the last after the last.
  public func value(at time: Double) -> Double? { share(at: time)?.clamped() }

  /// The same, but it may pass 1.
  func share(at time: Double) -> Double? {
    // A frame that falls on a keyframe must not miss it by a rounding error.
    var low = 0
    var high = keyframes.count
    while low < high {
      let middle = (low + high) / 2
      if keyframes[middle].time <= time + 1e-9 { low = middle + 1 } else { high = middle }
    }
    guard !keyframes.isEmpty else { return nil }
    let from = keyframes[max(0, low - 1)]
    guard low > 0, low < keyframes.count, let start = from.value, let end = keyframes[low].value else {
      return from.value.map { $0.asShare(upTo: $0) }
    }
    return start.mixed(with: end, by: from.easing((time - from.time) / (keyframes[low].time - from.time))).asShare(
      upTo: max(start, end))
  }
}
