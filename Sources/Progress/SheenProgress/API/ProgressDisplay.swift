import SheenKit
import SheenSystem
import SheenTasks
import SheenTerminal
import Synchronization

/// Shows bars: on a terminal, in a log or under an enclosing `sheen run`, and to any observers and as JSON.
///
/// Bars use ``standard`` unless given another. Its threads run only while there are bars, and wake at most ten times a
/// second while nothing moves.
public final class ProgressDisplay: Sendable {
  private static let chosenStandard: Mutex<ProgressDisplay?> = .init(nil)
  /// How often async code looks at what it waits for.
  static let pollInterval: Duration = .milliseconds(2)

  /// The display of bars that name none. Unless it is set, it draws text on standard error.
  public static var standard: ProgressDisplay {
    get {
      chosenStandard.withLock { chosen in
        let display = chosen ?? ProgressDisplay()
        chosen = display
        return display
      }
    }
    set { chosenStandard.withLock { $0 = newValue } }
  }

  /// How it shows its bars. One that is nested goes on by itself if the enclosing bar goes away.
  public let mode: Mode
  package let viewer: Viewer
  package let ids: TaskIDs = .init()
  let options: Options
  let screen: SharedScreen
  /// One for each sink. That for the `mode` comes first.
  let threads: [SinkThread]
  /// The trees that have not ended, by the ids of their roots. Only a display that has sinks keeps them.
  let trees: Mutex<[Int: SharedTree]> = .init([:])
  let held: Monitor<HeldPrints> = .init(HeldPrints())
  private let recorder: ProgressRecorder?

  /// Looks at the terminal and the environment, once. Several displays on one terminal each get their own rows.
  public convenience init(_ options: Options = .init(), renderer: Renderer = .text) {
    self.init(options, viewer: Viewer(options.detectProfile(), renderer: renderer))
  }

  /// For a test: it shows nothing, and its bars are the recorder's.
  public convenience init(recordingTo recorder: ProgressRecorder) {
    var options = Options()
    options.reporting = .never
    self.init(options, viewer: Viewer(options.detectProfile(), renderer: .text), recorder: recorder)
  }

  package init(_ options: Options, viewer: Viewer, recorder: ProgressRecorder? = nil) {
    let uplink = options.enclosingSocket.flatMap(Uplink.init)
    let ownMode = options.ownMode(on: viewer.profile)
    self.options = options
    self.viewer = viewer
    self.recorder = recorder
    screen = SharedScreen(options, viewer: viewer)
    mode = uplink == nil ? ownMode : .nested
    threads = SinkPlan.all(for: options, showing: ownMode, uplink: uplink, viewer: viewer, screen: screen).map {
      SinkThread($0, clock: options.clock)
    }
  }

  package var output: Descriptor { options.output }

  /// Whether anything at all reads its bars.
  package var isWatched: Bool { !threads.isEmpty }

  package var writesEvents: Bool { options.events != nil }

  package var host: any TaskHost { recorder ?? self }

  /// Returns once all that has been said of the bars is shown, and if none runs, once their final lines are out.
  ///
  /// A log is waited for as long as it takes. A terminal that has stalled is given 0.3 s. So is a style that hangs,
  /// unless `waitingForStyles`: there is then time for the plain bar to take its place.
  public func flush(waitingForStyles: Bool = false) {
    for var flush in beginFlushes() { flush.wait() }
    let timeToFindOut = 3.0
    guard waitingForStyles, screen.isComposing, !screen.isSuspended, !SinkThread.isCurrent else { return }
    var flush = Flush(of: threads[0], patience: timeToFindOut)
    flush.wait()
  }

  /// As ``flush(waitingForStyles:)``, without blocking a thread. It waits even if the task is cancelled.
  public func flushed() async {
    let started = beginFlushes()
    guard !started.isEmpty else { return }
    await Task {
      for var flush in started {
        while !flush.isOver() { try? await Task.sleep(for: Self.pollInterval) }
      }
    }.value
  }

  /// Those that this code may wait for.
  var awaitableThreads: [SinkThread] {
    SinkThread.isCurrent ? [] : screen.isSuspended ? threads.filter { !$0.plan.usesScreen } : threads
  }

  func beginFlushes(by deadline: Double = .infinity) -> [Flush] {
    awaitableThreads.map { Flush(of: $0, patience: $0.plan.patience, deadline: deadline) }
  }

  /// Returns once a frame has been drawn that much later, the task is cancelled, or `isOver`.
  func waitForFrame(after delay: Duration, unless isOver: () -> Bool) async {
    guard mode == .live, options.motion.isOn else { return }
    let due = now + delay.seconds
    while threads[0].lastStepTime < due && !isOver() && !Task.isCancelled {
      try? await Task.sleep(for: Self.pollInterval * 5)
    }
  }
}
