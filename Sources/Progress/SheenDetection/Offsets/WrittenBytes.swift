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
    /// How far its files have been seen to grow, and in how many looks.
    var growth: (bytes: Int, looks: Int) = (0, 0)

    /// The system does not count what is spliced into a file, as by pv, or stored in a mapped one. A single leap may
    /// only be room that was set aside.
    var isUndercounted: Bool { growth.looks > 1 && growth.bytes / WrittenBytes.mostGrowthPerByte > count }

    mutating func note(_ latest: HeldFile?, havingWritten total: Int) {
      // A meter of its own is written too, and must not pass for a trickle of data.
      let hasChanged = latest.map { file?.identity != $0.identity || file?.size != $0.size } == true
      if let latest, let file, latest.identity == file.identity, latest.size > file.size {
        growth = (growth.bytes.saturatingAdding(latest.size - file.size), growth.looks + 1)
      }
      file = latest.map { ($0.identity, $0.size) } ?? file
      if hasChanged || file != nil && total - count > WrittenBytes.leastCount { count = total }
    }
  }

  /// Less than this is no transfer.
  private static let leastCount: Int = 128 << 10
  /// A file may grow faster than one process writes, as it can have holes or other writers.
  private static let mostGrowthPerByte: Int = 4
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
      writer.note(file, havingWritten: process.usage?.bytesWritten ?? 0)
      writer.hasHadChildren = writer.hasHadChildren || parents.contains(process.id)
      current[process.id] = writer
      guard !writer.hasHadChildren, !writer.isUndercounted, writer.count > best?.figure.count ?? Self.leastCount else {
        continue
      }
      best = Estimate(
        .written, of: process.name, phase: "\(process.id)", ProgressFigure(count: writer.count, unit: .bytes))
      best?.coversTool = writer.seenAt < Self.start
    }
    writers = current
    return best
  }
}
