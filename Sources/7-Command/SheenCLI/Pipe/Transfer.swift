import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem

/// One run of `sheen pipe`.
final class Transfer {
  private let arguments: Arguments
  private let inputs: [SystemString]
  private let measure: Measure
  private let rateLimit: Int?
  private let delay: Double
  private let interval: Double?
  private let size: InputSize?
  private let outlet: Outlet
  private var settings: Gauge.Settings
  private var meter: Meter?
  /// How much more may be passed on.
  private var allowance: Int = .max
  private var nextStepAt: Double = 0

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    inputs = arguments.operands.isEmpty ? [SystemString("-")] : arguments.operands
    measure = PipeFlags.measure(arguments)
    rateLimit = try arguments.read(PipeFlags.limit) { try Spelling.amount($0) }.flatMap { $0 > 0 ? $0 : nil }
    delay = try arguments.duration(PipeFlags.delay) ?? 0
    interval = try arguments.duration(PipeFlags.interval)
    size = InputSize(inputs)

    var options = try arguments.displayOptions()
    options.placement = .shared
    options.numberInterval = interval
    options.firstFrameDelay = max(options.firstFrameDelay, delay)
    if arguments.has(PipeFlags.numeric) { options.reporting = .never }
    settings = try arguments.barSettings(options)
    settings.unit = measure == .bytes ? .bytes : .items
    settings.options.template = try settings.options.template ?? PipeFlags.template(arguments) ?? .standard(for: .bytes)
    if measure == .bytes { settings.total = settings.total ?? size?.bytes }
    if arguments.has(PipeFlags.stops) { allowance = settings.total ?? .max }

    let display = settings.display
    let sharesScreen = display.mode != .silent && Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
    outlet = Outlet(.standardOutput, measure: measure) { bytes in
      if sharesScreen {
        try display.write(bytes, to: .standardOutput)
      } else {
        try Descriptor.standardOutput.write(bytes)
      }
    }
  }

  func run() -> Never {
    let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)
    if !arguments.has(PipeFlags.waits) { startMeter() }
    let copier = Copier(to: outlet, at: .standardOutput, measure: measure)
    var ending = ChildProcess.Ending.success
    for input in inputs where allowance > 0 {
      do { try copy(input, with: copier) } catch let error as SystemError {
        if diesOfClosedReader && error.reason == .readerLeft { finish(.killed(by: .brokenPipe)) }
        settings.display.print(message(error), to: .error)
        finish(.failure)
      } catch {
        settings.display.print(message((error as? Copier.ReadFailure)?.cause ?? error), to: .error)
        ending = .failure
      }
    }
    finish(ending)
  }

  /// Throws `SystemError` only for the output.
  private func copy(_ name: SystemString, with copier: Copier) throws {
    let input: Descriptor
    do { input = name.text == "-" ? .standardInput : try Descriptor(opening: name) } catch {
      throw Copier.ReadFailure(cause: error)
    }
    defer { if input != .standardInput { input.close() } }
    if feedsItself(input) { throw UsageError("\(input.name) is also the output", fix: "write to another file") }

    copier.start(reading: input)
    let stepsPerSecond = 30
    let slice = rateLimit.map { max(1, $0 / stepsPerSecond) } ?? .max
    while allowance > 0, let count = try copier.step(limit: min(allowance, slice)) {
      if meter == nil { startMeter() }
      allowance -= count
      if let rateLimit { rest(after: count, at: rateLimit) }
    }
    if allowance == 0 { copier.unread() }
  }

  /// As for `cat`, a file is no danger to itself once there is nothing left in it to read.
  private func feedsItself(_ input: Descriptor) -> Bool {
    guard let status = input.status, input.isSameFile(as: .standardOutput) else { return false }
    return status.isPipe || status.isRegular && input.offset ?? 0 < status.size
  }

  private func rest(after count: Int, at rate: Int) {
    // Time lost to a stall is not made up for with a burst.
    let mostCredit = 0.02
    nextStepAt = max(nextStepAt, monotonicTime() - mostCredit) + Double(count) / Double(rate)
    sleep(until: nextStepAt)
  }

  private func startMeter() {
    let isNumeric = arguments.has(PipeFlags.numeric) && !arguments.has(.quiet)
    guard isNumeric || settings.display.mode != .silent else { return }
    let bar = settings.makeBar()
    let numbers =
      isNumeric
      ? NumericReport(
        bar, showsCount: arguments.has(PipeFlags.bytes), showsTime: arguments.has(PipeFlags.timer), delay: delay,
        interval: interval ?? 1) : nil
    meter = Meter(bar, on: settings.display, following: outlet, numbers: numbers, delay: delay)
    if let size, measure != .bytes, settings.total == nil {
      startThread { [measure] in bar.total = size.count(measure) }
    }
  }

  /// The final line is out before the reader sees the end of its input, and perhaps prints something of its own.
  private func finish(_ ending: ChildProcess.Ending) -> Never {
    // Ctrl-C also ends the writer, and the end of input that follows must not pass for a success.
    var final = Signals.received.map { .killed(by: $0) } ?? ending
    meter?.finish(final)
    do { try Descriptor.standardOutput.closeChecking() } catch {
      complain(error)
      final = .failure
    }
    settings.display.waitForSlowStyle()
    leave(final)
  }
}
