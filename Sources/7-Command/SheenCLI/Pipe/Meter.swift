import SheenProgress
import SheenSystem

/// Keeps a bar in step with what an outlet has delivered.
final class Meter: Sendable {
  private static let samplesPerSecond: Double = 30

  private let bar: ProgressBar
  private let display: ProgressDisplay
  private let outlet: Outlet
  private let numbers: NumericReport?
  /// A copy that ends before this shows nothing at all.
  private let showsFrom: Double
  private let isFollowing: Monitor<Bool> = .init(true)

  init(
    _ bar: ProgressBar, on display: ProgressDisplay, following outlet: Outlet, numbers: NumericReport?, delay: Double
  ) {
    self.bar = bar
    self.display = display
    self.outlet = outlet
    self.numbers = numbers
    showsFrom = monotonicTime() + delay
    // The copy may be blocked on either side while the reader goes on, so another thread does the asking.
    startThread { [isFollowing] in
      while !isFollowing.wait(by: monotonicTime() + 1 / Self.samplesPerSecond, until: { !$0 }) {
        isFollowing.with { if $0 { bar.set(outlet.delivered) } }
      }
    }
    guard display.mode == .live else { return }
    // Ending the bar in good order gives up its row, so that the last sheen of a pipeline moves below them all.
    try? Signals.watch(Signal.endings) { signal in
      bar.end(.failed, animated: false, waits: false)
      display.waitForFinalLines()
      leave(.killed(by: signal))
    }
  }

  /// Waits for the reader, and then for the final line.
  func finish(_ ending: ChildProcess.Ending) {
    let isAllDelivered = ending == .success && outlet.waitForReader()
    isFollowing.update { $0 = false }
    bar.set(isAllDelivered ? outlet.written : outlet.delivered)
    if isAllDelivered && bar.total == nil { bar.total = bar.count }
    numbers?.finish()
    if monotonicTime() < showsFrom { bar.withdraw() }

    // A total is often an estimate, so to pass it is to be done.
    let isComplete = isAllDelivered && bar.count >= bar.total ?? 0
    let hasFailed = ending == .failure || Signals.received != nil
    bar.end(hasFailed ? .failed : isComplete ? .complete : .stopped, animated: false, waits: false)
    display.waitForFinalLines()
  }
}
