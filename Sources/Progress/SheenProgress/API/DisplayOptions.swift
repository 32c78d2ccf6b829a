import SheenGauge
import SheenSystem
import SheenTasks
import SheenTerminal

extension ProgressDisplay {
  /// How a display draws. The defaults follow the terminal and the environment.
  public struct Options: Sendable {
    /// When to show anything.
    public enum Reporting: Sendable {
      /// Live on a terminal, a few plain lines when `CI` is set or `TERM` is `dumb`, and otherwise nothing.
      case automatic
      /// As `automatic`, but with plain lines in place of nothing.
      case always
      case never
    }

    /// Where bars are drawn: standard error, unless changed.
    public var fileDescriptor: Int32 = 2
    /// When to show anything.
    public var reporting: Reporting = .automatic
    /// `pinned` is safe from whatever the program and its children print. `inline` looks better on an empty screen,
    /// and suits a program that prints only through the display.
    public var placement: Placement = .pinned
    /// False never sets a scroll region, as `SHEEN_PIN=off` does, and as is done on terminals that lose lines in one.
    /// Bars that are not `inline` then become plain lines.
    public var allowsScrollRegion: Bool = true
    /// `auto` honours `NO_COLOR`. Without colour, every style but those of characters is a plain bar.
    public var color: ColorChoice = .auto
    /// `auto` takes `SHEEN_GRAPHICS`, or else pixels where they are known to work. It needs a renderer that has them.
    public var graphics: Graphics = .auto
    /// False stops all decorative movement, as `SHEEN_MOTION=off` does.
    public var hasMotion: Bool = true
    /// The cells that a line takes. Nil is the window's width, but the bar itself then stops growing at 60 cells.
    public var width: Int?
    /// The time between changes of the numbers, or between a log's lines. Nil suits each to its pace.
    public var numberInterval: Duration?
    /// Work that ends sooner draws only its final line.
    public var firstFrameDelay: Duration = .milliseconds(100)
    /// Whether closing animations play at their own speed, however long that keeps the caller waiting.
    public var playsWholeOutro: Bool = false
    /// Whether signals are hooked while there are bars, to end them and put the terminal right before the program ends
    /// or stops. The program's own handlers still run. Without this, end the bars yourself when a signal comes.
    public var handlesSignals: Bool = true
    /// Whether the bars join those of an enclosing `sheen run`, if there is one.
    public var joinsEnclosingBar: Bool = true
    /// Where `TERM`, `NO_COLOR`, `CI` and the like are looked up.
    public var environment: [String: String] = processEnvironment
    /// Seconds on a clock that never goes back. Tests can set their own.
    public var clock: @Sendable () -> Double = { monotonicTime() }

    /// Also writes every task as JSON lines, as `--events` does, whatever `reporting` says.
    public var events: EventStream?
    /// Each is given a bar that has no parent, with all below it, when that has changed and when it ends. Each has a
    /// thread of its own, and is called ten times a second at most, or as `numberInterval` says.
    public var observers: [@Sendable (ProgressSnapshot) -> Void] = []
    /// Is told of what went wrong without stopping the work, such as a style that failed. It is called on a thread of
    /// the display's. Nil writes a line that starts with `warning:` above the bars.
    public var onWarning: (@Sendable (String) -> Void)?

    /// What the lines of a program that speaks through the display start with.
    package var messageLead: String = ""
    /// Whether the job's output is held back, so that lines for CI cannot land inside it.
    package var keepsOutputApart: Bool = false
    /// Whether all that the job prints passes through the display.
    package var carriesAllOutput: Bool = false
    /// More readers of the tasks.
    package var sinks: [SinkPlan] = []
    /// The ancestor of the processes that share the terminal. Nil is the leader of this process's session.
    package var job: ProcessID?

    /// The defaults.
    public init() {}

    var output: Descriptor { Descriptor(fileDescriptor, name: "the terminal") }

    package var isCI: Bool { !["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "") }

    package func detectProfile() -> TerminalProfile {
      var profile = TerminalProfile(
        environment: environment, window: WindowSize(of: output), color: color, graphics: graphics)
      if !allowsScrollRegion { profile.scrollRegion = Finding(false, "it was turned off") }
      return profile
    }

    /// The seconds between the reports to a reader that is no terminal.
    var reportInterval: Double { numberInterval?.seconds ?? 0.1 }

    var motion: BarTracker.Motion {
      let isTurnedOff = ["off", "0", "false", "no"].contains(environment["SHEEN_MOTION"]?.lowercased())
      var motion = BarTracker.Motion(isOn: hasMotion && !isTurnedOff, numberInterval: numberInterval?.seconds)
      if playsWholeOutro {
        motion.longestOutro = 2
        motion.shortestWorkForOutro = 0
      }
      return motion
    }

    /// Lines that were asked for, and sent to a file, are the caller's own.
    var enclosingSocket: String? {
      let isOwnLog = reporting == .always && !output.isTerminal
      return joinsEnclosingBar && reporting != .never && !isOwnLog ? environment[TreeMessage.socketVariable] : nil
    }

    /// The mode, where there is no enclosing bar to join.
    func ownMode(on profile: TerminalProfile) -> Mode {
      // A terminal that is sent the events has no room for bars among them.
      guard reporting != .never, events?.descriptor?.leadsToSamePlace(as: output) != true else { return .silent }
      // Some CI systems run jobs on a pty, and keep every byte.
      if output.isTerminal { return profile.movesCursor.value && !isCI ? .live : .log }
      // Where the two streams are one, unasked lines could end up inside the program's data.
      return reporting == .always || isCI && (keepsOutputApart || !output.isSameFile(as: .standardOutput))
        ? .log : .silent
    }
  }

  /// How a display shows its bars.
  public enum Mode: Sendable {
    /// Animated, on a terminal.
    case live
    /// As a few plain lines.
    case log
    /// As children of an enclosing `sheen run`, which draws them.
    case nested
    /// Not at all.
    case silent
  }
}

/// Where a printed line goes.
public enum StandardStream: Sendable { case output, error }
