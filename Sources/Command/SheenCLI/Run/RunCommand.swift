import SheenJobs
import SheenKit
import SheenSystem

extension Flag {
  fileprivate static let show: Flag = .init(
    "show", value: "WHAT", completion: .oneOf(OutputShowing.allCases.map(\.rawValue)),
    "Of the output for the terminal: all, its tail under the bar, or only after errors")
  fileprivate static let log: Flag = .init(
    "log", value: "FILE", completion: .file, "Also write the command's output to this file")
}

extension Command {
  static let run: Command = .init(
    name: "run", operands: "-- COMMAND...", operandCount: 1 ... .max, completion: .file,
    summary: "Run a command under a bar",
    details: [
      "The command keeps its input, its two output streams, its colours and its exit status. Its progress is taken from 'sheen update', from the meters of known tools, or from how far it has read its files. A sheen inside it becomes a child of the bar, and with --total each child that ends counts as one."
    ],
    flags: Flag.live + [.match, .show, .log],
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
  let show: OutputShowing = try arguments.read(.show) { try Spelling.choice($0, kind: "choice") } ?? .all
  let bar = try arguments.jobBar(arguments.displayOptions())
  try arguments.refuseEvents { CommandRun.isNamed($0, in: command) || arguments[.log].map($0.namesSameFile) == true }
  var run = CommandRun(command, under: bar, in: Program.host)
  run.pattern = pattern
  run.show = show
  let countsOtherwise = bar.settings.total != nil && !bar.settings.unit.isBytes
  run.observesFiles = !countsOtherwise && !arguments.has(.expect) && !arguments.has(.match)
  run.log = try arguments.read(.log) { try OutputLog(path: $0, for: command, display: bar.display) }
  try run.start()
}
