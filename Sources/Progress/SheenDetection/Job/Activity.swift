/// Tells whether a job is at work, whatever its figure does.
package struct Activity {
  /// A program that only waits and redraws a meter takes less of a core than this, and moves fewer bytes a second.
  private static let idle: (share: Double, bytes: Double) = (0.03, 20_000)

  package private(set) var isBusy: Bool = false
  private let span: Double
  private var last: (work: WorkDone, time: Double) = (WorkDone(), 0)

  /// It is judged over `span` seconds.
  package init(span: Double = 2) { self.span = span }

  package mutating func note(_ work: WorkDone, at now: Double) {
    guard now - last.time >= span else { return }
    func rate(of signal: WorkDone.Signal) -> Double { (work[signal] - last.work[signal]) / (now - last.time) }
    isBusy = rate(of: .processor) > Self.idle.share || rate(of: .read) + rate(of: .written) > Self.idle.bytes
    last = (work, now)
  }
}
