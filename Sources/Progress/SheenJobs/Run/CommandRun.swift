import SheenDetection
import SheenGauge
import SheenProgress
import SheenSystem
import Synchronization

/// Runs a command under a bar, and ends as it does.
package struct CommandRun: Sendable {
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

  /// Finds the progress in the command's lines, in place of the rules for known tools.
  package var pattern: ProgressPattern?
  package var show: OutputShowing = .all
  package var log: OutputLog?
  /// Whether standard error is held back as `show` says though it is no terminal.
  package var holdsOffTerminal: Bool = false
  package var usesHistory: Bool = true
  /// Whether it says at the end where the figures came from.
  package var explains: Bool = false
  private let command: [SystemString]
  private let display: ProgressDisplay
  private let host: JobHost
  private var bar: JobBar

  package init(_ command: [SystemString], under bar: JobBar, in host: JobHost) {
    self.command = command
    self.bar = bar
    self.bar.settings.isOpenEnded = true
    self.bar.settings.details.foldsWhenDone = true
    self.host = host
    display = bar.display
  }

  /// Whether one of a command's arguments names this regular file, which need not be there yet. That includes the forms
  /// `of=FILE` and `-oFILE`.
  package static func isNamed(_ path: String, in command: [SystemString]) -> Bool {
    let words = command.map(\.text)
    let values = words.map { String($0.drop { $0 != "=" }.dropFirst()) }
    let attached = words.filter { $0.hasPrefix("-o") }.map { String($0.dropFirst(2)) }
    return (words + values + attached).contains { !$0.isEmpty && path.namesSameFile(as: $0) }
  }

  package func start() throws -> Never {
    if log == nil && (hasNothingToShow || isInteractiveShell || ThisProcess.processLimit < Self.leastProcessLimit) {
      becomeCommand()
    }
    Signals.turnIntoError(.brokenPipe)
    Signals.turnIntoError(.fileTooLarge)
    let channel =
      display.isWatched ? try? ControlChannel(path: "\(runtimeFolder())/run-\(ThisProcess.id)") : nil
    var brief = brief
    let isObserved = display.isWatched || explains
    let memory = usesHistory && isObserved && !brief.isCountedOtherwise ? JobMemory(of: command, in: brief.folder) : nil
    let (child, harness) = launch(channel: channel)
    brief.outlets = harness.streams.outlets
    brief.isOutputUnread = harness.streams.isOutputUnread
    ThisProcess.releaseInheritedDescriptors(keeping: [.standardError])
    harness.forwarder.forward(to: child)

    let exit = try child.id.watchForExit()
    var ownBar = bar
    // The observer knows when the job is stopped, so it keeps that clock.
    ownBar.settings.details.expectedDuration = nil
    let gauge = ownBar.makeGauge()
    let observer = JobObserver(for: gauge, brief: brief, memory: memory)
    if isObserved { observer.start(on: child.id, until: exit) }
    harness.streams.start(for: child.id, with: filterMaker(for: child.id), observer: observer, show: show, until: exit)
    try JobControl(child: child, streams: harness.streams, display: display, host: host).start(
      on: harness.jobControlThread)
    channel?.serve(gauge, on: display, for: .command(child.id), until: exit)
    channel?.remove()
    channel?.listener.close()
    while !exit.wait(until: .readable) {}
    harness.forwarder.stop()
    conclude(child.wait(), harness, observer: observer)
  }

  private var brief: JobDetector.Brief {
    var brief = JobDetector.Brief(command: command, folder: ThisProcess.id.workingFolder ?? SystemString("/"))
    brief.totalBytes = bar.settings.totalBytes
    let countsItems = bar.settings.total != nil && brief.totalBytes == nil
    brief.expectedDuration = bar.settings.total == nil ? bar.settings.details.expectedDuration : nil
    brief.isCountedOtherwise = countsItems || brief.expectedDuration != nil || pattern != nil
    return brief
  }

  private var hasNothingToShow: Bool {
    let canHold = holdsOffTerminal || Descriptor.standardOutput.isTerminal || Descriptor.standardError.isTerminal
    return !display.isWatched && !explains && !(show != .all && canHold)
  }

  /// A shell with no script has no progress to show, and controls its jobs only on the real terminal.
  private var isInteractiveShell: Bool {
    let words = command.map(\.text)
    let hasNoScript = words.dropFirst().allSatisfy { $0.hasPrefix("--") || $0.hasPrefix("-") && !$0.contains("c") }
    return isShell(words[0].filePart) && hasNoScript && Descriptor.standardInput.isTerminal
  }

  /// The surest way to do no harm is to get out of the way.
  private func becomeCommand() -> Never {
    host.tidy()
    refuse(ThisProcess.become(command))
  }

  /// Short of threads, processes or descriptors, the command goes on without a bar.
  private func launch(channel: ControlChannel?) -> (ChildProcess, Harness) {
    do {
      let streams = try CommandStreams(
        isSearched: pattern != nil, holdsErrors: holdsOffTerminal && show != .all, log: log, display: display)
      let harness = try Harness(
        streams: streams, jobControlThread: SpareThread(), departureThread: SpareThread(),
        forwarder: SignalForwarder(onResize: streams.copyWindowSize))
      let variables = channel.map { [TreeMessage.socketVariable: $0.path] } ?? [:]
      return (try ChildProcess(command, descriptors: streams.replacements, adding: variables, tie: .sameFate), harness)
    } catch {
      channel?.remove()
      log?.cancel()
      if error.operation == .run && !error.isShortage { refuse(error) }
      if log != nil { display.complain("warning: \(error) (going on without a log)") }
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

  /// Ends as the command did, once its output is out.
  private func conclude(_ ending: ChildProcess.Ending, _ harness: Harness, observer: JobObserver) -> Never {
    let gauge = observer.gauge
    harness.streams.noteEnding(hasFailed: ending != .success)
    let departure = Mutex(())
    let (outcome, note) = Self.outcome(of: ending, upon: harness.forwarder.interruption)
    harness.departureThread.run {
      let lateSignal = Self.waitUntilAskedToLeave(harness, after: ending)
      departure.withLock { _ in
        if display.mode != .nested { display.giveUpScreen() }
        harness.streams.handOver(isUnwanted: lateSignal != nil)
        gauge.endWithoutWaiting(outcome, note)
        host.leave(lateSignal.map { .killed(by: $0) } ?? ending)
      }
    }
    let hasLostOutput = !harness.streams.wait() && ending == .success
    let explanation = observer.finish(hasSucceeded: ending == .success && Signals.received == nil)
    if hasLostOutput { gauge.end(.failed, "output was lost") } else { gauge.end(outcome, note) }
    if explains { explanation.forEach(display.complain) }
    departure.withLock { _ in host.leave(hasLostOutput ? .failure : ending) }
  }

  private static func outcome(of ending: ChildProcess.Ending, upon interruption: Signal?) -> (
    ProgressSnapshot.Ending, note: String
  ) {
    switch ending {
    // It may have left off in good order, or have ignored the signal and finished.
    case .success: (interruption == nil ? .complete : .stopped, "")
    case .exited(let status): (interruption == .interrupt ? .cancelled : .failed, "status \(status)")
    case .killed(.interrupt): (.cancelled, "")
    case .killed(let signal): (.failed, "signal \(signal.number), \(signal)")
    }
  }

  /// Returns a signal that comes after the command's end. If one came before, it returns once the readers have stalled.
  private static func waitUntilAskedToLeave(_ harness: Harness, after ending: ChildProcess.Ending) -> Signal? {
    var progress = (count: 0, time: monotonicTime())
    while harness.forwarder.unforwarded(after: ending) == nil && monotonicTime() - progress.time < grace {
      sleep(for: lookInterval)
      let count = Signals.received == nil ? nil : harness.streams.checkProgress()
      if count != progress.count { progress = (count ?? 0, monotonicTime()) }
    }
    return harness.forwarder.unforwarded(after: ending)
  }

  private func refuse(_ error: SystemError) -> Never {
    let isMissing = error.reason == .missing
    display.complain(
      "\(error); "
        + (isMissing ? MissingCommand.advice(for: command.map(\.text)) : "check that it is an executable file"))
    let status: Int32 = isMissing ? 127 : 126
    bar.tellOfFailureToStart("status \(status)")
    host.leave(.exited(status))
  }
}
