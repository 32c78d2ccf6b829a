import SheenGauge
import SheenTasks
import SheenText

/// One kind of line that a tool prints about its progress. A new tool is a row of `all`, and a recorded sample among
/// the tests' fixtures.
struct ToolRule: Sendable {
  /// What a group of the pattern holds.
  enum Field: Sendable {
    case percent
    /// An amount such as `1,234` or `12.5M`.
    case bytes, byteTotal
    /// A time such as `00:01:02.50`.
    case position, duration
    /// The number of the input that is described next, of one that the output is made from, and of one with video.
    case input, usedInput, videoInput
    /// The number of an output.
    case output
    /// The name of a video encoder that looks many frames ahead.
    case farsightedEncoder
    /// Words that tell that the user has made the tool quit.
    case quit
    /// The name of a stage.
    case phase
    case message
    /// Words that only some of a meter's lines have.
    case remark
  }

  /// What is known of one run of a tool, besides its latest line.
  struct Run: Sendable {
    /// With the program's name first. Nil until it is looked up, and for a tool that is not running.
    var arguments: [String]?
    /// The bytes of the transfer that is under way.
    var length: Int?
    /// The milliseconds of each input.
    var durations: [Int?] = []
    var usedInputs: Set<Int> = []
    var videoInputs: Set<Int> = []
    var outputCount: Int = 0
    var holdsFramesBack: Bool = false
    var latest: Estimate?
    var remark: String = ""
  }

  /// How its process's name starts.
  let tool: String
  let pattern: String
  var fields: [Field] = []
  /// How an ordinary line of this kind starts, after any blanks. Nil for one that comes only as a status line.
  var lead: String?
  var source: Estimate.Source = .meter
  /// Whether not even its last state need stay on the screen, while the tool is running.
  var vanishes: Bool = false
  /// See `Estimate.lifetime`. Most meters tick every second.
  var lifetime: Double = 5
  /// Corrects an estimate, and says whether it covers all the tool's work.
  var refine: (@Sendable (inout Estimate, Run) -> Void)?

  private static let size: String = #"[\d.,]+[kKMGTP]?"#
  private static let time: String = #"(?:[\d:-]+|\d+d(?: \d+h)?)"#
  private static let clock: String = #"\d+:\d\d:\d\d\.\d+"#
  private static let timesAndSpeed: String = #"(?: +\#(time)){0,3} +\#(size) *$"#
  private static let curlsRest: String = #"(?: +\#(size)){3}"# + timesAndSpeed
  private static let parallelRest: String = #"(?: +\d+){2,3}"# + timesAndSpeed

  /// What a line with a `lead` gives is remembered for the tool's later lines.
  static let all: [ToolRule] = [
    ToolRule(
      tool: "apt", pattern: #"^(\d+)% \[(?:\d+ )?([^\]]*)\]"#, fields: [.percent, .message], lifetime: 2,
      refine: { estimate, _ in estimate.name = "Fetching" }),

    ToolRule(tool: "curl", pattern: #"^  % Total +% Received % Xferd .* Current$"#, lead: "% Total", vanishes: true),
    ToolRule(
      tool: "curl", pattern: #"^ {20,}Dload +Upload +Total +Spent +Left +Speed$"#, lead: "Dload", vanishes: true),
    // With no length from the server, curl calls all that it has so far 100%, but neither direction has a percent.
    ToolRule(
      tool: "curl", pattern: #"^ *100 +(\#(size)) +0 +\#(size) +0\#(curlsRest)"#, fields: [.bytes], vanishes: true,
      refine: Downloads.refine),
    ToolRule(
      tool: "curl", pattern: #"^ *(\d+) +(\#(size)) +0 +(\#(size)) +\d+\#(curlsRest)"#,
      fields: [.percent, .byteTotal, .bytes], vanishes: true, refine: Downloads.refineWithoutReply),
    ToolRule(
      tool: "curl", pattern: #"^ *(\d+) +(\#(size)) +\d+ +(\#(size)) +\d+\#(curlsRest)"#,
      fields: [.percent, .byteTotal, .bytes], vanishes: true, refine: Downloads.refine),
    ToolRule(
      tool: "curl", pattern: #"^[# ]{20,} (\d+[.,]\d)%$"#, fields: [.percent], vanishes: true,
      refine: Downloads.refineWithoutReply),
    // With `-Z`, its figures are of the transfers that it has queued so far.
    ToolRule(tool: "curl", pattern: #"^DL% UL% +Dled +Uled .* Speed$"#, lead: "DL% UL%", vanishes: true),
    ToolRule(
      tool: "curl", pattern: #"^-- +-- +(\#(size)) +\#(size)\#(parallelRest)"#, fields: [.bytes], vanishes: true),
    ToolRule(
      tool: "curl", pattern: #"^(?| *(\d+) +\S+ +(\#(size)) +\S+|-- +(\d+) +\S+ +(\#(size)))\#(parallelRest)"#,
      fields: [.percent, .bytes], vanishes: true),

    // The words are in the user's language.
    ToolRule(
      tool: "dd", pattern: #"^(\d+) [^\d(]+(?:\([^)]*\)[^\d(]+)?\d+ \S+ [\d.,]+ \S+/\S+ *$"#, fields: [.bytes],
      source: .lesserMeter, vanishes: true, refine: { estimate, _ in estimate.coversTool = true }),

    ToolRule(tool: "ffmpeg", pattern: #"^Input #(\d+), "#, fields: [.input], lead: "Input #"),
    ToolRule(tool: "ffmpeg", pattern: #"^Output #(\d+), "#, fields: [.output], lead: "Output #"),
    ToolRule(tool: "ffmpeg", pattern: #"^  Duration: (\#(clock)|N/A),"#, fields: [.duration], lead: "Duration:"),
    ToolRule(
      tool: "ffmpeg", pattern: #"^  Stream #(\d+):\d+(?: \([^)]*\))? -> "#, fields: [.usedInput], lead: "Stream #"),
    ToolRule(
      tool: "ffmpeg", pattern: #"^  Stream #(\d+):\S+ Video: (?!.*attached pic)"#, fields: [.videoInput],
      lead: "Stream #"),
    ToolRule(
      tool: "ffmpeg", pattern: #"^ +encoder +: Lavc\S* (libx26|libsvtav1|libaom|librav1e|libvpx)"#,
      fields: [.farsightedEncoder], lead: "encoder "),
    ToolRule(tool: "ffmpeg", pattern: #"^(\[q\] command received)"#, fields: [.quit], lead: "[q] "),
    ToolRule(
      tool: "ffmpeg", pattern: #"^(?:frame|size)=.* time=(\#(clock)|-[\d:.]+|N/A) "#, fields: [.position], lifetime: 30,
      refine: FFmpegArguments.refine),

    ToolRule(
      tool: "git", pattern: #"^(?:remote: )?([A-Z][a-z]+ (?:objects|deltas|files|content)): +(\d+)% \(\d+/\d+\)"#,
      fields: [.phase, .percent], lifetime: 30),

    ToolRule(
      tool: "rsync",
      pattern: #"^ *(\#(size)) +(\d+)% +[\d.,]+[kMGT]?B/s +[\d?]+:[\d?]{2}:[\d?]{2} *(\(xfr#[^)]*\))? *$"#,
      fields: [.bytes, .percent, .remark], source: .lesserMeter, refine: RsyncMeter.refine),

    ToolRule(tool: "wget", pattern: #"^Length: (\d+|unspecified)"#, fields: [.byteTotal], lead: "Length:"),
    ToolRule(
      tool: "wget",
      pattern: #"^(.{0,200}?) +(?:(\d+)%\[[=>+ ]*\]|\[ *<=> *\]) +(\#(size)) +[\d.,-]+ ?[KMG]?B/s.{0,20}$"#,
      fields: [.message, .percent, .bytes], vanishes: true, refine: Downloads.refine),
  ]
}
