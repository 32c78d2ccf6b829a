import SheenGauge
import SheenSystem
import SheenTasks

/// Makes out how far each of a job's processes has read its files. It is told the time and the facts.
package struct OffsetDetector {
  private let folder: SystemString
  private let makeDisk: () -> any Disk
  private var readers: [Int32: FileReader] = [:]
  /// Of the processes that were seen more than once.
  private(set) var lastDoubt: (tool: String, doubt: Doubt)?

  /// The job was started in `folder`. Each process gets a disk of its own, as a folder may change between one process
  /// and the next.
  init(in folder: SystemString, makeDisk: @escaping () -> any Disk) {
    self.folder = folder
    self.makeDisk = makeDisk
  }

  /// The offset of one file, whatever the process does with it.
  package static func estimate(of file: HeldFile) -> Estimate {
    let total = file.state.isWritten || file.size == 0 ? nil : file.size
    var estimate = Estimate(.offsets, ProgressFigure(count: file.state.offset, total: total, unit: .bytes)).shortOfEnd
    estimate.message = file.path?.text.filePart ?? ""
    return estimate
  }

  mutating func estimates(from sample: JobSample) -> [Estimate] {
    let outputs = sample.processes.flatMap(\.files).filter(\.state.isWritten)
    let written = Dictionary(outputs.map { ($0.identity, $0.path) }) { $1 }
    let processes = Dictionary(sample.processes.map { ($0.id, $0) }) { $1 }
    let gulpers = sample.processes.filter { Habits.of($0.name).readsAhead }
    let gulpersWork = gulpers.isEmpty ? nil : gulpers.map(\.processorTime).reduce(0, +)
    var current: [Int32: FileReader] = [:]
    var estimates: [Estimate] = []
    for process in sample.processes where !Self.isHelper(process, of: processes[process.parent]) {
      // A process that has become another program starts afresh.
      let known = readers[process.id].flatMap { $0.name == process.name ? $0 : nil }
      // One that is gone by the next look, as most of a build's are, is not worth a look at its arguments.
      guard known != nil || process.files.contains(where: \.state.isRead) || streamsItsInput(process.name) else {
        continue
      }
      let folders = processes[process.parent].map { [process.folder, $0.folder, folder] } ?? [folder, process.folder]
      var reader = known ?? FileReader(process, inOneOf: folders.withoutRepeats, on: makeDisk(), at: sample.time)
      let estimate = reader.estimate(from: process, written: written, gulpersWork: gulpersWork, at: sample.time)
      if let estimate { estimates.append(estimate) }
      if known != nil, let doubt = reader.doubt { lastDoubt = (process.name, doubt) }
      current[process.id] = reader
    }
    readers = current
    return estimates
  }

  /// A copier's fork does the writing, and what it reads is not the source.
  private static func isHelper(_ process: JobSample.Process, of parent: JobSample.Process?) -> Bool {
    parent?.name == process.name && Habits.of(process.name).hasDestination
  }
}

extension [SystemString] {
  fileprivate var withoutRepeats: [SystemString] {
    indices.filter { !self[..<$0].contains(self[$0]) }.map { self[$0] }
  }
}
