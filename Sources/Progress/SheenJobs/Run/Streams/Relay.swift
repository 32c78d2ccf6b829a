import SheenGauge
import SheenProgress
import SheenSystem

/// Stands between a command and where its output was going, to read the progress in it.
final class Relay: Sendable {
  /// More held output than this is not poured onto a terminal whose user has asked for it to stop.
  private static let mostUnwanted: Int = 1 << 20

  /// What the command writes to.
  let entrance: Descriptor
  let outbox: Outbox
  private let exit: Descriptor
  /// Nil for a pipe. The intake takes it over at the start.
  private let standIn: StandInTerminal?
  private let log: OutputLog?
  private let thread: SpareThread
  /// Nil before the start, and once the relay's work is over or is a courier's.
  private let intake: Monitor<Intake?> = .init(nil)
  /// Whether held output is to be shown. Nil until the command has ended.
  private let hasFailed: Monitor<Bool?> = .init(nil)
  /// Whether every byte arrived. Nil until the relay has ended.
  private let isWhole: Monitor<Bool?> = .init(nil)

  /// A terminal is stood in for by a pty, so that the command keeps its colours.
  init(to stream: Descriptor, log: OutputLog?, display: ProgressDisplay) throws(SystemError) {
    self.log = log
    thread = try SpareThread()
    outbox = Outbox(to: try stream.duplicate(from: 3), display: display)
    (exit, entrance) =
      stream.isTerminal ? try Descriptor.pseudoTerminal() : try Descriptor.pipe(name: "the command's output")
    standIn = stream.isTerminal ? StandInTerminal(master: exit, slave: entrance, for: outbox.destination) : nil
    copyWindowSize()
  }

  /// Whether all that the command has written so far has arrived.
  var isCaughtUp: Bool {
    intake.with { intake in
      intake?.standIn?.mirrorModes()
      return intake?.isReading != true || !exit.isNow(.readable) && outbox.isEmpty
    }
  }

  private var destination: Descriptor { outbox.destination }

  func copyWindowSize() {
    if let window = destination.window { exit.setWindow(window) }
  }

  /// Call it once the command has its copy of the entrance. `ended` becomes readable when the command exits.
  func start(
    for job: ProcessID, filter: any ProgressFilter, observer: JobObserver, show: OutputShowing, until ended: Descriptor
  ) {
    var new = Intake(source: exit, standIn: standIn, outbox: outbox, log: log, observer: observer, filter: filter)
    if destination.isTerminal || show != .all { new.prompts = PromptWatch(for: job, standIn: exit.terminalPath) }
    if show != .all {
      new.heldOutput = HeldOutput(before: outbox, tail: show.tailHeight, under: observer.gauge.mainBar)
    }
    intake.with { $0 = new }
    entrance.close()
    thread.run { [self] in
      do {
        try carry(until: ended)
        try conclude()
        isWhole.update { $0 = true }
      } catch is Outbox.Recalled {
      } catch {
        giveUp(because: error, on: outbox.display)
      }
    }
  }

  func noteEnding(hasFailed failed: Bool) { hasFailed.update { $0 = failed } }

  /// Whether every byte arrived.
  func wait() -> Bool { isWhole.take { $0 } ?? false }

  /// Leaves all that has not arrived to a courier. Call it after `noteEnding`. `lead` goes before it.
  func handOver(after lead: [UInt8], isUnwanted: Bool) {
    let remains = intake.with { intake in
      defer { intake = nil }
      while intake?.isReading == true { intake?.step(hasEnded: true) }
      if hasFailed.with({ $0 }) == true { intake?.heldOutput?.showHidden() }
      return intake
    }
    var parcels = outbox.recall()
    if isUnwanted, let heldOutput = remains?.heldOutput, parcels.reduce(0, { $0 + $1.count }) > Self.mostUnwanted {
      parcels = [.bytes(ArraySlice(("\n" + message("all the output is in \(heldOutput.path)") + "\n").utf8))]
    } else {
      remains?.heldOutput?.discard()
    }
    parcels = Self.inserting(lead, into: parcels)
    let isStillOpen = if case .drained(isStillOpen: true) = remains?.phase { true } else { false }
    do { try Courier.send(parcels, then: isStillOpen ? exit : nil, to: destination) } catch {
      // To wait is better than to lose it.
      try? Courier.write(parcels, to: destination)
    }
  }

  /// A reader that has stalled may have had half of a sequence or a character, so the lead follows the first line.
  private static func inserting(_ lead: [UInt8], into parcels: [Parcel]) -> [Parcel] {
    guard !lead.isEmpty else { return parcels }
    let start = parcels.first?.firstBytes ?? []
    let line = start.firstIndex(of: .lineFeed).map { start[...$0] } ?? start
    return [.bytes(line + lead)] + parcels.prefix(1).compactMap { $0.dropFirst(line.count) } + parcels.dropFirst()
  }

  private func carry(until ended: Descriptor) throws {
    while let wakers = intake.with({
      $0?.isReading == true ? $0?.standIn?.wakers ?? (descriptors: [], timeout: nil) : nil
    }) {
      let ready = Descriptor.readable(among: [exit, ended] + wakers.descriptors, timeout: wakers.timeout)
      intake.with { $0?.step(hasEnded: ready.contains(ended)) }
      log?.deliver()
      try outbox.deliver()
    }
  }

  private func conclude() throws {
    if intake.with({ $0?.heldOutput != nil }), hasFailed.take({ $0 }) == true {
      intake.with { $0?.heldOutput?.showHidden() }
      try outbox.deliver()
    }
    try intake.with { intake in
      guard let last = intake else { throw Outbox.Recalled() }
      intake = nil
      last.heldOutput?.discard()
      // A background process must lose neither its output nor its life because sheen has gone.
      if case .drained(isStillOpen: true) = last.phase {
        try Courier.send([], then: exit, to: destination)
      } else if !destination.isTerminal {
        destination.close()
      }
    }
  }

  private func giveUp(because error: any Error, on display: ProgressDisplay) {
    intake.with { intake in
      intake?.heldOutput?.discard()
      intake = nil
    }
    // Closing its way out tells the command what the loss of its reader would have told it.
    exit.close()
    let isExpected = (error as? SystemError)?.reason == .readerLeft || destination.isTerminal
    if !isExpected { display.complain(error) }
    isWhole.update { $0 = isExpected }
  }
}
