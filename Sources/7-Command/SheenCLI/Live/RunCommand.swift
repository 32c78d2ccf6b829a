import Glibc
import SheenGauge
import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem

extension Command {
  static let run: Command = Command(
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
  let pattern: ProgressPattern = try arguments.read(.match, ProgressPattern.init) ?? .buildTools()
  let settings: Gauge.Settings = try arguments.barSettings(arguments.displayOptions())
  let command: [[CChar]] = arguments.operands.map(\.raw)
  guard settings.display.mode != .silent else {
    // With nothing to show, the surest way to do no harm is to get out of the way.
    PluginWorker.endAll()
    execvp(command[0], command.map { strdup($0) } + [nil])
    refuse(SystemError("cannot run \(arguments.operands[0].text)", code: errno))
  }

  Signals.turnIntoError(SIGPIPE)
  let relays: [Relay] = try Relay.forStandardStreams()
  let channel: ControlChannel? = try? ControlChannel(path: "\(runtimeFolder())/run-\(getpid())")
  let forwarder: SignalForwarder = try SignalForwarder { for relay in relays { relay.copyWindowSize() } }
  let streams: [Int32: Descriptor] = Dictionary(
    uniqueKeysWithValues: relays.flatMap { (relay: Relay) in relay.streams.map { ($0, relay.entrance) } })
  let child: ChildProcess
  do {
    child = try start(command, descriptors: streams, adding: channel.map { ["SHEEN_SOCKET": $0.path] } ?? [:])
  } catch {
    channel?.remove()
    refuse(error)
  }
  forwarder.forward(to: child)

  let gauge: Gauge = Gauge(settings)
  let exit: Descriptor = try watchForExit(of: child.id)
  for relay in relays { relay.start(pattern: pattern, gauge: gauge, until: exit) }
  _ = channel?.serve(gauge, until: exit, canHide: false)
  channel?.remove()
  let isOutputWhole: Bool = relays.map { $0.wait() }.allSatisfy { $0 }
  while !exit.wait(for: POLLIN) {}
  forwarder.stop()
  let ending: ChildProcess.Ending = child.wait()
  gauge.end(ending == .exited(0) && isOutputWhole ? .complete : .failed)
  // If the command dumped core, sheen's own must not replace it.
  var noCore: rlimit = rlimit()
  setrlimit(Int32(RLIMIT_CORE.rawValue), &noCore)
  leave(ending == .exited(0) && !isOutputWhole ? .exited(1) : ending)
}

/// A script with no `#!` line is run by `sh`, as a shell would do.
private func start(_ command: [[CChar]], descriptors: [Int32: Descriptor], adding variables: [String: String])
  throws(SystemError) -> ChildProcess
{
  do { return try ChildProcess(raw: command, descriptors: descriptors, adding: variables) } catch
    where error.code == ENOEXEC
  {
    return try ChildProcess(
      raw: ["/bin/sh", "-c", #"exec "$@""#, "sh"].map { Word($0).raw } + command, descriptors: descriptors,
      adding: variables)
  }
}

private func refuse(_ error: SystemError) -> Never {
  let isMissing: Bool = error.code == ENOENT || error.code == ENOTDIR
  complain("\(error); " + (isMissing ? "check its name and the PATH" : "check that it is an executable file"))
  leave(.exited(isMissing ? 127 : 126))
}
