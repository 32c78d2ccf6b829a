import SheenDetection
import SheenGauge
import SheenSystem

/// Samples a running job for its file offsets, no more often than the machine can spare.
struct OffsetObserver {
  /// Sampling takes no more than this share of the time.
  private static let mostBusy: Double = 0.003
  private static let interval: ClosedRange<Double> = 0.1...5
  /// A job that holds no file has nothing to show. It is still looked at this often, in case it opens one.
  private static let idleInterval: Double = 0.3

  private let root: ProcessID
  private let onlyDescriptor: Int32?
  private var sampler: JobSampler
  private var detector: OffsetDetector = .init(makeDisk: LocalDisk.init)
  private var samplesWithoutFiles: Int = 0
  /// The seconds of rest that make up for the last sample.
  private(set) var restEarned: Double = 0

  /// It follows all of `root`'s descendants, or else the offset of one of its descriptors, whatever that does.
  init(_ root: ProcessID, onlyDescriptor: Int32? = nil) {
    self.root = root
    self.onlyDescriptor = onlyDescriptor
    sampler = JobSampler(root)
  }

  /// The seconds to wait before the next sample.
  var delay: Double {
    let patientSamples = 5
    return max(restEarned, samplesWithoutFiles > patientSamples ? Self.idleInterval : 0).clamped(to: Self.interval)
  }

  /// What to tell a gauge.
  mutating func sample() -> [Statement] {
    let cost = threadTime()
    var estimate =
      if let onlyDescriptor { JobSampler.file(onlyDescriptor, of: root).map(OffsetDetector.estimate) } else {
        sampleTree()
      }
    restEarned = (threadTime() - cost) / Self.mostBusy
    estimate?.lifetime += delay
    return [Statement(estimate.map { .estimate($0) } ?? .lapse)]
  }

  private mutating func sampleTree() -> Estimate? {
    let sample = sampler.sample(at: monotonicTime())
    let isReading = sample.processes.contains { $0.files.contains(where: \.state.isRead) }
    samplesWithoutFiles = isReading || detector.hasEstimated ? 0 : samplesWithoutFiles + 1
    return detector.estimate(from: sample)
  }
}
