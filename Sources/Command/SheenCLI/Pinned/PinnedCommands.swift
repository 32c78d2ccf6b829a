import SheenGauge
import SheenJobs
import SheenKit
import SheenProgress
import SheenSystem

extension Flag {
  static let modal: Flag = .init("modal", "Take over the screen, and swallow typing but for Ctrl-C")
  static let owner: Flag = .init("pid", value: "PID", "The process whose end takes the bar away; by default the caller")
  fileprivate static let fail: Flag = .init("fail", "End as a failure")
}

extension Command {
  static let show: Command = .init(
    name: "show", summary: "Pin one bar to the bottom of the terminal, for a whole script",
    details: [
      "The script's own output scrolls above the bar. A terminal has one such bar, however often show is called. It goes at 'sheen hide', or when the script ends. With no terminal, show, update and hide do nothing and succeed, unless --force asks for plain lines."
    ],
    ownFlags: [.modal, .owner], isLive: true, examples: ["sheen show -N Installing; sheen update 1/2; sheen hide"],
    run: showBar)

  static let update: Command = .init(
    name: "update", operands: "LINE...", operandCount: 0 ... .max,
    summary: "Send a progress line to the enclosing run, or to the pinned bar",
    details: [progressLines, "Whatever it is given, the status is 0: a bad value never fails a script."],
    examples: ["sheen update 60%", "sheen update 50 '# Linking'", "sheen update @fonts 3/10"],
    stopsAtOperand: true, takesAnyOperand: true, run: updateBar)

  static let hide: Command = .init(
    name: "hide", summary: "Finish the pinned bar, and take it away", ownFlags: [.fail],
    examples: ["sheen hide", "sheen hide --fail"],
    run: { arguments in
      if let path = PinnedPlace.own { (arguments.has(.fail) ? ControlRequest.fail : .hide).send(to: path) }
    })
}

extension Arguments {
  /// The process whose end takes the pinned bar away.
  func owner() throws -> ProcessID {
    try integer(.owner, in: 1...Int(Int32.max)).map { ProcessID(Int32($0)) } ?? ThisProcess.parent
  }
}

private func showBar(_ arguments: Arguments) throws {
  let owner = try arguments.owner()
  if arguments.has(.owner) && !owner.exists {
    throw UsageError("--pid: there is no process \(owner)", fix: "give the id of a running one, such as $$")
  }
  // Mistakes are told here, as the display process has nowhere to tell them.
  let bar = try arguments.jobBar(arguments.displayOptions())
  let screen = arguments.has(.quiet) ? nil : output(for: arguments, mode: bar.display.mode)
  guard let output = screen ?? (arguments.has(.events) ? try? .nowhere() : nil), let path = PinnedPlace.own else {
    return
  }
  let lock = LockFile(path: path + ".lock")
  try lock.takingTurn {
    defer { lock.remove() }
    let greeting = (arguments[.label].map { "# " + $0 } ?? "").utf8.map { $0.endsLine ? .space : $0 }
    guard ControlRequest.update.send(greeting, to: path) != nil else {
      return try startDisplay(at: path, on: output, for: owner, arguments)
    }
    if let total = bar.settings.total {
      ControlRequest.total(total, isBytes: bar.settings.unit.isBytes).send(to: path)
    }
  }
}

/// Where the bar is drawn, if anywhere. The script's own streams may lead elsewhere, and it still has a terminal.
private func output(for arguments: Arguments, mode: ProgressDisplay.Mode) -> Descriptor? {
  if arguments.has(.force) || mode == .nested && Descriptor.standardError.isTerminal { return .standardError }
  guard let terminal = try? Descriptor(opening: "/dev/tty", .write) else {
    return mode == .nested ? try? .nowhere() : nil
  }
  defer { terminal.close() }
  // What is written under the name that all terminals share would alert the bars on all of them.
  return terminal.reopenedTerminal(.write)
}

private func startDisplay(at path: String, on output: Descriptor, for owner: ProcessID, _ arguments: Arguments) throws {
  let channel = try ControlChannel(path: path)
  let nowhere = try Descriptor.nowhere()
  let words = [Program.path, Command.pinnedDisplay.name, path, "--pid", "\(owner)"]
  let events = arguments.eventsPath.flatMap(Descriptor.init(namedBy:))
  _ = try ChildProcess(
    words.map(SystemString.init) + arguments.words.filter { $0.text != "--" }
      + (events == nil ? [] : [SystemString("--events=/dev/fd/5")]),
    descriptors: [0: nowhere, 1: nowhere, 2: nowhere, 3: channel.listener, 4: output, 5: events ?? nowhere],
    tie: .ownSession)
  channel.listener.close()
  // The answer comes once the rows are reserved, so the script's next line of output cannot land in them.
  ControlRequest.update.send(to: path)
}

private func updateBar(_ arguments: Arguments) {
  guard !arguments.operands.isEmpty else { return }
  let lines = progressLines(in: arguments.operands.map(\.bytes)).flatMap { $0 + [.lineFeed] }
  // With no bar to ask, the lines are read here, so that one which is not progress still goes to standard output.
  var filter = LineFilter(StandardGrammar(hasTotal: false))
  var reply: [UInt8]?
  for path in [PinnedPlace.underRun, PinnedPlace.enclosingRun, PinnedPlace.ofSession] where reply == nil {
    reply = path.flatMap { ControlRequest.update.send(lines, to: $0) }
  }
  let passed = reply ?? (filter.sift(lines) + filter.finish()).passed
  Signals.turnIntoError(.brokenPipe)
  try? Descriptor.standardOutput.write(passed)
}

/// Each word is a line, and a bar's name in front goes with each. But words that were left unquoted, as in
/// `3 files failed` or `# Step 2`, are one line.
private func progressLines(in words: [[UInt8]]) -> [[UInt8]] {
  func isProgress(_ line: [UInt8]) -> Bool { line.withUnsafeBytes { Statement(line: $0, hasTotal: false) != nil } }
  var lead: [UInt8] = []
  var rest = words[...]
  if let name = words.first, words.count > 1, name.first == UInt8(ascii: "@"), !isProgress(name) {
    // The shell has taken the quotes off a name with spaces.
    let needsQuotes = name.contains(where: \.isBlank) && !name.contains(UInt8(ascii: "\""))
    let quote = [UInt8(ascii: "\"")]
    lead = needsQuotes ? Array([[name[0]], quote, Array(name[1...]), quote].joined()) : name
    lead.append(.space)
    rest.removeFirst()
  }
  let startsLongLine = ["#", "fail"].contains { rest.first?.elementsEqual($0.utf8) == true }
  // A log gives each label the figure that follows it.
  func isLabel(_ word: [UInt8]) -> Bool { word.first == UInt8(ascii: "#") }
  let lines = (rest.filter(isLabel) + rest.filter { !isLabel($0) }).map { lead + $0 }
  let whole = lead + rest.joined(separator: [.space])
  let areQuoted = rest.contains { $0.contains(where: \.isBlank) } && !isProgress(whole)
  return !startsLongLine && (areQuoted || lines.allSatisfy(isProgress)) ? lines : [whole]
}
