import SheenExport
import SheenKit
import SheenSystem

/// The flags of `sheen export`, and the export that they describe.
enum ExportFlags {
  static let output: Flag = .init(
    "output", "o", value: "OUTPUT", completion: .file, "A file, a folder/, a pattern with %d, or - for standard output")
  static let format: Flag = .init(
    "format", value: "NAME", completion: .oneOf(Format.allCases.map(\.rawValue)),
    "png, svg, gif, apng, webp, sheet, rgba, mp4, webm, mov, lottie or element; by default the output's ending")
  static let size: Flag = .init("size", value: "WxH", "In pixels; by default the style's natural size")
  static let scale: Flag = .init("scale", value: "N", "Multiply the size")
  static let hold: Flag = .init("hold", value: "T", "Stay on the last frame for this long")
  static let gap: Flag = .init("gap", value: "N", "Pixels between a sprite sheet's frames; 2 by default")
  static let matte: Flag = .init("matte", value: "COLOR", "GIF: blend partly clear pixels with this colour")
  static let fps: Flag = .init("fps", value: "N", "Frames a second, such as 24 or 30000/1001; 30 by default")
  static let duration: Flag = .init("duration", value: "T", "3 s by default")
  static let frames: Flag = .init("frames", value: "N", "The number of frames, in place of a duration")
  static let time: Flag = .init("time", value: "T", "The first frame's time: 0, or the end of the intro for a still")
  static let from: Flag = .init("from", value: "V", "The first frame's value; 0 by default")
  static let to: Flag = .init("to", value: "V", "The last frame's value; 100% by default")
  static let ease: Flag = .init(
    "ease", value: "NAME", completion: .oneOf(["linear", "ease", "ease-in", "ease-out", "ease-in-out", "hold"]),
    "linear, ease, ease-in, ease-out, ease-in-out, hold or cubic-bezier(x1,y1,x2,y2)")
  static let value: Flag = .init(
    "value", value: "V", "Hold one value; 60% for a still, 100% for one of --outro, and unknown for a loop")
  static let timeline: Flag = .init(
    "timeline", value: "FILE", completion: .file, "Keyframes, as CSV rows of time,value[,ease]")
  static let total: Flag = .init(
    "total", value: "N",
    "The goal, as in 25000 or 499.99. A value above 1 is then a count of it, as are a timeline's bare numbers")
  static let label: Flag = .init("label", "N", value: "TEXT", "For styles that show a label")
  static let loop: Flag = .init(
    "loop", "One period, so that the end meets the start. In a sheet with a length, it follows the run")
  static let outro: Flag = .init("outro", "Append the closing animation of a success")
  static let fail: Flag = .init("fail", "Append the closing animation of a failure")
  static let plays: Flag = .init("plays", value: "N", "How often an animation plays; 0, the default, is for ever")
  static let columns: Flag = .init("columns", value: "N", "A sprite sheet's columns")
  static let range: Flag = .init("range", value: "A..B", "Only these frames, with their usual numbers")
  static let jobs: Flag = .init("jobs", "j", value: "N", "Threads; all cores by default. The bytes do not depend on it")
  static let force: Flag = .init("force", "f", "Replace existing output, and remove frames that a longer export left")

  static let all: [Flag] =
    [
      output, format, .set, .speed, .plugin, size, scale, matte, fps, duration, frames, time, from, to, ease, value,
      timeline, total, label, loop,
      outro, fail, hold, plays, columns, gap,
    ] + CompositionFlags.all + [range, jobs, force, .json, .quiet]

  static func destination(_ arguments: Arguments) throws -> Destination {
    guard let name = arguments[output] else {
      throw UsageError("no output was given", fix: "add -o FILE, such as -o bar.gif or -o frames/")
    }
    var destination = try Destination(name, format: arguments.read(format) { try Spelling.choice($0, kind: "format") })
    destination.animatesSVG =
      [loop, duration, frames, timeline].contains(where: arguments.has) && arguments[frames] != "1"
    let colors =
      arguments.all(.set) + arguments.all(CompositionFlags.color) + arguments.all(CompositionFlags.background)
    if !destination.format.takesCurrentColor, colors.contains(where: { $0.lowercased().hasSuffix("currentcolor") }) {
      throw UsageError("currentColor means something only in SVG and in a web element", fix: "name a colour")
    }
    let lists = arguments.all(.set).map {
      $0.lowercased().drop { $0 != "=" }.dropFirst().split(separator: ",").map(\.trimmed)
    }
    if lists.contains(where: { $0.contains("currentcolor") && Set($0).count > 1 }) {
      throw UsageError("currentColor cannot be mixed with other colours", fix: "give it alone, or name a colour")
    }
    if destination.format != .sheet,
      let flag = (destination.isStill ? [gap, columns] : [gap]).first(where: arguments.has)
    {
      throw UsageError("--\(flag.name) is for a sprite sheet", fix: "add --format sheet")
    }
    let isStandardOutput = name == "-" || Descriptor(namedBy: name)?.raw == Descriptor.standardOutput.raw
    if isStandardOutput && arguments.has(.json) {
      throw UsageError("--json and '-o \(name)' would share standard output", fix: "keep one")
    }
    if isStandardOutput && ![.svg, .lottie, .element].contains(destination.format)
      && Descriptor.standardOutput.isTerminal
    {
      throw UsageError(
        "standard output is a terminal, which cannot show \(destination.format.rawValue) data",
        fix: "pipe it on, or name a file")
    }
    return destination
  }

  static func export(of style: any Style, to destination: Destination, _ arguments: Arguments) throws -> Export {
    try arguments.refuse(
      CompositionFlags.over, with: loop, frames, hold, range, CompositionFlags.canvas, CompositionFlags.background)
    try arguments.refuse(CompositionFlags.chapters, with: loop, value)
    var export = try arguments[CompositionFlags.over].map { Export(style, over: try Video(path: $0)) } ?? Export(style)
    let pixels = try arguments.read(size, Self.size) ?? export.size
    let factor = try arguments.read(scale) { try Spelling.number($0) } ?? 1
    export.size = Size(pixels.width * factor, pixels.height * factor)
    export.schedule = try schedule(for: destination, from: export.schedule, arguments)
    if export.isDrivenByValue(as: destination.format) { try refuseCourse(for: destination.format, arguments) }
    export.density = factor
    export.gap = try arguments.integer(gap, in: 0...1024) ?? export.gap
    export.matte = try arguments.read(matte, Color.init(parsing:))
    export.label = arguments[label] ?? ""
    export.goal = try GoalFlag.goal(arguments)
    export.plays = try arguments.integer(plays, in: 0...65_535) ?? 0
    export.columns = try arguments.integer(columns, in: 1...16_384)
    export.range = try arguments.read(range, Self.range)
    export.jobs = try arguments.integer(jobs, in: 1...1024) ?? export.jobs
    export.replaces = arguments.has(force)
    try CompositionFlags.apply(to: &export, scale: factor, arguments)
    for warning in surprises(in: export, to: destination, arguments) { complain("warning: \(warning)") }
    return export
  }

  /// What is done as the flags say, but is unlikely to be what was meant.
  private static func surprises(in export: Export, to destination: Destination, _ arguments: Arguments) -> [String] {
    let isStill = destination.isStill
    var surprises: [String] = []
    if let video = export.video, case .seconds(let length) = export.schedule.length {
      let (spare, slack) = (video.duration - length, 0.1)
      let cut = "the video ends after \(video.duration.spelled(places: 1)) s, before the bar"
      if spare < -slack {
        surprises.append("\(cut) does")
      } else if spare < slack, let ending = [outro, fail].first(where: arguments.has) {
        surprises.append("\(cut)'s --\(ending.name) can play; give a shorter --duration")
      }
    }
    if isStill && export.caption?.countingField != nil && ![value, timeline, outro].contains(where: arguments.has) {
      surprises.append("with no --value, the figures are those of 60%")
    }
    if isStill && arguments.has(ease) {
      surprises.append("this is one still, so --ease does nothing; add --duration for an SVG")
    }
    if !isStill && export.caption?.showsTimeLeft == true && export.schedule.rate.perSecond <= 1 {
      surprises.append("at this --fps, {remaining} skips 0:01 to end on 0:00; give 2 or more")
    }
    if export.plays > 0 && ![.gif, .apng, .webp, .svg].contains(destination.format) {
      surprises.append("this format has no number of plays, so --plays does nothing; set that in the player")
    }
    return surprises
  }

  private static func refuseCourse(for format: Format, _ arguments: Arguments) throws(UsageError) {
    let course = [loop, duration, frames, timeline, value, from, to, ease, time, outro, fail, hold, plays, range]
    guard let flag = course.first(where: arguments.has) else { return }
    throw UsageError(
      "--\(flag.name) is for a fixed animation, but this file holds every state, and a value drives it",
      fix: format == .lottie ? "leave it out, or add --duration or --loop" : "leave it out")
  }

  /// `usual` has the rate and the length that hold unless a flag gives others.
  private static func schedule(for destination: Destination, from usual: Schedule, _ arguments: Arguments) throws
    -> Schedule
  {
    let isStill = destination.isStill
    let appendsLoop =
      destination.format == .sheet && arguments.has(loop)
      && [frames, duration, timeline].contains(where: arguments.has)
    let isLoop = arguments.has(loop) && !appendsLoop
    try arguments.refuse(frames, with: duration)
    if isLoop { try arguments.refuse(loop, with: frames, duration, timeline, from, to, hold) }
    try arguments.refuse(value, with: timeline, from, to)
    try arguments.refuse(timeline, with: from, to, ease)
    if isStill,
      let flag = [duration, loop, from, to, hold, CompositionFlags.chapters].first(where: arguments.has)
        ?? (arguments[frames] ?? "1" == "1" ? nil : frames)
    {
      throw UsageError(
        "--\(flag.name) is for many frames, but the output is one still",
        fix: "name a folder/, a pattern such as %04d.png, or a .gif, .apng, .webp or .mp4"
          + (destination.format == .svg ? "; or add --duration for an animated SVG" : ""))
    }
    let rate = try arguments.read(fps, FrameRate.init(parsing:)) ?? usual.rate
    var schedule = Schedule(
      values: try values(isStill: isStill, isLoop: isLoop, at: rate, arguments), length: usual.length, rate: rate)
    schedule.appendsLoop = appendsLoop
    schedule.hold = try arguments.duration(hold) ?? 0
    if let count = try arguments.integer(frames, in: 1...1_000_000) { schedule.length = .frames(count) }
    if let seconds = try arguments.duration(duration) { schedule.length = .seconds(seconds) }
    if isLoop { schedule.length = .loop }
    schedule.startTime = try arguments.duration(time)
    schedule.outcome = arguments.has(outro) ? .finished : arguments.has(fail) ? .failed : .running
    schedule.appendsFailure = arguments.has(outro) && arguments.has(fail)
    if schedule.appendsFailure && destination.format != .sheet {
      throw UsageError("only a sprite sheet can hold both --outro and --fail", fix: "keep one, or add --format sheet")
    }
    // There is no point in resting on a bar that has left.
    schedule.leaves = arguments.has(outro) && schedule.hold == 0
    return schedule
  }

  private static func timeline(in path: String, at rate: FrameRate, _ arguments: Arguments) throws -> Timeline {
    let whole = try GoalFlag.goal(arguments)?.amount
    return try timeline.readFile(at: path, limit: Timeline.sizeLimit) {
      try Timeline(csv: $0, total: whole, rate: rate)
    }
  }

  private static func values(isStill: Bool, isLoop: Bool, at rate: FrameRate, _ arguments: Arguments) throws
    -> Schedule.Values
  {
    let easing = try arguments.read(ease, Easing.init(parsing:)) ?? .linear
    if let path = arguments[timeline] { return .timeline(try timeline(in: path, at: rate, arguments)) }
    let goal = try GoalFlag.goal(arguments)
    if let held = try arguments.read(value, { try GoalFlag.share(in: $0, of: goal) }) { return .hold(held) }
    if isStill || isLoop { return .hold(isStill ? (arguments.has(outro) ? 1 : 0.6) : nil) }
    func known(_ text: String) throws -> Double {
      guard let value = try GoalFlag.share(in: text, of: goal) else {
        throw UsageError("a ramp cannot start or end at an unknown value", fix: "use --value unknown")
      }
      return value
    }
    return try .ramp(from: arguments.read(from, known) ?? 0, to: arguments.read(to, known) ?? 1, easing: easing)
  }

  static func size(_ text: String) throws(UsageError) -> Size {
    let sides = text.lowercased().split(omittingEmptySubsequences: false) { "x×".contains($0) }.map {
      Int($0.trimmed)
    }
    guard sides.count == 2, let width = sides[0], let height = sides[1] else {
      throw UsageError("'\(text)' is not a size", fix: "write it like 800x40, each side from 1 to 16384")
    }
    return Size(Double(width), Double(height))
  }

  private static func range(_ text: String) throws(UsageError) -> ClosedRange<Int> {
    let ends = text.split(separator: "..", omittingEmptySubsequences: false).map { Int($0) }
    guard ends.count == 2, let first = ends[0], let last = ends[1], first <= last else {
      throw UsageError("'\(text)' is not a range of frames", fix: "write it like 0..29, the lower number first")
    }
    return first...last
  }
}
