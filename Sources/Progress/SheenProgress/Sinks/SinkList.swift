import SheenTerminal

extension SinkPlan {
  /// Just under the promised 0.3 s, when it is added to an outro of 0.2 s.
  private static let grace: Double = 0.09
  /// In seconds, for a sink that never waits for its reader and so is held up only by a loaded machine or a slow disk.
  private static let patienceWithWriter: Double = 2

  /// A display's sinks. The one that shows its bars comes first, unless it is silent.
  static func all(
    for options: ProgressDisplay.Options, showing mode: ProgressDisplay.Mode, uplink: Uplink?, viewer: Viewer,
    screen: SharedScreen
  ) -> [SinkPlan] {
    let patienceWithScreen = options.motion.longestOutro + grace
    let own: SinkPlan? =
      switch mode {
      case .live: SinkPlan(patience: patienceWithScreen) { LiveSink(options, viewer: viewer, screen: screen) }
      case .log: SinkPlan(patience: .infinity) { LogSink(options, screen: screen) }
      case .nested, .silent: nil
      }
    var first = uplink.map { link in SinkPlan(patience: patienceWithScreen) { NestedSink(link, fallback: own) } } ?? own
    first?.usesScreen = true

    let origin = options.clock()
    let interval = options.reportInterval
    let events = options.events.map { stream in
      SinkPlan(patience: patienceWithWriter) {
        EventSink(stream, interval: interval, origin: origin, warn: screen.warn)
      }
    }
    let observers = options.observers.map { observer in
      SinkPlan(patience: patienceWithWriter) { ObserverSink(interval: max(0.005, interval), observer: observer) }
    }
    return [first, events].compactMap { $0 } + observers + options.sinks
  }
}
