import SheenKit
import SheenSystem

/// What a video file really holds, found by reading all its packets. Its header may promise more.
struct Footage: Sendable {
  /// Times are in seconds, on the file's own clock.
  struct Track: Sendable {
    /// The packets that are to be shown, from the first that can be decoded by itself.
    fileprivate(set) var count: Int = 0
    fileprivate(set) var start: Double = .infinity
    fileprivate(set) var lastStart: Double = 0
    fileprivate(set) var end: Double = 0
    /// The sum of the long stretches that have no packet.
    fileprivate(set) var gaps: Double = 0
    /// The longest time between two packets, in the order of decoding.
    fileprivate(set) var longestStep: Double = 0
    /// What is added to its times, to close the jumps of its clock so far.
    fileprivate var shift: Double = 0
    fileprivate var lastDecodingTime: Double?

    /// From its first packet's start to its last one's.
    var span: Double { max(0, lastStart - start) }
  }

  /// ffmpeg takes a step of the clock outside this range for a joint between recordings, and closes it.
  private static let usualSteps: ClosedRange<Double> = -0.1...10
  private static let shortestGap: Double = 0.5

  /// By the stream's index.
  private(set) var tracks: [Int: Track] = [:]
  /// What ffprobe found wrong with the file. Empty if nothing.
  private(set) var flaw: String = ""

  /// Whether it is several recordings, joined end to end.
  var hasJoints: Bool { tracks.values.contains { $0.shift != 0 } }
  private let clockMayJump: Bool
  /// Where in the file its last packet ends.
  private var usedBytes: Int = 0

  init(of path: String, clockMayJump: Bool = false) throws {
    self.clockMayJump = clockMayJump
    let fields = "packet=stream_index,pts_time,dts_time,duration_time,size,pos,flags"
    // The packet before a joint counts as corrupt, though it is whole.
    let strictness = clockMayJump ? [] : ["-fflags", "+discardcorrupt"]
    let probe = try MediaTool(
      ["ffprobe", "-v", "level+warning"] + strictness + ["-of", "csv=p=0", "-show_entries", fields, "file:" + path])
    var unfinished: ArraySlice<UInt8> = []
    let ending = probe.finish { chunk in
      let lines = (unfinished + chunk).split(separator: .lineFeed, omittingEmptySubsequences: false)
      unfinished = lines.last ?? []
      for line in lines.dropLast() { add(line.split(separator: UInt8(ascii: ",")).map(Self.text)) }
    }
    // A packet that breaks off is only a warning to it.
    let said = probe.lastWords { $0.contains("[error]") || $0.lowercased().contains("corrupt") }
    flaw = said.isEmpty && ending != .success ? "ffprobe \(ending)" : said
  }

  var end: Double { tracks.values.map(\.end).max() ?? 0 }

  /// Whether only zeros follow its packets, as in a download that was given its room and never came to the end.
  func endsInZeros(at path: String) -> Bool {
    let sampleSize = 512
    guard let file = try? Descriptor(opening: path) else { return false }
    defer { file.close() }
    guard let size = file.status?.size, usedBytes > 0, size >= usedBytes + sampleSize else { return false }
    return [usedBytes, size - sampleSize].allSatisfy { file.read(upTo: sampleSize, at: $0).allSatisfy { $0 == 0 } }
  }

  private static func text(_ bytes: ArraySlice<UInt8>) -> String { String(decoding: bytes, as: UTF8.self) }

  private mutating func add(_ fields: [String]) {
    guard fields.count >= 7, let stream = Int(fields[0]) else { return }
    var track = tracks[stream] ?? Track()
    let duration = Double(fields[3]) ?? 0
    if let decodingTime = Double(fields[2]) {
      let step = decodingTime - (track.lastDecodingTime ?? decodingTime)
      if !clockMayJump || Self.usualSteps.contains(step) {
        track.longestStep = max(track.longestStep, step)
      } else {
        track.shift += duration - step
        track.gaps += max(0, step)
      }
      track.lastDecodingTime = decodingTime
    }
    // A bare stream has no times, and its packets follow one another.
    let time = (Double(fields[1]) ?? Double(fields[2])).map { $0 + track.shift } ?? track.end
    if let size = Int(fields[4]), let position = Int(fields[5]) { usedBytes = max(usedBytes, position + size) }
    if track.count > 0 && Double(fields[2]) == nil { track.longestStep = max(track.longestStep, time - track.end) }
    let isKey = fields[6].contains("K")
    let isDiscarded = fields[6].contains("D")
    if track.count > 0 && time - track.end >= Self.shortestGap { track.gaps += time - track.end }
    if isKey && !isDiscarded { track.start = min(track.start, time) }
    if isDiscarded { track.start = min(track.start, 0) }
    if time >= track.start && !isDiscarded {
      track.count += 1
      track.lastStart = max(track.lastStart, time)
    }
    track.end = max(track.end, time + duration)
    tracks[stream] = track
  }
}
