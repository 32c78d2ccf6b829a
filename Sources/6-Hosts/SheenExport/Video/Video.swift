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

  /// Throws an `InputError` for a file that is no video.
  public init(path given: String) throws {
    path = given.absolutePath
    func refusal(_ reason: String) -> CompositionError { .notAVideo(path: given, reason: reason) }
    guard FileStatus(path: path)?.isRegular == true else { throw refusal("there is no such file") }
    guard let report = try Self.probe(path) else { throw refusal("ffprobe cannot make it out") }
    guard let stream = report.streams.first(where: { $0.codecType == "video" && $0.disposition?["attached_pic"] != 1 }),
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
  }

  /// The mean of a rate that varies can be any fraction, so that is rounded.
  private static func rate(_ text: String) -> FrameRate? {
    let terms = text.split(separator: "/").compactMap { Double($0) }
    guard terms.count == 2, terms[1] > 0 else { return nil }
    return (try? FrameRate(parsing: text)) ?? (try? FrameRate(parsing: (terms[0] / terms[1]).spelled(places: 2)))
  }

  private static func probe(_ path: String) throws -> Report? {
    let (reader, writer) = try Descriptor.pipe(name: "ffprobe's report")
    let nowhere = try Descriptor.nowhere()
    defer { for descriptor in [reader, nowhere] { descriptor.close() } }
    let command = [
      "ffprobe", "-v", "quiet", "-of", "json", "-show_streams", "-show_format", "-show_chapters", "file:" + path,
    ]
    let started = Result { () throws(SystemError) in try ChildProcess(command, descriptors: [0: nowhere, 1: writer]) }
    writer.close()
    let process = try started.mapError(ExportError.noFFmpeg).get()
    let bytes = try reader.readAll()
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return process.wait() == .success ? try? decoder.decode(Report.self, from: Data(bytes)) : nil
  }
}

private struct Report: Decodable {
  struct SideData: Decodable { let rotation: Double? }
  struct Container: Decodable { let duration: String? }

  struct Stream: Decodable {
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
  }

  struct Part: Decodable {
    let startTime: String
    let tags: [String: String]?
  }

  let streams: [Stream]
  let format: Container
  let chapters: [Part]
}
