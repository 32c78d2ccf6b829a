import Glibc
import SheenGauge
import SheenProgress
import SheenSystem

/// Carries a command's output to where it was going, and reads the progress in it on the way.
final class Relay: Sendable {
  /// The most that can have been waiting in a pipe or a pty when the command ended.
  private static let backlogLimit: Int = 2 << 20

  /// The command's descriptor numbers that lead here.
  let streams: [Int32]
  /// What the command writes to.
  let entrance: Descriptor
  private let exit: Descriptor
  private let destination: Descriptor
  /// Whether every byte arrived. Nil until the relay has ended.
  private let result: Monitor<Bool?> = Monitor(nil)

  /// Streams that go to one place share a relay, which keeps their order.
  static func forStandardStreams() throws -> [Relay] {
    if Descriptor.standardOutput.isSameFile(as: .standardError) { return [try Relay([1, 2], to: .standardError)] }
    return [try Relay([1], to: .standardOutput), try Relay([2], to: .standardError)]
  }

  /// A terminal is stood in for by a pty, so that the command keeps its colours.
  private init(_ streams: [Int32], to destination: Descriptor) throws {
    (self.streams, self.destination) = (streams, destination)
    (exit, entrance) =
      destination.isTerminal ? try Descriptor.pseudoTerminal() : try Descriptor.pipe(name: "the command's output")
    var modes: termios = termios()
    guard tcgetattr(destination.raw, &modes) == 0 else { return }
    modes.c_oflag &= ~tcflag_t(OPOST)
    tcsetattr(entrance.raw, TCSANOW, &modes)
    copyWindowSize()
  }

  func copyWindowSize() {
    var size: winsize = winsize()
    if ioctl(destination.raw, UInt(TIOCGWINSZ), &size) == 0 { _ = ioctl(exit.raw, UInt(TIOCSWINSZ), &size) }
  }

  /// Call it once the command has its copy of the entrance. `ended` becomes readable when the command exits.
  func start(pattern: ProgressPattern, gauge: Gauge, until ended: Descriptor) {
    entrance.close()
    startThread { [self] in
      let display: ProgressDisplay = gauge.settings.display
      var filter: MatchFilter = MatchFilter(
        pattern, gauge: gauge, holdsStatusLines: display.mode == .live && streams.contains(2))
      var isWhole: Bool = true
      do {
        let isStillOpen: Bool = try carry(until: ended) {
          try display.pass($0.withUnsafeBytes { filter.filter($0) }, to: destination)
        }
        try display.pass(filter.finish(), to: destination)
        if isStillOpen { try handOver() }
      } catch {
        // Closing the pipe tells the command what a reader's leaving would have told it.
        if !destination.isTerminal { exit.close() }
        isWhole = (error as? SystemError)?.code == EPIPE || destination.isTerminal
        if !isWhole { display.print(message(error), to: .error) }
        if destination.isTerminal { _ = try? carry(until: ended) { _ in } }
      }
      result.update { $0 = isWhole }
    }
  }

  func wait() -> Bool { result.wait { $0 } ?? false }

  /// True when the command has ended but something that it started still holds the entrance.
  private func carry(until ended: Descriptor, _ deliver: ([UInt8]) throws -> Void) throws -> Bool {
    var backlog: Int = 0
    while backlog < Self.backlogLimit {
      let ready: [Bool] = Descriptor.wait(for: POLLIN, on: [exit, ended], timeout: nil)
      if ready[1] && !exit.wait(for: POLLIN, timeout: 0) { break }
      guard ready[0] || ready[1] else { continue }
      guard let chunk = try? exit.read(), !chunk.isEmpty else { return false }
      try deliver(chunk)
      if ready[1] { backlog += max(chunk.count, 4096) }
    }
    return true
  }

  /// A background process must lose neither its output nor its life because sheen has gone, so `cat` takes over.
  private func handOver() throws {
    let nowhere: Descriptor = try Descriptor(opening: "/dev/null", O_WRONLY)
    _ = try ChildProcess(["/bin/cat"], descriptors: [0: exit, 1: destination, 2: nowhere], separation: .ownSession)
  }
}
