import SheenGauge
import SheenJobs
import SheenKit
import SheenProgress
import SheenSystem

/// The flags that `pipe` shares with pv.
enum PipeFlags {
  static let output: Flag = .init(
    "output", "o", value: "FILE", completion: .file,
    "Write here, and not to standard output. It is emptied once an input has been opened")
  static let sync: Flag = .init("sync", "Y", "Count only what has reached the disk")
  static let discard: Flag = .init("discard", "X", "Read the input, and write nothing")
  static let lines: Flag = .init("line-mode", "l", "Count lines, not bytes")
  static let null: Flag = .init("null", "0", "Count lines that end in a zero byte")
  static let limit: Flag = .init("rate-limit", "L", value: "AMOUNT", "Pass at most this much a second")
  static let numeric: Flag = .init(
    "numeric", "n", "Print percentages, one a line, and no bar; or the seconds, count and rate that -t, -b and -r pick")
  static let stops: Flag = .init("stop-at-size", "S", "Stop once the total has been passed on")
  static let waits: Flag = .init("wait", "W", "Show nothing until the first byte comes")
  static let delay: Flag = .init("delay-start", "D", value: "T", "Show nothing for this long")
  static let bits: Flag = .init("bits", "8", "Show bits, not bytes")
  static let stats: Flag = .init("stats", "v", "At the end, print the least, mean and greatest rate, and its deviation")
  static let watch: Flag = .init("watchfd", "d", value: "PID[:FD]", "Copy nothing, and do as 'sheen watch' does")
  static let format: Flag = .init(
    "format", "F", value: "FORMAT", "The columns as pv spells them, such as '%N %b %p %e'")
  static let progress: Flag = .init(
    "progress", "p", "Show the bar and the percent. This and the next six pick the columns")
  static let timer: Flag = .init("timer", "t", "Show the elapsed time")
  static let eta: Flag = .init("eta", "e", "Show the time left")
  static let finish: Flag = .init("fineta", "I", "Show the time of day at which it will end")
  static let rate: Flag = .init("rate", "r", "Show the rate")
  static let average: Flag = .init("average-rate", "a", "Show the average rate")
  static let bytes: Flag = .init("bytes", "b", "Show the count")

  static let all: [Flag] = [
    output, sync, discard, lines, null, limit, numeric, stops, waits, delay, bits, stats, watch, format, progress,
    timer, eta, finish,
    rate, average, bytes,
    Flag("no-splice", "C", "Not needed: sheen always copies with plain reads and writes"),
    Flag("cursor", "c", "Not needed: several bars in a pipeline always keep their own rows"),
    Flag("buffer-size", "B", value: "AMOUNT", "Not needed: sheen suits its writes to the flow"),
    Flag("height", "H", value: "ROWS", "Not needed: sheen follows the window"),
  ]

  static func counting(_ arguments: Arguments) -> Counting {
    if arguments.has(null) { return .lines(endedBy: 0) }
    return arguments.has(lines) ? .lines(endedBy: .lineFeed) : .bytes
  }

  /// The bar, but for a total that has to be found.
  static func bar(_ arguments: Arguments, format columns: PVFormat?, sinks: [SinkPlan?]) throws -> JobBar {
    try arguments.refuse(output, with: discard)
    try arguments.refuse(bits, with: lines, null)
    try arguments.refuse(format, with: .template)
    let countsBytes = counting(arguments) == .bytes
    if !countsBytes && arguments[.total]?.first == "@" {
      throw UsageError("--total @PATH gives bytes, but lines are counted", fix: "give the number of lines")
    }
    var options = try arguments.displayOptions()
    options.firstFrameDelay = max(options.firstFrameDelay, .seconds(try arguments.duration(delay) ?? 0))
    if arguments.has(numeric) { options.reporting = .never }
    options.sinks = sinks.compactMap { $0 }
    let template = arguments.has(.template) ? nil : try columns?.template(inBits: arguments.has(bits))
    var bar = try arguments.jobBar(options, template: template)
    let bytes = bar.settings.byteUnit
    bar.settings.unit = arguments.unit(bytes: bytes) ?? (countsBytes ? bytes : .items)
    return bar
  }
}

extension Command {
  static let pipe: Command = .init(
    name: "pipe", operands: "[FILE...]", operandCount: 0 ... .max, completion: .file,
    summary: "Copy files or standard input to standard output, under a bar",
    details: [
      "The total is found for files, block devices and a redirected standard input; give --total for a pipe. Input that ends short of the total is a success. A file that cannot be read is reported, the rest are copied, and the status is 1. SIGUSR1 prints one line of figures."
    ],
    ownFlags: PipeFlags.all, isLive: true,
    examples: [
      "sheen pipe --style zip big.iso | sha256sum", "gzip -c big.iso | sheen pipe -N gzip > big.iso.gz",
      "sheen pipe -Y -o copy.iso big.iso", "seq 5000 | sheen pipe -l -s 5000 -L 10K > /dev/null",
    ],
    nests: true,
    run: { arguments in
      if arguments.has(PipeFlags.watch) { try watchLikePV(arguments) } else { try copy(arguments) }
    })
}

private func copy(_ arguments: Arguments) throws {
  typealias Flags = PipeFlags
  let path = arguments[Flags.output].flatMap { $0 == "-" ? nil : $0 }
  var plan = Transfer.Plan(
    inputs: arguments.operands.isEmpty ? [SystemString("-")] : arguments.operands,
    output: arguments.has(Flags.discard) ? .nowhere : path.map(PipeOutput.file) ?? .standard,
    counting: Flags.counting(arguments))
  plan.rateLimit = try arguments.amount(Flags.limit).flatMap { $0 > 0 ? $0 : nil }
  plan.delay = try arguments.duration(Flags.delay) ?? 0
  plan.waitsForFirstByte = arguments.has(Flags.waits)
  plan.stopsAtTotal = arguments.has(Flags.stops)
  plan.syncs = arguments.has(Flags.sync)
  let numbers = try NumericSink(arguments)
  let format = try PVFormat(arguments)
  plan.tail = (numbers?.format ?? format)?.tail

  let statistics = Monitor<RateStatistics?>(nil)
  let gathering =
    arguments.has(Flags.stats) ? SinkPlan(patience: .infinity) { StatisticsSink(statistics: statistics) } : nil
  let inBits = arguments.has(Flags.bits)
  let unit = inBits ? "b" : plan.counting == .bytes ? "B" : "lines"
  plan.closingLine = { statistics.with { $0?.line(factor: inBits ? 8 : 1, unit: unit) } }

  let bar = try Flags.bar(arguments, format: format, sinks: [numbers?.plan, gathering])
  try locatingErrors(at: .setting("--output")) { try plan.output.check(against: plan.inputs) }
  let carriesData = plan.output == .standard && !Descriptor.standardOutput.isTerminal
  let data = plan.inputs.map(InputSize.status) + (carriesData ? [Descriptor.standardOutput.status] : [])
  try arguments.refuseEvents { events in
    let isData = FileStatus(path: events).map { own in
      !own.isCharacterDevice && data.contains { $0?.identity == own.identity }
    }
    return isData == true || path.map(events.namesSameFile) == true
  }
  try Transfer(plan, under: bar, in: Program.host).run()
}

private func watchLikePV(_ arguments: Arguments) throws {
  typealias Flags = PipeFlags
  try arguments.refuse(
    Flags.watch, with: Flags.output, Flags.sync, Flags.discard, Flags.lines, Flags.null, Flags.limit, Flags.stops,
    Flags.waits, Flags.stats)
  let bar = try Flags.bar(arguments, format: PVFormat(arguments), sinks: [NumericSink(arguments)?.plan])
  try ProcessWatch(arguments.all(Flags.watch) + arguments.operands.map(\.text), under: bar).run()
}
