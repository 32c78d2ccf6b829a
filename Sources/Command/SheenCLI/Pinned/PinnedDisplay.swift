import SheenGauge
import SheenJobs
import SheenProgress
import SheenSystem

extension Command {
  /// The process that draws for `show`. It has the socket as descriptor 3, the terminal or log as 4, and any stream for
  /// the events as 5.
  static let pinnedDisplay: Command = .init(
    name: "_display", operands: "SOCKET", operandCount: 1...1, ownFlags: show.flags, run: displayPinnedBar)
}

private func displayPinnedBar(_ arguments: Arguments) throws {
  // A pipe of the script's that stayed open here would keep its reader waiting.
  ThisProcess.closeDescriptors(from: 6)
  for inherited: Int32 in 3...5 { Descriptor(inherited, name: "").keepFromChildren() }
  let channel = try ControlChannel(
    path: arguments.operands[0].text, listener: Descriptor(3, name: "the socket"))
  var keyboard: KeyboardLock?
  // After `hide` has returned, the path may be the next bar's.
  var isHidden = false
  defer {
    if !isHidden { channel.remove() }
    channel.listener.close()
    keyboard?.releaseOnceHandedBack()
  }
  let terminal = Descriptor(4, name: "the terminal")
  let owner = try arguments.owner()
  let ownerExit = try owner.watchForExit()

  var options = try arguments.displayOptions()
  options.fileDescriptor = terminal.raw
  options.placement = arguments.has(.modal) ? .modal : .pinned
  options.firstFrameDelay = .zero
  options.handlesSignals = false
  options.job = owner
  options.playsWholeOutro = true
  var bar = try arguments.jobBar(options)
  let display = bar.display
  bar.settings.details.fate = display.mode == .nested ? .stays : .leaves
  bar.settings.details.script = owner.raw
  bar.settings.keepsFailures = true
  bar.settings.isOpenEnded = !bar.settings.label.isEmpty
  ThisProcess.leaveWorkingFolder()
  keyboard = arguments.has(.modal) && display.mode == .live ? KeyboardLock(terminal) : nil
  let gauge = bar.makeGauge()
  let abandon: @Sendable (Signal) -> Void = { [keyboard, path = channel.path] signal in
    keyboard?.release()
    gauge.withdraw()
    try? removeFile(path)
    leave(.killed(by: signal))
  }
  try Signals.watch(Signal.endings, abandon)
  display.flush()
  guard let dismissal = channel.serve(gauge, on: display, for: .script, until: ownerExit) else {
    // The shell is about to prompt, so there is no time for an outro.
    keyboard?.release()
    return display.mode == .live ? gauge.withdraw() : gauge.end(.stopped)
  }
  isHidden = true
  withExtendedLifetime(dismissal) {
    // The line that stays under a `run` has the time of all the work, which must not pass for its last part's.
    if display.mode == .nested && !dismissal.hasFailed { gauge.apply([Statement(.label(bar.settings.label))]) }
    gauge.end(dismissal.hasFailed ? .failed : .complete)
    keyboard?.release()
    channel.remove()
  }
}
