import Glibc
import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem

extension Flag {
  static let modal: Flag = Flag("modal", "Take over the screen, and swallow typing but for Ctrl-C")
  static let owner: Flag = Flag("pid", value: "PID", "The process whose end takes the bar away; by default the caller")
  fileprivate static let fail: Flag = Flag("fail", "End as a failure")
}

extension Command {
  static let show: Command = Command(
    name: "show", summary: "Pin one bar to the bottom of the terminal, for a whole script",
    details: [
      "The script's own output scrolls above the bar. A terminal has one such bar, however often show is called. It goes at 'sheen hide', or when the script ends. With no terminal, show, update and hide do nothing and succeed."
    ],
    flags: Flag.live + [.modal, .owner], examples: ["sheen show -N Installing; sheen update 1/2; sheen hide"],
    run: showBar)

  static let update: Command = Command(
    name: "update", operands: "LINE", operandCount: 1 ... .max,
    summary: "Send a progress line to the enclosing run, or to the pinned bar",
    details: [progressLines], examples: ["sheen update 60%", "sheen update '# Unpacking'", "sheen update @fonts 3/10"],
    stopsAtOperand: true, run: updateBar)

  static let hide: Command = Command(
    name: "hide", summary: "Finish the pinned bar, and take it away", flags: [.fail],
    examples: ["sheen hide", "sheen hide --fail"],
    run: { (arguments: Arguments) in
      _ = pinnedBarPath().map { ControlChannel.send(arguments.has(.fail) ? .fail : .hide, to: $0) }
    })
}

/// Where this terminal's bar listens. Nil without a terminal. A controlling terminal has one session, so that names it.
private func pinnedBarPath() -> String? {
  guard let terminal = try? Descriptor(opening: "/dev/tty", O_WRONLY) else { return nil }
  terminal.close()
  return (try? runtimeFolder()).map { "\($0)/bar-\(getsid(0))" }
}

private func showBar(_ arguments: Arguments) throws {
  let owner: pid_t = try arguments.integer(.owner, in: 1...Int(pid_t.max)).map(pid_t.init) ?? getppid()
  if arguments.has(.owner) && kill(owner, 0) != 0 && errno == ESRCH {
    throw InputError("--pid: there is no process \(owner)", fix: "give the id of a running one, such as $$")
  }
  // Mistakes are told here, as the display process has nowhere to tell them.
  _ = try arguments.barSettings(arguments.displayOptions())
  guard !arguments.has(.quiet), let path = pinnedBarPath() else { return }
  let lock: LockFile = LockFile(path: path + ".lock")
  try lock.takingTurn {
    defer { lock.remove() }
    let greeting: [UInt8] = Array((arguments[.label].map { "# " + $0.harmless } ?? "").utf8)
    guard ControlChannel.send(.update, greeting, to: path) == nil else { return }
    let channel: ControlChannel = try ControlChannel(path: path)
    let nowhere: Descriptor = try Descriptor(opening: "/dev/null", O_RDWR)
    let terminal: Descriptor = try Descriptor(opening: "/dev/tty", O_WRONLY)
    let words: [String] = [Program.path, Command.pinnedDisplay.name, path, "--pid", "\(owner)"]
    _ = try ChildProcess(
      raw: (words.map(Word.init) + arguments.words).map(\.raw),
      descriptors: [0: nowhere, 1: nowhere, 2: nowhere, 3: channel.listener, 4: terminal],
      separation: .ownSession)
    channel.listener.close()
    // The answer comes once the rows are reserved, so the script's next line of output cannot land in them.
    _ = ControlChannel.send(.update, to: path)
  }
}

private func updateBar(_ arguments: Arguments) throws {
  let line: [UInt8] = Array(
    arguments.operands.map { $0.raw.dropLast().map(UInt8.init(bitPattern:)) }.joined(separator: [0x20]))
  if case .number(let number, _) = line.withUnsafeBytes(ProgressLine.init)?.change, number > 0, number < 1 {
    throw InputError(
      "a bare number is a percent, so \(number.spelled()) would be under 1%",
      fix: "write \((number * 100).spelled())%, or \(number.spelled())% if that is meant")
  }
  let lines: [UInt8] = line + [0x0A]
  let passed: [UInt8]? =
    processEnvironment["SHEEN_SOCKET"].flatMap { ControlChannel.send(.update, lines, to: $0) }
    ?? pinnedBarPath().flatMap { ControlChannel.send(.update, lines, to: $0) }
  if let passed { return try Descriptor.standardOutput.write(passed) }
  // With no bar to ask, the line is read here, so that one which is not progress still goes to standard output.
  var options: ProgressDisplay.Options = ProgressDisplay.Options()
  options.reporting = .never
  var filter: LineFilter<StandardGrammar> = LineFilter(
    StandardGrammar(), gauge: Gauge(Gauge.Settings(display: ProgressDisplay(options))))
  try Descriptor.standardOutput.write(lines.withUnsafeBytes { filter.filter($0) })
}
