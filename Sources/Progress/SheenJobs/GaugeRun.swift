import SheenGauge
import SheenProgress
import SheenSystem

/// Steers bars by the progress in standard input, and passes the rest of that on.
package struct GaugeRun: Sendable {
  /// After a signal, the seconds for which a reader that has stalled is waited for.
  private static let patience: Double = 0.6

  private let filter: Monitor<any ProgressFilter>
  private let bar: JobBar
  private let host: JobHost

  package init(through filter: any ProgressFilter, to bar: JobBar, in host: JobHost) {
    self.filter = Monitor(filter)
    self.bar = bar
    self.host = host
  }

  package func run() {
    let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)
    ThisProcess.keepFreedMemory()
    let gauge = bar.makeGauge()
    try? Signals.watch(Signal.endings.filter { $0 != .brokenPipe }) { abandon(gauge, at: $0) }
    do {
      try feed(gauge)
      // Ctrl-C also ends the writer, and the end of input that follows must not pass for its own.
      if let signal = Signals.received { abandon(gauge, at: signal) }
      try pass(to: gauge) { $0.finish() }
      gauge.end(.stopped)
    } catch let error as SystemError where error.reason == .readerLeft && diesOfClosedReader {
      gauge.end(.stopped)
      host.leave(.killed(by: .brokenPipe))
    } catch {
      gauge.end(.failed)
      bar.display.complain(error)
      host.leave(.failure)
    }
  }

  /// Until the end of input.
  private func feed(_ gauge: Gauge) throws {
    let input = Descriptor.standardInput
    var prompts: PromptWatch?
    while true {
      while let held = filter.with({ $0.heldText }), !input.wait(until: .readable, timeout: PromptWatch.interval) {
        // The writer is another child of the shell.
        prompts = prompts ?? PromptWatch(for: ThisProcess.parent)
        if prompts?.isAsking(after: held, isLineOpen: false) == true { try pass(to: gauge) { $0.release() } }
      }
      let chunk = try input.read()
      guard !chunk.isEmpty else { return }
      prompts?.noteOutput()
      try pass(to: gauge) { $0.sift(chunk) }
    }
  }

  private func pass(to gauge: Gauge, _ sift: (inout any ProgressFilter) -> Sifted) throws {
    try filter.with { try gauge.take(sift(&$0), passingTo: .standardOutput, on: bar.display) }
  }

  /// Passes on the lines that were held back, and dies of the signal.
  private func abandon(_ gauge: Gauge, at signal: Signal) -> Never {
    startThread {
      sleep(for: Self.patience)
      host.leave(.killed(by: signal))
    }
    try? pass(to: gauge) { $0.release() }
    gauge.end(.init(at: signal))
    host.leave(.killed(by: signal))
  }
}
