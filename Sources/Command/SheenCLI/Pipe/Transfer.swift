import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem

/// One run of `sheen pipe`.
final class Transfer {
  private let arguments: Arguments
  private let inputs: [SystemString]
  private let output: PipeOutput
  private let counting: Counting
  private let rateLimit: Int?
  private let delay: Double
  private let numbers: NumericReport.Choice?
  private let size: InputSize?
  private let tail: WrittenTail?
  private var settings: Gauge.Settings
  /// Nil until the output is open.
  private let outlet: Monitor<Outlet?> = .init(nil)
  private var copier: Copier?
  private var meter: Meter?
  /// How much more may be passed on.
  private var allowance: Int = .max
  private var nextStepAt: Double = 0

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    inputs = arguments.operands.isEmpty ? [SystemString("-")] : arguments.operands
    output = PipeOutput(arguments)
    counting = PipeFlags.counting(arguments)
    rateLimit = try arguments.amount(PipeFlags.limit).flatMap { $0 > 0 ? $0 : nil }
    delay = try arguments.duration(PipeFlags.delay) ?? 0
    numbers = try NumericReport.Choice(arguments)
    size = InputSize(inputs)
    let format = try PVFormat(arguments)
    tail = (numbers?.format ?? format)?.tail
    settings = try PipeFlags.settings(arguments, format: format)
    if counting == .bytes && settings.total == nil {
      settings.total = size?.bytes.map { $0 + min(settings.start, .max - $0) }
    }
    if arguments.has(PipeFlags.stops), let total = settings.total { allowance = total - settings.start }
    try output.check(against: inputs)
  }

  func run() throws -> Never {
    let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)
    try? answerRequestsForFigures()
    if output == .standard { _ = try openOutput() }
    var ending = ChildProcess.Ending.success
    for input in inputs where allowance > 0 || copier == nil {
      do { try copy(input) } catch let error as SystemError {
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
  private func copy(_ name: SystemString) throws {
    let input: Descriptor
    do {
      input = name.text == "-" ? .standardInput : try Descriptor(opening: name)
      try input.checkReadable()
    } catch {
      throw Copier.ReadFailure(cause: error)
    }
    defer { if input != .standardInput { input.close() } }
    if input.status?.isDirectory != false { try Copier.probe(input) }
    let copier = try copier ?? openOutput()
    if copier.wouldFeedItself(input) {
      throw UsageError("\(input.name) is also the output", fix: "write to another file")
    }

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

  private func openOutput() throws -> Copier {
    let descriptor = try output.open()
    // As in pv, endless input such as /dev/zero fills a disk and then ends well.
    if settings.total == nil, counting == .bytes, descriptor.status?.isBlockDevice == true {
      settings.total = descriptor.length.map { $0 - (descriptor.offset ?? 0) }
      if inputs.allSatisfy({ ["/dev/zero", "/dev/random", "/dev/urandom"].contains($0.text) }) {
        allowance = settings.total ?? .max
      }
    }
    let opened = Outlet(
      descriptor, counting: counting, syncs: arguments.has(PipeFlags.sync), tail: tail, display: settings.display)
    let copier = Copier(to: opened, counting: counting)
    outlet.with { $0 = opened }
    self.copier = copier
    if !arguments.has(PipeFlags.waits) { startMeter() }
    return copier
  }

  private func rest(after count: Int, at rate: Int) {
    // Time lost to a stall is not made up for with a burst.
    let mostCredit = 0.02
    nextStepAt = max(nextStepAt, monotonicTime() - mostCredit) + Double(count) / Double(rate)
    sleep(until: nextStepAt)
  }

  private func startMeter() {
    guard numbers != nil || arguments.has(PipeFlags.stats) || settings.display.mode != .silent,
      let outlet = outlet.with({ $0 })
    else { return }
    let meter = Meter(settings, following: outlet, numbers: numbers, delay: delay)
    self.meter = meter
    if let size, counting != .bytes, settings.total == nil {
      startThread { [counting, start = settings.start] in
        meter.bar.total = start + min(size.count(counting), .max - start)
      }
    }
  }

  /// As dd does.
  private func answerRequestsForFigures() throws {
    let startedAt = monotonicTime()
    let name = counting == .bytes ? "bytes" : "lines"
    try Signals.answer(.user1) { [outlet, settings] in
      let count = outlet.with { $0?.delivered } ?? 0
      let seconds = monotonicTime() - startedAt
      let rounded = settings.unit == settings.byteUnit ? " (\(settings.unit.amount(count)))" : ""
      let rate = settings.unit.rate(Double(count) / seconds)
      settings.display.print("\(count) \(name)\(rounded) copied, \(seconds.spelled(places: 2)) s, \(rate)", to: .error)
    }
  }

  /// The final line is out before the reader sees the end of its input, and perhaps prints something of its own.
  private func finish(_ ending: ChildProcess.Ending) -> Never {
    // Ctrl-C also ends the writer, and the end of input that follows must not pass for a success.
    var final = Signals.received.map { .killed(by: $0) } ?? ending
    meter?.finish(final)
    if arguments.has(PipeFlags.stats), let statistics = meter?.statistics {
      let inBits = arguments.has(PipeFlags.bits)
      settings.display.print(
        statistics.line(factor: inBits ? 8 : 1, unit: inBits ? "b" : counting == .bytes ? "B" : "lines"), to: .error)
    }
    do { try outlet.with { $0 }?.output.closeChecking() } catch {
      complain(error)
      final = .failure
    }
    settings.display.flush(waitingForStyles: true)
    leave(final)
  }
}
