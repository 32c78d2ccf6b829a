import SheenGauge
import SheenKit
import SheenProgress
import SheenSystem
import SheenTerminal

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
  let settings = try arguments.barSettings(arguments.displayOptions(), readsTotal: input == .lines)
  let filter = Monitor(try filter(for: input, settings, arguments))

  let diesOfClosedReader = Signals.turnIntoError(.brokenPipe)
  ThisProcess.keepFreedMemory()
  let gauge = Gauge(settings)
  try? Signals.watch(Signal.endings.filter { $0 != .brokenPipe }) { abandon(gauge, filter, at: $0) }
  do {
    try feed(gauge, through: filter)
    // Ctrl-C also ends the writer, and the end of input that follows must not pass for its own.
    if let signal = Signals.received { abandon(gauge, filter, at: signal) }
    try filter.with { try gauge.take($0.finish(), passingTo: .standardOutput) }
    gauge.end(.stopped)
  } catch let error as SystemError where error.reason == .readerLeft && diesOfClosedReader {
    gauge.end(.stopped)
    leave(.killed(by: .brokenPipe))
  } catch {
    gauge.end(.failed)
    throw error
  }
}

/// Until the end of input.
private func feed(_ gauge: Gauge, through filter: Monitor<any ProgressFilter>) throws {
  let input = Descriptor.standardInput
  var prompts: PromptWatch?
  while true {
    while let held = filter.with({ $0.heldText }), !input.wait(until: .readable, timeout: PromptWatch.interval) {
      // The writer is another child of the shell.
      prompts = prompts ?? PromptWatch(for: ThisProcess.parent)
      guard prompts?.isAsking(after: held, isLineOpen: false) == true else { continue }
      try filter.with { try gauge.take($0.release(), passingTo: .standardOutput) }
    }
    let chunk = try input.read()
    guard !chunk.isEmpty else { return }
    prompts?.noteOutput()
    try filter.with { try gauge.take($0.sift(chunk), passingTo: .standardOutput) }
  }
}

/// Passes on the lines that were held back, and dies of the signal. A reader that has stalled is not waited for.
private func abandon(_ gauge: Gauge, _ filter: Monitor<any ProgressFilter>, at signal: Signal) -> Never {
  let patience = 0.6
  startThread {
    sleep(for: patience)
    leave(.killed(by: signal))
  }
  try? filter.with { try gauge.take($0.release(), passingTo: .standardOutput) }
  gauge.end(signal == .interrupt ? .cancelled : .failed)
  leave(.killed(by: signal))
}

private func filter(for input: Input, _ settings: Gauge.Settings, _ arguments: Arguments) throws -> any ProgressFilter {
  if input == .ffmpeg { return LineFilter(FFmpegGrammar(duration: try arguments.duration(.total))) }
  guard let pattern = try arguments.pattern() else {
    return LineFilter(StandardGrammar(hasTotal: settings.total != nil))
  }
  let sharesScreen =
    settings.display.mode != .silent && Descriptor.standardOutput.isTerminal
    && Descriptor.standardOutput.leadsToSamePlace(as: .standardError)
  return MatchFilter(pattern, screenWidth: sharesScreen ? screenWidth : nil)
}

/// Of the terminal that bars are drawn on.
@Sendable func screenWidth() -> Int { WindowSize(of: .standardError).columns }

extension Arguments {
  /// What `--match` gave.
  func pattern() throws -> ProgressPattern? { try read(.match) { try ProgressPattern($0, hasTotal: has(.total)) } }
}

extension Gauge {
  /// Applies the events, and writes the rest: above the bars, if it is bound for their terminal.
  func take(_ sifted: Sifted, passingTo destination: Descriptor) throws {
    apply(sifted.events)
    if !sifted.passed.isEmpty { try sifted.passed.withUnsafeBytes { try settings.display.write($0, to: destination) } }
  }
}
