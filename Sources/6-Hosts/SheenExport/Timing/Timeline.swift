import SheenKit

/// A value that changes over time, given by keyframes.
public struct Timeline: Equatable, Sendable {
  /// A value from 0 to 1, at a time in seconds.
  public struct Keyframe: Equatable, Sendable {
    public var time: Double
    /// Nil is unknown, and holds until the next keyframe.
    public var value: Double?
    /// Shapes the way from this keyframe to the next.
    public var easing: Easing

    public init(time: Double, value: Double?, easing: Easing = .linear) {
      (self.time, self.value, self.easing) = (time, value, easing)
    }
  }

  /// In order of time.
  public let keyframes: [Keyframe]

  /// Two keyframes at one time make a jump.
  public init(_ keyframes: [Keyframe]) { self.keyframes = keyframes.sorted { $0.time < $1.time } }

  /// The time of the last keyframe.
  public var duration: Double { keyframes.last?.time ?? 0 }

  /// The first value holds before the first keyframe, and the last after the last.
  public func value(at time: Double) -> Double? {
    // A frame that falls on a keyframe must not miss it by a rounding error.
    var (low, high): (Int, Int) = (0, keyframes.count)
    while low < high {
      let middle: Int = (low + high) / 2
      if keyframes[middle].time <= time + 1e-9 { low = middle + 1 } else { high = middle }
    }
    guard low > 0 else { return keyframes.first?.value?.clamped() }
    let from: Keyframe = keyframes[low - 1]
    guard low < keyframes.count, let start = from.value, let end = keyframes[low].value else {
      return from.value?.clamped()
    }
    return start.mixed(with: end, by: from.easing((time - from.time) / (keyframes[low].time - from.time))).clamped()
  }
}
