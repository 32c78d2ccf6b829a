import SheenText

/// What `ffmpeg -progress` writes.
package struct FFmpegGrammar: LineGrammar {
  private static let keys: Set<Substring> = [
    "frame", "fps", "bitrate", "total_size", "out_time_us", "out_time_ms", "out_time", "dup_frames", "drop_frames",
    "speed", "progress",
  ]
  private static let longestLine: Int = 64

  /// The length of the output in seconds, which ffmpeg does not send.
  private let duration: Double?
  private var seconds: Double = 0
  private var hasFrames: Bool = false
  private var hasEnded: Bool = false

  package init(duration: Double?) { self.duration = duration }

  package func mayRead(startingWith bytes: Bytes) -> Bool { bytes.count < Self.longestLine }

  package mutating func read(_ line: Bytes, into events: inout [Statement]) -> Bool {
    guard line.count < Self.longestLine else { return false }
    let fields = line.trimmed.text.split(separator: "=", omittingEmptySubsequences: false)
    guard fields.count == 2, Self.keys.contains(fields[0]) || fields[0].hasPrefix("stream_") else { return false }
    switch (fields[0], Int(fields[1].trimmed)) {
    // Despite its name, out_time_ms is in microseconds too. Older versions have only that one.
    case ("out_time_us", let microseconds?), ("out_time_ms", let microseconds?):
      guard microseconds >= 0 else { break }
      seconds = Double(microseconds) / 1e6
      if let duration { events.append(Statement(.percent(min(99.9, 100 * seconds / max(duration, 1e-6))))) }
    case ("frame", let count?): hasFrames = count > 0
    case ("progress", _):
      hasEnded = fields[1] == "end"
      if hasEnded && isWhole { events.append(Statement(.percent(100))) }
    default: break
    }
    return true
  }

  /// An ffmpeg that has failed says nothing, or says that it has ended with nothing made.
  package func finalEvents() -> [Statement] { hasEnded && hasOutput ? [] : [Statement(.fail(reason: ""))] }

  private var hasOutput: Bool { hasFrames || seconds > 0 }

  /// ffmpeg also says that it has ended when it was interrupted, or when its input broke off. Its last time is that of
  /// the last frame's start, and a duration is often rounded, so a little may be missing.
  private var isWhole: Bool {
    guard let duration else { return hasOutput }
    return hasOutput && (seconds >= 0.95 * duration || seconds >= duration - 1)
  }
}
