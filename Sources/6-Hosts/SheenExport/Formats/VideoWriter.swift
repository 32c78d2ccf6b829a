import SheenKit
import SheenRaster
import SheenSystem

/// Video, by feeding raw frames to the user's ffmpeg.
struct VideoWriter {
  /// A recording from the air often lacks a frame or two, and is still worth drawing on.
  private static let bearableLoss: (frames: Int, oneIn: Int) = (2, 200)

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
    let ffmpeg = try MediaTool(arguments(source) + [address])
    staging.setHelper(ffmpeg.process)
    // MP4 has no alpha, but frames that go over a video need theirs.
    let isFlattened = format == .mp4 && source.export.video == nil
    let fed = Result {
      try renderer.forEach { index, studio in
        let image = try studio.image(index)
        return (isFlattened ? image.withHardAlpha(matte: .zero) : image).bytes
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
    try check(Footage(of: target), against: source, ffmpegSaid: said)
    return source.export.video.flatMap { said.isEmpty ? nil : ["'\($0.path)' has flaws that may show: \(said)"] } ?? []
  }

  private func check(_ written: Footage, against source: FrameSource, ffmpegSaid said: String) throws {
    guard written.flaw.isEmpty, let picture = written.tracks[0] else {
      throw ExportError.videoNotWhole(reason: "it cannot be read back (\(written.flaw))")
    }
    guard let video = source.export.video else {
      if picture.count == source.indices.count { return }
      throw ExportError.videoNotWhole(reason: "it holds \(picture.count) of \(source.indices.count) frames")
    }
    // A packet need not be a frame, so a difference in number is a loss only if ffmpeg has complained too.
    let lostFrames = video.picture.count - picture.count
    if !said.isEmpty && lostFrames > max(Self.bearableLoss.frames, video.picture.count / Self.bearableLoss.oneIn) {
      throw CompositionError.videoDamaged(path: video.path, lostFrames: lostFrames, reason: said)
    }
  }

  private func arguments(_ source: FrameSource) -> [String] {
    if let video = source.export.video { return arguments(source, over: video) }
    let rate = source.export.schedule.rate
    let words = """
      ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pix_fmt rgba -s \(source.width)x\(source.height) \
      -framerate \(rate.frames)/\(rate.seconds) -i pipe:0 -vf \(filters(source).joined(separator: ",")) \(codec) \
      -colorspace bt709 -color_primaries bt709 -color_trc bt709 -fflags +bitexact -f \(format.rawValue)
      """
    return words.split(separator: " ").map(String.init)
  }

  /// The video keeps its own times, so a rate that varies stays so. The last frame is held for as long as it lasts.
  private func arguments(_ source: FrameSource, over video: Video) -> [String] {
    let rate = source.export.schedule.rate
    let matrix = video.isHighDefinition ? "bt709" : "bt601"
    let evening = format == .mp4 ? "pad=ceil(iw/2)*2:ceil(ih/2)*2," : ""
    let graph =
      "[1:v]scale=out_color_matrix=\(matrix),format=yuva420p,tpad=stop=-1:stop_mode=clone[bar];"
      + "[0:V:0]\(evening)null[film];[film][bar]overlay=\(source.offset.x.spelled()):\(source.offset.y.spelled()):shortest=1[out]"
    let kept = format == .webm ? ["opus", "vorbis"] : ["aac", "mp3", "ac3", "eac3", "alac"]
    let sound = video.soundCodecs.allSatisfy(kept.contains) ? "copy" : format == .webm ? "libopus" : "aac"
    let words = """
      -f rawvideo -pix_fmt rgba -s \(source.width)x\(source.height) -framerate \(rate.frames)/\(rate.seconds) -i pipe:0 \
      -filter_complex \(graph) -map [out] -map 0:a? -c:a \(sound) -fps_mode vfr \(codec) -f \(format.rawValue)
      """
    return ["ffmpeg", "-nostdin", "-loglevel", "error", "-y", "-i", "file:" + video.path]
      + words.split(separator: " ").map(String.init)
  }

  private func filters(_ source: FrameSource) -> [String] {
    // From version 7.1, ffmpeg takes the tags from the frames and not from its flags.
    let colors = ["scale=out_color_matrix=bt709", "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709"]
    guard format == .mp4 else { return colors }
    // H.264 needs even sides.
    let background = source.export.background
    let edge = Color.black.mixed(with: background.opaque, by: background.alpha)
    return ["pad=ceil(iw/2)*2:ceil(ih/2)*2:color=\(edge)"] + colors
  }

  private var codec: String {
    switch format {
    case .mp4: "-c:v libx264 -crf 16 -pix_fmt yuv420p -movflags +faststart"
    case .webm: "-c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -pix_fmt yuva420p"
    default: "-c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le"
    }
  }
}
