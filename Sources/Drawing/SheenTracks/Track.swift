/// Some numbers as they change from frame to frame, in as few keys as a tolerance allows.
package struct Track: Equatable, Sendable {
  package struct Key: Equatable, Sendable {
    package var frame: Double
    package var values: [Double]
    /// Whether the values stay until the next key. Otherwise they go to it in a straight line.
    package var holds: Bool

    package init(frame: Double, values: [Double], holds: Bool = false) {
      self.frame = frame
      self.values = values
      self.holds = holds
    }
  }

  /// How near to a jump a motion is carried on, in frames.
  private static let lastMoment: Double = 0.02

  /// At least one, in order. The first stands before its frame, and the last after.
  package private(set) var keys: [Key]

  package var isConstant: Bool { keys.count == 1 }
  package var first: [Double] { keys[0].values }

  /// Passes within `tolerance` of every sample, in one pass over them. There must be at least one.
  ///
  /// With `carriesOn`, what is in motion when it comes to a jump goes on until then, and does not rest for a frame.
  package init(fitting samples: some Sequence<Key>, tolerance: Double, carriesOn: Bool = false) {
    keys = []
    var corridor = Corridor()
    var last: Key?
    for sample in samples {
      defer { last = sample }
      guard let previous = last, let anchor = keys.last else {
        keys = [Key(frame: sample.frame, values: sample.values)]
        continue
      }
      if previous.holds && Self.distance(previous.values, sample.values) > tolerance {
        end(at: previous)
        if carriesOn && sample.frame - previous.frame == 1 { carryOn(past: previous, from: anchor) }
        keys[keys.count - 1].holds = true
        keys.append(Key(frame: sample.frame, values: sample.values))
        corridor = Corridor()
        continue
      }
      if !corridor.admits(sample, from: anchor) {
        keys.append(Key(frame: previous.frame, values: previous.values))
        corridor = Corridor()
      }
      corridor.narrow(to: sample, from: keys[keys.count - 1], tolerance: tolerance)
    }
    if let last { end(at: last) }
  }

  private init(keys: [Key]) { self.keys = keys }

  /// The same for other numbers that are sums of multiples of these, without the keys that then say nothing.
  package func map(_ transform: ([Double]) -> [Double]) -> Track {
    var kept: [Key] = []
    for key in keys {
      let new = Key(frame: key.frame, values: transform(key.values), holds: key.holds)
      let isFlat =
        kept.count > 1 && kept[kept.count - 1].values == new.values && kept[kept.count - 2].values == new.values
      if isFlat { kept.removeLast() }
      kept.append(new)
    }
    if kept.count > 1 && kept[kept.count - 1].values == kept[kept.count - 2].values { kept.removeLast() }
    return Track(keys: kept)
  }

  /// The greatest difference between two lists' numbers.
  package static func distance(_ first: [Double], _ second: [Double]) -> Double {
    var greatest = 0.0
    for index in first.indices { greatest = max(greatest, abs(first[index] - second[index])) }
    return greatest
  }

  /// Whether a change is far larger than those beside it, all in tolerances. It is then a step, and no motion.
  package static func isJump(_ change: Double, between before: Double, _ after: Double) -> Bool {
    change > 3 * max(before, after) + 4
  }

  private mutating func end(at sample: Key) {
    guard sample.frame > keys[keys.count - 1].frame, sample.values != keys[keys.count - 1].values else { return }
    keys.append(Key(frame: sample.frame, values: sample.values))
  }

  private mutating func carryOn(past sample: Key, from anchor: Key) {
    guard keys[keys.count - 1].frame == sample.frame, sample.frame > anchor.frame else { return }
    let frame = sample.frame + 1 - Self.lastMoment
    let share = (frame - anchor.frame) / (sample.frame - anchor.frame)
    keys[keys.count - 1] = Key(frame: frame, values: zip(anchor.values, sample.values).map { $0 + ($1 - $0) * share })
  }
}

/// For each number, the slopes from a key that pass near enough to all the samples since.
private struct Corridor {
  private var low: [Double] = []
  private var high: [Double] = []

  func admits(_ sample: Track.Key, from anchor: Track.Key) -> Bool {
    let span = sample.frame - anchor.frame
    for index in low.indices {
      let slope = (sample.values[index] - anchor.values[index]) / span
      if slope < low[index] || slope > high[index] { return false }
    }
    return true
  }

  mutating func narrow(to sample: Track.Key, from anchor: Track.Key, tolerance: Double) {
    let span = sample.frame - anchor.frame
    if low.isEmpty {
      low = Array(repeating: -.infinity, count: sample.values.count)
      high = Array(repeating: .infinity, count: sample.values.count)
    }
    for index in low.indices {
      let rise = sample.values[index] - anchor.values[index]
      low[index] = max(low[index], (rise - tolerance) / span)
      high[index] = min(high[index], (rise + tolerance) / span)
    }
  }
}
