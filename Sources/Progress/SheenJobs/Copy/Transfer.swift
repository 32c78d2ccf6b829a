import SheenGauge
import SheenProgress
import SheenSystem

/// Copies files or standard input to one output under a bar, and ends as `cat` would.
package final class Transfer {
  package struct Plan {
    /// `-` is standard input.
    package let inputs: [SystemString]
    package let output: PipeOutput
    package let counting: Counting
    /// In units a second.
    package var rateLimit: Int?
    /// The seconds before anything is shown.
    package var delay: Double = 0
    package var waitsForFirstByte: Bool = false
    package var stopsAtTotal: Bool = false
    /// Whether only what has reached the disk counts.
    package var syncs: Bool = false
    package var tail: WrittenTail?
    /// A line to print after the bar's last.
    package var closingLine: () -> String? = { nil }

    package init(inputs: [SystemString], output: PipeOutput, counting: Counting) {
      self.inputs = inputs
      self.output = output
      self.counting = counting
    }
  }

  private let plan: Plan
  private let host: JobHost
  private let display: ProgressDisplay
  private let size: InputSize?
  private var bar: JobBar
  /// Nil until the output is open.
  private let outlet: Monitor<Outlet?> = .init(nil)
  private var copier: Copier?
  private var progress: TransferProgress?
  /// How much more may be passed on.
  private var allowance: Int = .max
  private var nextStepAt: Double = 0

  package init(_ plan: Plan, under bar: JobBar, in host: JobHost) {
    self.plan = plan
    self.bar = bar
    self.host = host
    display = bar.display
    size = InputSize(plan.inputs)
    if plan.counting == .bytes && bar.settings.total == nil {
      self.bar.settings.total = size?.bytes?.saturatingAdding(bar.settings.start)
    }
    if plan.stopsAtTotal, let total = self.bar.settings.total { allowance = total - bar.settings.start }
  }

  package func run() throws -> Never {
    let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)
    try? answerRequestsForFigures()
    if plan.output == .standard { _ = try openOutput() }
    var ending = ChildProcess.Ending.success
    for input in plan.inputs where allowance > 0 || copier == nil {
      do { try copy(input) } catch let error as SystemError {
        if diesOfClosedReader && error.reason == .readerLeft { finish(.killed(by: .brokenPipe)) }
        display.complain(error)
        finish(.failure)
      } catch {
        display.complain((error as? Copier.ReadFailure)?.cause ?? error)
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
    let slice = plan.rateLimit.map { max(1, $0 / stepsPerSecond) } ?? .max
    while allowance > 0, let count = try copier.step(limit: min(allowance, slice)) {
      if progress == nil { startBar() }
      allowance -= count
      if let rate = plan.rateLimit { rest(after: count, at: rate) }
    }
    if allowance == 0 { copier.unread() }
  }

  private func openOutput() throws -> Copier {
    let descriptor = try plan.output.open()
    // As in pv, endless input such as /dev/zero fills a disk and then ends well.
    if bar.settings.total == nil, plan.counting == .bytes, descriptor.status?.isBlockDevice == true {
      bar.settings.total = descriptor.length.map { $0 - (descriptor.offset ?? 0) }
      if plan.inputs.allSatisfy({ ["/dev/zero", "/dev/random", "/dev/urandom"].contains($0.text) }) {
        allowance = bar.settings.total ?? .max
      }
    }
    let opened = Outlet(
      descriptor, counting: plan.counting, syncs: plan.syncs, tail: plan.tail, display: display)
    let copier = Copier(to: opened, counting: plan.counting)
    outlet.with { $0 = opened }
    self.copier = copier
    if !plan.waitsForFirstByte { startBar() }
    return copier
  }

  private func rest(after count: Int, at rate: Int) {
    // Time lost to a stall is not made up for with a burst.
    let mostCredit = 0.02
    nextStepAt = max(nextStepAt, monotonicTime() - mostCredit) + Double(count) / Double(rate)
    sleep(until: nextStepAt)
  }

  private func startBar() {
    guard display.isWatched, let outlet = outlet.with({ $0 }) else { return }
    let progress = TransferProgress(bar, following: outlet, delay: plan.delay, in: host)
    self.progress = progress
    if let size, plan.counting != .bytes, bar.settings.total == nil {
      startThread { [counting = plan.counting, start = bar.settings.start] in
        progress.bar.total = start.saturatingAdding(size.count(counting))
      }
    }
  }

  /// As dd does.
  private func answerRequestsForFigures() throws {
    let startedAt = monotonicTime()
    let name = plan.counting == .bytes ? "bytes" : "lines"
    try Signals.answer(.user1) { [outlet, display, unit = bar.settings.unit] in
      let count = outlet.with { $0?.delivered } ?? 0
      let seconds = monotonicTime() - startedAt
      let rounded = unit.isBytes ? " (\(unit.amount(count)))" : ""
      let rate = unit.rate(Double(count) / seconds)
      display.print("\(count) \(name)\(rounded) copied, \(seconds.spelled(places: 2)) s, \(rate)", to: .error)
    }
  }

  /// The final line is out before the reader sees the end of its input, and perhaps prints something of its own.
  private func finish(_ ending: ChildProcess.Ending) -> Never {
    // Ctrl-C also ends the writer, and the end of input that follows must not pass for a success.
    var final = Signals.received.map { .killed(by: $0) } ?? ending
    progress?.finish(final)
    if progress == nil && final == .failure { bar.tellOfFailureToStart() }
    if let line = plan.closingLine() { display.print(line, to: .error) }
    if !closeOutput() { final = .failure }
    display.flush(waitingForStyles: true)
    host.leave(final)
  }

  /// False if a write turns out to have failed.
  private func closeOutput() -> Bool {
    guard let output = outlet.with({ $0?.output }) else { return true }
    do { try output.closeChecking() } catch {
      display.complain(error)
      return false
    }
    return true
  }
}
