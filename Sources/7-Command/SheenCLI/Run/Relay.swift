import SheenGauge
import SheenProgress
import SheenSystem

/// Stands between a command and where its output was going, to read the progress in it.
final class Relay: Sendable {
  /// The most that can have been waiting in a pipe or a pty when the command ended.
  private static let backlogLimit: Int = 2 << 20

  /// What the command writes to.
  let entrance: Descriptor
  private let exit: Descriptor
  private let destination: Descriptor
  /// Whether every byte arrived. Nil until the relay has ended.
  private let isWhole: Monitor<Bool?> = .init(nil)

  /// A terminal is stood in for by a pty, so that the command keeps its colours.
  init(to stream: Descriptor) throws {
    destination = try stream.duplicate(from: 3)
    (exit, entrance) =
      stream.isTerminal ? try Descriptor.pseudoTerminal() : try Descriptor.pipe(name: "the command's output")
    TerminalModes(of: stream)?.apply(to: entrance)
    copyWindowSize()
  }

  func copyWindowSize() {
    if let window = destination.window { exit.setWindow(window) }
  }

  /// Call it once the command has its copy of the entrance. `ended` becomes readable when the command exits.
  func start(with filter: MatchFilter, gauge: Gauge, until ended: Descriptor) {
    entrance.close()
    let filter = Monitor(filter)
    startThread { [self] in
      var hasDeliveredAll = true
      do {
        let isStillOpen = try carry(until: ended) { chunk in
          try gauge.take(filter.with { $0.sift(chunk) }, passingTo: destination)
        }
        try gauge.take(filter.with { $0.finish() }, passingTo: destination)
        if isStillOpen { try handOver() } else if !destination.isTerminal { destination.close() }
      } catch {
        // Closing its way out tells the command what the loss of its reader would have told it.
        exit.close()
        hasDeliveredAll = (error as? SystemError)?.reason == .readerLeft || destination.isTerminal
        if !hasDeliveredAll { gauge.settings.display.print(message(error), to: .error) }
      }
      isWhole.update { $0 = hasDeliveredAll }
    }
  }

  /// Whether every byte arrived. Nil if the relay is still at work at the deadline.
  func wait(by deadline: Double) -> Bool? { isWhole.take(by: deadline) { $0 } }

  /// True when the command has ended but something that it started still holds the entrance.
  private func carry(until ended: Descriptor, _ deliver: ([UInt8]) throws -> Void) throws -> Bool {
    var backlog = 0
    while backlog < Self.backlogLimit {
      let ready = Descriptor.readable(among: [exit, ended], timeout: nil)
      let hasEnded = ready.contains(ended)
      if hasEnded && !exit.isNow(.readable) { break }
      guard !ready.isEmpty else { continue }
      guard let chunk = try? exit.read(), !chunk.isEmpty else { return false }
      try deliver(chunk)
      if hasEnded { backlog += max(chunk.count, 4096) }
    }
    return true
  }

  /// A background process must lose neither its output nor its life because sheen has gone, so `cat` takes over.
  private func handOver() throws {
    _ = try ChildProcess(["/bin/cat"], descriptors: [0: exit, 1: destination, 2: .nowhere()], tie: .ownSession)
  }
}
