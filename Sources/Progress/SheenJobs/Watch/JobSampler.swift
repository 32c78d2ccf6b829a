import SheenDetection
import SheenSystem

/// Looks at a job's processes from outside. It never reads their files.
package struct JobSampler {
  private let root: ProcessID
  /// As they were last seen. What does not change is not asked for again.
  private var known: [ProcessID: JobSample.Process] = [:]

  package init(_ root: ProcessID) { self.root = root }

  package mutating func sample(at time: Double) -> JobSample {
    let facts = root.tree.compactMap(\.facts)
    let processes = facts.map(look)
    known = Dictionary(processes.map { (ProcessID($0.id), $0) }) { $1 }
    var sample = JobSample(time: time, processes: processes)
    if Self.isAsleep(facts) { sample.isAsleep = true }
    return sample
  }

  /// The newest process tells what the job is at. An older one may be its shell, or a `tee` that waits for it.
  private static func isAsleep(_ processes: [ProcessFacts]) -> Bool {
    let newest = processes.filter { !$0.hasEnded }.max { ($0.startMark, $0.id.raw) < ($1.startMark, $1.id.raw) }
    return !processes.contains(where: \.isBusy) && newest?.id.isAsleep == true
  }

  /// Nil for anything but a regular file or a disk.
  static func file(_ descriptor: Int32, of process: ProcessID, earlier: [HeldFile] = []) -> HeldFile? {
    guard let status = process.status(ofFile: descriptor), status.isRegular || status.isBlockDevice,
      let state = process.file(descriptor)
    else { return nil }
    let same = earlier.first { $0.identity == status.identity }
    let path = same?.path ?? process.path(ofFile: descriptor)
    let size = status.isRegular ? status.size : same?.size ?? path.flatMap(lengthOfDisk) ?? 0
    return HeldFile(descriptor: descriptor, identity: status.identity, size: size, path: path, state: state)
  }

  private static func lengthOfDisk(at path: SystemString) -> Int? {
    guard let disk = try? Descriptor(opening: path) else { return nil }
    defer { disk.close() }
    return disk.length
  }

  /// Without the program's name, and with those that it takes from the environment.
  private static func arguments(of process: ProcessFacts) -> [SystemString] {
    let options = optionsVariable(of: process.name).flatMap(process.id.variable) ?? ""
    return process.id.arguments.dropFirst()
      + options.split(whereSeparator: \.isWhitespace).map { SystemString(String($0)) }
  }

  private func look(at facts: ProcessFacts) -> JobSample.Process {
    let id = facts.id
    var process =
      known[id].flatMap { $0.name == facts.name ? $0 : nil }
      ?? JobSample.Process(
        id: id.raw, parent: facts.parent.raw, name: facts.name, arguments: Self.arguments(of: facts),
        folder: id.workingFolder ?? SystemString("/"))
    let earlier = Dictionary(grouping: process.files, by: \.descriptor)
    process.files = (id.descriptors ?? []).compactMap { Self.file($0, of: id, earlier: earlier[$0] ?? []) }
    process.usage = id.usage
    process.processorTime = facts.processorTime
    process.faultCount = facts.faultCount
    return process
  }
}
