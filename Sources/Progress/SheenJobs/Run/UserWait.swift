import SheenDetection
import SheenSystem

/// Tells when a job does nothing but wait for its user. That time is no part of its work.
package struct UserWait {
  /// In seconds. Some programs listen for keys all the time, and rest between pieces of news.
  private static let leastRest: Double = 1

  package private(set) var isWaiting: Bool = false
  /// What each process had done, and since when it has done no more.
  private var rests: [Int32: (activity: Double, since: Double)] = [:]
  private var work: WorkDone = .init()
  /// Of the whole job. A loop that only keeps a lock or a session alive does not make it busy.
  private var activity: Activity = .init(span: leastRest)

  package init() {}

  /// `now` is on a clock that goes on during a wait. `needsAnswer` is asked only of resting processes of an idle job.
  package mutating func note(_ sample: JobSample, at now: Double, needsAnswer: (ProcessID) -> Bool) {
    work.take(sample)
    activity.note(work, at: now)
    let latest = sample.processes.map { process in
      let done = process.processorTime + Double(process.usage.map { $0.bytesRead + $0.bytesWritten } ?? 0)
      return (process.id, rests[process.id].flatMap { $0.activity == done ? $0 : nil } ?? (activity: done, since: now))
    }
    rests = Dictionary(latest) { $1 }
    let resting = rests.filter { now - $0.value.since >= Self.leastRest }.keys.map(ProcessID.init)
    isWaiting = !activity.isBusy && resting.contains(where: needsAnswer)
  }
}
