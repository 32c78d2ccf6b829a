import SheenDetection
import SheenSystem

/// Tells when a job does nothing but wait for its user. That time is no part of its work.
struct UserWait {
  /// In seconds. Some programs listen for keys all the time, and rest between pieces of news.
  private static let leastRest: Double = 1

  private(set) var isWaiting: Bool = false
  private let job: ProcessID
  private lazy var prompts: PromptWatch = .init(for: job)
  private var last: (activity: Double, time: Double) = (0, 0)

  init(of job: ProcessID) { self.job = job }

  mutating func note(_ sample: JobSample) {
    let activity = sample.processes.reduce(0) {
      $0 + $1.processorTime + Double($1.usage?.bytesRead ?? 0) + Double($1.usage?.bytesWritten ?? 0)
    }
    if activity != last.activity { last = (activity, sample.time) }
    isWaiting = sample.time - last.time >= Self.leastRest && prompts.needsAnswer
  }
}
