import Foundation
import SheenDetection
import SheenGauge
import SheenJobs
import SheenSystem
import Testing

/// Detection, on recordings of real jobs. `SHEEN_RECORD=1` makes them afresh.
struct ReplayTests {
  private final class Recording: Disk, Codable {
    var samples: [JobSample] = []
    var entries: [String: DiskEntry] = [:]
    var folderSizes: [String: Int] = [:]

    func entry(at path: SystemString) -> DiskEntry? { entries[path.text] }
    func size(ofFolder path: SystemString, lackingIn counterpart: SystemString?) -> Int? { folderSizes[path.text] }
  }

  /// Notes the answers of the real disk.
  private struct Tap: Disk {
    let recording: Recording
    let disk = LocalDisk()

    func entry(at path: SystemString) -> DiskEntry? {
      recording.entries[path.text] = recording.entries[path.text] ?? disk.entry(at: path)
      return recording.entries[path.text]
    }

    func size(ofFolder path: SystemString, lackingIn counterpart: SystemString?) -> Int? {
      recording.folderSizes[path.text] = disk.size(ofFolder: path, lackingIn: counterpart)
      return recording.folderSizes[path.text]
    }
  }

  private func record(_ command: String, to path: String) throws {
    let sandbox = try Sandbox()
    try sandbox.ok(
      "head -c 8M /dev/urandom > big; mkdir folder; split -b 100K big folder/; split -n 4 big part; cp $FIXTURES/reader.py ."
    )
    // A reader that takes 8 MB in two seconds paces the job.
    let job = try ChildProcess(sandbox.command("exec \(command) > >(exec sheen pipe -qL 4M > /dev/null)"))
    let exit = try job.id.watchForExit()
    let recording = Recording()
    var sampler = JobSampler(job.id)
    var detector = OffsetDetector { Tap(recording: recording) }
    let start = monotonicTime()
    while !exit.wait(until: .readable, timeout: recording.samples.isEmpty ? 0.025 : 0.1) {
      let sample = sampler.sample(at: ((monotonicTime() - start) * 1000).rounded() / 1000)
      recording.samples.append(JobSample(time: sample.time, processes: sample.processes.filter { $0.name != "sheen" }))
      _ = detector.estimate(from: sample)
    }
    job.wait()
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let text = String(decoding: try encoder.encode(recording), as: UTF8.self).replacing(sandbox.folder, with: "/job")
    try Staging.write(Array((text + "\n").utf8), to: path)
    Issue.record("Wrote \(path). Review it, then run again.")
  }

  /// What the bar shows after each sample, with the share of the job's time that has gone.
  private func replay(_ name: String, _ command: String) throws -> [(gone: Double, fraction: Double?, message: String)]
  {
    let path = "\(checkout)/Tests/Fixtures/jobs/\(name).json"
    if processEnvironment["SHEEN_RECORD"] != nil { try record(command, to: path) }
    let recording = try JSONDecoder().decode(Recording.self, from: Data(Descriptor.contents(of: path)))
    var detector = OffsetDetector { recording }
    var evidence = Evidence()
    let length = try #require(recording.samples.last?.time)
    try #require(recording.samples.count >= 10)
    return recording.samples.map { sample in
      if let estimate = detector.estimate(from: sample) { evidence.note(estimate, at: sample.time) }
      let best = evidence.best(at: sample.time)
      return (sample.time / length, best?.figure.fraction, best?.message ?? "")
    }
  }

  @Test(arguments: [
    ("gzip", "gzip -c big"), ("gzip-parts", "gzip -c parta?"), ("bzip2", "bzip2 -c big"), ("zip", "zip -qr - folder"),
    ("tar", "tar -c folder"), ("tar-within", "tar -C folder -c ."), ("dd", "dd if=big status=none"),
    ("dd-count", "dd if=/dev/zero bs=1M count=8 status=none"), ("pipeline", "sh -c 'cat big | gzip'"),
    ("gzip-input", "gzip < big"),
    ("unknown-in-order", "/usr/bin/python3 reader.py order big"), ("rsync", "rsync -a --bwlimit=4M folder copy"),
  ])
  func offsetsGiveOneTruePercent(name: String, command: String) throws {
    let shown = try replay(name, command)
    let fractions = shown.compactMap(\.fraction)
    #expect(
      fractions == fractions.sorted() && fractions.count > shown.count * 2 / 3 && !fractions.contains(1), "\(shown)")
    #expect(shown.allSatisfy { abs(($0.fraction ?? $0.gone) - $0.gone) < 0.2 }, "\(shown)")
  }

  @Test(arguments: [
    ("unknown-seeking", "/usr/bin/python3 reader.py about big"),
    ("unknown-hoarding", "/usr/bin/python3 reader.py hoard big"),
    ("unknown-idle", "/usr/bin/python3 reader.py idle big"), ("sort", "sort big"), ("zstd", "zstd -19 -c big"),
    ("tar-excluding", "tar --exclude 'a*' -c folder"),
  ])
  func noFigureIsBetterThanAFalseOne(name: String, command: String) throws {
    #expect(try replay(name, command).compactMap(\.fraction) == [])
  }

  @Test func theMessageNamesTheCurrentFile() throws {
    let third = try replay("gzip-parts", "gzip -c parta?").filter { (0.52...0.73).contains($0.fraction ?? 0) }
    #expect(Set(third.map(\.message)) == ["partac"])
  }
}
