import SheenProgress

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// indicatif's estimator, from its formula: two stages of exponential smoothing over 15 s, each corrected for having
/// started at zero. Silence counts as no progress.
private struct DoubleSmoothing {
  private var (first, second): (Double, Double) = (0, 0)
  private var (count, time): (Int, Double) = (0, 0)

  mutating func observe(_ next: Int, at now: Double) {
    guard next > count, now > time else { return }
    let kept = Self.weight(now - time)
    first = first * kept + Double(next - count) / (now - time) * (1 - kept)
    second = second * kept + first / (1 - Self.weight(now)) * (1 - kept)
    count = next
    time = now
  }

  func remaining(total: Int, at now: Double) -> Double {
    let kept = Self.weight(now - time)
    let seen = 1 - Self.weight(now)
    let rate = (second * kept + first * kept / seen * (1 - kept)) / seen
    return rate > 0 ? Double(total - count) / rate : 0
  }

  private static func weight(_ age: Double) -> Double { pow(0.1, age / 15) }
}

/// Five minutes of work, as what each tenth of a second adds to the count.
private typealias Workload = (_ tick: Int, _ random: () -> Double) -> Int

/// Prints each workload's errors in the ETA, as percentages of the true time left: median and 90th percentile for
/// sheen, then for indicatif, and the share of readings in which sheen gave no ETA.
///
/// Readings are taken each second from 20% to 90% of the run, over 20 seeds. Giving no ETA counts as 100% wrong,
/// as indicatif's 0 does, even where sheen rightly says "stalled".
func reportEstimates() {
  let workloads: KeyValuePairs<String, Workload> = [
    "Steady, with noise": { _, random in Int(2000 * random()) },
    "1 s bursts, 10 s apart": { tick, random in tick % 100 >= 90 ? Int(800 + 400 * random()) : 0 },
    "Bursts at random, 5 s apart on average": { _, random in random() < 0.02 ? Int(500 + 1000 * random()) : 0 },
    "Steps 30 s apart": { tick, _ in tick % 300 == 299 ? 1 : 0 },
    "Two 20 s stalls": { tick, random in
      (800..<1000).contains(tick) || (1800..<2000).contains(tick) ? 0 : Int(2000 * random())
    },
    "Speed doubles after 90 s": { tick, random in Int((tick < 900 ? 1000 : 2000) * (0.5 + random())) },
  ]
  for (name, workload) in workloads {
    var errors: (sheen: [Double], peer: [Double], silent: Int) = ([], [], 0)
    for seed in 1...20 {
      srand48(seed)
      let steps = (0..<3000).map { workload($0, drand48) }
      let total = steps.reduce(0, +)
      let end = Double((steps.lastIndex { $0 > 0 } ?? 0) + 1) / 10
      var sheen = RateEstimator(startingAt: 0)
      var peer = DoubleSmoothing()
      var count = 0
      for (tick, step) in steps.enumerated() {
        let now = Double(tick + 1) / 10
        count += step
        sheen.observe(Double(count), at: now)
        peer.observe(count, at: now)
        guard tick % 10 == 4, (0.2...0.9).contains(now / end) else { continue }
        let estimate = sheen.estimate(total: Double(total), at: now).remaining
        errors.sheen.append(abs((estimate ?? 0) / (end - now) - 1))
        errors.peer.append(abs(peer.remaining(total: total, at: now) / (end - now) - 1))
        errors.silent += estimate == nil ? 1 : 0
      }
    }
    let shares = [errors.sheen, errors.peer].flatMap { list in
      [0.5, 0.9].map { list.sorted()[Int($0 * Double(list.count))] }
    }
    print(
      ([name]
        + (shares + [Double(errors.silent) / Double(errors.sheen.count)]).map {
          (100 * $0).spelled(places: 1, padded: true) + "%"
        }).joined(separator: "\t"))
  }
}
