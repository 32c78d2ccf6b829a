import SheenGauge
import SheenTasks

/// ffmpeg tells the lengths of its inputs and the position in its output. Its arguments can make those differ.
enum FFmpegArguments {
  /// With these, the output's length cannot be told.
  private static let reshapingFlags: Set<Substring> = [
    "-frames", "-vframes", "-stream_loop", "-shortest", "-sseof", "-fs", "-loop", "-itsscale", "-itsoffset",
  ]
  private static let reshapingFilters: Set<Substring> = [
    "setpts", "asetpts", "atempo", "concat", "trim", "atrim", "select", "aselect", "loop", "xfade", "tpad", "apad",
    "zoompan", "shortest", "aloop", "acrossfade", "asetrate", "rubberband", "silenceremove",
  ]
  /// With these it may stop before its input's end, or go through that again.
  private static let narrowingFlags: Set<Substring> = [
    "-t", "-to", "-frames", "-vframes", "-aframes", "-stream_loop", "-shortest", "-fs",
  ]
  private static let narrowingFilters: Set<Substring> = ["trim", "atrim", "shortest", "loop", "aloop"]
  /// These take in much of their input before they give out any, or drop it, so the position tells only of a part of the work.
  private static let gatheringFilters: Set<Substring> = [
    "palettegen", "reverse", "areverse", "thumbnail", "tile", "select", "aselect",
  ]
  private static let cuttingFlags: [String] = ["-ss", "-to", "-t"]
  /// An input of fewer milliseconds is a picture.
  private static let shortestClip: Int = 1000
  /// An encoder may hold seconds of video back. Of an output of fewer milliseconds, that is too much of the work.
  private static let shortestEncode: Int = 10_000
  /// An input that has this share of the longest one's length is as long.
  private static let likeLength: Double = 0.8

  /// The estimate counts milliseconds.
  @Sendable static func refine(_ estimate: inout Estimate, _ run: ToolRule.Run) {
    let arguments = run.arguments ?? []
    // An option belongs to the next file.
    let options = arguments.split(separator: "-i", omittingEmptySubsequences: false).map { $0.dropFirst() }
    let inputs = options.dropLast().enumerated().map { index, own in
      let isRetimed = own.contains("-r") || !run.durations.indices.contains(index)
      return cut(isRetimed ? nil : run.durations[index], by: own)
    }
    let used = inputs.indices.filter { run.usedInputs.isEmpty || run.usedInputs.contains($0) }
    let lengths = used.map { inputs[$0] }
    let isReshaped = has(flags: reshapingFlags, orFilters: reshapingFilters, in: arguments)
    let longest = lengths.contains(nil) || isReshaped ? nil : lengths.compactMap { $0 }.max()
    let output = options.last ?? []
    let end = cut(longest, by: output) ?? 0
    let clips = used.compactMap { index in
      cut(inputs[index], by: output).map { ($0, run.videoInputs.contains(index)) }
    }
    let isAmbiguous = run.outputCount > 1 && output.contains(where: cuttingFlags.contains)
    let length = isAmbiguous || !isReshaped && isLongestSound(among: clips) ? 0 : end
    // What an output leaves out at its start is still worked through, while the position stands at 0.
    let skipped = Array(output).values(of: "-ss").first.flatMap(ToolRule.milliseconds) ?? 0
    estimate.figure.total = length > 0 ? length : nil
    estimate.coversTool =
      gatheringFilters.isDisjoint(with: filters(in: arguments)) && skipped <= length / 2 && !takesFewFrames(arguments)
      && !(run.holdsFramesBack && length < shortestEncode)
    if estimate.figure.total == nil { estimate.lifetime = 0 }
  }

  /// Whether how far it has read its input may say little of how far it has come.
  @Sendable static func readsPart(_ arguments: [String]) -> Bool {
    let output = arguments.split(separator: "-i").last ?? []
    return output.contains("-ss") || has(flags: narrowingFlags, orFilters: narrowingFilters, in: arguments)
  }

  /// Sound that outlasts the other inputs may be cut off where they end, and if it is not, its rest takes little time.
  private static func isLongestSound(among inputs: [(length: Int, hasVideo: Bool)]) -> Bool {
    let clips = inputs.filter { $0.length >= shortestClip }
    let least = likeLength * Double(clips.map(\.length).max() ?? 0)
    let longest = clips.filter { Double($0.length) >= least }
    return longest.count < clips.count && !longest.contains(where: \.hasVideo)
  }

  /// What is left of a length under one file's options. A flag that comes twice is for two outputs.
  private static func cut(_ length: Int?, by options: ArraySlice<String>) -> Int? {
    let times = cuttingFlags.map { flag in
      Array(options).values(of: flag).compactMap(ToolRule.milliseconds)
    }
    guard times.allSatisfy({ $0.count <= 1 }) else { return nil }
    let start = times[0].first ?? 0
    let stated = times[2].first ?? times[1].first.map { $0 - start }
    return [length.map { $0 - start }, stated].compactMap { $0 }.min()
  }

  /// At under a frame a second, as for thumbnails, the position moves in leaps.
  private static func takesFewFrames(_ arguments: [String]) -> Bool {
    let rates =
      arguments.values(of: "-r")[...]
      + arguments.flatMap { $0.split(separator: "fps=", omittingEmptySubsequences: false).dropFirst().map(String.init) }
    return rates.contains { $0.hasPrefix("1/") || $0.hasPrefix("0.") }
  }

  /// A flag may name its streams, as `-frames:v` does.
  private static func has(flags: Set<Substring>, orFilters names: Set<Substring>, in arguments: [String]) -> Bool {
    arguments.contains { flags.contains($0.prefix { $0 != ":" }) } || !names.isDisjoint(with: filters(in: arguments))
  }

  /// All the words in its filter graphs.
  private static func filters(in arguments: [String]) -> [Substring] {
    let graphs = zip(arguments, arguments.dropFirst()).filter {
      ["-vf", "-af", "-lavfi"].contains($0.0) || $0.0.hasPrefix("-filter")
    }
    return graphs.flatMap { $0.1.split { !$0.isLetter } }
  }
}
