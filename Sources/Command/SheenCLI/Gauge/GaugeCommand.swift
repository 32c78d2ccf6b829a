import SheenDetection
import SheenGauge
import SheenJobs
import SheenKit
import SheenProgress
import SheenSystem

extension Flag {
  static let match: Flag = .init(
    "match", value: "REGEX",
    "Find progress in other lines: two groups are a count and a total, and one a percent, or a count with --total")
  fileprivate static let input: Flag = .init(
    "input", value: "KIND", completion: .oneOf(Input.allCases.map(\.rawValue)),
    "lines, or ffmpeg for its -progress stream; --total is then a duration")
}

private enum Input: String, CaseIterable { case lines, ffmpeg }

extension Command {
  static let progressLines: String = """
      42  42.5  42%      a percent; with --total, a bare number is a count
      3/10  +1           a count and a total; advance
      # text             the label
      XXX  pulsate:      as dialog and zenity read them
      @name LINE         one of several bars; also @name done, @name fail [why]
    """

  static let gauge: Command = .init(
    name: "gauge", summary: "Show the progress that lines on standard input tell",
    details: [
      progressLines,
      "Any other line goes to standard output unchanged, above the bars. If the input ends early, the bar stays where it got to. With --match every line is passed on.",
    ],
    ownFlags: [.input, .match], isLive: true,
    examples: [
      "for i in 1 2 3 4; do sleep 0.2; echo $i/4; done | sheen gauge -N Working",
      #"echo 'copied 3 of 4' | sheen gauge --match '(\d+) of (\d+)'"#,
    ],
    nests: true, run: runGauge)
}

private func runGauge(_ arguments: Arguments) throws {
  let input: Input = try arguments.read(.input) { try Spelling.choice($0, kind: "input") } ?? .lines
  if input == .ffmpeg { try arguments.refuse(.input, with: .match) }
  let bar = try arguments.jobBar(arguments.displayOptions(), readsTotal: input == .lines)
  try GaugeRun(through: filter(for: input, bar, arguments), to: bar, in: Program.host).run()
}

private func filter(for input: Input, _ bar: JobBar, _ arguments: Arguments) throws -> any ProgressFilter {
  if input == .ffmpeg { return LineFilter(FFmpegGrammar(duration: try arguments.duration(.total))) }
  guard let pattern = try arguments.pattern() else {
    return LineFilter(StandardGrammar(hasTotal: bar.settings.total != nil))
  }
  let sharesScreen =
    bar.display.mode != .silent && Descriptor.standardOutput.isTerminal
    && Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
  return MatchFilter(pattern, screenWidth: sharesScreen ? screenWidth : nil)
}

extension Arguments {
  /// What `--match` gave.
  func pattern() throws -> ProgressPattern? { try read(.match) { try ProgressPattern($0, hasTotal: has(.total)) } }
}
