/// A small process that waits for something on sheen's behalf. It ends when sheen does, as its input then closes.
package struct Lookout: Sendable {
  /// In seconds.
  private static let longestWaitForCore: Double = 3

  private let process: ChildProcess
  /// Readable once it has said something, or has ended.
  private let line: Descriptor

  /// Nil when no process can be started.
  package init?(_ command: [String], tie: ChildProcess.Tie) {
    guard let (ours, theirs) = try? Descriptor.socketPair(name: "a lookout") else { return nil }
    defer { theirs.close() }
    guard let process = try? ChildProcess(command, descriptors: [0: theirs, 1: theirs, 2: theirs], tie: tie) else {
      ours.close()
      return nil
    }
    self.process = process
    line = ours
  }

  /// One in this process's group that does nothing but end at a signal. No system call tells whether a signal went to
  /// the whole group, but if this was hit, it did.
  package static func witness() -> Lookout? {
    // These would leave a core file.
    Lookout(["/bin/sh", "-c", "cd /; trap exit QUIT XCPU XFSZ SYS; trap '' TSTP; read -r line"], tie: .sameGroup)
  }

  package func hasSpoken(within seconds: Double) -> Bool { line.wait(until: .readable, timeout: seconds) }

  /// The same, but on a loaded machine it is also given the time to get to a core.
  package func hasSpokenOnceIdle(within seconds: Double) -> Bool {
    let deadline = monotonicTime() + Self.longestWaitForCore
    var wasBusy = true
    while wasBusy && monotonicTime() < deadline {
      if hasSpoken(within: seconds) { return true }
      wasBusy = process.id.facts?.isBusy == true
    }
    return hasSpoken(within: 0)
  }

  package func dismiss() {
    line.close()
    process.id.send(.kill)
    process.wait()
  }
}
