import SheenGauge
import SheenProgress
import SheenSystem

/// Stands between a command and where its output was going, to read the progress in it.
final class Relay: Sendable {
  /// Where what passes through goes, besides on its way.
  struct Taps: Sendable {
    let gauge: Gauge
    let log: OutputLog?
    let curtain: Curtain?
  }

  /// The most that can have been waiting in a pipe or a pty when the command ended.
  private static let backlogLimit: Int = 2 << 20
  private static let batchSize: Int = 1 << 16
  /// Some programs write a line a character at a time. It is given this many seconds to go on, a few times over.
  private static let pauseInLine: Double = 0.002

  /// What the command writes to.
  let entrance: Descriptor
  let destination: Descriptor
  private let exit: Descriptor
  private let standIn: Monitor<StandInTerminal?>
  /// Whether every byte arrived. Nil until the relay has ended.
  private let isWhole: Monitor<Bool?> = .init(nil)

  /// A terminal is stood in for by a pty, so that the command keeps its colours.
  init(to stream: Descriptor) throws {
    destination = try stream.duplicate(from: 3)
    (exit, entrance) =
      stream.isTerminal ? try Descriptor.pseudoTerminal() : try Descriptor.pipe(name: "the command's output")
    standIn = Monitor(stream.isTerminal ? StandInTerminal(master: exit, slave: entrance, for: destination) : nil)
    copyWindowSize()
  }

  func copyWindowSize() {
    if let window = destination.window { exit.setWindow(window) }
  }

  /// Call it once the command has its copy of the entrance. `ended` becomes readable when the command exits.
  func start(with makeFilter: @escaping @Sendable () -> any ProgressFilter, taps: Taps, until ended: Descriptor) {
    entrance.close()
    startThread { [self] in
      var filter = makeFilter()
      var hasDeliveredAll = true
      do {
        let isStillOpen = try carry(until: ended, curtain: taps.curtain) { chunk in
          taps.log?.write(chunk)
          try deliver(filter.sift(chunk), taps)
        }
        try deliver(filter.finish(), taps)
        if isStillOpen { try handOver() } else if !destination.isTerminal { destination.close() }
      } catch {
        // Closing its way out tells the command what the loss of its reader would have told it.
        exit.close()
        hasDeliveredAll = (error as? SystemError)?.reason == .readerLeft || destination.isTerminal
        if !hasDeliveredAll { taps.gauge.settings.display.print(message(error), to: .error) }
      }
      isWhole.update { $0 = hasDeliveredAll }
    }
  }

  /// Whether every byte arrived. Nil if the relay is still at work at the deadline.
  func wait(by deadline: Double) -> Bool? { isWhole.take(by: deadline) { $0 } }

  private func deliver(_ sifted: Sifted, _ taps: Taps) throws {
    guard let curtain = taps.curtain else { return try taps.gauge.take(sifted, passingTo: destination) }
    taps.gauge.apply(sifted.events)
    try curtain.take(sifted.passed)
  }

  /// True when the command has ended but something that it started still holds the entrance.
  private func carry(until ended: Descriptor, curtain: Curtain?, _ deliver: ([UInt8]) throws -> Void) throws -> Bool {
    let terminal = standIn.with { $0 }
    var backlog = 0
    while backlog < Self.backlogLimit {
      let wakers = terminal?.wakers
      let ready = Descriptor.readable(among: [exit, ended] + (wakers?.descriptors ?? []), timeout: wakers?.timeout)
      let hasEnded = ready.contains(ended)
      let chunk = ready.contains(exit) || hasEnded && exit.isNow(.readable) ? readBatch() : nil
      terminal?.mirrorModes()
      if chunk?.isEmpty ?? hasEnded { return chunk == nil }
      if let chunk { try deliver(terminal?.restore(chunk) ?? chunk) }
      if hasEnded { backlog += max(chunk?.count ?? 0, 4096) } else { terminal?.relayKeys() }
      try curtain?.lapse()
    }
    return true
  }

  /// Empty at the end.
  private func readBatch() -> [UInt8] {
    var batch = (try? exit.read()) ?? []
    let deadline = monotonicTime() + 5 * Self.pauseInLine
    while let last = batch.last, batch.count < Self.batchSize, monotonicTime() < deadline,
      exit.wait(until: .readable, timeout: last == .lineFeed ? 0 : Self.pauseInLine), let more = try? exit.read(),
      !more.isEmpty
    { batch += more }
    return batch
  }

  /// A background process must lose neither its output nor its life because sheen has gone, so `cat` takes over.
  private func handOver() throws {
    _ = try ChildProcess(["/bin/cat"], descriptors: [0: exit, 1: destination, 2: .nowhere()], tie: .ownSession)
  }
}
