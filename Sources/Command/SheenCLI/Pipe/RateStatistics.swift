import SheenProgress
import SheenSystem

/// pv's `--stats`: how the rate varied from one second to the next. It is told the seconds since the start.
struct RateStatistics: Sendable {
  private static let window: Double = 1

  private var mark: (time: Double, count: Int) = (0, 0)
  private var range: ClosedRange<Double>?
  private var samples: Double = 0
  private var sum: Double = 0
  private var sumOfSquares: Double = 0

  /// A last window that is cut short counts only if there was no other.
  mutating func note(_ count: Int, at now: Double, isLast: Bool = false) {
    guard now - mark.time >= Self.window || isLast && range == nil else { return }
    let rate = Double(count - mark.count) / max(1e-9, now - mark.time)
    mark = (now, count)
    range = min(rate, range?.lowerBound ?? rate)...max(rate, range?.upperBound ?? rate)
    samples += 1
    sum += rate
    sumOfSquares += rate * rate
  }

  /// In the form that pv has, for the scripts that read it.
  func line(factor: Double, unit: String) -> String {
    let mean = sum / max(1, samples)
    let deviation = max(0, sumOfSquares / max(1, samples) - mean * mean).squareRoot()
    let figures = [range?.lowerBound ?? 0, mean, range?.upperBound ?? 0, deviation].map {
      ($0 * factor).spelled(places: 3, padded: true)
    }
    return "rate min/avg/max/mdev = \(figures.joined(separator: "/")) \(unit)/s"
  }
}

/// Gathers the statistics of a display's one bar.
struct StatisticsSink: Sink {
  static let interest: MilestoneInterest = .rootEndings
  private static let lookInterval: Double = 0.1

  let statistics: Monitor<RateStatistics?>

  func step(_ report: Report) -> SinkStep {
    for task in report.roots {
      statistics.with { statistics in
        statistics = statistics ?? RateStatistics()
        statistics?.note(task.count - task.details.startCount, at: task.elapsed.seconds, isLast: task.hasEnded)
      }
    }
    return SinkStep(delay: Self.lookInterval)
  }
}
