import SheenKit
import SheenRaster
import SheenSystem

/// Video, by feeding raw frames to the user's ffmpeg.
struct VideoWriter {
  /// In seconds, between the length that a video was reckoned to have and what came out.
  private static let bearableDrift: Double = 0.5

  let format: Format
  let staging: Staging

  /// A nil path is standard output. Returns warnings.
  func write(_ renderer: FrameRenderer, to path: String?) throws -> [String] {
    let output = try path.map(staging.create) ?? (file: .standardOutput, stagedPath: nil)
    defer { if path != nil { output.file.close() } }
    if let path, let staged = output.stagedPath {
      let warnings = try encode(renderer, to: staged, named: path)
      // Some file systems report a full disk only now.
      try output.file.sync()
      return warnings
    }

    // These containers are finished by seeking back, so what goes to a stream is made in a file first.
    let spool = try staging.createScratch(in: ThisProcess.temporaryFolder)
    defer { spool.file.close() }
    let warnings = try encode(renderer, to: spool.path, named: "a file in " + ThisProcess.temporaryFolder)
    while case let chunk = try spool.file.read(), !chunk.isEmpty { try output.file.write(chunk) }
    return warnings
  }

  /// Messages call the `target` by its `name`.
  private func encode(_ renderer: FrameRenderer, to target: String, named name: String) throws -> [String] {
    let source = renderer.source
    let address = "file:" + target
    let command = FFmpegCommand(source, format: format)
    let chapterPath = try command.chapterFile.map(scratchFile)
    let ffmpeg = try MediaTool(command.arguments(chaptersAt: chapterPath) + [address])
    staging.setHelper(ffmpeg.process)
    let fed = Result {
      try renderer.forEach { index, painter in
        command.bytes(of: try painter.image(index))
      } inOrder: {
        try ffmpeg.feed($0)
      }
    }
    let ending = ffmpeg.finish()
    staging.setHelper(nil)

    // A failure to feed it is only the effect of ffmpeg's own, or of the video under the frames ending before they do.
    if case .failure(let error) = fed, !(error is SystemError) { throw error }
    let said = ffmpeg.lastWords().replacing(address, with: name)
    guard ending == .success else { throw ExportError.ffmpegFailed(ending: ending.description, log: said) }
    // Before version 6, ffmpeg ends with status 0 though it could not finish the file.
    guard !ffmpeg.hasComplained(of: address) else { throw ExportError.videoNotWhole(reason: said) }
    let probing = try source.export.video.map {
      try MediaReport.start(on: target, withFirstFrame: !Differences.notes(of: $0.stream).isEmpty)
    }
    let footage = Result { try Footage(of: target) }
    let report = probing?()
    let written = try check(footage.get(), against: source, ffmpegSaid: said)
    guard let video = source.export.video, let plan = command.picture else { return [] }
    let losses = report.map { Differences(video: video, plan: plan, output: $0).losses } ?? []
    let length = written.lastStart + video.rate.time(of: 1)
    let isOff = abs(length - video.duration) > max(Self.bearableDrift, video.rate.time(of: 2))
    let findings = [
      losses.isEmpty ? nil : "the \(format.title) file does not keep " + losses.joined(separator: "; "),
      video.holes > 0
        ? "'\(video.path)' lacks \(video.holes.spelled(places: 1)) seconds of its picture and sound" : nil,
      isOff
        ? "the bar runs for \(video.duration.spelled(places: 1)) seconds, but ffmpeg made the video \(length.spelled(places: 1)) long; convert it first"
        : nil,
      said.isEmpty ? nil : "'\(video.path)' has flaws that may show: \(said)",
    ]
    return command.warnings + findings.compactMap { $0 }
  }

  private func scratchFile(holding text: String) throws -> String {
    let scratch = try staging.createScratch(in: ThisProcess.temporaryFolder)
    defer { scratch.file.close() }
    try scratch.file.write(text)
    return scratch.path
  }

  /// Returns its picture.
  private func check(_ written: Footage, against source: FrameSource, ffmpegSaid said: String) throws -> Footage.Track {
    guard written.flaw.isEmpty, let picture = written.tracks[0] else {
      throw ExportError.videoNotWhole(reason: "it cannot be read back (\(written.flaw))")
    }
    guard let video = source.export.video else {
      if picture.count == source.indices.count { return picture }
      throw ExportError.videoNotWhole(reason: "it holds \(picture.count) of \(source.indices.count) frames")
    }
    // A packet need not be a frame, so a difference in number is a loss only if ffmpeg has complained too.
    if !said.isEmpty { try video.bear(lostFrames: video.picture.count - picture.count, reason: said) }
    return picture
  }
}
