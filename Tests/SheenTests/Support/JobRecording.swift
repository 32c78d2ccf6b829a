import Foundation
import SheenDetection
import SheenGauge
import SheenJobs
import SheenSystem
import Testing

/// What could be seen of a real job on a terminal, and the disk's answers. `SHEEN_RECORD=1` makes recordings afresh.
final class JobRecording: Disk, Codable {
  struct Moment: Codable {
    let sample: JobSample
    /// What was printed since the last one.
    let output: String
  }

  /// Notes the answers of the real disk.
  private struct Tap: Disk {
    let recording: JobRecording
    let disk = LocalDisk()

    func entry(at path: SystemString) -> DiskEntry? {
      recording.entries[path.text] = recording.entries[path.text] ?? disk.entry(at: path)
      return recording.entries[path.text]
    }

    func size(of path: SystemString, skipping: Redundancy, lackingIn counterpart: SystemString?) -> Int? {
      recording.sizes[path.text] = disk.size(of: path, skipping: skipping, lackingIn: counterpart)
      return recording.sizes[path.text]
    }

    func mix(in path: SystemString) -> FileMix {
      recording.mixes = (recording.mixes ?? [:]).merging([path.text: disk.mix(in: path)]) { $1 }
      return recording.mix(in: path)
    }

    func lines(in path: SystemString) -> [SystemString] {
      recording.lists[path.text] = disk.lines(in: path)
      return recording.lines(in: path)
    }
  }

  private static let material = """
    head -c 8M /dev/urandom > big; mkdir folder deep; split -b 100K big folder/; split -n 4 big part; cp -r folder deep
    ls -d folder/a? > list; cp $FIXTURES/reader.py .; mkdir links; for i in 1 2 3 4; do ln big links/$i; done
    truncate -s 1G sparse; dd if=big of=sparse bs=1M seek=500 conv=notrunc status=none
    """

  private var command: [SystemString] = []
  private var moments: [Moment] = []
  private var entries: [String: DiskEntry] = [:]
  private var sizes: [String: Int] = [:]
  private var mixes: [String: FileMix]?
  private var lists: [String: [SystemString]] = [:]

  func entry(at path: SystemString) -> DiskEntry? { entries[path.text] }
  func size(of path: SystemString, skipping: Redundancy, lackingIn: SystemString?) -> Int? { sizes[path.text] }
  func mix(in path: SystemString) -> FileMix { mixes?[path.text] ?? FileMix() }
  func lines(in path: SystemString) -> [SystemString] { lists[path.text] ?? [] }

  /// `setUp` runs first. Unless the command `prints`, its output goes to a reader that takes 8 MB in two seconds.
  static func named(_ name: String, of command: String, after setUp: String = "", prints: Bool = false) throws
    -> JobRecording
  {
    let path = "\(checkout)/Tests/Fixtures/jobs/\(name).json"
    if ["1", name].contains(processEnvironment["SHEEN_RECORD"]) {
      try record(command, after: setUp, prints: prints, to: path)
    }
    let recording = try JSONDecoder().decode(JobRecording.self, from: Data(Descriptor.contents(of: path)))
    try #require(recording.moments.count >= 10)
    return recording
  }

  /// Adds a last moment, in which the job's first process has collected the others, and their reading with them.
  func collectHelpers() {
    guard let last = moments.last(where: { $0.sample.processes.count > 1 })?.sample, let end = moments.last?.sample.time
    else { return }
    var first = last.processes[0]
    first.files = []
    first.usage?.bytesRead = last.processes.reduce(0) { $0 + ($1.usage?.bytesRead ?? 0) }
    moments.append(Moment(sample: JobSample(time: end + 0.1, processes: [first]), output: ""))
  }

  /// What is made of the job after each moment, with the share of its time that has gone.
  func replay(totalBytes: Int? = nil) -> (shown: [(gone: Double, assessment: Assessment)], explanation: [String]) {
    var brief = JobDetector.Brief(command: command, folder: SystemString("/job"))
    brief.totalBytes = totalBytes
    var detector = JobDetector(brief) { self }
    let processes = moments.flatMap(\.sample.processes)
    let tools = ToolPattern { name in
      processes.first { $0.name.hasPrefix(name) }.map { [$0.name] + $0.arguments.map(\.text) }
    }
    var filter = ToolFilter(tools, screenWidth: { 80 })
    let shown = moments.map { moment in
      let (sifted, now) = (filter.sift(Array(moment.output.utf8)), moment.sample.time)
      detector.hear(sifted.estimates, at: now)
      detector.hear(text: sifted.passed, lineCount: 0, at: now)
      detector.see(moment.sample)
      return (now / moments[moments.count - 1].sample.time, detector.assess(at: now))
    }
    return (shown, detector.explanation.sentences)
  }

  private static func record(_ command: String, after setUp: String, prints: Bool, to path: String) throws {
    let sandbox = try Sandbox()
    try sandbox.ok(material + "\n" + setUp)
    let recording = JobRecording()
    let words = try sandbox.ok("printf '%s\\0' \(command)").bytes
    recording.command = words.split(separator: 0).map(SystemString.init(bytes:))
    let (master, slave) = try Descriptor.pseudoTerminal()
    var window = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
    _ = ioctl(master.raw, UInt(TIOCSWINSZ), &window)
    let pacing = prints ? "" : " > >(exec sheen pipe -qL 4M > /dev/null)"
    let job = try ChildProcess(sandbox.command("exec \(command)\(pacing)"), descriptors: [1: slave, 2: slave])
    let exit = try job.id.watchForExit()
    var sampler = JobSampler(job.id)
    var detector = JobDetector(.init(command: recording.command, folder: SystemString(sandbox.folder))) {
      Tap(recording: recording)
    }
    let start = monotonicTime()
    while !exit.wait(until: .readable, timeout: recording.moments.isEmpty ? 0.025 : 0.1) {
      var output: [UInt8] = []
      while master.isNow(.readable) { output += try master.read() }
      let whole = sampler.sample(at: ((monotonicTime() - start) * 1000).rounded() / 1000)
      let sample = JobSample(time: whole.time, processes: whole.processes.filter { $0.name != "sheen" })
      recording.moments.append(Moment(sample: sample, output: String(decoding: output, as: UTF8.self)))
      detector.see(sample)
    }
    job.wait()
    _ = try? sandbox.run("rm -f port")
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let text = String(decoding: try encoder.encode(recording), as: UTF8.self).replacing(sandbox.folder, with: "/job")
    try Staging.write(Array((text + "\n").utf8), to: path)
    Issue.record("Wrote \(path). Review it, then run again.")
  }
}
