import SheenSystem
import SheenText

/// Finds out whether a job waits for its user, who must then see what is being held back. Use it on one thread at a time.
struct PromptWatch {
  private enum Listening: Comparable { case no, maybe, surely }

  /// Seconds between looks. A job is first looked at once it has been silent for this long.
  static let interval: Double = 0.2
  /// One that never falls silent is looked at this often, as one of its processes may ask while another prints.
  private static let longestInterval: Double = 1
  /// In seconds. A wait for a key that ends sooner by itself is a countdown, which most users let run out.
  private static let leastTimeToAnswer: Int32 = 11
  /// These always listen to the terminal, on behalf of a program that cannot be seen and may not.
  private static let relays: Set<String> = [
    "ssh", "mosh-client", "sudo", "su", "doas", "docker", "podman", "kubectl", "lxc", "incus", "adb", "script",
  ]

  private let job: ProcessID
  /// Nil without a controlling terminal.
  private let keyboard: Descriptor?
  /// The terminal under all its names, and whatever stands in for it.
  private let terminals: Set<FileStatus.Identity>
  private var heardAt: Double = monotonicTime()
  private var lookedAt: Double = monotonicTime()

  /// `job` is the ancestor of the processes that may ask.
  init(for job: ProcessID, standIn: String? = nil) {
    self.job = job
    keyboard = try? Descriptor(opening: "/dev/tty", .nonBlocking)
    let paths = ["/dev/tty", keyboard?.terminalPath, standIn].compactMap { $0 }
    terminals = Set(paths.compactMap { FileStatus(path: $0)?.identity })
  }

  /// Whether a program takes the keys one by one, and so draws the answer itself.
  var readsKeys: Bool { keyboard.flatMap(TerminalModes.init)?.readsLines == false }

  mutating func noteOutput() { heardAt = monotonicTime() }

  /// `text` is the last that the job has printed. It is false while no look is due.
  mutating func isAsking(after text: [UInt8], isLineOpen: Bool) -> Bool {
    let now = monotonicTime()
    let isSilent = now - heardAt >= Self.interval
    guard now - lookedAt >= (isSilent ? Self.interval : Self.longestInterval) else { return false }
    lookedAt = now
    let listening = listening
    // Short of certainty, it takes two signs.
    let signs = [listening == .maybe, isLineOpen, Self.readsAsQuestion(text)]
    return listening == .surely || isSilent && signs.count { $0 } >= 2
  }

  /// Whether one of its processes is known to be blocked on the terminal at this moment.
  var isListening: Bool { listening == .surely }

  /// Whether this process is, and will not soon go on by itself.
  func needsAnswer(_ process: ProcessID) -> Bool {
    keyboard?.isAnotherJobs == false && listening(of: process, forAtLeast: Self.leastTimeToAnswer) == .surely
  }

  /// Whether it waits on `/dev/tty`. Its question has then most likely gone there too, past all that is held back.
  var hasAskedDirectly: Bool { job.tree.contains { Self.awaitedPaths(of: $0).contains("/dev/tty") } }

  private var listening: Listening {
    guard keyboard?.isAnotherJobs != true else { return .no }
    return job.tree.map { listening(of: $0) }.max() ?? .no
  }

  private func listening(of process: ProcessID, forAtLeast seconds: Int32 = 0) -> Listening {
    guard process != ThisProcess.id, let facts = process.facts, !facts.hasEnded else { return .no }
    guard let awaited = process.awaitedDescriptors(forAtLeast: seconds) else {
      return keyboard?.hasWaitingReader == true ? .surely : .maybe
    }
    // A sheen inside the job listens for keys that its own command may want.
    guard facts.name != "sheen",
      awaited.contains(where: { process.status(ofFile: $0).map { terminals.contains($0.identity) } == true })
    else { return .no }
    guard Self.relays.contains(facts.name) else { return .surely }
    return process.tree.contains { $0 != process && Self.awaitedPaths(of: $0).contains { $0.hasPrefix("/dev/pts/") } }
      ? .surely : .maybe
  }

  private static func awaitedPaths(of process: ProcessID) -> [String] {
    (process.awaitedDescriptors() ?? []).compactMap { process.path(ofFile: $0)?.text }
  }

  private static func readsAsQuestion(_ text: [UInt8]) -> Bool {
    let lines = text.split(whereSeparator: \.endsLine).suffix(2).map {
      String(decoding: $0, as: UTF8.self).unstyled.trimmed
    }
    guard let line = lines.last(where: { !$0.isEmpty }) else { return false }
    return line.contains { "?？".contains($0) } || ":：>".contains(line.last ?? " ")
  }
}
