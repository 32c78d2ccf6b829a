import SheenGauge
import SheenTasks
import SheenText

/// ffmpeg tells the length of its input and the position in its output. Its arguments can make those differ.
enum FFmpegArguments {
  /// With these, the output's length cannot be told.
  private static let reshapingFlags: [String] = [
    "-frames", "-vframes", "-stream_loop", "-shortest", "-sseof", "-fs", "-loop",
  ]
  private static let reshapingFilters: Set<Substring> = [
    "setpts", "asetpts", "atempo", "concat", "trim", "atrim", "select", "aselect", "loop", "xfade",
  ]

  /// The estimate counts milliseconds.
  @Sendable static func refine(_ estimate: inout Estimate, _ arguments: [String]) {
    func times(after flag: String) -> [Int] {
      zip(arguments, arguments.dropFirst()).filter { $0.0 == flag }.compactMap {
        try? Int(Spelling.duration($0.1) * 1000)
      }
    }
    let start = times(after: "-ss").reduce(0, +)
    let ends = (times(after: "-to") + [estimate.figure.total].compactMap { $0 }).map { $0 - start }
    let length = reshapes(arguments) ? times(after: "-t").last : (ends + times(after: "-t")).min()
    estimate.figure.total = length.flatMap { $0 > 0 ? $0 : nil }
  }

  private static func reshapes(_ arguments: [String]) -> Bool {
    let graphs = zip(arguments, arguments.dropFirst()).filter {
      ["-vf", "-af", "-lavfi"].contains($0.0) || $0.0.hasPrefix("-filter")
    }
    let filters = graphs.flatMap { $0.1.split { !$0.isLetter } }
    return arguments.contains { reshapingFlags.contains(String($0.prefix { $0 != ":" })) }
      || !reshapingFilters.isDisjoint(with: filters)
  }
}
