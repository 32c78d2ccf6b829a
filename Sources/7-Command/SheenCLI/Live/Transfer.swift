import Glibc
import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem

/// One run of `sheen pipe`.
final class Transfer {
  private let arguments: Arguments
  private let inputs: [Word]
  private let measure: Copier.Measure
  private let rateLimit: Int?
  private let delay: Double
  private let interval: Double?
  private var settings: Gauge.Settings
  private var meter: (bar: ProgressBar, numbers: NumericReport?, startedAt: Double)?
  /// How much more may be passed on.
  private var allowance: Int = .max
  private var nextStepAt: Double = 0

  init(_ arguments: Arguments) throws {
    (self.arguments, inputs) = (arguments, arguments.operands.isEmpty ? [Word("-")] : arguments.operands)
    measure =
      arguments.has(PipeFlags.null)
      ? .lines(endedBy: 0) : arguments.has(PipeFlags.lines) ? .lines(endedBy: 0x0A) : .bytes
    rateLimit = try arguments.read(PipeFlags.limit, Spelling.amount).flatMap { $0 > 0 ? $0 : nil }
    (delay, interval) = try (arguments.duration(PipeFlags.delay) ?? 0, arguments.duration(PipeFlags.interval))
    var options: ProgressDisplay.Options = try arguments.displayOptions()
    (options.placement, options.numberInterval, options.firstFrameDelay) = (
      .shared, interval, max(options.firstFrameDelay, delay)
    )
    if arguments.has(PipeFlags.numeric) { options.reporting = .never }
    settings = try arguments.barSettings(options)
    settings.unit = measure == .bytes ? .bytes : .items
    settings.options.template =
      try settings.options.template ?? PipeFlags.template(arguments) ?? Template.standard(for: .bytes)
    if measure == .bytes { settings.total = settings.total ?? InputSize.bytes(of: inputs) }
    if arguments.has(PipeFlags.stops) { allowance = settings.total ?? .max }
  }

  func run() -> Never {
    let diesOfClosedReader: Bool = Signals.turnIntoError(SIGPIPE)
    Signals.turnIntoError(SIGXFSZ)
    if !arguments.has(PipeFlags.waits) { startMeter() }
    let display: ProgressDisplay = settings.display
    let sharesScreen: Bool = display.mode != .silent && Descriptor.standardOutput.isSameFile(as: .standardError)
    let copier: Copier = Copier(
      to: .standardOutput, measure: measure,
      deliver: sharesScreen ? { try display.write($0, to: .standardOutput) } : nil)
    var ending: ChildProcess.Ending = .exited(0)
    for input in inputs where allowance > 0 {
      do { try copy(input, with: copier) } catch {
        if diesOfClosedReader && (error as? SystemError)?.code == EPIPE {
          finish(.killed(by: SIGPIPE))
        }
        display.print(message((error as? ReadFailure)?.cause ?? error), to: .error)
        ending = .exited(1)
        if error is SystemError { break }
      }
    }
    finish(ending)
  }

  /// Throws `SystemError` only for the output.
  private func copy(_ name: Word, with copier: Copier) throws {
    let input: Descriptor
    do { input = name.text == "-" ? .standardInput : try Descriptor(opening: name.raw) } catch {
      throw ReadFailure(cause: error)
    }
    defer { if input != .standardInput { input.close() } }
    if let status = input.status, status.isRegular || status.isPipe, input.isSameFile(as: .standardOutput) {
      throw InputError("\(input.name) is also the output", fix: "write to another file")
    }
    copier.start(reading: input, maySplice: !arguments.has(PipeFlags.noSplice))
    let slice: Int = rateLimit.map { max(1, $0 / 30) } ?? .max
    while allowance > 0, let count = try copier.step(limit: min(allowance, slice)) {
      if meter == nil { startMeter() }
      meter?.bar.advance(by: count)
      allowance -= count
      guard let rateLimit else { continue }
      // Time lost to a stall is not made up for with a burst.
      nextStepAt = max(nextStepAt, monotonicTime() - 0.02) + Double(count) / Double(rateLimit)
      sleep(until: nextStepAt)
    }
    if allowance == 0 { copier.unread() }
  }

  private func startMeter() {
    let bar: ProgressBar = settings.makeBar()
    let isNumeric: Bool = arguments.has(PipeFlags.numeric) && !arguments.has(.quiet)
    let numbers: NumericReport? =
      isNumeric
      ? NumericReport(
        bar, showsCount: arguments.has(PipeFlags.bytes), showsTime: arguments.has(PipeFlags.timer), delay: delay,
        interval: interval ?? 1) : nil
    meter = (bar, numbers, monotonicTime())
    if settings.display.mode == .live {
      // Ending the bar in good order gives up its row, so that the last sheen of a pipeline moves below them all.
      try? Signals.watch(Signals.endings) { [display = settings.display] (signal: Int32) in
        bar.end(.failed, animated: false, waits: false)
        display.waitForFinalLines()
        leave(.killed(by: signal))
      }
    }
    guard case .lines(let ending) = measure, settings.total == nil, isNumeric || settings.display.mode != .silent else {
      return
    }
    InputSize.countLines(of: inputs, endedBy: ending) { bar.total = $0 }
  }

  /// The final line is out before the reader sees the end of its input, and perhaps prints something of its own.
  private func finish(_ ending: ChildProcess.Ending) -> Never {
    // Ctrl-C also ends the writer, and the end of input that follows must not pass for a success.
    var final: ChildProcess.Ending = Signals.received.map { .killed(by: $0) } ?? ending
    if let (bar, numbers, startedAt) = meter {
      if final == .exited(0) && bar.total == nil { bar.total = bar.count }
      numbers?.finish()
      if monotonicTime() - startedAt < delay { bar.withdraw() }
      bar.end(
        final == .exited(1) || Signals.received != nil ? .failed : bar.total == bar.count ? .complete : .stopped,
        animated: false, waits: false)
      settings.display.waitForFinalLines()
    }
    do { try Descriptor.standardOutput.closeChecking() } catch {
      complain(error)
      final = .exited(1)
    }
    settings.display.waitForSlowStyle()
    leave(final)
  }
}
