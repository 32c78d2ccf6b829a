import SheenSystem

/// A small process that waits for something on sheen's behalf. It ends when sheen does, as its input then closes.
struct Lookout {
  /// In seconds.
  private static let longestWaitForCore: Double = 3

  private let process: ChildProcess
  /// Readable once it has said something, or has ended.
  private let line: Descriptor

  /// Nil when no process can be started.
  init?(_ command: [String], tie: ChildProcess.Tie) {
    guard let (ours, theirs) = try? Descriptor.socketPair(name: "a lookout") else { return nil }
    defer { theirs.close() }
    guard let process = try? ChildProcess(command, descriptors: [0: theirs, 1: theirs, 2: theirs], tie: tie) else {
      ours.close()
      return nil
    }
    self.process = process
    line = ours
  }

  func hasSpoken(within seconds: Double) -> Bool { line.wait(until: .readable, timeout: seconds) }

  /// The same, but on a loaded machine it is also given the time to get to a core.
  func hasSpokenOnceIdle(within seconds: Double) -> Bool {
    let deadline = monotonicTime() + Self.longestWaitForCore
    var wasBusy = true
    while wasBusy && monotonicTime() < deadline {
      if hasSpoken(within: seconds) { return true }
      wasBusy = process.id.facts?.isBusy == true
    }
    return hasSpoken(within: 0)
  }

  func dismiss() {
    line.close()
    process.id.send(.kill)
    process.wait()
  }
}
