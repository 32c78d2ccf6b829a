/// Tells whether a share has kept step with the time since a job's start. One that has come in a leap, or stands long
/// after a quick beginning, counts things of unlike size, and says little of how far the job has come.
struct Course {
  /// How far from an even rise to its latest value it may ever have been.
  private static let mostStray: Double = 0.3
  private static let leastRise: Double = 0.01

  /// That it is not is for good.
  private(set) var isEven: Bool = true
  private var rises: [(time: Double, from: Double, to: Double)] = []

  mutating func note(_ share: Double, at now: Double) {
    guard isEven, now > 0 else { return }
    // A count is believed only from its second figure on.
    let last = rises.last?.to ?? share / 2
    if share - last >= Self.leastRise { rises.append((now, last, share)) }
    isEven = rises.allSatisfy { rise in
      let even = share * rise.time / now
      return max(even - rise.from, rise.to - even) <= Self.mostStray
    }
  }
}
