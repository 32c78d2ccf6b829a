import SheenProgress

/// One of a gauge's bars. Changes gather here, and reach the bar once for each batch.
final class Dial {
  /// With no total, a percent is kept as a count out of this.
  private static let percentScale: Int = 10_000

  let bar: ProgressBar
  /// The whole of the work, as the user gave it.
  private var givenTotal: Int?
  /// What counts are of.
  private var givenUnit: ProgressUnit
  private var count: Int = 0
  private var total: Int?
  private var unit: ProgressUnit
  private var label: String?
  private var isPulsing: Bool = false
  private var hasValue: Bool = false
  var isChanged: Bool = false

  /// `makeBar` is given the unit to start with.
  init(total: Int?, unit: ProgressUnit, makeBar: (ProgressUnit) -> ProgressBar) {
    givenTotal = total
    givenUnit = unit
    self.total = total
    self.unit = total == nil ? .fraction : unit
    bar = makeBar(self.unit)
  }

  /// Whether the work is done if nothing more is said: it has reached its total, or has had steps and no total.
  var isComplete: Bool { isPulsing || total.map { count >= $0 } ?? hasValue }

  func apply(_ change: ProgressEvent.Change) {
    switch change {
    case .percent(let percent): set(percent: percent)
    case .count(let count): set(count, of: givenTotal, givenUnit)
    case .fraction(let count, let total): set(count, of: total, givenUnit)
    case .advance(let steps) where isPercent:
      set(min(Self.percentScale, count + min(100, steps) * Self.percentScale / 100), of: total, .fraction)
    case .advance(let steps): set(count + min(steps, .max - count), of: total, givenUnit)
    case .total(let total, let unit):
      givenTotal = total
      givenUnit = unit
      if isPercent {
        set(percent: 100 * Double(count) / Double(Self.percentScale))
      } else {
        set(count, of: total, unit)
      }
    case .retract:
      set(0, of: givenTotal, givenTotal == nil ? .fraction : givenUnit)
      hasValue = false
    case .label(let text): label = text
    case .pulsate(let isPulsing): self.isPulsing = isPulsing
    case .done, .fail: break
    }
  }

  func publish() {
    bar.update(count: count, total: isPulsing ? nil : total, unit: unit)
    if let label { bar.label = label }
    label = nil
    isChanged = false
  }

  private var isPercent: Bool { unit == .fraction && total != nil }

  private func set(percent: Double) {
    let whole = givenTotal ?? Self.percentScale
    // The slack keeps 29% of 100 from coming to 28.
    let share = percent >= 100 ? whole : min(max(0, whole - 1), Int(percent * Double(whole) / 100 + 1e-6))
    set(share, of: whole, givenTotal == nil ? .fraction : givenUnit)
  }

  private func set(_ count: Int, of total: Int?, _ unit: ProgressUnit) {
    self.count = count
    self.total = total
    self.unit = unit
    isPulsing = false
    hasValue = true
  }
}
