import SheenGauge
import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem

extension Command {
  static let run: Command = .init(
    name: "run", operands: "-- COMMAND...", operandCount: 1 ... .max, completion: .file,
    summary: "Run a command under a bar",
    details: [
      "The command keeps its input, its two output streams, its colours and its exit status. Lines that start with [ 45%] or [3/10], as those of CMake, Ninja and SwiftPM do, move the bar. So does 'sheen update' inside the command."
    ],
    flags: Flag.live + [.match],
    examples: ["sheen run --expect 1s -N Waiting -- sleep 1", "sheen run -- sh -c 'sheen update 50%; sleep 0.3'"],
    stopsAtOperand: true, run: runCommand)
}

private func runCommand(_ arguments: Arguments) throws {
  let searched = try arguments.pattern()
  let settings = try arguments.barSettings(arguments.displayOptions())
  guard settings.display.mode != .silent else {
    // With nothing to show, the surest way to do no harm is to get out of the way.
    PluginWorker.endAll()
    refuse(ThisProcess.become(arguments.operands))
  }

  Signals.turnIntoError(.brokenPipe)
  Signals.turnIntoError(.fileTooLarge)
  let pattern = try searched ?? .buildTools()
  let streams = try CommandStreams(searchesPipes: searched != nil)
  let channel = try? ControlChannel(path: "\(runtimeFolder())/run-\(ThisProcess.id)")
  let forwarder = try SignalForwarder(onResize: streams.copyWindowSize)
  let child: ChildProcess
  do {
    let variables = channel.map { ["SHEEN_SOCKET": $0.path] } ?? [:]
    child = try ChildProcess(arguments.operands, descriptors: streams.replacements, adding: variables, tie: .sameFate)
  } catch {
    channel?.remove()
    refuse(error)
  }
  ThisProcess.releaseInheritedDescriptors(keeping: [.standardError])
  forwarder.forward(to: child)

  let gauge = Gauge(settings)
  let exit = try child.id.watchForExit()
  streams.start(pattern: pattern, gauge: gauge, until: exit)
  _ = channel?.serve(gauge, until: exit, canHide: false)
  channel?.remove()
  while !exit.wait(until: .readable) {}
  forwarder.stop()
  conclude(child.wait(), streams: streams, forwarder: forwarder, gauge: gauge)
}

/// Ends as the command did, once its output is out. After a signal, a stalled reader is not waited for.
private func conclude(_ ending: ChildProcess.Ending, streams: CommandStreams, forwarder: SignalForwarder, gauge: Gauge)
  -> Never
{
  let grace = 0.3
  startThread {
    while forwarder.unforwarded == nil && (Signals.received == nil || ending == .success) { sleep(for: 0.05) }
    sleep(for: 2 * grace)
    leave(forwarder.unforwarded.map { .killed(by: $0) } ?? ending)
  }
  let isOutputWhole = streams.wait(by: .infinity) == true
  gauge.end(ending == .success && isOutputWhole ? .complete : .failed)
  leave(ending == .success && !isOutputWhole ? .failure : ending)
}

private func refuse(_ error: SystemError) -> Never {
  let isMissing = error.reason == .missing
  complain("\(error); " + (isMissing ? "check its name and the PATH" : "check that it is an executable file"))
  leave(.exited(isMissing ? 127 : 126))
}
