import SheenSystem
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

    package enum Placement: Sendable {
      case inline
      /// Inline, among other processes that write to the terminal.
      case shared
      case pinned
      case modal
    }

    /// Where bars are drawn: standard error, unless changed.
    public var fileDescriptor: Int32 = 2
    public var reporting: Reporting = .automatic
    /// `auto` honours `NO_COLOR`. Without colour, every style is a plain bar.
    public var color: ColorChoice = .auto
    /// `auto` takes `SHEEN_GRAPHICS`, or else pixels where they are known to work.
    public var graphics: Graphics = .auto
    /// False stops all decorative movement, as `SHEEN_MOTION=off` does.
    public var hasMotion: Bool = true
    /// The most cells that a line may take. Nil is the whole width.
    public var width: Int?
    /// Where `TERM`, `NO_COLOR`, `CI` and the like are looked up.
    public var environment: [String: String] = processEnvironment
    /// Seconds on a clock that never goes back. Tests can set their own.
    public var clock: @Sendable () -> Double = { monotonicTime() }

    package var placement: Placement = .inline
    package var numberInterval: Double?
    /// Work that ends sooner draws only its final line.
    package var firstFrameDelay: Double = 0.1
    /// Whether closing animations play at their own speed, however long that keeps the caller waiting.
    package var playsWholeOutro: Bool = false
    /// In place of the one that the environment gives.
    package var profile: TerminalProfile?

    public init() {}

    var output: Descriptor { Descriptor(fileDescriptor, name: "the terminal") }

    package var detectedProfile: TerminalProfile {
      profile
        ?? TerminalProfile(environment: environment, window: WindowSize(of: output), color: color, graphics: graphics)
    }

    var pacing: BarTracker.Pacing {
      let isMotionOff = ["off", "0", "false", "no"].contains(environment["SHEEN_MOTION"]?.lowercased())
      var pacing = BarTracker.Pacing(
        hasMotion: hasMotion && !isMotionOff, numberInterval: numberInterval)
      if playsWholeOutro {
        pacing.closingLimit = 2
        pacing.shortWork = 0
      }
      return pacing
    }

    func mode(_ profile: TerminalProfile) -> Mode {
      guard reporting != .never else { return .silent }
      if output.isTerminal { return profile.movesCursor.value ? .live : .log }
      // Where the two streams are one, unasked lines could end up inside the program's data.
      let isCI = !["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "")
      return reporting == .always || isCI && !output.isSameFile(as: .standardOutput) ? .log : .silent
    }
  }

  package enum Mode { case live, log, silent }
}

/// Where a printed line goes.
public enum StandardStream: Sendable { case output, error }
