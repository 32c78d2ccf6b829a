import SheenText

/// An amount of work, as a rate and a time left are worked out from it.
struct Work {
  enum Scale: Equatable {
    case counts(ProgressUnit)
    /// Of a whole of 1.
    case share
    /// Of children.
    case weights
  }

  let scale: Scale
  /// In this run.
  let done: Double
  /// Nil while it is unknown. What a child that has ended left undone is not among it.
  let left: Double?
}

/// What a task's children add up to. A child counts for the share of its work that it has really done.
struct ChildSum {
  /// The most that a task can show while more children may come.
  private static let mostOfOpenFamily: Double = 0.999
  /// Weights such as 0.1 do not sum exactly.
  private static let hair: Double = 1e-6

  private struct Weights {
    var whole: Double = 0
    var done: Double = 0
    /// Of the children that are done.
    var complete: Double = 0
    /// What those that have ended left undone.
    var abandoned: Double = 0
    /// What those that fell short had done.
    var partial: Double = 0
    var isKnown: Bool = false
    var areGiven: Bool = false
  }

  /// Of the children that have their parent's unit.
  private struct Amounts {
    var members: Int = 0
    var count: Int = 0
    var total: Int? = 0
    var resumed: Double = 0
    /// Those that have ended with their total never known, and what they had counted. They are not in `total`.
    var unsized: (members: Int, count: Int) = (0, 0)
    var abandoned: Double = 0
    /// What those that fell short had counted.
    var partial: Int = 0
    /// The totals that are known, and the counts of the rest.
    var extent: Int = 0
    /// Whether a child is done that never said how much its work was.
    var hasGap: Bool = false
  }

  private var counted: ProgressSnapshot.Tally = .init()
  private var weights: Weights = .init()
  private var amounts: Amounts = .init()
  private var hasShortfall: Bool = false

  var isEmpty: Bool { counted.all == 0 }

  mutating func add(_ child: ProgressSnapshot, under unit: ProgressUnit) {
    let weight = child.weight ?? 1
    let share = child.fraction ?? 0
    counted.add(child.state)
    weights.whole += weight
    weights.done += weight * share
    if child.state == .done { weights.complete += weight }
    if child.hasEnded { weights.abandoned += weight * (1 - share) }
    if child.details.fellShort { weights.partial += weight * share }
    hasShortfall = hasShortfall || child.details.fellShort
    weights.isKnown = weights.isKnown || child.fraction != nil || child.hasEnded
    weights.areGiven = weights.areGiven || child.weight != nil
    if child.state == .done && child.unit == .fraction { amounts.hasGap = true }
    guard unit.addsUp(with: child.unit) else { return }

    let count = max(0, child.count)
    let total = share == 1 ? count : child.total.flatMap { $0 >= count ? $0 : nil }
    amounts.members += 1
    amounts.count = amounts.count.saturatingAdding(count)
    if child.hasEnded && total == nil {
      amounts.unsized = (amounts.unsized.members + 1, amounts.unsized.count.saturatingAdding(count))
    } else {
      amounts.total = total.flatMap { amounts.total?.saturatingAdding($0) }
    }
    if child.details.fellShort { amounts.partial = amounts.partial.saturatingAdding(count) }
    amounts.extent = amounts.extent.saturatingAdding(total ?? count)
    amounts.resumed += Double(child.details.startCount)
    if child.hasEnded { amounts.abandoned += Double((total ?? count) - count) }
  }

  /// Whether a child has left work undone, and the others have not reached the parent's total without it.
  func fallsShort(of own: ProgressFigure) -> Bool {
    guard hasShortfall, let room = Self.room(under: own) else { return hasShortfall }
    return addsAmounts(under: own)
      ? Double(amounts.count - amounts.partial) < room : weights.done - weights.partial + Self.hair < room
  }

  /// The parent's figure. `own` is what it was given: its start, its total and its unit.
  func figure(under own: ProgressFigure) -> ProgressFigure {
    var figure = own
    figure.source = .children
    figure.statedFraction = nil
    if isUnknowable(under: own) { return ProgressFigure(unit: .fraction, source: .children) }
    if addsAmounts(under: own) {
      let repeated = Int(repeatedAmount(under: own).clamped(to: 0...9e18))
      figure.count = own.count.saturatingAdding(amounts.count - min(repeated, amounts.count))
      figure.total = own.total ?? amounts.total?.saturatingAdding(own.count)
      if own.total == nil && amounts.unsized.members > 0 {
        figure.statedFraction = figure.total.map { shareBesideUnsized(count: figure.count, total: $0) }
        figure.total = nil
      }
      let mayBeWhole = own.total != nil && !fallsShort(of: own)
      if !mayBeWhole { figure.statedFraction = figure.fraction.map { min($0, Self.mostOfOpenFamily) } }
      return figure
    }
    figure.count = own.count.saturatingAdding(Int((weights.complete + Self.hair).clamped(to: 0...9e18)))
    let whole = own.total.map(Double.init) ?? weights.whole
    let done = weights.done - repeatedWeight(under: own)
    let share = ((Double(own.total == nil ? 0 : own.count) + done) / whole).clamped()
    guard let total = own.total else {
      figure.unit = .fraction
      if weights.isKnown { figure.statedFraction = min(share, Self.mostOfOpenFamily) }
      return figure
    }
    if figure.count < total { figure.statedFraction = min(share, Self.mostOfOpenFamily) }
    if figure.count == total && share < 1 - 1e-9 { figure.statedFraction = share }
    return figure
  }

  func work(under own: ProgressFigure) -> Work? {
    guard !isUnknowable(under: own) else { return nil }
    if addsAmounts(under: own) {
      let total =
        Self.room(under: own).map { max($0, Double(hasShortfall ? amounts.extent : 0)) }
        ?? amounts.total.map { Double($0) + Double(amounts.unsized.count) }
      return Work(
        scale: .counts(own.unit), done: Double(amounts.count) - amounts.resumed,
        left: total.map { $0 - Double(amounts.count) - amounts.abandoned })
    }
    let whole = Self.room(under: own).map { max($0, hasShortfall ? weights.whole : 0) } ?? weights.whole
    return Work(scale: .weights, done: weights.done, left: whole - weights.done - weights.abandoned)
  }

  func tally(under own: ProgressFigure, followsChildren: Bool) -> ProgressSnapshot.Tally {
    var tally = counted
    let totalCountsChildren = followsChildren && !weights.areGiven && amounts.members == 0 && !own.unit.isBytes
    if totalCountsChildren, let total = own.total { tally.all = max(tally.all, total - max(0, own.count)) }
    return tally
  }

  /// What the parent's total leaves for its children.
  private static func room(under own: ProgressFigure) -> Double? { own.total.map { Double($0) - Double(own.count) } }

  /// Children that come to more than the total are doing again what fell short, and that does not count twice.
  private func repeatedAmount(under own: ProgressFigure) -> Double {
    (Double(amounts.extent) - (Self.room(under: own) ?? .infinity)).clamped(to: 0...Double(amounts.partial))
  }

  private func repeatedWeight(under own: ProgressFigure) -> Double {
    (weights.whole - (Self.room(under: own) ?? .infinity)).clamped(to: 0...weights.partial)
  }

  /// Each child whose size was never known is taken to be as large as the others' mean, and to have done nothing.
  private func shareBesideUnsized(count: Int, total: Int) -> Double {
    let sized = Double(amounts.members - amounts.unsized.members) / Double(amounts.members)
    return sized * (Double(count - amounts.unsized.count) / Double(max(1, total))).clamped()
  }

  /// A sum that lacks a part would be too low.
  private func isUnknowable(under own: ProgressFigure) -> Bool {
    amounts.hasGap && !weights.areGiven && own.total != nil && (amounts.members > 0 || own.unit.isBytes)
  }

  /// Under a total in that unit, a child in another adds nothing. With no total, one such child has each count as one.
  private func addsAmounts(under own: ProgressFigure) -> Bool {
    !weights.areGiven && amounts.members > 0 && (own.total != nil || amounts.members == counted.all)
  }
}

extension Int {
  package func saturatingAdding(_ other: Int) -> Int {
    let (sum, overflows) = addingReportingOverflow(other)
    return overflows ? (other > 0 ? .max : .min) : sum
  }
}
