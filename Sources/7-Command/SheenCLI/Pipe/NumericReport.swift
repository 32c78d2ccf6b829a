import SheenKit
import SheenProgress
import SheenSystem

/// pv's `--numeric`: a bar's progress as lines of numbers on standard error, written by a thread of their own.
final class NumericReport: Sendable {
  private let bar: ProgressBar
  private let showsCount: Bool
  private let showsTime: Bool
  private let startedAt: Double = monotonicTime()
  private let isFinished: Monitor<Bool> = Monitor(false)

  init(_ bar: ProgressBar, showsCount: Bool, showsTime: Bool, delay: Double, interval: Double) {
    (self.bar, self.showsCount, self.showsTime) = (bar, showsCount, showsTime)
    startThread { [self] in
      var due: Double = startedAt + max(delay, interval)
      while !isFinished.wait(by: due, until: { $0 }) {
        isFinished.with { if !$0 { report() } }
        due = monotonicTime() + max(0.01, interval)
      }
    }
  }

  /// Writes the last line.
  func finish() {
    isFinished.update { (isFinished: inout Bool) in
      isFinished = true
      report()
    }
  }

  private func report() {
    let count: Int = bar.count
    let percent: Int =
      bar.total.map { count >= $0 ? 100 : $0.dividingFullWidth(count.multipliedFullWidth(by: 100)).quotient } ?? 0
    let time: String = showsTime ? (monotonicTime() - startedAt).spelled(places: 4, padded: true) + " " : ""
    try? Descriptor.standardError.write("\(time)\(showsCount ? count : percent)\n")
  }
}
