import SheenKit

/// What a video file really holds, found by reading all its packets. Its header may promise more.
struct Footage: Sendable {
  struct Track: Sendable {
    /// The packets that are to be shown, from the first that can be decoded by itself.
    fileprivate(set) var count: Int = 0
    /// In seconds, on the file's own clock.
    fileprivate(set) var start: Double = .infinity
    fileprivate(set) var end: Double = 0

    var length: Double { max(0, end - start) }
  }

  /// By the stream's index.
  private(set) var tracks: [Int: Track] = [:]
  /// What ffprobe found wrong with the file. Empty if nothing.
  private(set) var flaw: String = ""

  init(of path: String) throws {
    let fields = "packet=stream_index,pts_time,dts_time,duration_time,flags"
    let probe = try MediaTool([
      "ffprobe", "-v", "level+warning", "-fflags", "+discardcorrupt", "-of", "csv=p=0", "-show_entries", fields,
      "file:" + path,
    ])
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

  private static func text(_ bytes: ArraySlice<UInt8>) -> String { String(decoding: bytes, as: UTF8.self) }

  private mutating func add(_ fields: [String]) {
    guard fields.count >= 5, let stream = Int(fields[0]) else { return }
    var track = tracks[stream] ?? Track()
    let duration = Double(fields[3]) ?? 0
    // A bare stream has no times, and its packets follow one another.
    let time = Double(fields[1]) ?? Double(fields[2]) ?? track.end
    let isKey = fields[4].contains("K")
    let isDiscarded = fields[4].contains("D")
    if isKey { track.start = min(track.start, time) }
    if time >= track.start && !isDiscarded { track.count += 1 }
    track.end = max(track.end, time + duration)
    tracks[stream] = track
  }
}
