import SheenKit
import SheenProgress
import SheenSystem

/// pv's `--numeric`: a bar's progress as lines of numbers on standard error, written by a thread of their own.
final class NumericReport: Sendable {
  private let bar: ProgressBar
  private let showsCount: Bool
  private let showsTime: Bool
  private let startedAt: Double = monotonicTime()
  private let isFinished: Monitor<Bool> = .init(false)

  init(_ bar: ProgressBar, showsCount: Bool, showsTime: Bool, delay: Double, interval: Double) {
    self.bar = bar
    self.showsCount = showsCount
    self.showsTime = showsTime
    startThread { [self] in
      var due = startedAt + max(delay, interval)
      while !isFinished.wait(by: due, until: { $0 }) {
        isFinished.with { if !$0 { report() } }
        due = monotonicTime() + max(0.01, interval)
      }
    }
  }

  /// Writes the last line.
  func finish() {
    isFinished.update { isFinished in
      isFinished = true
      report()
    }
  }

  private func report() {
    let count = bar.count
    let percent =
      bar.total.map { count >= $0 ? 100 : $0.dividingFullWidth(count.multipliedFullWidth(by: 100)).quotient } ?? 0
    let time = showsTime ? (monotonicTime() - startedAt).spelled(places: 4, padded: true) + " " : ""
    try? Descriptor.standardError.write("\(time)\(showsCount ? count : percent)\n")
  }
}
