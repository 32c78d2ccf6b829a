import SheenTasks
import Synchronization

/// The bars that a job's statements steer: a main one, and any number of named ones. Any thread may use it.
///
/// Named bars are the main one's children once it has a label, a total or a value. Until then they stand alone.
package final class Gauge: Sendable {
  private struct State {
    /// By name. The main one's is empty.
    var bars: [String: GaugeBar] = [:]
    var isMainUsed: Bool
    var partCount: Int = 0
    var hasUnfinishedPart: Bool = false
    var steps: StepBars = .init()
    /// What can be seen of a process that has bars of its own is for those to show.
    var hasAdopted: Bool = false
    /// Whether the main bar has ever had a value from the job, or from bars that are all its work.
    var hasHadOwnFigure: Bool = false
    var fallsShort: Bool = false
    var isOver: Bool = false

    /// Oldest first.
    var partNames: [String] { bars.filter { !$0.key.isEmpty }.sorted { $0.value.bar.id < $1.value.bar.id }.map(\.key) }
  }

  package let settings: BarSettings
  private let host: any TaskHost
  private let state: Mutex<State>

  /// Shows the main bar at once. It gives way to named bars if nothing has been said of it.
  package convenience init(_ settings: BarSettings, on host: any TaskHost) {
    let isMainUsed = !settings.label.isEmpty || settings.total != nil || settings.isOpenEnded
    var task = Self.task(for: settings)
    task.details.followsChildren = settings.total != nil || !settings.isOpenEnded
    if !isMainUsed { task.details.fate = .withdrawn }
    self.init(settings, main: ProgressBar(task, on: host), isMainUsed: isMainUsed)
  }

  /// Steers a bar that is someone else's to end.
  package convenience init(steering bar: ProgressBar) {
    var settings = BarSettings()
    settings.total = bar.total
    settings.unit = bar.unit
    self.init(settings, main: bar, isMainUsed: true)
  }

  private init(_ settings: BarSettings, main: ProgressBar, isMainUsed: Bool) {
    self.settings = settings
    host = main.host
    state = Mutex(State(bars: ["": GaugeBar(main, settings)], isMainUsed: isMainUsed))
  }

  package var mainBar: ProgressBar { state.withLock { useMain(in: &$0) } }

  package func apply(_ statements: [Statement]) {
    guard !statements.isEmpty else { return }
    state.withLock { state in
      var touched: [String] = []
      var rest = statements[...]
      while let name = rest.first?.bar {
        var bar = takeBar(named: name, from: &state)
        var ending: (kind: ProgressSnapshot.Ending, note: String)?
        while ending == nil, let statement = rest.first, statement.bar == name {
          rest = rest.dropFirst()
          switch statement.change {
          case .done: ending = (.complete, "")
          case .fail(let reason): ending = (.failed, reason)
          case .label(let text) where !name.isEmpty: bar.apply(.label(text.isEmpty ? name : "\(name): \(text)"))
          default: bar.apply(statement.change)
          }
        }
        state.bars[name] = bar
        if name.isEmpty && !bar.isUntouched { state.hasHadOwnFigure = true }
        touched.append(name)
        if let ending { end(name, as: ending.kind, ending.note, in: &state) }
      }
      for name in Set(touched) { state.bars[name]?.publish() }
    }
  }

  /// Shows what has been made out of the job, as far as that has not spoken for itself.
  package func show(_ assessment: Assessment) {
    state.withLock { state in
      guard !state.isOver else { return }
      let main = useMain(in: &state)
      let isPredicted = [.history, .clock].contains(assessment.job?.source)
      let isWanted = !state.hasAdopted || isPredicted && !main.followsChildren
      state.bars[""]?.show(isWanted ? assessment.job : nil, isBusy: assessment.isBusy)
      let speaksForItself = state.hasAdopted || state.bars[""]?.isUntouched == false || state.bars.count > 1
      state.steps.show(speaksForItself ? Assessment() : assessment, under: main, byteUnit: settings.byteUnit)
    }
  }

  /// Whether the job has given a value, or has had bars of its own that give one.
  package var hasOwnFigure: Bool {
    state.withLock { $0.hasHadOwnFigure || $0.bars[""]?.bar.snapshot.source == .children }
  }

  /// Makes room under the main bar for another process's tasks. With `isWholeJob`, they are all the work there is.
  package func adopt(isWholeJob: Bool) -> Graft {
    state.withLock { state in
      let main = useMain(in: &state)
      state.hasAdopted = true
      if isWholeJob { (main.followsChildren, state.hasHadOwnFigure) = (true, true) }
      return Graft(onto: main)
    }
  }

  /// The work that the main bar counts has ended short, so its total is not claimed even if the job succeeds.
  package func noteShortfall() { state.withLock { $0.fallsShort = true } }

  /// Takes every bar away at once.
  package func withdraw() {
    state.withLock { state in
      for name in state.partNames + [""] { state.bars[name]?.bar.withdraw() }
    }
  }

  /// Ends every bar, and waits for the final lines.
  package func end(_ ending: ProgressSnapshot.Ending, _ note: String = "") {
    endWithoutWaiting(ending, note)
    host.flush(waitingForStyles: true)
  }

  /// With `stopped`, each bar stays where it got to, and is done if that is its end. The `note` is the main bar's.
  package func endWithoutWaiting(_ told: ProgressSnapshot.Ending, _ note: String = "") {
    state.withLock { state in
      let ending = told == .complete && state.bars[""]?.estimate?.wasQuit == true ? .stopped : told
      endParts(as: ending, in: &state)
      guard let main = state.bars[""] else { return }
      state.isOver = true
      state.steps.show(Assessment(), under: useMain(in: &state), byteUnit: settings.byteUnit)
      let arePartsDone = !state.hasUnfinishedPart && state.partCount >= max(1, (settings.total ?? 0) - settings.start)
      let isComplete = main.isComplete || main.isUntouched && (arePartsDone || main.bar.fraction == 1)
      if ending == .complete && state.fallsShort { state.bars[""]?.apply(.retract) }
      if ending == .complete { state.bars[""]?.doubtEstimate() }
      end("", as: ending == .stopped && isComplete ? .complete : ending, note, in: &state)
    }
  }

  /// Ends only the named bars.
  package func endParts(as ending: ProgressSnapshot.Ending) { state.withLock { endParts(as: ending, in: &$0) } }

  private func endParts(as ending: ProgressSnapshot.Ending, in state: inout State) {
    for name in state.partNames {
      let isComplete = ending == .stopped && state.bars[name]?.isComplete == true
      end(name, as: isComplete ? .complete : ending, "", in: &state)
    }
  }

  private static func task(for settings: BarSettings) -> ProgressSnapshot {
    var task = settings.task
    task.details.hidesEmptyCount = true
    return task
  }

  private func end(_ name: String, as ending: ProgressSnapshot.Ending, _ note: String, in state: inout State) {
    state.bars[name]?.publish()
    guard let bar = (name.isEmpty ? state.bars[name] : state.bars.removeValue(forKey: name))?.bar else { return }
    if !name.isEmpty {
      state.partCount += 1
      if ending != .complete { state.hasUnfinishedPart = true }
    }
    if ending == .failed && settings.keepsFailures { bar.clears = false }
    bar.endWithoutWaiting(ending, note)
  }

  @discardableResult
  private func useMain(in state: inout State) -> ProgressBar {
    if let main = state.bars[""]?.bar {
      if !state.isMainUsed { main.send([]) { $0.fate = self.settings.details.fate } }
      state.isMainUsed = true
      return main
    }
    let main = ProgressBar(Self.task(for: settings), on: host)
    state.bars[""] = GaugeBar(main, settings)
    state.isMainUsed = true
    return main
  }

  /// It is made if it is new. The caller puts it back.
  private func takeBar(named name: String, from state: inout State) -> GaugeBar {
    if name.isEmpty { useMain(in: &state) }
    if let known = state.bars.removeValue(forKey: name) { return known }
    var own = settings
    own.label = name
    own.total = nil
    own.start = 0
    let parent = state.isMainUsed ? state.bars[""]?.bar : nil
    let bar = parent?.child(Self.task(for: own)) ?? ProgressBar(Self.task(for: own), on: host)
    bar.start()
    if parent == nil { state.bars.removeValue(forKey: "")?.bar.withdraw() }
    return GaugeBar(bar, own)
  }
}
