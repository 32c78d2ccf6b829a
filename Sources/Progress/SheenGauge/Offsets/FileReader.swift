import SheenKit
import SheenProgress
import SheenSystem

/// A regular file or a disk that a process has open.
struct HeldFile {
  let descriptor: Int32
  let status: FileStatus
  let state: OpenFile

  /// Nil for any other kind.
  init?(_ descriptor: Int32, of process: ProcessID) {
    guard let status = process.status(ofFile: descriptor), status.isRegular || status.isBlockDevice,
      let state = process.file(descriptor)
    else { return nil }
    self.descriptor = descriptor
    self.status = status
    self.state = state
  }

  /// A disk has to be asked.
  func size(in process: ProcessID) -> Int {
    guard status.isBlockDevice, let disk = process.path(ofFile: descriptor).flatMap({ try? Descriptor(opening: $0) })
    else {
      return status.size
    }
    defer { disk.close() }
    return disk.length ?? 0
  }
}

/// Follows one process through the files that it reads.
struct FileReader {
  private struct Input {
    let file: HeldFile
    let size: Int
    let path: SystemString?
    let operand: Int?
    var trial: Trial
  }

  /// bash reads its script through this one.
  private static let scriptDescriptor: Int32 = 255
  /// An unknown program that has been seen in this many of its files is taken to go through them all.
  private static let convincingFileCount: Int = 3
  /// Seconds. An unknown program that goes on for longer after its last byte has other work to do.
  private static let longestWindUp: Double = 1.5
  private static let waitForMeter: Double = 1.2

  let name: String
  private let process: ProcessID
  private let habits: Habits
  private let isNarrowed: Bool
  private let statedSize: Int?
  private let startedAt: Double
  private var workload: Workload
  private var inputs: [FileStatus.Identity: Input] = [:]
  private var operandFilesSeen: Int = 0
  private var firstUsage: ProcessUsage?
  /// Whether it is going through its workload.
  private var isEngaged: Bool = false
  private var isSipping: Bool = false
  private var last: Estimate?
  private var movedAt: Double = 0

  init(_ process: ProcessID, named name: String, at now: Double) {
    let arguments = Array(process.arguments.dropFirst())
    let words = arguments.map(\.text)
    self.process = process
    self.name = name
    habits = Habits.of(name)
    isNarrowed = habits.narrows(words)
    statedSize = habits.statedSize(words)
    startedAt = now
    workload = Workload(arguments, in: process.workingFolder ?? SystemString("/"), habits: habits)
  }

  var hasEstimated: Bool { last != nil }

  /// `written` is all that the job has open for writing.
  mutating func estimate(from files: [HeldFile], written: Set<FileStatus.Identity>, at now: Double) -> Estimate? {
    let read = files.filter { !written.contains($0.status.identity) && $0.descriptor != Self.scriptDescriptor }
    guard habits.reading != .opaque, !read.isEmpty || isEngaged || statedSize != nil, let usage = process.usage else {
      return nil
    }
    workload.noteWritten(written)
    observe(read, usage: usage)
    let current = inputs.values.filter(isBelieved).max { $0.size < $1.size }
    // Offsets and counts of bytes stand still until such a call returns.
    let inFlight =
      habits.copiesInKernel ? files.filter(\.state.isWritten).map { $0.status.size - $0.state.offset }.max() ?? 0 : 0
    guard var estimate = estimate(reading: current, usage: usage, inFlight: max(0, inFlight)) else { return nil }

    // A file that is gulped down tells nothing of the work on it.
    isSipping = isSipping || current?.trial.isOrderly == true || operandFilesSeen >= Self.convincingFileCount
    guard isSipping || !habits.readsAhead else { return nil }
    if let last, last.phase == estimate.phase { estimate.count = max(estimate.count, last.count) }
    estimate.message = current?.path?.text.filePart ?? last?.message ?? ""
    if isNarrowed || estimate.share ?? 0 > 1.05 { estimate.total = nil }
    if estimate.count != last?.count { movedAt = now }
    last = estimate
    let hasGoneOn = habits.reading == .unknown && estimate.share ?? 0 >= 1 && now - movedAt > Self.longestWindUp
    return hasGoneOn || habits.printsMeter && now - startedAt < Self.waitForMeter ? nil : estimate
  }

  private mutating func observe(_ files: [HeldFile], usage: ProcessUsage) {
    var current: [FileStatus.Identity: Input] = [:]
    for file in files {
      let identity = file.status.identity
      if let known = inputs[identity] {
        var trial = known.trial
        trial.observe(
          size: file.status.isBlockDevice ? known.size : file.status.size, offset: file.state.offset, usage: usage)
        current[identity] = Input(file: file, size: known.size, path: known.path, operand: known.operand, trial: trial)
      } else {
        current[identity] = meet(file, usage: usage)
      }
    }
    // Files that are all open at once show nothing of going from one to the next.
    if current.contains(where: { $0.value.operand != nil && inputs[$0.key] == nil }) { operandFilesSeen += 1 }
    inputs = current
    let hasShownOrder =
      operandFilesSeen >= Self.convincingFileCount
      || inputs.values.contains { $0.operand != nil && $0.trial.isConvincing }
    isEngaged = habits.reading == .streams ? operandFilesSeen > 0 : (isEngaged || hasShownOrder) && isSteady(usage)
  }

  private func isSteady(_ usage: ProcessUsage) -> Bool {
    !usage.hoards(since: firstUsage ?? usage) && !inputs.values.contains { $0.operand != nil && $0.trial.isDiscredited }
  }

  private mutating func meet(_ file: HeldFile, usage: ProcessUsage) -> Input {
    let path = process.path(ofFile: file.descriptor)
    let size = file.size(in: process)
    let operand = workload.index(of: file.status.identity, at: path)
    if let operand {
      workload.noteRead(operand)
      firstUsage = firstUsage ?? usage
    }
    return Input(
      file: file, size: size, path: path, operand: operand,
      trial: Trial(size: size, offset: file.state.offset, usage: usage))
  }

  private func isBelieved(_ input: Input) -> Bool {
    if input.operand != nil { return isEngaged }
    guard !isEngaged, input.size > 0 else { return false }
    return habits.reading == .streams ? input.trial.steps > 0 : input.trial.isConvincing
  }

  private mutating func estimate(reading input: Input?, usage: ProcessUsage, inFlight: Int) -> Estimate? {
    func estimate(_ count: Int, of total: Int?, phase: String = "") -> Estimate {
      Estimate(.observed, phase: "\(process) \(phase)", count: count, total: total, unit: .bytes)
    }
    if let statedSize { return estimate(usage.bytesRead, of: min(statedSize, input?.size ?? .max)) }
    guard isEngaged else {
      return input.map { estimate($0.file.state.offset + inFlight, of: $0.size, phase: "\($0.file.status.identity)") }
    }
    guard !workload.hasFolders else {
      // An unknown program may want just one file of a folder.
      let isWhole = habits.entersFolders || operandFilesSeen > 1
      return estimate(usage.bytesRead + inFlight, of: isWhole ? workload.total() : nil)
    }
    guard let input, let operand = input.operand else { return last }
    return estimate(
      workload.bytes(before: operand) + min(input.size, input.file.state.offset + inFlight), of: workload.total())
  }
}
