import SheenGauge
import SheenProgress
import SheenSystem

/// Keeps a bar in step with what an outlet has delivered.
final class TransferProgress: Sendable {
  /// The copy may be blocked on either side while the reader goes on, so the count is asked for and not sent.
  private struct Delivery: TaskFeed {
    let outlet: Outlet
    let start: Int
    let isAllDelivered: Monitor<Bool> = .init(false)

    var count: Int { start.saturatingAdding(isAllDelivered.with { $0 } ? outlet.written : outlet.delivered) }

    func poll() -> [ProgressEvent] { [.count(count)] }
  }

  private static let negligibleShare: Double = 0.05

  let bar: ProgressBar
  private let unit: ProgressUnit
  private let display: ProgressDisplay
  private let delivery: Delivery
  /// A copy that ends before this shows nothing at all.
  private let showsFrom: Double

  init(_ job: JobBar, following outlet: Outlet, delay: Double, in host: JobHost) {
    let bar = ProgressBar(job.settings.task, on: job.display)
    self.bar = bar
    unit = job.settings.unit
    display = job.display
    delivery = Delivery(outlet: outlet, start: job.settings.start)
    showsFrom = monotonicTime() + delay
    bar.attach(delivery)
    // The bar is ended on another thread, as the one that copies may have the screen when the signal comes.
    try? Signals.watch(Signal.endings.filter { $0 != .user1 }) { signal in
      bar.endWithoutWaiting(.init(at: signal), animated: false)
      host.leave(.killed(by: signal))
    }
  }

  /// Waits for the reader, and then for the final line.
  func finish(_ ending: ChildProcess.Ending) {
    let isAllDelivered = ending == .success && delivery.outlet.waitForReader()
    let note = isAllDelivered ? noteUnread() : ""
    delivery.isAllDelivered.with { $0 = isAllDelivered }
    let count = delivery.count
    if isAllDelivered && bar.total == nil { bar.send([.count(count), .total(count)]) }
    if monotonicTime() < showsFrom { bar.send([]) { $0.fate = .withdrawn } }

    // A total is often an estimate, so to pass it is to be done.
    let isComplete = isAllDelivered && count >= bar.total ?? 0
    let ownEnding: ProgressSnapshot.Ending = ending == .failure ? .failed : isComplete ? .complete : .stopped
    bar.endWithoutWaiting(Signals.received.map { .init(at: $0) } ?? ownEnding, note, animated: false)
    display.flush()
  }

  /// A reader that rests has not taken what lies in the pipe. If that is much of the whole, no rate can be told.
  private func noteUnread() -> String {
    let (written, taken) = (delivery.outlet.written, delivery.outlet.delivered)
    guard Double(written - taken) > Self.negligibleShare * Double(written) else { return "" }
    bar.send([]) { $0.hasMeanRate = false }
    return "\(unit.amount(written)) written, \(taken == 0 ? "none" : unit.amount(taken)) read so far"
  }
}
