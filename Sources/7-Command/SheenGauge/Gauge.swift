import SheenKit
import SheenProgress
import SheenSystem

/// The bars that progress lines steer: a main one, and any number of named ones. Any thread may use it.
package final class Gauge: Sendable {
  /// A percent is kept as a count out of this.
  fileprivate static let percentScale: Int = 10_000
  /// Lines for further bars are passed on as text, so that junk cannot use up memory.
  package static let barLimit: Int = 4096

  /// Changes gather here, and reach the bar once for each batch.
  fileprivate final class Dial {
    let bar: ProgressBar
    var count: Int = 0
    var total: Int?
    var unit: ProgressUnit
    var label: String?
    var isPulsing: Bool = false
    var isChanged: Bool = false

    init(_ bar: ProgressBar, total: Int?, unit: ProgressUnit) { (self.bar, self.total, self.unit) = (bar, total, unit) }

    func publish() {
      bar.update(count: count, total: isPulsing ? nil : total, unit: unit)
      if let label { bar.label = label }
      (label, isChanged) = (nil, false)
    }
  }

  package struct Batch {
    fileprivate let settings: Settings
    fileprivate var main: Dial?
    fileprivate var named: [String: Dial] = [:]
    fileprivate var changed: [Dial] = []
    fileprivate var isMainUsed: Bool

    fileprivate var dials: [Dial] { [main].compactMap { $0 } + named.values }
  }

  package struct Settings: Sendable {
    package var style: any Style = .retro
    package var label: String = ""
    /// With a total, a bare number is a count.
    package var total: Int?
    package var unit: ProgressUnit = .items
    package var options: BarOptions = BarOptions()
    package let display: ProgressDisplay

    package init(display: ProgressDisplay) { self.display = display }

    package func makeBar() -> ProgressBar {
      ProgressBar(total: total, style: style, label: label, unit: unit, options: options, display: display)
    }

    fileprivate func makeDial(named name: String) -> Dial {
      var own: Settings = self
      (own.label, own.unit) = (name.isEmpty ? label : name, total == nil ? .fraction : unit)
      return Dial(own.makeBar(), total: total, unit: own.unit)
    }
  }

  package let settings: Settings
  private let state: Monitor<Batch>

  /// Shows the main bar at once. It gives way to named bars if nothing has been said of it.
  package init(_ settings: Settings) {
    self.settings = settings
    state = Monitor(Batch(settings: settings, main: settings.makeDial(named: ""), isMainUsed: !settings.label.isEmpty))
  }

  package func change(_ body: (inout Batch) -> Void) {
    state.with { (batch: inout Batch) in
      body(&batch)
      for dial in batch.changed { dial.publish() }
      batch.changed.removeAll(keepingCapacity: true)
    }
  }

  /// Takes every bar away at once.
  package func withdraw() {
    state.with { for dial in $0.dials { dial.bar.withdraw() } }
  }

  /// Ends every bar. With `stopped`, each stays where it got to, and one that knows no total fills.
  package func end(_ ending: ProgressSnapshot.Ending) {
    state.with { (batch: inout Batch) in
      for dial in batch.dials {
        dial.bar.end(
          ending == .stopped && (dial.isPulsing || dial.total ?? dial.count == dial.count) ? .complete : ending,
          waits: false)
      }
    }
    settings.display.waitForFinalLines()
    settings.display.waitForSlowStyle()
  }
}

extension Gauge.Batch {
  /// False when the line cannot be used, and so is ordinary text.
  @discardableResult
  package mutating func apply(_ change: ProgressLine.Change, to name: String = "") -> Bool {
    if case .number(_, hasComma: true) = change, settings.total != nil { return false }
    guard let dial = dial(named: name) else { return false }
    if !dial.isChanged { changed.append(dial) }
    dial.isChanged = true
    switch change {
    case .number(let number, _) where settings.total != nil:
      (dial.count, dial.total, dial.unit) = (Int(number), settings.total, settings.unit)
    case .number(let percent, _), .percent(let percent):
      (dial.total, dial.unit) = (
        settings.total ?? Gauge.percentScale, settings.total == nil ? .fraction : settings.unit
      )
      let whole: Int = dial.total ?? 0
      dial.count = percent >= 100 ? whole : min(max(0, whole - 1), Int(percent * Double(whole) / 100 + 1e-6))
    case .fraction(let count, let total): (dial.count, dial.total, dial.unit) = (count, total, settings.unit)
    case .advance(let steps) where dial.unit == .fraction && dial.total == Gauge.percentScale:
      dial.count = min(Gauge.percentScale, dial.count + min(100, steps) * Gauge.percentScale / 100)
    case .advance(let steps): (dial.count, dial.unit) = (dial.count + min(steps, .max - dial.count), settings.unit)
    case .label(let text): dial.label = name.isEmpty ? text : text.isEmpty ? name : "\(name): \(text)"
    case .pulsate(let isPulsing): dial.isPulsing = isPulsing
    case .done, .fail:
      dial.publish()
      named[name] = nil
      if case .fail(let reason) = change, !reason.isEmpty { settings.display.note("\(name): \(reason)") }
      dial.bar.end(change == .done ? .complete : .failed, waits: false)
    }
    if case .label = change { return true }
    if change != .pulsate(true) { dial.isPulsing = false }
    return true
  }

  private mutating func dial(named name: String) -> Gauge.Dial? {
    guard !name.isEmpty else {
      if main == nil { main = settings.makeDial(named: "") }
      isMainUsed = true
      return main
    }
    if let known = named[name] { return known }
    guard named.count < Gauge.barLimit else { return nil }
    named[name] = settings.makeDial(named: name)
    if !isMainUsed {
      main?.bar.withdraw()
      main = nil
    }
    return named[name]
  }
}
