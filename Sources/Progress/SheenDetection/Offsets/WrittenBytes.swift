import SheenGauge
import SheenSystem
import SheenTasks

/// Counts what the process has written that writes most to files, for a job that shows nothing better.
struct WrittenBytes {
  private struct Writer {
    let name: String
    let seenAt: Double
    /// The largest that it has open for writing, as it was last seen.
    var file: (identity: FileStatus.Identity, size: Int)?
    var count: Int = 0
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
      let total = process.usage?.bytesWritten ?? 0
      // A meter of its own is written too, and must not pass for a trickle of data.
      let hasGrown = file.map { writer.file?.identity != $0.identity || writer.file?.size != $0.size } == true
      writer.file = file.map { ($0.identity, $0.size) } ?? writer.file
      if hasGrown || writer.file != nil && total - writer.count > Self.leastCount { writer.count = total }
      writer.hasHadChildren = writer.hasHadChildren || parents.contains(process.id)
      current[process.id] = writer
      guard !writer.hasHadChildren, writer.count > best?.figure.count ?? Self.leastCount else { continue }
      best = Estimate(
        .written, of: process.name, phase: "\(process.id)", ProgressFigure(count: writer.count, unit: .bytes))
      best?.coversTool = writer.seenAt < Self.start
    }
    writers = current
    return best
  }
}
