import SheenSystem

/// Finds out who has the terminal.
///
/// Its modes tell of a prompt and of a pager. They do not tell an editor from ffmpeg, which only listens for a key, or
/// from sudo, which only relays. For those, the processes in the foreground are looked at.
final class Occupancy {
  enum Verdict {
    case free
    /// Another program uses it, and a bar can stay if it keeps out of the text's way.
    case shared
    /// A line is being read, and what is typed shows at the cursor.
    case reading
    /// A line is being read that must not show.
    case prompting
    /// The screen is another program's, or this one is in the background.
    case taken
  }

  /// How long a look at the processes holds, while the modes stay the same.
  private static let freshness: Double = 0.25

  private let terminal: Descriptor
  /// The terminal, opened so that a read of it never waits.
  private let keyboard: Descriptor?
  private let ownsKeyboard: Bool
  private let carriesAllOutput: Bool
  /// The ancestor of all the processes that matter.
  private let root: ProcessID
  private var last: (modes: TerminalModes, verdict: Verdict, time: Double)?

  /// With `ownsKeyboard`, it is this process that has turned the echo off.
  init(of terminal: Descriptor, under root: ProcessID, ownsKeyboard: Bool, carriesAllOutput: Bool) {
    self.carriesAllOutput = carriesAllOutput
    self.ownsKeyboard = ownsKeyboard
    self.terminal = terminal
    self.root = root
    keyboard = terminal.reopenedTerminal(.nonBlocking)
  }

  deinit { keyboard?.close() }

  /// Moving a job between foreground and background need not send a signal, so ask before each frame.
  func verdict() -> Verdict {
    guard !terminal.isAnotherJobs, let modes = TerminalModes(of: terminal) else { return .taken }
    if modes.isOrdinary { return keyboard?.hasWaitingReader == true ? .reading : .free }
    if modes.readsLines { return ownsKeyboard ? .free : .prompting }
    if let last, last.modes == modes, monotonicTime() - last.time < Self.freshness { return last.verdict }
    let verdict = verdict(forKeyByKey: modes)
    last = (modes, verdict, monotonicTime())
    return verdict
  }

  /// Whether another program may print at any moment: one of a pipeline, or any that has its output on the terminal.
  var hasCompany: Bool {
    if [Descriptor.standardInput, .standardOutput].contains(where: { $0.status?.isPipe == true }) { return true }
    let device = terminal.status?.identity
    return others.contains { process in [1, 2].contains { process.status(ofFile: $0)?.identity == device } }
  }

  /// The other processes that have a controlling terminal, and so can reach it as `/dev/tty`.
  var neighbours: [ProcessID] { others.filter { $0.facts?.terminal != nil } }

  /// Those that this one descends from are left out, as they are taken to be waiting for it.
  private var others: [ProcessID] {
    let ancestry = Array(sequence(first: ThisProcess.id) { [root] in $0 == root ? nil : $0.facts?.parent })
    return root.tree.filter { !ancestry.contains($0) }
  }

  private func verdict(forKeyByKey modes: TerminalModes) -> Verdict {
    let own = root.facts?.terminal
    let foreground = root.tree.compactMap(\.facts).filter { $0.isInForeground && !$0.hasEnded }
    // This is a shell at its prompt, for which a bar has been pinned.
    if foreground.map(\.id) == [root] && root != ThisProcess.id { return .shared }
    if modes.mapsReturn { return .taken }

    // What runs under a relay has a terminal of its own, and then it is that which counts.
    let relayed = foreground.filter { $0.terminal != own }
    let suspects = relayed.isEmpty ? foreground : relayed
    if suspects.contains(where: Self.laysOutScreen) { return .taken }
    // It only listens for a key, which leaves the cursor where it is.
    if carriesAllOutput && modes.makesSignals && !modes.echoes && relayed.isEmpty { return .free }
    return modes.makesSignals || !relayed.isEmpty ? .shared : .taken
  }

  /// A program that fills the screen must redraw it after a resize, and give it back at Ctrl-Z.
  /// `sheen run` sees to both on its command's behalf.
  private static func laysOutScreen(_ process: ProcessFacts) -> Bool {
    process.handlesResize && process.handlesStop && process.id != ThisProcess.id
      && !["sheen", "sudo"].contains(process.name)
  }
}
