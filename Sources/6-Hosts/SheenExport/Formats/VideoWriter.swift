import FoundationEssentials
import Glibc
import SheenKit
import SheenRaster
import SheenSystem

/// Video, by feeding raw frames to the user's ffmpeg.
struct VideoWriter {
  let format: Format
  let staging: Staging

  /// A nil path is standard output.
  func write(_ renderer: FrameRenderer, to path: String?) throws {
    let temporary: String = FileManager.default.temporaryDirectory.path
    let output: (file: Descriptor, stagedPath: String?) = try path.map(staging.create) ?? (.standardOutput, nil)
    defer { if path != nil { output.file.close() } }
    // These containers are finished by seeking back, so what goes to a stream is made in a file first.
    let spool: (file: Descriptor, path: String)? =
      output.stagedPath == nil ? try staging.createScratch(in: temporary) : nil
    defer { spool?.file.close() }
    let target: String = output.stagedPath ?? spool?.path ?? ""
    let log: (file: Descriptor, path: String) = try staging.createScratch(
      in: path.flatMap { spool == nil ? $0.folderPart + "." : nil } ?? temporary)
    defer { log.file.close() }

    // A socket, unlike a pipe, can report that ffmpeg has gone without raising a signal.
    let (ours, theirs): (Descriptor, Descriptor) = try Descriptor.socketPair(name: "to ffmpeg")
    let started: Result<ChildProcess, any Error> = Result {
      try ChildProcess(
        arguments(renderer.source) + ["file:" + target], descriptors: [0: theirs, 1: log.file, 2: log.file],
        separation: .ownGroup)
    }
    theirs.close()
    guard case .success(let ffmpeg) = started else {
      ours.close()
      throw ExportError(
        description:
          "video needs ffmpeg, and none on the PATH could be run; install it (apt install ffmpeg), or export .apng or .webp"
      )
    }
    staging.setHelper(ffmpeg)
    let fed: Result<Void, any Error> = Result {
      try renderer.forEach(
        { [format] in try (format == .mp4 ? $1.image($0).withHardAlpha(matte: .zero) : $1.image($0)).bytes },
        inOrder: { try ours.send(all: $0) })
    }
    ours.close()
    let ending: ChildProcess.Ending = ffmpeg.wait()
    staging.setHelper(nil)
    if case .failure(let error) = fed, !(error is SystemError) { throw error }
    guard ending == .exited(0) else {
      let said: String = String(decoding: try Descriptor.contents(of: log.path, limit: 0).prefix(1000), as: UTF8.self)
        .trimmed
      throw ExportError(description: "ffmpeg \(ending.description): \(said)")
    }
    try fed.get()
    while let chunk = try spool?.file.read(), !chunk.isEmpty { try output.file.write(chunk) }
  }

  private func arguments(_ source: FrameSource) -> [String] {
    let rate: FrameRate = source.export.schedule.rate
    let colors: String = "scale=out_color_matrix=bt709"
    let encoding: String =
      switch format {
      case .mp4:
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,\(colors) -c:v libx264 -crf 16 -pix_fmt yuv420p -movflags +faststart"
      case .webm: "-vf \(colors) -c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -pix_fmt yuva420p"
      default: "-vf \(colors) -c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le"
      }
    let words: String = """
      ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pix_fmt rgba -s \(source.width)x\(source.height) \
      -framerate \(rate.frames)/\(rate.seconds) -i pipe:0 \(encoding) -colorspace bt709 -color_primaries bt709 \
      -color_trc bt709 -fflags +bitexact -f \(format.rawValue)
      """
    return words.split(separator: " ").map(String.init)
  }
}
