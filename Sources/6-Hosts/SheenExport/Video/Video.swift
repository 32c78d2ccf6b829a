import SheenKit
import SheenSystem

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A video to draw on, as `ffprobe` describes it.
public struct Video: Sendable {
  /// From the root.
  public let path: String
  /// As it is shown: a phone's turn has been applied.
  public let size: Size
  /// Its mean rate, if that varies.
  public let rate: FrameRate
  /// In seconds.
  public let duration: Double
  /// Its own, if it has any.
  public let chapters: [Chapter]
  let soundCodecs: [String]
  let isHighDefinition: Bool
  let picture: Footage.Track

  /// Throws an `InputError` for a file that is no video.
  public init(path given: String) throws {
    path = given.absolutePath
    func refusal(_ reason: String) -> CompositionError { .notAVideo(path: given, reason: reason) }
    guard FileStatus(path: path)?.isRegular == true else { throw refusal("there is no such file") }
    guard let report = try Self.probe(path) else { throw refusal("ffprobe cannot make it out") }
    guard let stream = report.streams.first(where: { $0.codecType == "video" && !$0.isCover }),
      let width = stream.width, let height = stream.height
    else { throw refusal("it has no picture") }
    guard let length = (stream.duration ?? report.format.duration).flatMap(Double.init), length > 0 else {
      throw refusal("it has no length")
    }
    let isOnItsSide = stream.sideDataList?.contains { Int($0.rotation ?? 0) % 180 != 0 } == true
    size = isOnItsSide ? Size(height, width) : Size(width, height)
    rate = [stream.avgFrameRate, stream.rFrameRate].lazy.compactMap { $0.flatMap(Self.rate) }.first ?? .standard
    duration = length
    chapters = report.chapters.map { Chapter(start: max(0, Double($0.startTime) ?? 0), title: $0.tags?["title"] ?? "") }
    soundCodecs = report.streams.filter { $0.codecType == "audio" }.map { $0.codecName ?? "" }
    isHighDefinition = stream.colorSpace.map { $0 == "bt709" } ?? (max(width, height) >= 1280)

    let footage = try Footage(of: path)
    picture = footage.tracks[stream.index] ?? Footage.Track()
    if let (held, promised) = Self.shortfall(of: footage, from: report, rate: rate) {
      throw CompositionError.videoCutShort(path: given, held: held, promised: promised)
    }
  }

  /// The seconds that are there and those that the header promises, if the file or one of its streams breaks off.
  private static func shortfall(of footage: Footage, from report: Report, rate: FrameRate) -> (Double, Double)? {
    let streams = report.streams.filter { ["video", "audio"].contains($0.codecType) && !$0.isCover }
    let lengths =
      streams.map { (footage.tracks[$0.index]?.end ?? 0, $0.duration) } + [(footage.end, report.format.duration)]
    for (held, text) in lengths {
      guard let promised = text.flatMap(Double.init) else { continue }
      // Headers round their figures, and some files do not say how long their last frame is.
      let slack = footage.flaw.isEmpty ? max(0.5, promised / 50, 2 / rate.perSecond) : 1.5 / rate.perSecond
      if promised - held > slack { return (held, promised) }
    }
    return nil
  }

  /// The mean of a rate that varies can be any fraction, so that is rounded.
  private static func rate(_ text: String) -> FrameRate? {
    let terms = text.split(separator: "/").compactMap { Double($0) }
    guard terms.count == 2, terms[1] > 0 else { return nil }
    return (try? FrameRate(parsing: text)) ?? (try? FrameRate(parsing: (terms[0] / terms[1]).spelled(places: 2)))
  }

  private static func probe(_ path: String) throws -> Report? {
    let probe = try MediaTool([
      "ffprobe", "-v", "quiet", "-of", "json", "-show_streams", "-show_format", "-show_chapters", "file:" + path,
    ])
    var bytes: [UInt8] = []
    guard probe.finish({ bytes += $0 }) == .success else { return nil }
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return try? decoder.decode(Report.self, from: Data(bytes))
  }
}

private struct Report: Decodable {
  struct SideData: Decodable { let rotation: Double? }
  struct Container: Decodable { let duration: String? }

  struct Stream: Decodable {
    let index: Int
    let codecType: String?
    let codecName: String?
    let width: Double?
    let height: Double?
    let duration: String?
    let avgFrameRate: String?
    let rFrameRate: String?
    let colorSpace: String?
    let disposition: [String: Int]?
    let sideDataList: [SideData]?

    var isCover: Bool { disposition?["attached_pic"] == 1 }
  }

  struct Part: Decodable {
    let startTime: String
    let tags: [String: String]?
  }

  let streams: [Stream]
  let format: Container
  let chapters: [Part]
}
