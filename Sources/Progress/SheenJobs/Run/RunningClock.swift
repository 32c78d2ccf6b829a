/// The time that a job has run, without the time for which it and its observer were stopped, or it waited for its user.
///
/// A stop can fall anywhere in the observer's turn. It shows as time between two readings that went neither on the
/// observer's rest nor on its work. All times are in seconds, and work is that of the observer's thread.
package struct RunningClock {
  /// A turn that is less late than this has only waited for a busy machine.
  private static let longestDelay: Double = 2

  private let startedAt: Double
  private var last: (time: Double, work: Double)
  private var stoppedTime: Double = 0
  private var waitedTime: Double = 0

  package init(startedAt: Double, at now: Double, havingWorked work: Double) {
    self.startedAt = startedAt
    last = (now, work)
  }

  package var wasStopped: Bool { stoppedTime > 0 }

  package mutating func read(
    at now: Double, havingWorked work: Double, afterRestOf rest: Double, isWaiting: Bool = false
  ) -> Double {
    let delay = now - last.time - (work - last.work) - rest
    if delay > Self.longestDelay { stoppedTime += delay } else if isWaiting { waitedTime += now - last.time }
    last = (now, work)
    return now - startedAt - stoppedTime - waitedTime
  }
}
