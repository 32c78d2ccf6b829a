import SheenGauge
import SheenSystem
import SheenTasks
import SheenText

/// Follows one process through the files that it reads.
struct FileReader {
  private struct Input {
    var file: HeldFile
    /// When it was first seen.
    let size: Int
    /// What the process has passed over at its start.
    let skipped: Int
    let operand: Int?
    var order: ReadingOrder
    var movedAt: Double = -.infinity
  }

  /// bash reads its script through this one.
  private static let scriptDescriptor: Int32 = 255
  /// An unknown program that has been seen in this many of its files is taken to go through them all.
  private static let convincingFileCount: Int = 3
  /// In seconds.
  private static let waitForMeter: Double = 1.2
  /// A small input may be a list of the real ones. In so many seconds, those will have been seen.
  private static let waitForListed: Double = 1
  /// A file that rests for more seconds than this, while another is read, has been put aside.
  private static let longestRest: Double = 0.5
  /// The share of a file that may be read ahead of the work on it.
  private static let mostBuffered: Double = 0.25
  /// Of files that keep step, one may be further than another by this factor.
  private static let mostLead: Double = 1.25
  /// A program reads up to this many bytes of its libraries and settings.
  private static let incidentalBytes: Int = 1 << 20

  let name: String
  private let process: Int32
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
  private var appetite: Appetite = .init()
  /// Whether its work has turned out not to follow its arguments, as when one of them is a list.
  private var hasStrayed: Bool = false
  /// Whether it has kept what it read. Its reading is then only a step.
  private var hasHoarded: Bool = false
  private var latestOperand: Int = 0
  /// The bytes of its workload that it has gone past without reading, as when it takes up a transfer. They are no work.
  private var passedOver: Int = 0
  private var filesMet: Int = 0
  private var last: Estimate?
  /// Why it last gave no percent, though it had files open.
  private(set) var doubt: Doubt?

  /// `folders` are those that it may have been started in.
  init(_ process: JobSample.Process, inOneOf folders: [SystemString], on disk: any Disk, at now: Double) {
    let words = process.arguments.map(\.text)
    self.process = process.id
    name = process.name
    habits = Habits.of(name)
    isNarrowed = habits.narrows(words)
    statedSize = habits.statedSize(words)
    startedAt = now
    workload = Workload(habits.reading == .opaque ? [] : process.arguments, inOneOf: folders, habits: habits, on: disk)
  }

  /// `written` is all that the job has open for writing, with its paths. `gulpersWork` is the processor time of those of
  /// its programs that are known to read far ahead, if it has any.
  mutating func estimate(
    from process: JobSample.Process, written: [FileStatus.Identity: SystemString?], gulpersWork: Double?, at now: Double
  )
    -> Estimate?
  {
    let files = process.files
    let read = files.filter { written[$0.identity] == nil && $0.descriptor != Self.scriptDescriptor }
    guard !read.isEmpty || isEngaged || statedSize != nil, let usage = process.usage else { return nil }
    guard habits.reading != .opaque else { return nil }
    workload.noteWritten(written)
    if isFillingBuffers(from: read, havingWorked: process.processorTime, at: now) { firstUsage = usage }
    observe(read, usage: usage, at: now)
    appetite.observe(bytesRead: usage.bytesRead, work: gulpersWork ?? 0)
    let current = currentInput
    // Offsets and counts of bytes stand still until such a call returns.
    let inFlight =
      habits.copiesInKernel && !workload.hasSkippedParts
      ? files.filter(\.state.isWritten).map { $0.size - $0.state.offset }.max() ?? 0 : 0
    guard var estimate = estimate(reading: current, usage: usage, inFlight: max(0, inFlight)) else {
      return withhold(because: hasHoarded ? .worksAfterReading : .readsOutOfOrder)
    }

    // Once a program has collected its helpers, what they read counts as its own.
    if estimate.hasOverrun && inputs.isEmpty && last?.share != nil && habits.hasDestination { return last }
    // A file that is gulped down tells nothing of the work on it.
    if gulpersWork != nil, let total = estimate.figure.total, !appetite.isGradual(over: total) {
      doubt = total > Self.incidentalBytes ? .readsAhead : doubt
      return nil
    }
    estimate.message = current?.file.path?.text.filePart ?? last?.message ?? ""
    doubt = isNarrowed ? .readsPart : isEngaged ? workload.unevenness : nil
    if doubt != nil || estimate.hasOverrun { estimate.figure.total = nil }
    let mayBeList = estimate.figure.total ?? .max <= Self.incidentalBytes && now - startedAt < Self.waitForListed
    estimate.coversTool = !mayBeList && coversWork(of: process, usage, reading: current?.file)
    last = estimate
    return isMeterAwaited(after: now - startedAt) ? nil : estimate
  }

  private mutating func withhold(because reason: Doubt) -> Estimate? {
    if inputs.values.contains(where: { $0.size > Self.incidentalBytes }) { doubt = reason }
    return nil
  }

  private func coversWork(of process: JobSample.Process, _ usage: ProcessUsage, reading file: HeldFile?) -> Bool {
    let fileName = file?.path?.text.filePart ?? "/"
    let isGiven = file?.descriptor == 0 || process.arguments.contains { $0.text.hasSuffix(fileName) }
    let isItsOnlyInput = isGiven && workload.operands.isEmpty && filesMet <= 1 && !Self.exceeds(file?.size, usage)
    let hasOneSource = habits.reading == .streams || habits.reading == .mayStream && filesMet == 1 && !hasHoarded
    return hasOneSource && (isEngaged || statedSize != nil || isItsOnlyInput)
  }

  private static func exceeds(_ size: Int?, _ usage: ProcessUsage) -> Bool {
    size.map { usage.bytesRead - incidentalBytes - $0 / 10 > $0 } ?? false
  }

  private func isMeterAwaited(after seconds: Double) -> Bool { habits.printsMeter && seconds < Self.waitForMeter }

  /// What an encoder takes as it starts is not input that it keeps. A question or a busy machine may delay its start.
  private func isFillingBuffers(from files: [HeldFile], havingWorked seconds: Double, at now: Double) -> Bool {
    isMeterAwaited(after: min(seconds, now - startedAt))
      && files.allSatisfy { Double($0.state.offset) <= Self.mostBuffered * Double($0.size) }
  }

  private mutating func observe(_ files: [HeldFile], usage: ProcessUsage, at now: Double) {
    var current: [FileStatus.Identity: Input] = [:]
    for file in files {
      let identity = file.identity
      if var known = inputs[identity] {
        if file.state.offset != known.file.state.offset { known.movedAt = now }
        known.file = file
        known.order.observe(size: file.size, offset: file.state.offset, usage: usage)
        current[identity] = known
      } else {
        current[identity] = meet(file, usage: usage)
      }
    }
    // Files that are all open at once show nothing of going from one to the next.
    if current.contains(where: { $0.value.operand != nil && inputs[$0.key] == nil }) { operandFilesSeen += 1 }
    inputs = current
    hasHoarded = hasHoarded || habits.reading != .streams && usage.hoards(since: firstUsage ?? usage)
    let hasShownOrder =
      operandFilesSeen >= Self.convincingFileCount
      || inputs.values.contains { $0.operand != nil && $0.order.isConvincing }
    let readsOthers = inputs.values.contains { $0.operand == nil && $0.size > Self.incidentalBytes }
    let isList = !workload.isUnordered && (readsOthers || Self.exceeds(workload.total(), usage))
    hasStrayed = hasStrayed || habits.reading == .streams && operandFilesSeen > 0 && isList
    isEngaged =
      habits.reading == .streams ? operandFilesSeen > 0 : (isEngaged || hasShownOrder) && isSteady
    if hasStrayed { isEngaged = false }
  }

  private var isSteady: Bool { !inputs.values.contains { $0.operand != nil && $0.order.isDiscredited } }

  private mutating func meet(_ file: HeldFile, usage: ProcessUsage) -> Input {
    let operand = workload.index(of: file.identity, at: file.path)
    if operand != nil || file.size > Self.incidentalBytes {
      filesMet += 1
      firstUsage = firstUsage ?? usage
    }
    if let operand {
      // One that turns back does not take its files in the order that they were given.
      if operand < latestOperand && !inputs.isEmpty && !workload.isUnordered { hasStrayed = true }
      latestOperand = operand
      workload.noteRead(operand, at: file.path)
    }
    let unread = min(file.state.offset, file.size) - usage.bytesRead
    return Input(
      file: file, size: file.size, skipped: unread > Self.incidentalBytes ? unread : 0, operand: operand,
      order: ReadingOrder(size: file.size, offset: file.state.offset, usage: usage))
  }

  /// The largest of those that have moved of late. A program may hold files that it is done with, or has yet to begin.
  private var currentInput: Input? {
    let believed = inputs.values.filter(isBelieved)
    let latest = believed.map(\.movedAt).max() ?? 0
    return believed.filter { $0.movedAt >= latest - Self.longestRest }.max { $0.size < $1.size }
  }

  private func isBelieved(_ input: Input) -> Bool {
    if input.operand != nil && !hasStrayed { return isEngaged }
    guard !isEngaged, input.size > 0 else { return false }
    return habits.reading == .streams ? input.order.steps > 0 : input.order.isConvincing
  }

  /// For files that are read side by side, as `paste` does. Where they do not keep step, any may be left unfinished.
  private var sideBySide: (count: Int, total: Int?)? {
    let moving = inputs.values.filter { $0.operand != nil && $0.order.steps > 0 && $0.size > Self.incidentalBytes }
    guard moving.count(where: { $0.file.state.offset < $0.size }) > 1 else { return nil }
    let shares = moving.map { Double($0.file.state.offset) / Double($0.size) }
    let keepStep = (shares.max() ?? 0) <= (shares.min() ?? 0) * Self.mostLead
    let count = moving.reduce(0) { $0.saturatingAdding($1.file.state.offset) }
    return (count, keepStep ? moving.reduce(0) { $0.saturatingAdding($1.size) } : nil)
  }

  private mutating func estimate(reading input: Input?, usage: ProcessUsage, inFlight: Int) -> Estimate? {
    func estimate(_ count: Int, of total: Int?, phase: String = "") -> Estimate {
      Estimate(
        hasHoarded ? .loading : .offsets, of: name, phase: "\(process) \(phase)",
        ProgressFigure(count: count, total: total, unit: .bytes))
    }
    if let statedSize { return estimate(usage.bytesRead, of: min(statedSize, input?.size ?? .max)) }
    guard isEngaged else {
      return input.map {
        estimate(
          max(0, $0.file.state.offset - $0.skipped).saturatingAdding(inFlight), of: $0.size - $0.skipped,
          phase: "\($0.file.identity)")
      }
    }
    guard !workload.isUnordered else {
      // An unknown program may want just one file of a folder.
      let isWhole = habits.entersFolders || operandFilesSeen > 1 || !workload.hasFolders
      return estimate(usage.bytesRead.saturatingAdding(inFlight), of: isWhole ? workload.total() : nil)
    }
    if let (count, total) = sideBySide { return estimate(count, of: total) }
    guard let input, let operand = input.operand else { return last }
    let place = workload.bytes(before: operand).saturatingAdding(min(input.size, input.file.state.offset))
    if place - usage.bytesRead > Self.incidentalBytes { passedOver = max(passedOver, place - usage.bytesRead) }
    let ahead = min(inFlight, max(0, input.size - input.file.state.offset))
    return estimate(max(0, place.saturatingAdding(ahead) - passedOver), of: workload.total().map { $0 - passedOver })
  }
}
