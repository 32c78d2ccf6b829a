import SheenGauge
import SheenKit
import SheenPlugins
import SheenProgress
import SheenSystem

extension Flag {
  fileprivate static let show: Flag = .init(
    "show", value: "WHAT", completion: .oneOf(Curtain.Show.allCases.map(\.rawValue)),
    "Of the output for the terminal: all, its tail under the bar, or only after errors")
  fileprivate static let log: Flag = .init(
    "log", value: "FILE", completion: .file, "Also write all the output to this file")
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
    stopsAtOperand: true, run: { try Run($0).start() })
}

/// One run of `sheen run`.
private struct Run {
  /// After a signal, a reader that has stalled is given this many seconds.
  private static let grace: Double = 0.3

  private let command: [SystemString]
  private let pattern: ProgressPattern?
  private let show: Curtain.Show
  private let logPath: String?
  /// Whether the user has left it to sheen to make out the progress.
  private let observesFiles: Bool
  private var settings: Gauge.Settings

  init(_ arguments: Arguments) throws {
    command = arguments.operands
    pattern = try arguments.pattern()
    show = try arguments.read(.show) { try Spelling.choice($0, kind: "choice") } ?? .all
    logPath = arguments[.log]
    observesFiles = ![.total, .expect, .match].contains(where: arguments.has)
    settings = try arguments.barSettings(arguments.displayOptions())
    settings.isOpenEnded = true
  }

  func start() throws -> Never {
    let holdsOutput = show != .all && (Descriptor.standardOutput.isTerminal || Descriptor.standardError.isTerminal)
    if settings.display.mode == .silent && !holdsOutput && logPath == nil {
      // With nothing to show, the surest way to do no harm is to get out of the way.
      PluginWorker.endAll()
      refuse(ThisProcess.become(command))
    }
    Signals.turnIntoError(.brokenPipe)
    Signals.turnIntoError(.fileTooLarge)
    let log = try logPath.map { try OutputLog(path: $0, for: command, display: settings.display) }
    let streams = try CommandStreams(relaysPipes: pattern != nil || log != nil)
    let channel =
      settings.display.mode == .silent ? nil : try? ControlChannel(path: "\(runtimeFolder())/run-\(ThisProcess.id)")
    let forwarder = try SignalForwarder(onResize: streams.copyWindowSize)
    let child = launch(into: streams, channel: channel)
    ThisProcess.releaseInheritedDescriptors(keeping: [.standardError])
    forwarder.forward(to: child)

    let exit = try child.id.watchForExit()
    try JobControl.follow(child, on: settings.display, until: exit)
    let gauge = Gauge(settings)
    let curtains = streams.start(with: filterMaker(for: child.id), gauge: gauge, show: show, log: log, until: exit)
    if settings.display.mode != .silent { observe(child.id, for: gauge, until: exit) }
    channel?.serve(gauge, for: child.id, until: exit)
    channel?.remove()
    channel?.listener.close()
    while !exit.wait(until: .readable) {}
    forwarder.stop()
    conclude(child.wait(), streams: streams, curtains: curtains, forwarder: forwarder, gauge: gauge)
  }

  private func launch(into streams: CommandStreams, channel: ControlChannel?) -> ChildProcess {
    let variables = channel.map { [TreeMessage.socketVariable: $0.path] } ?? [:]
    do { return try ChildProcess(command, descriptors: streams.replacements, adding: variables, tie: .sameFate) } catch
    {
      channel?.remove()
      refuse(error)
    }
  }

  private func filterMaker(for job: ProcessID) -> CommandStreams.FilterMaker {
    if let pattern { return { MatchFilter(pattern, holdsStatusLines: $0) } }
    let tools = ToolPattern { name in job.tree.first { $0.facts?.name == name }?.arguments.map(\.text) ?? [] }
    return { ToolFilter(tools, replacesMeters: $0) }
  }

  private func observe(_ job: ProcessID, for gauge: Gauge, until exit: Descriptor) {
    startThread { [observesFiles] in
      var observer = Observer(job)
      // The first look comes early, while a short job still has all its inputs.
      var delay = observer.delay / 4
      while !exit.wait(until: .readable, timeout: delay) {
        gauge.apply(observesFiles ? observer.sample() : [ProgressEvent(.lapse)])
        delay = observer.delay
      }
    }
  }

  /// Ends as the command did, once its output is out.
  private func conclude(
    _ ending: ChildProcess.Ending, streams: CommandStreams, curtains: [Curtain], forwarder: SignalForwarder,
    gauge: Gauge
  ) -> Never {
    if ending != .success {
      for curtain in curtains { curtain.open() }
    }
    // After a signal, a stalled reader is not waited for.
    startThread {
      while forwarder.unforwarded == nil && (Signals.received == nil || ending == .success) {
        sleep(for: Self.grace / 6)
      }
      sleep(for: 2 * Self.grace)
      leave(forwarder.unforwarded.map { .killed(by: $0) } ?? ending)
    }
    let isOutputWhole = streams.wait(by: .infinity) == true
    for curtain in curtains { curtain.discard() }
    switch ending {
    case .success where isOutputWhole: gauge.end(.complete)
    case .success: gauge.end(.failed, "output was lost")
    case .exited(let status): gauge.end(.failed, "status \(status)")
    case .killed(.interrupt): gauge.end(.cancelled)
    case .killed(let signal): gauge.end(.failed, "signal \(signal.number), \(signal)")
    }
    leave(ending == .success && !isOutputWhole ? .failure : ending)
  }
}

private func refuse(_ error: SystemError) -> Never {
  let isMissing = error.reason == .missing
  complain("\(error); " + (isMissing ? "check its name and the PATH" : "check that it is an executable file"))
  leave(.exited(isMissing ? 127 : 126))
}
