import SheenGauge
import SheenTasks

/// Counts what the process has written that writes most to files, for a job that shows nothing better.
struct WrittenBytes {
  private struct Writer {
    let name: String
    let seenAt: Double
    var hasFile: Bool = false
    /// The system adds a child's bytes to its parent's, which then say nothing of any one file.
    var hasHadChildren: Bool = false
  }

  /// Less than this is no transfer.
  private static let leastCount: Int = 128 << 10
  /// A process that is seen within this many seconds of the start has been there all along.
  private static let start: Double = 1

  private var writers: [Int32: Writer] = [:]

  mutating func estimate(from sample: JobSample) -> Estimate? {
    let parents = Set(sample.processes.map(\.parent))
    var current: [Int32: Writer] = [:]
    var best: Estimate?
    for process in sample.processes {
      var writer =
        writers[process.id].flatMap { $0.name == process.name ? $0 : nil }
        ?? Writer(name: process.name, seenAt: sample.time)
      let file = process.files.filter { $0.state.isWritten && $0.descriptor != 2 }.max { $0.size < $1.size }
      writer.hasFile = writer.hasFile || file != nil
      writer.hasHadChildren = writer.hasHadChildren || parents.contains(process.id)
      current[process.id] = writer
      guard writer.hasFile, !writer.hasHadChildren, let count = process.usage?.bytesWritten,
        count > best?.figure.count ?? Self.leastCount
      else { continue }
      best = Estimate(.written, of: process.name, phase: "\(process.id)", ProgressFigure(count: count, unit: .bytes))
      best?.coversTool = writer.seenAt < Self.start
      best?.message = "written"
    }
    writers = current
    return best
  }
}
