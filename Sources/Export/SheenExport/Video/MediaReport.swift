import SheenKit

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// What ffprobe tells of a file from its header. The names are ffprobe's.
struct MediaReport: Decodable, Sendable {
  struct SideData: Decodable, Sendable {
    let sideDataType: String?
    let rotation: Double?
    let redX, redY, greenX, greenY, blueX, blueY, whitePointX, whitePointY, minLuminance, maxLuminance: String?
    let maxContent, maxAverage: Int?
  }

  struct Stream: Decodable, Sendable {
    let index: Int
    let codecType, codecName, codecTagString, duration, nbFrames, timeBase: String?
    let width, height: Double?
    let avgFrameRate, rFrameRate, sampleAspectRatio, fieldOrder, pixFmt: String?
    let colorRange, colorSpace, colorPrimaries, colorTransfer: String?
    let channels: Int?
    let sampleFmt, bitsPerRawSample: String?
    let disposition: [String: Int]?
    let tags: [String: String]?
    var sideDataList: [SideData]?

    var isCover: Bool { disposition?["attached_pic"] == 1 }
    var isInterlaced: Bool { ["tt", "bb", "tb", "bt"].contains(fieldOrder) }
    var isHDR: Bool { ColorCoding.Transfer(rawValue: colorTransfer ?? "") != nil }

    /// Containers differ in the case of their keys.
    func tag(_ key: String) -> String? { tags?.first { $0.key.lowercased() == key }?.value }
  }

  struct Container: Decodable, Sendable {
    let formatName, startTime, duration: String?
    let tags: [String: String]?
  }

  struct Part: Decodable, Sendable {
    let startTime, endTime: String
    let tags: [String: String]?
  }

  private struct FirstFrame: Decodable {
    struct Frame: Decodable { let sideDataList: [SideData]? }
    let frames: [Frame]
  }

  private(set) var streams: [Stream]
  let format: Container
  let chapters: [Part]

  /// Editors find footage again by this and its timecode, whose track has it.
  var reelName: String? { streams.lazy.compactMap { $0.tag("reel_name") }.first }

  /// Starts to probe a file, so that other work can go on meanwhile. What it returns waits for the report, which is
  /// nil if ffprobe cannot make the file out.
  ///
  /// Captions, and much of what HDR says of itself, come with the frames: `withFirstFrame` adds that one's side data to
  /// the picture's.
  static func start(on path: String, withFirstFrame: Bool = true) throws -> () -> MediaReport? {
    let header = try probe(path, ["-show_streams", "-show_format", "-show_chapters"])
    let frames =
      withFirstFrame ? try probe(path, ["-select_streams", "V:0", "-read_intervals", "%+#1", "-show_frames"]) : nil
    return {
      let first: FirstFrame? = frames.flatMap(answer)
      guard var report: MediaReport = answer(of: header) else { return nil }
      if let picture = report.picture, report.streams.indices.contains(picture.index) {
        report.streams[picture.index].sideDataList =
          (picture.sideDataList ?? []) + (first?.frames.first?.sideDataList ?? [])
      }
      return report
    }
  }

  var picture: Stream? { streams.first { $0.codecType == "video" && !$0.isCover } }

  private static func probe(_ path: String, _ questions: [String]) throws -> MediaTool {
    try MediaTool(["ffprobe", "-v", "quiet", "-of", "json"] + questions + ["file:" + path])
  }

  private static func answer<Answer: Decodable>(of probe: MediaTool) -> Answer? {
    guard let json = probe.output() else { return nil }
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return try? decoder.decode(Answer.self, from: Data(json.utf8))
  }
}

extension String {
  /// ffprobe's `30000/1001` or `64:45` as a number. Nil unless it is above 0.
  var quotient: Double? {
    let terms = split { "/:".contains($0) }.compactMap { Double($0) }
    return terms.count == 2 && terms[0] > 0 && terms[1] > 0 ? terms[0] / terms[1] : nil
  }
}
