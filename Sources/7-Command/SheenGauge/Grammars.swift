import SheenKit

/// sheen's own progress lines, with dialog's blocks and zenity's commands.
package struct StandardGrammar: LineGrammar {
  /// Inside an `XXX` block: how many of its lines have been read, and its text so far.
  private var block: (lineCount: Int, text: String)?

  package init() {}

  package func mayConsume(startingWith bytes: Bytes) -> Bool { block != nil || ProgressLine.mayStart(with: bytes) }

  package mutating func consume(_ line: Bytes, into batch: inout Gauge.Batch) -> Bool {
    let text: Bytes = line.trimmed
    if text.count == 3 && text.allSatisfy({ $0 == UInt8(ascii: "X") }) {
      if let block, !block.text.isEmpty { batch.apply(.label(block.text)) }
      block = block == nil ? (0, "") : nil
      return true
    }
    // A block that goes on and on was opened by a stray line, and must not swallow the rest of the stream.
    guard let (lineCount, label) = block, lineCount < 24, label.utf8.count < 4096 else {
      block = nil
      return ProgressLine(line).map { batch.apply($0.change, to: $0.bar) } ?? false
    }
    let isValue: Bool =
      lineCount == 0 && text.first?.isDigit == true && ProgressLine(text).map { batch.apply($0.change) } ?? false
    block = (lineCount + 1, isValue ? label : (label + " " + text.text).trimmed)
    return true
  }
}

/// What `ffmpeg -progress` writes.
package struct FFmpegGrammar: LineGrammar {
  private static let keys: Set<Substring> = [
    "frame", "fps", "bitrate", "total_size", "out_time_us", "out_time_ms", "out_time", "dup_frames", "drop_frames",
    "speed", "progress",
  ]

  /// The length of the output in seconds, which ffmpeg does not send.
  private let duration: Double?

  package init(duration: Double?) { self.duration = duration }

  package func mayConsume(startingWith bytes: Bytes) -> Bool { bytes.count < 64 }

  package mutating func consume(_ line: Bytes, into batch: inout Gauge.Batch) -> Bool {
    let fields: [Substring] =
      line.count < 64 ? line.trimmed.text.split(separator: "=", omittingEmptySubsequences: false) : []
    guard fields.count == 2, Self.keys.contains(fields[0]) || fields[0].hasPrefix("stream_") else { return false }
    // Despite its name, out_time_ms is in microseconds too. Older versions have only that one.
    if fields[0].hasPrefix("out_time_"), let microseconds = Int(fields[1].trimmed), microseconds >= 0, let duration {
      batch.apply(.percent(min(99.9, Double(microseconds) / 1e4 / max(duration, 1e-6))))
    }
    if fields == ["progress", "end"] { batch.apply(.percent(100)) }
    return true
  }
}
