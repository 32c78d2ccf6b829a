import SheenKit
import SheenProgress
import SheenSystem

/// The bars that progress events steer: a main one, and any number of named ones. Any thread may use it.
package final class Gauge: Sendable {
  package struct Settings: Sendable {
    package var style: any Style = .retro
    package var label: String = ""
    /// The main bar's.
    package var total: Int?
    package var unit: ProgressUnit = .items
    package var options: BarOptions = .init()
    package let display: ProgressDisplay

    package init(display: ProgressDisplay) { self.display = display }

    package func makeBar() -> ProgressBar {
      ProgressBar(total: total, style: style, label: label, unit: unit, options: options, display: display)
    }

    fileprivate func makeDial(named name: String) -> Dial {
      var own = self
      if !name.isEmpty {
        own.label = name
        own.total = nil
      }
      return Dial(total: own.total, unit: unit) { unit in
        own.unit = unit
        return own.makeBar()
      }
    }
  }

  private struct Dials {
    var main: Dial?
    var named: [String: Dial] = [:]
    var isMainUsed: Bool

    var all: [Dial] { [main].compactMap { $0 } + named.values }
  }

  package let settings: Settings
  private let dials: Monitor<Dials>

  /// Shows the main bar at once. It gives way to named bars if nothing has been said of it.
  package init(_ settings: Settings) {
    self.settings = settings
    dials = Monitor(Dials(main: settings.makeDial(named: ""), isMainUsed: !settings.label.isEmpty))
  }

  package func apply(_ events: [ProgressEvent]) {
    guard !events.isEmpty else { return }
    dials.with { dials in
      var changed: [Dial] = []
      for event in events {
        let dial = dial(named: event.bar, in: &dials)
        if !dial.isChanged { changed.append(dial) }
        dial.isChanged = true
        apply(event, to: dial, in: &dials)
      }
      for dial in changed { dial.publish() }
    }
  }

  /// Takes every bar away at once.
  package func withdraw() {
    dials.with { for dial in $0.all { dial.bar.withdraw() } }
  }

  /// Ends every bar. With `stopped`, each stays where it got to, and is done if that is its end.
  package func end(_ ending: ProgressSnapshot.Ending) {
    dials.with { dials in
      for dial in dials.all { dial.bar.end(ending == .stopped && dial.isComplete ? .complete : ending, waits: false) }
    }
    settings.display.waitForFinalLines()
    settings.display.waitForSlowStyle()
  }

  private func apply(_ event: ProgressEvent, to dial: Dial, in dials: inout Dials) {
    switch event.change {
    case .label(let text) where !event.bar.isEmpty:
      dial.apply(.label(text.isEmpty ? event.bar : "\(event.bar): \(text)"))
    case .done, .fail:
      dial.publish()
      dials.named[event.bar] = nil
      if case .fail(let reason) = event.change, !reason.isEmpty { settings.display.note("\(event.bar): \(reason)") }
      dial.bar.end(event.change == .done ? .complete : .failed, waits: false)
    default: dial.apply(event.change)
    }
  }

  private func dial(named name: String, in dials: inout Dials) -> Dial {
    if name.isEmpty { dials.isMainUsed = true }
    if let known = name.isEmpty ? dials.main : dials.named[name] { return known }
    let dial = settings.makeDial(named: name)
    if name.isEmpty { dials.main = dial } else { dials.named[name] = dial }
    if !dials.isMainUsed {
      dials.main?.bar.withdraw()
      dials.main = nil
    }
    return dial
  }
}
