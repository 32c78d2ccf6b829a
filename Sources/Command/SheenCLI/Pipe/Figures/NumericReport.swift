import SheenKit
import SheenProgress
import SheenSystem

/// pv's `--numeric`: a bar's progress as lines of numbers on standard error, written by a thread of their own.
final class NumericReport: Sendable {
  /// What the flags ask for.
  struct Choice: Sendable {
    let format: PVFormat
    let factor: Int
    let delay: Double
    let interval: Double

    /// Nil when no numbers are wanted.
    init?(_ arguments: Arguments) throws {
      guard arguments.has(PipeFlags.numeric) && !arguments.has(.quiet) else { return nil }
      let amounts = [(PipeFlags.bytes, PVFormat.Figure.count), (PipeFlags.rate, .rate)].filter { arguments.has($0.0) }
        .map(\.1)
      let figures = (arguments.has(PipeFlags.timer) ? [.timer] : []) + (amounts.isEmpty ? [.percent] : amounts)
      format = try arguments.read(PipeFlags.format, PVFormat.init) ?? PVFormat(figures)
      factor = arguments.has(PipeFlags.bits) ? 8 : 1
      delay = try arguments.duration(PipeFlags.delay) ?? 0
      interval = max(0.01, try arguments.duration(.interval) ?? 1)
    }
  }

  private struct Mark {
    let time: Double = monotonicTime()
    let count: Int

    func rate(since earlier: Mark) -> Double { Double(count - earlier.count) / max(1e-9, time - earlier.time) }
  }

  private let bar: ProgressBar
  private let choice: Choice
  private let start: Mark
  /// The last line's. Nil once the final one is out.
  private let last: Monitor<Mark?>

  init(_ bar: ProgressBar, _ choice: Choice) {
    self.bar = bar
    self.choice = choice
    start = Mark(count: bar.count)
    last = Monitor(start)
    startThread { [self] in
      var due = start.time + max(choice.delay, choice.interval)
      while !last.wait(by: due, until: { $0 == nil }) {
        last.with { $0 = $0.map(report) }
        due = monotonicTime() + choice.interval
      }
    }
  }

  /// Writes the last line, whose rate is that of the whole.
  func finish() {
    last.update { last in
      last = nil
      _ = report(since: start)
    }
  }

  private func report(since earlier: Mark) -> Mark {
    let now = Mark(count: bar.count)
    let line = choice.format.parts.map { part in
      switch part {
      case .text(let text): text
      case .data(let read): read()
      case .figure(let figure): number(for: figure, at: now, since: earlier)
      }
    }
    try? Descriptor.standardError.write(line.joined() + "\n")
    return now
  }

  private func number(for figure: PVFormat.Figure, at now: Mark, since earlier: Mark) -> String {
    func decimal(_ value: Double) -> String { value.spelled(places: 4, padded: true) }
    let average = now.rate(since: start)
    let secondsLeft = average > 0 ? Double(max(0, (bar.total ?? 0) - now.count)) / average : 0
    switch figure {
    case .name: return bar.label
    case .progress, .bar, .percent:
      return String(
        bar.total.map { now.count >= $0 ? 100 : $0.dividingFullWidth(now.count.multipliedFullWidth(by: 100)).quotient }
          ?? 0)
    case .timer: return decimal(now.time - start.time)
    case .eta, .finish: return decimal(secondsLeft)
    case .rate: return decimal(Double(choice.factor) * now.rate(since: earlier))
    case .average: return decimal(Double(choice.factor) * average)
    case .count: return String(min(now.count, .max / choice.factor) * choice.factor)
    }
  }
}
