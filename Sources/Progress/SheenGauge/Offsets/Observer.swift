import SheenKit
import SheenSystem

/// Makes out a job's progress from the files that its processes read. It never reads those files itself.
package struct Observer {
  /// Sampling takes no more than this share of the time.
  private static let mostBusy: Double = 0.003
  private static let interval: ClosedRange<Double> = 0.1...5

  /// A job that holds no file has nothing to show. It is still looked at this often, in case it opens one.
  private static let idleInterval: Double = 0.3

  private let root: ProcessID
  private let onlyDescriptor: Int32?
  private var readers: [ProcessID: FileReader] = [:]
  private var samplesWithoutFiles: Int = 0
  /// The seconds of rest that make up for the last sample.
  package private(set) var restEarned: Double = 0

  /// It follows all of `root`'s descendants, or else the offset of one of its descriptors, whatever that does.
  package init(_ root: ProcessID, onlyDescriptor: Int32? = nil) {
    self.root = root
    self.onlyDescriptor = onlyDescriptor
  }

  /// The seconds to wait before the next sample.
  package var delay: Double {
    let patientSamples = 5
    return max(restEarned, samplesWithoutFiles > patientSamples ? Self.idleInterval : 0).clamped(to: Self.interval)
  }

  /// What to tell a gauge.
  package mutating func sample() -> [ProgressEvent] {
    let cost = threadTime()
    var estimate = onlyDescriptor.map(offset) ?? sampleTree(at: monotonicTime())
    restEarned = (threadTime() - cost) / Self.mostBusy
    estimate?.lifetime += delay
    return [ProgressEvent(estimate.map { .estimate($0) } ?? .lapse)]
  }

  private mutating func sampleTree(at now: Double) -> Estimate? {
    let processes = root.tree.map { process in
      (id: process, files: (process.descriptors ?? []).compactMap { HeldFile($0, of: process) })
    }
    let written = Set(processes.flatMap(\.files).filter(\.state.isWritten).map(\.status.identity))
    let isReading = processes.contains { $0.files.contains(where: \.state.isRead) }
    samplesWithoutFiles = isReading || readers.values.contains(where: \.hasEstimated) ? 0 : samplesWithoutFiles + 1
    var current: [ProcessID: FileReader] = [:]
    var estimates: [Estimate] = []
    for (process, files) in processes {
      guard let name = process.facts?.name else { continue }
      // A process that has become another program starts afresh.
      var reader = readers[process].flatMap { $0.name == name ? $0 : nil } ?? FileReader(process, named: name, at: now)
      if let estimate = reader.estimate(from: files, written: written, at: now) { estimates.append(estimate) }
      current[process] = reader
    }
    readers = current
    return Self.combine(estimates)
  }

  private func offset(of descriptor: Int32) -> Estimate? {
    guard let file = HeldFile(descriptor, of: root) else { return nil }
    let size = file.state.isWritten ? 0 : file.size(in: root)
    var estimate = Estimate(
      .observed, phase: "\(file.status.identity)", count: file.state.offset, total: size > 0 ? size : nil, unit: .bytes)
    estimate.message = root.path(ofFile: descriptor)?.text.filePart ?? ""
    return estimate
  }

  /// Several at once are parts of some whole that cannot be seen, so they give no percent. A small one beside a large
  /// one, such as a list that the job reads, is passed over.
  private static func combine(_ estimates: [Estimate]) -> Estimate? {
    guard var largest = estimates.max(by: { $0.total ?? $0.count < $1.total ?? $1.count }) else { return nil }
    let peers = estimates.filter { ($0.total ?? $0.count) > (largest.total ?? largest.count) / 100 }
    guard peers.count > 1 else { return largest }
    largest.total = nil
    largest.count = 0
    largest.unit = .fraction
    largest.message = peers.map(\.message).joined(separator: ", ")
    return largest
  }
}
