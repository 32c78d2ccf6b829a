import SheenGauge
import SheenSystem
import SheenTasks

/// Makes out a job's progress from the files that its processes read. It is told the time and the facts.
package struct OffsetDetector {
  private let makeDisk: () -> any Disk
  private var readers: [Int32: FileReader] = [:]

  /// Each process gets a disk of its own, as a folder may change between one process and the next.
  package init(makeDisk: @escaping () -> any Disk) { self.makeDisk = makeDisk }

  /// Whether any process that still runs has given a figure.
  package var hasEstimated: Bool { readers.values.contains(where: \.hasEstimated) }

  /// The offset of one file, whatever the process does with it.
  package static func estimate(of file: HeldFile) -> Estimate {
    let total = file.state.isWritten || file.size == 0 ? nil : file.size
    var estimate = Estimate(
      .observed, phase: "\(file.identity)", ProgressFigure(count: file.state.offset, total: total, unit: .bytes))
    estimate.message = file.path?.text.filePart ?? ""
    return estimate
  }

  package mutating func estimate(from sample: JobSample) -> Estimate? {
    let written = Set(sample.processes.flatMap(\.files).filter(\.state.isWritten).map(\.identity))
    var current: [Int32: FileReader] = [:]
    var estimates: [Estimate] = []
    for process in sample.processes {
      // A process that has become another program starts afresh.
      let known = readers[process.id].flatMap { $0.name == process.name ? $0 : nil }
      var reader = known ?? FileReader(process, on: makeDisk(), at: sample.time)
      if let estimate = reader.estimate(from: process, written: written, at: sample.time) { estimates.append(estimate) }
      current[process.id] = reader
    }
    readers = current
    return Self.combine(estimates)
  }

  /// Several at once are parts of some whole that cannot be seen, so they give no percent. A small one beside a large
  /// one, such as a list that the job reads, is passed over.
  private static func combine(_ estimates: [Estimate]) -> Estimate? {
    func size(of estimate: Estimate) -> Int { estimate.figure.total ?? estimate.figure.count }
    guard var largest = estimates.max(by: { size(of: $0) < size(of: $1) }) else { return nil }
    let peers = estimates.filter { size(of: $0) > size(of: largest) / 100 }
    guard peers.count > 1 else { return largest }
    largest.figure = ProgressFigure(unit: .fraction, source: .offsets)
    largest.message = peers.map(\.message).joined(separator: ", ")
    return largest
  }
}
