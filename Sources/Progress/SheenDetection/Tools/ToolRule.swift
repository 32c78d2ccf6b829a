import SheenGauge
import SheenTasks
import SheenText

/// One kind of line that a tool prints about its progress. A new tool is a row of `all`, and a recorded sample among
/// the tests' fixtures.
struct ToolRule: Sendable {
  /// What a group of the pattern holds.
  enum Field: Sendable {
    case percent, count, total
    /// An amount such as `1,234` or `12.5M`.
    case bytes, byteTotal
    /// A time such as `00:01:02.50`.
    case position, duration
    /// The name of a stage, which also becomes the message.
    case phase
    case message
  }

  /// How its process's name starts.
  let tool: String
  let pattern: String
  var fields: [Field] = []
  /// How an ordinary line of this kind starts, after any blanks. Nil for one that comes only as a status line.
  var lead: String?
  var source: Estimate.Source = .printed
  /// Whether not even its last state need stay on the screen, while the tool is running.
  var vanishes: Bool = false
  /// See `Estimate.lifetime`. Most meters tick every second.
  var lifetime: Double = 5
  /// Corrects an estimate by the tool's arguments.
  var refine: (@Sendable (inout Estimate, _ arguments: [String]) -> Void)?

  private static let size: String = #"[\d.,]+[kKMGTP]?"#
  private static let time: String = #"(?:[\d:-]+|\d+d(?: \d+h)?)"#
  private static let clock: String = #"\d+:\d\d:\d\d\.\d+"#

  /// A line that gives only a total is remembered for the tool's later lines.
  static let all: [ToolRule] = [
    // CMake, Ninja and SwiftPM.
    ToolRule(
      tool: "build", pattern: #"^\s*\[\s*(\d+)%\](.*)"#, fields: [.percent, .message], lead: "[", lifetime: .infinity),
    ToolRule(
      tool: "build", pattern: #"^\s*\[\s*(\d+)\s*/\s*(\d+)\](.*)"#, fields: [.count, .total, .message], lead: "[",
      lifetime: .infinity),

    ToolRule(tool: "apt", pattern: #"^(\d+)% \[(?:\d+ )?([^\]]*)\]"#, fields: [.percent, .message]),

    ToolRule(tool: "curl", pattern: #"^  % Total +% Received % Xferd .* Current$"#, lead: "% Total", vanishes: true),
    ToolRule(
      tool: "curl", pattern: #"^ {20,}Dload +Upload +Total +Spent +Left +Speed$"#, lead: "Dload", vanishes: true),
    ToolRule(
      tool: "curl",
      pattern: #"^ *(\d+) +(\#(size)) +\d+ +(\#(size)) +\d+(?: +\#(size)){3}(?: +\#(time)){0,3} +\#(size) *$"#,
      fields: [.percent, .byteTotal, .bytes], vanishes: true),
    ToolRule(tool: "curl", pattern: #"^[# ]{20,} (\d+[.,]\d)%$"#, fields: [.percent], vanishes: true),

    ToolRule(
      tool: "dd", pattern: #"^(\d+) bytes (?:\([^)]*\) )?copied, \d+ s, [\d.,]+ \w+/s *$"#, fields: [.bytes],
      source: .part,
      vanishes: true),

    ToolRule(tool: "ffmpeg", pattern: #"^  Duration: (\#(clock)|N/A),"#, fields: [.duration], lead: "Duration:"),
    ToolRule(
      tool: "ffmpeg", pattern: #"^(?:frame|size)=.* time=(\#(clock)|-[\d:.]+|N/A) "#, fields: [.position], lifetime: 30,
      refine: FFmpegArguments.refine),

    ToolRule(
      tool: "git", pattern: #"^(?:remote: )?([A-Z][a-z]+ (?:objects|deltas|files|content)): +(\d+)% \(\d+/\d+\)"#,
      fields: [.phase, .percent], lifetime: 30),

    ToolRule(
      tool: "rsync",
      pattern: #"^ *\#(size) +(\d+)% +[\d.,]+[kMGT]?B/s +[\d?]+:[\d?]{2}:[\d?]{2} *(?:\(xfr#[^)]*\))? *$"#,
      fields: [.percent], source: .part, vanishes: true,
      refine: { estimate, arguments in
        if !arguments.contains(where: { $0.lowercased().hasSuffix("progress2") }) { estimate.message = "of this file" }
      }),

    ToolRule(tool: "wget", pattern: #"^Length: (\d+|unspecified)"#, fields: [.byteTotal], lead: "Length:"),
    ToolRule(
      tool: "wget", pattern: #"^.{0,200}? (?:(\d+)%\[[=>+ ]*\]|\[ *<=> *\]) +(\#(size)) +[\d.,-]+ ?[KMG]?B/s.{0,20}$"#,
      fields: [.percent, .bytes], vanishes: true),
  ]
}
