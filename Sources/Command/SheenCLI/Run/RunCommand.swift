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
    stopsAtOperand: true, run: { try Run($0).start() })
}

/// One run of `sheen run`.
private struct Run {
  /// All that sheen needs beside the command. It is made first, while the command can still be run without it.
  private struct Harness {
    let streams: CommandStreams
    let jobControlThread: SpareThread
    let departureThread: SpareThread
    let forwarder: SignalForwarder
  }

  /// After a signal, a reader that takes nothing for this many seconds has stalled.
  private static let grace: Double = 0.6
  private static let lookInterval: Double = 0.05
  /// Under a lower limit on processes, sheen's threads could take the places that the command needs.
  private static let leastProcessLimit: Int = 64
  private static let shells: Set<String> = ["sh", "bash", "dash", "ksh", "zsh", "fish", "csh", "tcsh"]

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
    if logPath == nil && (hasNothingToShow || isInteractiveShell || ThisProcess.processLimit < Self.leastProcessLimit) {
      becomeCommand()
    }
    Signals.turnIntoError(.brokenPipe)
    Signals.turnIntoError(.fileTooLarge)
    let log = try logPath.map { try OutputLog(path: $0, for: command, display: settings.display) }
    let channel =
      settings.display.mode == .silent ? nil : try? ControlChannel(path: "\(runtimeFolder())/run-\(ThisProcess.id)")
    let (child, harness) = launch(log: log, channel: channel)
    ThisProcess.releaseInheritedDescriptors(keeping: [.standardError])
    harness.forwarder.forward(to: child)

    let exit = try child.id.watchForExit()
    let gauge = Gauge(settings)
    harness.streams.start(for: child.id, with: filterMaker(for: child.id), gauge: gauge, show: show, until: exit)
    try JobControl(child: child, streams: harness.streams, display: settings.display).start(
      on: harness.jobControlThread)
    if settings.display.mode != .silent { observe(child.id, for: gauge, until: exit) }
    channel?.serve(gauge, for: child.id, until: exit)
    channel?.remove()
    channel?.listener.close()
    while !exit.wait(until: .readable) {}
    harness.forwarder.stop()
    conclude(child.wait(), harness, gauge: gauge)
  }

  private var hasNothingToShow: Bool {
    let holdsOutput = show != .all && (Descriptor.standardOutput.isTerminal || Descriptor.standardError.isTerminal)
    return settings.display.mode == .silent && !holdsOutput
  }

  /// A shell with no script has no progress to show, and controls its jobs only on the real terminal.
  private var isInteractiveShell: Bool {
    let words = command.map(\.text)
    let hasNoScript = words.dropFirst().allSatisfy { $0.hasPrefix("--") || $0.hasPrefix("-") && !$0.contains("c") }
    return Self.shells.contains(words[0].filePart) && hasNoScript && Descriptor.standardInput.isTerminal
  }

  /// The surest way to do no harm is to get out of the way.
  private func becomeCommand() -> Never {
    PluginWorker.endAll()
    refuse(ThisProcess.become(command))
  }

  /// Short of threads, processes or descriptors, the command goes on without a bar.
  private func launch(log: OutputLog?, channel: ControlChannel?) -> (ChildProcess, Harness) {
    do {
      let streams = try CommandStreams(searchesPipes: pattern != nil, log: log, display: settings.display)
      let harness = try Harness(
        streams: streams, jobControlThread: SpareThread(), departureThread: SpareThread(),
        forwarder: SignalForwarder(onResize: streams.copyWindowSize))
      let variables = channel.map { [TreeMessage.socketVariable: $0.path] } ?? [:]
      return (try ChildProcess(command, descriptors: streams.replacements, adding: variables, tie: .sameFate), harness)
    } catch {
      channel?.remove()
      log?.cancel()
      if error.operation == .run && !error.isShortage { refuse(error) }
      if log != nil { complain("warning: \(error) (going on without a log)") }
      becomeCommand()
    }
  }

  private func filterMaker(for job: ProcessID) -> (_ replacesMeters: Bool) -> any ProgressFilter {
    if let pattern { return { MatchFilter(pattern, screenWidth: $0 ? screenWidth : nil) } }
    let tools = ToolPattern { [command] name in
      // The command itself may have ended before its output is read.
      if command[0].text.filePart.hasPrefix(name) { return command.map(\.text) }
      return job.tree.first { $0.facts?.name.hasPrefix(name) == true }?.arguments.map(\.text)
    }
    return { ToolFilter(tools, screenWidth: $0 ? screenWidth : nil) }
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
  private func conclude(_ ending: ChildProcess.Ending, _ harness: Harness, gauge: Gauge) -> Never {
    harness.streams.noteEnding(hasFailed: ending != .success)
    let departure = Monitor(())
    harness.departureThread.run {
      let lateSignal = Self.waitUntilAskedToLeave(harness)
      departure.with { _ in
        harness.streams.handOver(isUnwanted: lateSignal != nil)
        leave(lateSignal.map { .killed(by: $0) } ?? ending)
      }
    }
    let isOutputWhole = harness.streams.wait()
    switch ending {
    case .success where isOutputWhole: gauge.end(.complete)
    case .success: gauge.end(.failed, "output was lost")
    case .exited(let status): gauge.end(.failed, "status \(status)")
    case .killed(.interrupt): gauge.end(.cancelled)
    case .killed(let signal): gauge.end(.failed, "signal \(signal.number), \(signal)")
    }
    departure.with { _ in leave(ending == .success && !isOutputWhole ? .failure : ending) }
  }

  /// Returns a signal that comes after the command's end. If one came before, it returns once the readers have stalled.
  private static func waitUntilAskedToLeave(_ harness: Harness) -> Signal? {
    var progress = (count: 0, time: monotonicTime())
    while harness.forwarder.unforwarded == nil && monotonicTime() - progress.time < grace {
      sleep(for: lookInterval)
      let count = Signals.received == nil ? nil : harness.streams.checkProgress()
      if count != progress.count { progress = (count ?? 0, monotonicTime()) }
    }
    return harness.forwarder.unforwarded
  }
}

private func refuse(_ error: SystemError) -> Never {
  let isMissing = error.reason == .missing
  complain("\(error); " + (isMissing ? "check its name and the PATH" : "check that it is an executable file"))
  leave(.exited(isMissing ? 127 : 126))
}
