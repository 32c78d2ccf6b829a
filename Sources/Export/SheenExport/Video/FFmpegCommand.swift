import SheenKit
import SheenRaster

/// The command that turns an export's frames into a video, and the form in which it takes them.
struct FFmpegCommand: Sendable {
  private let source: FrameSource
  private let format: Format
  /// Nil unless a video is drawn on.
  let picture: PicturePlan?
  private let streams: [String]
  /// What becomes of the video's other streams.
  let warnings: [String]

  init(_ source: FrameSource, format: Format) {
    self.source = source
    self.format = format
    picture = source.export.video.map { PicturePlan($0, format: format, help: MediaTool.help) }
    let carriage = source.export.video.map { Carriage($0, format: format, help: MediaTool.help) }
    streams = carriage?.arguments ?? []
    warnings = carriage?.warnings ?? []
  }

  /// The file to give to `arguments`. Nil if there are no chapters but the video's own, and those can be copied.
  var chapterFile: String? {
    let export = source.export
    let fillsGaps = format != .webm
    let hasGaps = export.chapters.first?.start ?? 0 > 0 || export.chapters.contains { $0.end != nil }
    guard export.chapters != export.video?.chapters ?? [] || fillsGaps && hasGaps else { return nil }
    return export.chapters(in: source.plan).delayed(by: -source.plan[source.indices.lowerBound].time).ffmpegMetadata(
      length: export.video?.duration ?? export.schedule.rate.time(of: source.indices.count), fillsGaps: fillsGaps)
  }

  func bytes(of image: Image) -> [UInt8] {
    if let picture { return picture.coding.planes(of: image, in: picture.barLayout) }
    return (format == .mp4 ? image.withHardAlpha(matte: .zero) : image).bytes
  }

  /// All but the output's name.
  func arguments(chaptersAt chapterPath: String?) -> [String] {
    let rate = source.export.schedule.rate
    let frames = [
      "-f", "rawvideo", "-pix_fmt", picture?.barLayout.name ?? "rgba", "-s", "\(source.width)x\(source.height)",
      "-framerate", "\(rate.frames)/\(rate.seconds)", "-i", "pipe:0",
    ]
    let chapters =
      chapterPath.map { ["-f", "ffmetadata", "-i", "file:" + $0, "-map_chapters", picture == nil ? "1" : "2"] } ?? []
    let start = ["ffmpeg", "-nostdin", "-loglevel", "error", "-y"]
    guard let picture, let video = source.export.video else {
      return Array([start, ["-xerror"], frames, chapters, alone, container(keepingAllTags: false)].joined())
    }
    // A camera's own tags can be kept only in a form that has no place for a cover.
    let hasCameraTags = video.report.format.tags?.keys.contains { $0.hasPrefix("com.") } == true
    let drawing = ["-filter_complex", picture.graph(placingBarAt: source.offset, rate: rate), "-map", "[out]"]
    // Before version 6, FLAC in MP4 counts as an experiment.
    let rest = ["-map_metadata", "0", "-strict", "experimental"]
    let input = ["-i", "file:" + video.path]
    let ending = container(keepingAllTags: hasCameraTags && !video.report.streams.contains(where: \.isCover))
    return Array(
      [start, picture.decoding, input, frames, chapters, drawing, picture.encoding, streams, rest, ending].joined())
  }

  /// For frames that are the whole picture.
  private var alone: [String] {
    let background = source.export.background
    let edge = Color.black.mixed(with: background.opaque, by: background.alpha)
    let evening = Padding(for: format, over: nil).filters(color: "\(edge)")
    let colors = ["scale=out_color_matrix=bt709", "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709"]
    let layout = PixelLayout(
      chroma: format == .mov ? .full : .quarter, depth: format == .mov ? 10 : 8, hasAlpha: format != .mp4)
    return ["-vf", (evening + colors).joined(separator: ","), "-fflags", "+bitexact"]
      + Encoder.arguments(Encoder(for: format, in: layout).flags)
  }

  private func container(keepingAllTags: Bool) -> [String] {
    let features =
      (format == .mp4 ? "+faststart" : "") + (keepingAllTags && format != .webm ? "+use_metadata_tags" : "")
    return (features.isEmpty ? [] : ["-movflags", features]) + ["-f", format.rawValue]
  }
}
