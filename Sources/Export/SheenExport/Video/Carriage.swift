/// How the streams beside a video's picture get into the output: copied where its format can hold them, or else
/// converted or left out, with a warning.
struct Carriage {
  private static let plainPCM: Set<String> = Set(
    ["s16", "s24", "s32", "f32", "f64"].flatMap { ["pcm_\($0)le", "pcm_\($0)be"] } + [
      "pcm_u8", "pcm_alaw", "pcm_mulaw",
    ])
  private static let heldSound: [Format: Set<String>] = [
    .mp4: ["aac", "mp3", "ac3", "eac3", "alac", "flac", "opus", "dts"],
    .mov: plainPCM.union(["aac", "mp3", "ac3", "eac3", "alac"]), .webm: ["opus", "vorbis"],
  ]
  private static let heldPictures: [Format: Set<String>] = [
    .mp4: ["h264", "hevc", "av1", "vp9"], .mov: ["h264", "hevc", "prores"], .webm: ["vp8", "vp9", "av1"],
  ]
  private static let losslessSound: Set<String> = ["flac", "alac", "wavpack", "tta", "ape", "truehd", "mlp", "s302m"]
  private static let textSubtitles: Set<String> = ["mov_text", "subrip", "webvtt", "text", "ass", "ssa"]
  /// libopus refuses others, such as `5.1(side)`.
  private static let opusLayouts: String = "7.1|6.1|5.1|5.0|quad|3.0|stereo|mono"
  private static let bitsPerSecondAndChannel: Int = 96_000

  /// Flags for the output, whose stream 0 is the picture.
  private(set) var arguments: [String] = []
  private(set) var warnings: [String] = []
  private let format: Format
  private let help: (String) -> String
  private var count: Int = 1

  /// `help` is `MediaTool.help`.
  init(_ video: Video, format: Format, help: @escaping (String) -> String) {
    self.format = format
    self.help = help
    for stream in video.report.streams where stream.index != video.stream.index {
      switch stream.codecType {
      case "audio": carry(sound: stream)
      case "subtitle": carry(subtitles: stream)
      case "video" where stream.isCover:
        copy(stream, "cover picture", if: format == .mp4 && ["mjpeg", "png"].contains(stream.codecName))
      case "video": copy(stream, "second picture", if: Self.heldPictures[format]?.contains(stream.codec) == true)
      // These are written anew, from the chapters and the picture's timecode.
      case "data" where ["text", "tmcd"].contains(stream.codecTagString): continue
      default:
        warnings.append(
          "\(stream.name(stream.codecType ?? "data")) was left out, as ffmpeg cannot write it to \(format.title)")
      }
    }
  }

  private mutating func carry(sound stream: MediaReport.Stream) {
    let name = stream.name("sound")
    if Self.heldSound[format]?.contains(stream.codec) == true { return add(stream, [("c", "copy")]) }
    guard stream.codecName != nil, help("decoder=\(stream.codec)").hasPrefix("Decoder") else {
      return warnings.append("\(name) was left out, as ffmpeg cannot read it")
    }
    let channels = stream.channels ?? 2
    let isLossless = stream.codec.hasPrefix("pcm_") || Self.losslessSound.contains(stream.codec)
    let bits =
      stream.bitsPerRawSample.flatMap { Int($0) }
      ?? (["u8", "s16"].contains(where: (stream.sampleFmt ?? "").hasPrefix) ? 16 : 32)
    let rate: Encoder.Flag = ("b", String(Self.bitsPerSecondAndChannel * min(channels, 8)))
    switch format {
    case .mov where isLossless: add(stream, [("c", "pcm_s\(max(16, (bits + 7) / 8 * 8))le")])
    case .mp4 where isLossless && channels <= 8:
      add(stream, [("c", "flac")])
      if bits > 24 { warnings.append("\(name) was cut to 24 bits, as MP4 cannot hold it; .mov can") }
    case .webm:
      add(stream, [("c", "libopus"), rate, ("filter", "aformat=channel_layouts=\(Self.opusLayouts)")])
      warnings.append(
        "\(name) was converted to Opus\(channels > 8 ? " 7.1" : ""), which is lossy, as WebM cannot hold it")
    default:
      add(stream, [("c", "aac"), rate] + (channels > 8 ? [("ac", "8")] : []))
      warnings.append(
        "\(name) was converted to AAC\(channels > 8 ? " 7.1" : ""), which is lossy, as \(format.title) cannot hold it")
    }
  }

  private mutating func carry(subtitles stream: MediaReport.Stream) {
    let own = format == .webm ? "webvtt" : "mov_text"
    guard Self.textSubtitles.contains(stream.codec), stream.codec != own else {
      return copy(stream, "subtitle", if: stream.codec == own)
    }
    add(stream, [("c", own)])
    guard ["ass", "ssa"].contains(stream.codec) else { return }
    warnings.append("\(stream.name("subtitle")) keeps its words, but \(format.title) cannot hold all its styling")
  }

  private mutating func copy(_ stream: MediaReport.Stream, _ kind: String, if isHeld: Bool) {
    guard isHeld else { return warnings.append("\(stream.name(kind)) was left out, as \(format.title) cannot hold it") }
    add(stream, [("c", "copy")])
  }

  private mutating func add(_ stream: MediaReport.Stream, _ flags: [Encoder.Flag]) {
    // MP4 and QuickTime keep a track's title as the name of its handler.
    let title = format == .webm ? nil : stream.tag("title").map { ("metadata:s", "handler_name=\($0)") }
    arguments += ["-map", "0:\(stream.index)"] + Encoder.arguments(flags + [title].compactMap { $0 }, forStream: count)
    // Left to itself, ffmpeg would turn a track on.
    let marks = (stream.disposition ?? [:]).filter { $0.value == 1 }.keys.sorted()
    arguments += Encoder.arguments(
      [("disposition", marks.isEmpty ? "0" : marks.joined(separator: "+"))], forStream: count)
    count += 1
  }
}

extension MediaReport.Stream {
  fileprivate var codec: String { codecName ?? codecTagString ?? "" }

  fileprivate func name(_ kind: String) -> String { "the \(kind) track \(index) (\(tag("filename") ?? codec))" }
}

extension Format {
  var title: String { self == .webm ? "WebM" : self == .mov ? "QuickTime" : rawValue.uppercased() }
}
