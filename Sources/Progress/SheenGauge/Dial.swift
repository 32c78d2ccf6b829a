import SheenProgress
import SheenSystem

/// One of a gauge's bars. Changes gather here, and reach the bar once for each batch.
final class Dial {
  private struct Value: Equatable {
    var count: Int
    var total: Int?
    var unit: ProgressUnit
  }

  /// With no total, a percent is kept as a count out of this.
  private static let percentScale: Int = 10_000

  let bar: ProgressBar
  private let byteUnit: ProgressUnit
  /// The whole of the work as the user gave it, and what counts are of.
  private var given: Value
  private var value: Value
  /// What the bar was last given. A bar that is never given a value follows its children.
  private var published: Value
  private var label: String?
  private var message: String?
  private var isPulsing: Bool = false
  private var hasValue: Bool = false
  /// Nil once estimates are no longer wanted.
  private var evidence: Evidence? = .init()
  private var estimate: Estimate?
  var isChanged: Bool = false

  /// `makeBar` is given the unit to start with.
  init(_ settings: Gauge.Settings, makeBar: (ProgressUnit) -> ProgressBar) {
    byteUnit = settings.byteUnit
    given = Value(count: settings.start, total: settings.total, unit: settings.unit)
    value = given
    if settings.total == nil && settings.start == 0 { value.unit = .fraction }
    published = value
    bar = makeBar(value.unit)
  }

  /// Whether the work is done if nothing more is said: it has reached its total, or has had steps and no total.
  var isComplete: Bool { isPulsing || value.total.map { value.count >= $0 } ?? hasValue }

  /// Whether nothing has been said of its value.
  var isUntouched: Bool { !hasValue && !isPulsing }

  func apply(_ change: ProgressEvent.Change) {
    switch change {
    case .percent(let percent): set(percent: percent)
    case .count(let count): set(count, of: given.total, given.unit)
    case .fraction(let count, let total): set(count, of: total, given.unit)
    case .advance(let steps) where isPercent:
      set(min(Self.percentScale, value.count + min(100, steps) * Self.percentScale / 100), of: value.total, .fraction)
    case .advance(let steps): set(value.count + min(steps, .max - value.count), of: value.total, given.unit)
    case .total(let total, let unit): setWhole(to: total, unit)
    case .retract:
      value = Value(count: given.count, total: given.total, unit: given.total == nil ? .fraction : given.unit)
      hasValue = false
    case .label(let text):
      // A log names every step, however quickly the next one comes.
      if label != nil { publish() }
      label = text
    case .message(let text): message = text
    case .pulsate(let isPulsing): self.isPulsing = isPulsing
    case .estimate(let estimate): evidence?.note(estimate, at: monotonicTime())
    case .lapse, .done, .fail: break
    }
  }

  func ignoreEstimates() {
    evidence = nil
    publish()
  }

  /// A job that succeeds far short of an estimate has shown it to be wrong, so its amounts are not claimed.
  func doubtEstimate() {
    let credibleShare = 0.8
    if let estimate, estimate.share ?? 0 < credibleShare { ignoreEstimates() }
  }

  func publish() {
    let best = isUntouched ? evidence?.best(at: monotonicTime()) : nil
    if best?.message != estimate?.message { message = message ?? best?.message ?? "" }
    estimate = best

    var shown = best.map { Value(count: $0.count, total: $0.total, unit: unit(for: $0)) } ?? value
    if isPulsing { shown.total = nil }
    if let label { bar.label = label }
    if shown != published || hasValue { bar.set(shown.count, of: shown.total, unit: shown.unit) }
    if let message { bar.message = message }
    published = shown
    label = nil
    message = nil
  }

  private var isPercent: Bool { value.unit == .fraction && value.total != nil }

  /// The user may have named what is counted, or asked for powers of 1000.
  private func unit(for estimate: Estimate) -> ProgressUnit {
    if estimate.unit == .bytes { return byteUnit }
    if case .named = given.unit, estimate.unit == .items { return given.unit }
    return estimate.unit
  }

  private func setWhole(to total: Int, _ unit: ProgressUnit) {
    given.total = total
    given.unit = unit
    if isPercent {
      set(percent: 100 * Double(value.count) / Double(Self.percentScale))
    } else {
      set(value.count, of: total, unit)
    }
  }

  private func set(percent: Double) {
    let whole = given.total ?? Self.percentScale
    // The slack keeps 29% of 100 from coming to 28.
    let share = percent >= 100 ? whole : min(max(0, whole - 1), Int(percent * Double(whole) / 100 + 1e-6))
    set(share, of: whole, given.total == nil ? .fraction : given.unit)
  }

  private func set(_ count: Int, of total: Int?, _ unit: ProgressUnit) {
    value = Value(count: count, total: total, unit: unit)
    isPulsing = false
    hasValue = true
  }
}
