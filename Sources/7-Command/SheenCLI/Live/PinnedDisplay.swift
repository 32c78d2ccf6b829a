import CSheenSystem
import Glibc
import SheenGauge
import SheenProgress
import SheenSystem

extension Command {
  /// The process that draws for `show`. It has the socket as descriptor 3 and the terminal as 4.
  static let pinnedDisplay: Command = Command(
    name: "_display", operands: "SOCKET", operandCount: 1...1, flags: show.flags, run: displayPinnedBar)
}

private func displayPinnedBar(_ arguments: Arguments) throws {
  // A pipe of the script's that stayed open here would keep its reader waiting.
  sheen_close_from(5)
  for inherited: Int32 in 3...4 { _ = fcntl(inherited, F_SETFD, FD_CLOEXEC) }
  let channel: ControlChannel = try ControlChannel(
    path: arguments.operands[0].text, listener: Descriptor(3, name: "the socket"))
  var keyboard: KeyboardLock?
  defer {
    channel.remove()
    channel.listener.close()
    keyboard?.releaseOnceHandedBack()
  }
  let terminal: Descriptor = Descriptor(4, name: "the terminal")
  let ownerExit: Descriptor = try watchForExit(of: pid_t(arguments.integer(.owner, in: 1...Int(pid_t.max)) ?? 1))

  var options: ProgressDisplay.Options = try arguments.displayOptions()
  (options.fileDescriptor, options.placement) = (terminal.raw, arguments.has(.modal) ? .modal : .pinned)
  (options.firstFrameDelay, options.playsWholeOutro) = (0, true)
  var settings: Gauge.Settings = try arguments.barSettings(options)
  settings.options.clears = true
  _ = chdir("/")
  keyboard = arguments.has(.modal) && options.mode == .live ? KeyboardLock(terminal) : nil
  let gauge: Gauge = Gauge(settings)
  let abandon: @Sendable (Int32) -> Void = { [keyboard] (signal: Int32) in
    keyboard?.release()
    gauge.withdraw()
    channel.remove()
    leave(.killed(by: signal))
  }
  try Signals.watch(Signals.endings, abandon)
  settings.display.waitUntilDrawn()
  guard let (request, caller) = channel.serve(gauge, until: ownerExit, canHide: true) else {
    // The shell is about to prompt, so there is no time for an outro.
    keyboard?.release()
    return gauge.withdraw()
  }
  gauge.end(request == .fail ? .failed : .complete)
  keyboard?.release()
  caller.close()
}
