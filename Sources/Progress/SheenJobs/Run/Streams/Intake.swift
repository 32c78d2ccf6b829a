import SheenGauge
import SheenSystem

/// The half of a relay that reads a command's output and sorts it into outboxes. It never waits for a reader.
struct Intake {
  enum Phase {
    case reading
    /// `isStillOpen` when something that the command started still holds the entrance.
    case drained(isStillOpen: Bool)
  }

  /// The most that can have been waiting in a pipe or a pty when the command ended.
  private static let backlogLimit: Int = 2 << 20
  /// A read counts for at least this much of that, so that a trickle from the background does not go on for long.
  private static let leastRead: Int = 4096
  /// With more, the command and the terminal would each wait while the other is served.
  private static let batchSize: Int = 1 << 14
  /// Some programs write a line a character at a time. It is given this many seconds to go on, a few times over.
  private static let pauseInLine: Double = 0.002

  let source: Descriptor
  var standIn: StandInTerminal?
  let outbox: Outbox
  let log: OutputLog?
  let observer: JobObserver
  var filter: any ProgressFilter
  var heldOutput: HeldOutput?
  /// Nil unless the output is bound for the terminal, or is held.
  var prompts: PromptWatch?
  private(set) var phase: Phase = .reading
  private(set) var backlog: Int = 0

  var isReading: Bool { if case .reading = phase { true } else { false } }

  /// Takes in one batch of what has come, if anything has.
  mutating func step(hasEnded: Bool) {
    guard isReading else { return }
    let chunk = source.isNow(.readable) ? readBatch() : nil
    standIn?.mirrorModes()
    if chunk?.isEmpty ?? hasEnded { return finish(isStillOpen: chunk == nil) }
    if let chunk { take(standIn?.restore(chunk) ?? chunk) }
    guard !hasEnded else {
      backlog += max(chunk?.count ?? 0, Self.leastRead)
      if backlog >= Self.backlogLimit { finish(isStillOpen: true) }
      return
    }
    standIn?.relayKeys()
    showWhatIsAsked()
    heldOutput?.updateTail()
  }

  private mutating func take(_ output: [UInt8]) {
    prompts?.noteOutput()
    log?.add(.bytes(output[...]))
    pass(filter.sift(output))
  }

  private mutating func pass(_ sifted: Sifted) {
    observer.take(sifted)
    guard heldOutput != nil else { return outbox.add(.bytes(sifted.passed[...])) }
    let prompts = prompts
    heldOutput?.take(sifted.passed, readsKeys: prompts?.readsKeys == true)
  }

  private mutating func finish(isStillOpen: Bool) {
    pass(filter.finish())
    phase = .drained(isStillOpen: isStillOpen)
  }

  private mutating func showWhatIsAsked() {
    let status = filter.heldText
    guard let text = status ?? heldOutput?.recent, !text.isEmpty else { return }
    // A status line is unfinished by nature, so there that is no sign of a question, unless it ends like a prompt.
    let isLineOpen = status.map { $0.last == .space } ?? (heldOutput?.isLineOpen == true)
    guard prompts?.isAsking(after: text, isLineOpen: isLineOpen) == true else { return }
    pass(filter.release())
    // A program that only relays reads keys all the time, and must not keep the output showing for that.
    let readsKeys = prompts.map { $0.readsKeys && $0.isListening } ?? false
    let isAskedAlready = !isLineOpen && prompts?.hasAskedDirectly == true
    heldOutput?.openForQuestion(readsKeys: readsKeys, isAskedAlready: isAskedAlready)
  }

  /// Empty at the end.
  private func readBatch() -> [UInt8] {
    var batch = (try? source.read()) ?? []
    let deadline = monotonicTime() + 5 * Self.pauseInLine
    while let last = batch.last, batch.count < Self.batchSize, monotonicTime() < deadline,
      source.wait(until: .readable, timeout: last == .lineFeed ? 0 : Self.pauseInLine), let more = try? source.read(),
      !more.isEmpty
    { batch += more }
    return batch
  }
}
