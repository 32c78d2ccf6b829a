import SheenKit
import SheenProgress
import SheenSystem

/// The bars that progress events steer: a main one, and any number of named ones. Any thread may use it.
///
/// Named bars are the main one's children once it has a label, a total or a value. Until then they stand alone.
package final class Gauge: Sendable {
  package struct Settings: Sendable {
    package var style: any Style = .retro
    package var label: String = ""
    /// The main bar's.
    package var total: Int?
    package var start: Int = 0
    package var unit: ProgressUnit = .items
    /// How bytes are written, wherever they turn up.
    package var byteUnit: ProgressUnit = .bytes
    package var options: BarOptions = .init()
    /// Whether the main bar is of a job that may start any number of parts, so that they say nothing of the whole.
    package var isOpenEnded: Bool = false
    /// Whether a failure stays on the screen though bars are cleared.
    package var keepsFailures: Bool = false
    package let display: ProgressDisplay

    package init(display: ProgressDisplay) { self.display = display }

    package func makeBar() -> ProgressBar {
      ProgressBar(
        total: total, startingAt: start, style: style, label: label, unit: unit, options: options, display: display)
    }

    fileprivate func makeDial() -> Dial {
      Dial(self) { unit in
        var own = self
        own.unit = unit
        return own.makeBar()
      }
    }

    fileprivate func makeDial(named name: String, under parent: ProgressBar?) -> Dial {
      var own = self
      own.label = name
      own.total = nil
      own.start = 0
      guard let parent else { return own.makeDial() }
      return Dial(own) { parent.child(label: name, unit: $0, options: options) }
    }
  }

  private struct Dials {
    var main: Dial?
    var named: [String: Dial] = [:]
    var isMainUsed: Bool
    var partCount: Int = 0
    var hasUnfinishedPart: Bool = false
  }

  package let settings: Settings
  private let dials: Monitor<Dials>

  /// Shows the main bar at once. It gives way to named bars if nothing has been said of it.
  package init(_ settings: Settings) {
    let main = settings.makeDial()
    main.bar.followsChildren = settings.total != nil || !settings.isOpenEnded
    self.settings = settings
    dials = Monitor(
      Dials(main: main, isMainUsed: !settings.label.isEmpty || settings.total != nil || settings.isOpenEnded))
  }

  package var mainBar: ProgressBar { dials.with { dial(named: "", in: &$0).bar } }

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
      for dial in changed {
        dial.publish()
        dial.isChanged = false
      }
    }
  }

  /// Makes room under the main bar for another process's tasks. With `isWholeJob`, they are all the work there is.
  package func adopt(isWholeJob: Bool) -> Graft {
    dials.with { dials in
      let main = dial(named: "", in: &dials)
      // What can be seen of that process's work is now its own bar's to show.
      main.ignoreEstimates()
      if isWholeJob { main.bar.followsChildren = true }
      return Graft(onto: main.bar)
    }
  }

  /// Takes every bar away at once.
  package func withdraw() {
    dials.with { dials in
      for dial in dials.named.values { dial.bar.withdraw() }
      dials.main?.bar.withdraw()
    }
  }

  /// Ends every bar, and waits for the final lines. With `stopped`, each stays where it got to, and is done if that is
  /// its end. The `note` is the main bar's.
  package func end(_ ending: ProgressSnapshot.Ending, _ note: String = "") {
    dials.with { dials in
      for (name, dial) in dials.named where ending == .complete || ending == .stopped && dial.isComplete {
        end(dial, named: name, as: .complete, "", in: &dials)
      }
      // These come last, as a child that has ended counts whole in its parent.
      defer { for (name, dial) in dials.named { end(dial, named: name, as: ending, "", in: &dials) } }
      guard let main = dials.main else { return }
      let arePartsDone =
        dials.named.isEmpty && !dials.hasUnfinishedPart
        && dials.partCount >= max(1, (settings.total ?? 0) - settings.start)
      let isComplete = main.isComplete || main.isUntouched && arePartsDone
      if ending == .complete { main.doubtEstimate() }
      end(main, named: "", as: ending == .stopped && isComplete ? .complete : ending, note, in: &dials)
    }
    settings.display.flush(waitingForStyles: true)
  }

  private func apply(_ event: ProgressEvent, to dial: Dial, in dials: inout Dials) {
    switch event.change {
    case .label(let text) where !event.bar.isEmpty:
      dial.apply(.label(text.isEmpty ? event.bar : "\(event.bar): \(text)"))
    case .done: end(dial, named: event.bar, as: .complete, "", in: &dials)
    case .fail(let reason): end(dial, named: event.bar, as: .failed, reason, in: &dials)
    default: dial.apply(event.change)
    }
  }

  private func end(
    _ dial: Dial, named name: String, as ending: ProgressSnapshot.Ending, _ note: String, in dials: inout Dials
  ) {
    dial.publish()
    dials.named[name] = nil
    dials.partCount += 1
    if ending != .complete { dials.hasUnfinishedPart = true }
    if ending == .failed && settings.keepsFailures { dial.bar.clears = false }
    dial.bar.endWithoutWaiting(ending, note)
  }

  private func dial(named name: String, in dials: inout Dials) -> Dial {
    guard !name.isEmpty else {
      let main = dials.main ?? settings.makeDial()
      dials.main = main
      dials.isMainUsed = true
      return main
    }
    if let known = dials.named[name] { return known }
    let dial = settings.makeDial(named: name, under: dials.isMainUsed ? dials.main?.bar : nil)
    dials.named[name] = dial
    if !dials.isMainUsed {
      dials.main?.bar.withdraw()
      dials.main = nil
    }
    return dial
  }
}
