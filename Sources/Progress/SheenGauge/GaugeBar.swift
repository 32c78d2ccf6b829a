import SheenTasks
import SheenText

/// One of a gauge's bars. Statements gather here, and reach the bar once for each batch.
struct GaugeBar {
  let bar: ProgressBar
  private let byteUnit: ProgressUnit
  /// The whole of the work as the user gave it, and what counts are of.
  private var given: ProgressFigure
  /// What the job has said. Until it does, the bar follows its children or an estimate.
  private var reported: ProgressFigure?
  /// What the bar was last given.
  private var published: ProgressFigure?
  private var unsent: [ProgressEvent] = []
  private var isPulsing: Bool = false
  /// Nil once estimates are no longer wanted.
  private var evidence: Evidence? = .init()
  private var estimate: Estimate?
  private var hasNewMessage: Bool = false

  init(_ bar: ProgressBar, _ settings: BarSettings) {
    self.bar = bar
    byteUnit = settings.byteUnit
    given = settings.task.figure
  }

  /// Whether the work is done if nothing more is said: it has reached its end, or has had steps and no total.
  var isComplete: Bool {
    if isPulsing { return true }
    if let total = current.total { return current.count >= total }
    return current.fraction.map { $0 >= 1 } ?? (reported != nil)
  }

  /// Whether nothing has been said of its value.
  var isUntouched: Bool { reported == nil && !isPulsing }

  mutating func apply(_ change: Statement.Change) {
    switch change {
    case .percent(let percent): report(fraction: percent / 100)
    case .count(let count): report(count: count, of: given.total)
    case .fraction(let count, let total): report(count: count, of: total)
    case .advance(let steps): advance(by: steps)
    case .total(let total, let unit): setWhole(to: total, unit)
    case .retract: reported = nil
    case .label(let text):
      // A log names every step with its figure, however quickly the next one comes.
      takeUpFigure()
      unsent.append(.label(text))
    case .message(let text):
      unsent.append(.message(text))
      hasNewMessage = true
    case .pulsate(let isPulsing): self.isPulsing = isPulsing
    case .estimate(let estimate): evidence?.note(estimate, at: bar.host.now)
    case .lapse, .done, .fail: break
    }
  }

  mutating func ignoreEstimates() {
    evidence = nil
    publish()
  }

  /// A job that succeeds far short of an estimate has shown it to be wrong, so its amounts are not claimed.
  mutating func doubtEstimate() {
    let credibleShare = 0.8
    if let estimate, estimate.share ?? 0 < credibleShare { ignoreEstimates() }
  }

  mutating func publish() {
    takeUpFigure()
    if !unsent.isEmpty { bar.send(unsent) }
    unsent = []
    hasNewMessage = false
  }

  private var current: ProgressFigure { reported ?? given }

  private mutating func takeUpFigure() {
    let best = isUntouched ? evidence?.best(at: bar.host.now) : nil
    if best?.message != estimate?.message && !hasNewMessage { unsent.append(.message(best?.message ?? "")) }
    estimate = best
    var figure = best.map(inOwnUnit) ?? reported
    if isPulsing { figure = ProgressFigure(count: current.count, unit: current.count == 0 ? .fraction : current.unit) }
    if figure != published { unsent.append(.figure(figure)) }
    published = figure
  }

  /// The user may have named what is counted, or asked for powers of 1000.
  private func inOwnUnit(_ estimate: Estimate) -> ProgressFigure {
    var figure = estimate.figure
    if figure.unit == .fraction {
      return ProgressFigure(unit: .fraction, fraction: figure.fraction, source: figure.source)
    }
    if figure.unit == .bytes { figure.unit = byteUnit }
    if case .named = given.unit, figure.unit == .items { figure.unit = given.unit }
    return figure
  }

  /// After a percent, a step is one more percent.
  private mutating func advance(by steps: Int) {
    guard current.total == nil, let fraction = current.fraction else {
      return report(count: current.count.saturatingAdding(steps), of: current.total)
    }
    // Rounding keeps a hundred steps from falling a hair short.
    report(fraction: ((fraction * 100 + Double(steps)) * 1e9).rounded() / 1e11)
  }

  private mutating func setWhole(to total: Int, _ unit: ProgressUnit) {
    let earlier = current
    given.total = total
    given.unit = unit
    if earlier.total == nil, let fraction = earlier.fraction {
      report(fraction: fraction)
    } else {
      report(count: earlier.count, of: total)
    }
  }

  private mutating func report(fraction: Double) {
    reported = ProgressFigure(total: given.total, unit: given.total == nil ? .fraction : given.unit)
    reported?.set(fraction: fraction)
    isPulsing = false
  }

  private mutating func report(count: Int, of total: Int?) {
    reported = ProgressFigure(count: count, total: total, unit: given.unit)
    isPulsing = false
  }
}
