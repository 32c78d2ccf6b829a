import SheenTasks
import SheenText

/// One of a gauge's bars. Statements gather here, and reach the bar once for each batch.
struct GaugeBar {
  let bar: ProgressBar
  private let byteUnit: ProgressUnit
  /// The whole of the work as the user gave it, and what counts are of.
  private var given: ProgressFigure
  /// What the job has said. Until it does, the bar follows its children or an estimate.
  private var reported: ProgressFigure
  private var hasReport: Bool = false
  /// What the bar was last given.
  private var published: ProgressFigure?
  private var unsent: [ProgressEvent] = []
  private var isPulsing: Bool = false
  /// It counts only while the job itself has given no value.
  private(set) var estimate: Estimate?
  /// The message that the bar has from an estimate.
  private var estimatedMessage: String = ""
  private var outlook: (forecast: TaskDetails.Forecast, isBusy: Bool) = (.rate, false)
  private var hasNewMessage: Bool = false

  init(_ bar: ProgressBar, _ settings: BarSettings) {
    self.bar = bar
    byteUnit = settings.byteUnit
    given = settings.task.figure
    reported = given
  }

  /// Whether the work is done if nothing more is said: it has reached its end, or has had steps and no total.
  var isComplete: Bool {
    if isPulsing { return true }
    if let total = reported.total { return reported.count >= total }
    return reported.fraction.map { $0 >= 1 } ?? hasReport
  }

  /// Whether nothing has been said of its value.
  var isUntouched: Bool { !hasReport && !isPulsing }

  mutating func apply(_ change: Statement.Change) {
    switch change {
    case .percent(let percent): report(fraction: percent / 100)
    case .count(let count): report(count: count, of: given.total)
    case .fraction(let count, let total): report(count: count, of: total)
    case .advance(let steps): advance(by: steps)
    case .total(let total, let unit): setWhole(to: total, unit)
    case .retract:
      reported = given
      hasReport = false
    case .label(let text):
      // A log names every step with its figure, however quickly the next one comes.
      takeUpFigure()
      unsent.append(.label(text))
    case .message(let text):
      unsent.append(.message(text))
      hasNewMessage = true
    case .pulsate(let isPulsing): self.isPulsing = isPulsing
    case .figure(let figure):
      report(count: figure.count, of: figure.total)
      reported = figure
    case .done, .fail: break
    }
  }

  mutating func show(_ newEstimate: Estimate?, isBusy: Bool) {
    estimate = newEstimate
    let forecast = (isUntouched ? estimate?.forecast : nil) ?? .rate
    if outlook != (forecast, isBusy) {
      outlook = (forecast, isBusy)
      bar.send([]) {
        $0.forecast = forecast
        $0.isBusy = isBusy
      }
    }
    publish()
  }

  /// After a success, an estimate's amount is claimed only if it was measured, and had come near its end or was told
  /// by the tool itself.
  mutating func doubtEstimate() {
    guard let estimate else { return }
    let isCredible = estimate.isNearEnd || estimate.share == nil && estimate.source == .meter
    if !isCredible || estimate.source <= .history { show(nil, isBusy: false) }
  }

  mutating func publish() {
    takeUpFigure()
    if !unsent.isEmpty { bar.send(unsent) }
    unsent = []
    hasNewMessage = false
  }

  private mutating func takeUpFigure() {
    let best = isUntouched ? estimate : nil
    if best?.message ?? "" != estimatedMessage && !hasNewMessage { unsent.append(.message(best?.message ?? "")) }
    estimatedMessage = best?.message ?? ""
    var figure = best.map(inOwnUnit) ?? (hasReport ? reported : nil)
    if isPulsing {
      figure = ProgressFigure(count: reported.count, unit: reported.count == 0 ? .fraction : reported.unit)
    }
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
    guard reported.total == nil, let fraction = reported.statedFraction else {
      return report(count: reported.count.saturatingAdding(steps), of: reported.total)
    }
    // Rounding keeps a hundred steps from falling a hair short.
    report(fraction: ((fraction * 100 + Double(steps)) * 1e9).rounded() / 1e11)
  }

  private mutating func setWhole(to total: Int, _ unit: ProgressUnit) {
    let earlier = reported
    given.total = total
    given.unit = unit
    if earlier.total == nil, let fraction = earlier.fraction {
      report(fraction: fraction)
    } else {
      report(count: earlier.count, of: total)
    }
  }

  private mutating func report(fraction: Double) {
    report(count: 0, of: given.total)
    if given.total == nil { reported.unit = .fraction }
    reported.set(fraction: fraction)
  }

  /// A million may come in a second, so the figure is changed where it lies.
  private mutating func report(count: Int, of total: Int?) {
    reported.count = count
    reported.total = total
    reported.unit = given.unit
    reported.statedFraction = nil
    hasReport = true
    isPulsing = false
  }
}
