import Glibc
import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem

extension Flag {
  static let match: Flag = Flag(
    "match", value: "REGEX", "Find progress in other lines: one group is a percent, two a count and a total")
  fileprivate static let input: Flag = Flag(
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

  static let gauge: Command = Command(
    name: "gauge", summary: "Show the progress that lines on standard input tell",
    details: [
      progressLines,
      "Any other line goes to standard output unchanged, above the bars. If the input ends early, the bar stays where it got to. With --match every line is passed on.",
    ],
    flags: Flag.live + [.input, .match],
    examples: [
      "for i in 1 2 3 4; do sleep 0.2; echo $i/4; done | sheen gauge -N Working",
      #"echo 'copied 3 of 4' | sheen gauge --match '(\d+) of (\d+)'"#,
    ],
    run: runGauge)
}

private func runGauge(_ arguments: Arguments) throws {
  let input: Input = try arguments.read(.input) { try Spelling.choice($0, kind: "input") } ?? .lines
  if input == .ffmpeg { try arguments.refuse(.input, with: .match) }
  let pattern: ProgressPattern? = try arguments.read(.match, ProgressPattern.init)
  let duration: Double? = input == .ffmpeg ? try arguments.duration(.total) : nil
  let settings: Gauge.Settings = try arguments.barSettings(arguments.displayOptions(), readsTotal: input == .lines)
  let diesOfClosedReader: Bool = Signals.turnIntoError(SIGPIPE)
  let gauge: Gauge = Gauge(settings)
  var filter: any ProgressFilter =
    pattern.map {
      MatchFilter(
        $0, gauge: gauge,
        holdsStatusLines: settings.display.mode == .live && Descriptor.standardOutput.isSameFile(as: .standardError))
    }
    ?? (input == .ffmpeg
      ? LineFilter(FFmpegGrammar(duration: duration), gauge: gauge) : LineFilter(StandardGrammar(), gauge: gauge))
  do {
    while case let chunk = try Descriptor.standardInput.read(), !chunk.isEmpty {
      try settings.display.pass(chunk.withUnsafeBytes { filter.filter($0) }, to: .standardOutput)
    }
    try settings.display.pass(filter.finish(), to: .standardOutput)
    gauge.end(.stopped)
  } catch let error as SystemError where error.code == EPIPE && diesOfClosedReader {
    gauge.end(.stopped)
    leave(.killed(by: SIGPIPE))
  } catch {
    gauge.end(.failed)
    throw error
  }
}

extension ProgressDisplay {
  func pass(_ bytes: [UInt8], to destination: Descriptor) throws {
    if !bytes.isEmpty { try bytes.withUnsafeBytes { try write($0, to: destination) } }
  }
}
