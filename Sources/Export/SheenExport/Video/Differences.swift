import SheenKit

/// What a video has lost on its way into the output, found by holding ffprobe's reports of the two side by side.
struct Differences {
  /// They tell of the file or of the program that wrote it, and not of the film.
  private static let housekeepingTags: Set<String> = [
    "major_brand", "minor_version", "compatible_brands", "encoder", "duration", "software",
  ]
  /// By how ffprobe's name for the side data starts.
  private static let sideData: KeyValuePairs<String, String> = [
    "DOVI": "Dolby Vision", "Dolby Vision": "Dolby Vision", "HDR Dynamic": "HDR10+",
    "Mastering": "HDR's mastering display",
    "Content light": "HDR's light levels", "Ambient": "HDR's ambient light", "Spherical": "the 360° projection",
    "ATSC A53": "closed captions", "Stereo 3D": "the 3D layout", "ICC": "the colour profile",
  ]

  let video: Video
  let plan: PicturePlan
  let output: MediaReport

  /// Each is a noun, with what it has become.
  var losses: [String] {
    guard let new = output.picture else { return [] }
    var seen: Set<String> = []
    return (pictureLosses(in: new) + noteLosses(in: new) + tagLosses + languageLosses + subtitleLosses).filter {
      seen.insert($0).inserted
    }
  }

  private func pictureLosses(in new: MediaReport.Stream) -> [String] {
    let old = video.stream
    let (before, after) = (PixelLayout(of: old), PixelLayout(of: new))
    let size = Size(new.width ?? 0, new.height ?? 0)
    let isPadded = size.width > video.storedSize.width || size.height > video.storedSize.height
    let depth = min(after.depth, plan.working.depth)
    return [
      before.depth > depth ? "\(before.depth) bits a sample (now \(depth))" : nil,
      before.chroma > after.chroma ? "\(before.chroma.name) colour (now \(after.chroma.name))" : nil,
      before.hasAlpha && !after.hasAlpha ? "transparency (now black)" : nil,
      isPadded ? "its exact size (now \(size.width.spelled())x\(size.height.spelled()))" : nil,
      video.hasPauses
        ? "its pauses between frames (now \(video.rate.perSecond.spelled(places: 2)) a second, so that the bar moves)"
        : nil,
      old.isInterlaced && !new.isInterlaced ? "the mark that it is interlaced" : nil,
      old.isHDR && new.colorTransfer != old.colorTransfer ? "the mark that it is HDR" : nil,
    ].compactMap { $0 }
  }

  /// What a picture says of itself, beside its pixels.
  static func notes(of stream: MediaReport.Stream) -> [String] {
    let types = (stream.sideDataList ?? []).compactMap(\.sideDataType)
    return sideData.filter { start, _ in types.contains { $0.hasPrefix(start) } }.map(\.value)
  }

  private func noteLosses(in new: MediaReport.Stream) -> [String] {
    let kept = Self.notes(of: new)
    return Self.notes(of: video.stream).filter { !kept.contains($0) }
  }

  /// MP4 and QuickTime turn the first track of each kind on.
  private var subtitleLosses: [String] {
    func marks(in report: MediaReport) -> [[Int?]] {
      report.streams.filter { $0.codecType == "subtitle" }.map {
        [$0.disposition?["default"], $0.disposition?["forced"]]
      }
    }
    let (before, after) = (marks(in: video.report), marks(in: output))
    return before.count == after.count && before != after ? ["which subtitles are on by default, or forced"] : []
  }

  /// QuickTime has codes for only some.
  private var languageLosses: [String] {
    let unnamed = output.streams.filter { ["audio", "subtitle"].contains($0.codecType) && $0.tag("language") == nil }
    let kept = Set(output.streams.compactMap { $0.tag("language") } + ["und"])
    let lost = video.report.streams.filter { $0.codecType != "data" }.compactMap { $0.tag("language") }.filter {
      !kept.contains($0)
    }
    return unnamed.isEmpty ? [] : lost.map { "the language mark '\($0)'" }
  }

  private var tagLosses: [String] {
    func plain(_ key: String) -> String { key.lowercased().filter { $0 != "_" } }
    // A timecode moves from the file to a track.
    func keys(in report: MediaReport) -> Set<String> {
      let ofTracks = ["timecode", "reel_name"].filter { key in report.streams.contains { $0.tag(key) != nil } }
      return Set((report.format.tags ?? [:]).keys).union(ofTracks)
    }
    let kept = Set(keys(in: output).union(Self.housekeepingTags).map(plain))
    let lost = keys(in: video.report).filter { !kept.contains(plain($0)) }.sorted()
    return lost.isEmpty ? [] : ["the tag\(lost.count == 1 ? "" : "s") " + lost.joined(separator: ", ")]
  }
}
