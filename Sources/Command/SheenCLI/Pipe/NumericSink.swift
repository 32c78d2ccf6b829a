import SheenProgress
import SheenSystem

/// pv's `--numeric`: each bar's progress as lines of numbers on standard error.
struct NumericSink: Sink, Sendable {
  static let interest: MilestoneInterest = .rootEndings
  /// Looks are also the samples for the rate, so they do not thin out with the lines.
  private static let longestDelay: Double = 0.1

  let format: PVFormat
  private let factor: Int
  private let delay: Double
  private let interval: Double
  /// The seconds into each bar's work at which its next line is due.
  private var due: [Int: Double] = [:]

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

  var plan: SinkPlan { SinkPlan(patience: .infinity) { self } }

  mutating func step(_ report: Report) -> SinkStep {
    var wait = Self.longestDelay
    for task in report.roots where !task.hasEnded {
      let elapsed = task.elapsed.seconds
      var next = due[task.id] ?? max(delay, interval)
      if elapsed >= next {
        write(task)
        next = elapsed + interval
      }
      due[task.id] = next
      wait = min(wait, next - elapsed)
    }
    for task in report.milestones.map(\.task) {
      write(task)
      due[task.id] = nil
    }
    return SinkStep(delay: wait)
  }

  private func write(_ task: ProgressSnapshot) {
    let line = format.parts.map { part in
      switch part {
      case .text(let text): text
      case .data(let read): read()
      case .figure(let figure): number(for: figure, of: task)
      }
    }
    try? Descriptor.standardError.write(line.joined() + "\n")
  }

  /// As in pv, what is not known is 0.
  private func number(for figure: PVFormat.Figure, of task: ProgressSnapshot) -> String {
    func decimal(_ value: Double?) -> String { (value ?? 0).spelled(places: 4, padded: true) }
    return switch figure {
    case .name: task.label
    case .progress, .bar, .percent: String(task.percent ?? (task.total == nil ? 0 : 100))
    case .timer: decimal(task.elapsed.seconds)
    case .eta, .finish: decimal(task.remaining?.seconds)
    case .rate: decimal(task.rate.map { $0 * Double(factor) })
    case .average: decimal(task.averageRate.map { $0 * Double(factor) })
    case .count: String(min(task.count, .max / factor) * factor)
    }
  }
}
