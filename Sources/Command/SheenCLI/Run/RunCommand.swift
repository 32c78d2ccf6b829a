import SheenJobs
import SheenKit
import SheenSystem

extension Flag {
  fileprivate static let show: Flag = .init(
    "show", value: "WHAT", completion: .oneOf(OutputShowing.names),
    "Of the output: all; tail or tail=N, its last lines under the bar; or errors, all of it after a failure")
  fileprivate static let log: Flag = .init(
    "log", value: "FILE", completion: .file, "Also write the command's output to this file")
  fileprivate static let explain: Flag = .init(
    "explain", "Say at the end where each figure came from, or why there was none")
  static let noHistory: Flag = .init("no-history", "Neither predict from earlier runs nor remember this one")
}

extension Command {
  static let run: Command = .init(
    name: "run", operands: "-- COMMAND...", operandCount: 1 ... .max, completion: .file,
    summary: "Run a command under a bar",
    details: [
      "The command keeps its input, its two output streams, its colours and its exit status. Its progress is taken from 'sheen update', from the figures that it prints, from how far it has read its files, or from its earlier runs. A figure that is true of only a part is a step beneath the bar. A sheen inside it becomes a child of the bar, and with --total each child that ends counts as one."
    ],
    ownFlags: [.match, .show, .log, .explain, .noHistory], isLive: true,
    examples: [
      "sheen run -- sha256sum big.iso", "sheen run --show tail -N Building -- sh -c 'echo one; sleep 0.3; echo two'",
      "seq 4 | sheen run -s 4 -- xargs -P2 -I{} sheen run -N job{} -- sleep 0.2",
    ],
    stopsAtOperand: true, nests: true, run: runCommand)

  static let wake: Command = .init(
    name: "_wake", operands: "PID", operandCount: 1...1,
    run: { try JobControl.wakeParent(after: ProcessID(Int32($0.operands[0].text) ?? 0)) })
}

private func runCommand(_ arguments: Arguments) throws {
  let command = arguments.operands
  let pattern = try arguments.pattern()
  let show = try arguments.read(.show, OutputShowing.init(parsing:)) ?? .all
  var options = try arguments.displayOptions()
  options.keepsOutputApart = show != .all
  options.carriesAllOutput = true
  var bar = try arguments.jobBar(options)
  bar.settings.label = arguments[.label] ?? command[0].text.filePart
  try arguments.refuseEvents { CommandRun.isNamed($0, in: command) || arguments[.log].map($0.namesSameFile) == true }
  var run = CommandRun(command, under: bar, in: Program.host)
  run.pattern = pattern
  run.show = show
  run.holdsOffTerminal = options.isCI || arguments.has(.force)
  run.explains = arguments.has(.explain)
  run.usesHistory =
    try arguments.value(.noHistory) != true && (try? Spelling.flag(environmentValue("SHEEN_HISTORY") ?? "on")) != false
  run.log = try arguments.read(.log) { try OutputLog(path: $0, for: command, display: bar.display) }
  try run.start()
}
