import SheenKit
import SheenProgress
import SheenSystem

/// The flags that `pipe` shares with pv.
enum PipeFlags {
  static let lines: Flag = .init("line-mode", "l", "Count lines, not bytes")
  static let null: Flag = .init("null", "0", "Count lines that end in a zero byte")
  static let limit: Flag = .init("rate-limit", "L", value: "AMOUNT", "Pass at most this much a second")
  static let numeric: Flag = .init(
    "numeric", "n", "Print percentages, one a line, and no bar; with -b counts, and with -t seconds first")
  static let stops: Flag = .init("stop-at-size", "S", "Stop once the total has been passed on")
  static let waits: Flag = .init("wait", "W", "Show nothing until the first byte comes")
  static let delay: Flag = .init("delay-start", "D", value: "T", "Show nothing for this long")
  static let interval: Flag = .init("interval", "i", value: "T", "The time between changes of the numbers")
  static let progress: Flag = .init(
    "progress", "p", "Show the bar and the percent. This and the next five pick the columns")
  static let timer: Flag = .init("timer", "t", "Show the elapsed time")
  static let eta: Flag = .init("eta", "e", "Show the time left")
  static let rate: Flag = .init("rate", "r", "Show the rate")
  static let average: Flag = .init("average-rate", "a", "Show the average rate")
  static let bytes: Flag = .init("bytes", "b", "Show the count")

  static let all: [Flag] = [
    lines, null, limit, numeric, stops, waits, delay, interval, progress, timer, eta, rate, average, bytes,
    Flag("no-splice", "C", "Accepted for pv's sake: sheen always copies with plain reads and writes"),
    Flag("cursor", "c", "Accepted for pv's sake: several bars in a pipeline always keep their own rows"),
    Flag("buffer-size", "B", value: "AMOUNT", "Accepted for pv's sake, and ignored"),
  ]

  static func measure(_ arguments: Arguments) -> Measure {
    if arguments.has(null) { return .lines(endedBy: 0) }
    return arguments.has(lines) ? .lines(endedBy: .lineFeed) : .bytes
  }

  /// Nil when no flag picks columns.
  static func template(_ arguments: Arguments) throws -> Template? {
    let columns = [
      (progress, "{bar} {percent}"), (bytes, "{count}"), (rate, "{rate}"), (average, "{average}"), (timer, "{elapsed}"),
      (eta, "{eta}"),
    ]
    let chosen = columns.filter { arguments.has($0.0) }.map(\.1)
    let mean = Column(width: 10) {
      $0.unit.rate($0.elapsed > .zero ? Double($0.count) / ($0.elapsed / .seconds(1)) : nil)
    }
    return chosen.isEmpty
      ? nil : try Template((["{label}"] + chosen).joined(separator: " "), columns: ["average": mean])
  }
}

extension Command {
  static let pipe: Command = .init(
    name: "pipe", operands: "[FILE...]", operandCount: 0 ... .max, completion: .file,
    summary: "Copy files or standard input to standard output, under a bar",
    details: [
      "The total is found for files, block devices and a redirected standard input; give --total for a pipe. Input that ends short of the total is a success. A file that cannot be read is reported, the rest are copied, and the status is 1."
    ],
    flags: Flag.live + PipeFlags.all,
    examples: [
      "sheen pipe --style zip big.iso | sha256sum", "gzip -c big.iso | sheen pipe -N gzip > big.iso.gz",
      "seq 5000 | sheen pipe -l -s 5000 -L 10K > /dev/null",
    ],
    run: { arguments in
      let transfer = try Transfer(arguments)
      try Descriptor.standardOutput.checkWritable()
      transfer.run()
    })
}
