import SheenGauge
import SheenProgress
import SheenSystem

/// Keeps a bar, and any other figures, in step with what an outlet has delivered.
final class Meter: Sendable {
  private static let samplesPerSecond: Double = 30

  let bar: ProgressBar
  private let display: ProgressDisplay
  private let outlet: Outlet
  private let start: Int
  private let numbers: NumericReport?
  /// A copy that ends before this shows nothing at all.
  private let showsFrom: Double
  private let isFollowing: Monitor<Bool> = .init(true)
  private let rates: Monitor<RateStatistics> = .init(RateStatistics(startingAt: monotonicTime()))

  init(_ settings: Gauge.Settings, following outlet: Outlet, numbers: NumericReport.Choice?, delay: Double) {
    let bar = settings.makeBar()
    self.bar = bar
    self.outlet = outlet
    self.numbers = numbers.map { NumericReport(bar, $0) }
    display = settings.display
    start = settings.start
    showsFrom = monotonicTime() + delay
    // The copy may be blocked on either side while the reader goes on, so another thread does the asking.
    startThread { [self] in
      while !isFollowing.wait(by: monotonicTime() + 1 / Self.samplesPerSecond, until: { !$0 }) {
        isFollowing.with { if $0 { note(outlet.delivered, isLast: false) } }
      }
    }
    guard display.mode == .live || display.mode == .nested else { return }
    // Ending the bar in good order gives up its row, so that the last sheen of a pipeline moves below them all.
    try? Signals.watch(Signal.endings.filter { $0 != .user1 }) { [display] signal in
      bar.endWithoutWaiting(signal == .interrupt ? .cancelled : .failed, animated: false)
      display.flush()
      leave(.killed(by: signal))
    }
  }

  var statistics: RateStatistics { rates.with { $0 } }

  /// Waits for the reader, and then for the final line.
  func finish(_ ending: ChildProcess.Ending) {
    let isAllDelivered = ending == .success && outlet.waitForReader()
    isFollowing.update { $0 = false }
    note(isAllDelivered ? outlet.written : outlet.delivered, isLast: true)
    if isAllDelivered && bar.total == nil { bar.total = bar.count }
    numbers?.finish()
    if monotonicTime() < showsFrom { bar.withdraw() }

    // A total is often an estimate, so to pass it is to be done.
    let isComplete = isAllDelivered && bar.count >= bar.total ?? 0
    let hasFailed = ending == .failure || Signals.received != nil
    bar.endWithoutWaiting(
      Signals.received == .interrupt ? .cancelled : hasFailed ? .failed : isComplete ? .complete : .stopped,
      animated: false)
    display.flush()
  }

  private func note(_ delivered: Int, isLast: Bool) {
    bar.set(start + min(delivered, .max - start))
    rates.with { $0.note(delivered, at: monotonicTime(), isLast: isLast) }
  }
}
