import SheenKit

/// How a video's picture is drawn on and encoded again, with as little change as the output's format allows.
struct PicturePlan: Sendable {
  /// ffmpeg's `overlay` works with no more bits than this.
  private static let greatestDepth: Int = 10

  /// In which the two pictures meet.
  let working: PixelLayout
  let coding: ColorCoding
  private let output: PixelLayout
  private let video: Video
  private let format: Format
  /// Settings of `setparams`. From version 7.1, ffmpeg takes the colours' tags from the frames and not from its flags.
  private let tags: [String]
  private let conversion: String
  private let help: @Sendable (String) -> String

  /// `help` is `MediaTool.help`.
  init(_ video: Video, format: Format, help: @escaping @Sendable (String) -> String) {
    let stream = video.stream
    let own = PixelLayout(of: stream)
    output = Self.layout(for: stream, in: format)
    working = PixelLayout(chroma: output.chroma, depth: own.depth > 8 ? output.depth : 8, hasAlpha: output.hasAlpha)

    func known(_ name: String?) -> String? { ["unknown", "reserved"].contains(name) ? nil : name }
    let matrix = stream.isRGB ? "bt709" : known(stream.colorSpace)
    // ProRes has no full range.
    let range = stream.isRGB || format == .mov ? "tv" : known(stream.colorRange)
    let (primaries, transfer) = (known(stream.colorPrimaries), known(stream.colorTransfer))
    tags = zip(["range", "colorspace", "color_primaries", "color_trc"], [range, matrix, primaries, transfer]).compactMap
    {
      key, value in value.map { "\(key)=\($0)" }
    }
    conversion =
      stream.isRGB
      ? "scale=out_color_matrix=bt709:out_range=tv"
      : known(stream.colorRange).map { "scale=in_range=\($0):out_range=\(range ?? $0)" } ?? "scale"
    coding = ColorCoding(
      matrix: matrix, primaries: primaries, transfer: transfer, isFullRange: range == "pc",
      size: Size(stream.width ?? 0, stream.height ?? 0))
    self.video = video
    self.format = format
    self.help = help
  }

  /// What sheen's frames are sent in.
  var barLayout: PixelLayout { PixelLayout(chroma: working.chroma, depth: working.depth, hasAlpha: true) }

  /// Flags for the video as an input. If its size changes on the way, it is scaled, and the bar goes on.
  var decoding: [String] {
    let libvpx = video.stream.codecName == "vp8" ? "libvpx" : "libvpx-vp9"
    return ["-reinit_filter:\(video.stream.index)", "0"]
      + (video.stream.hasAlphaBeside ? ["-c:\(video.stream.index)", libvpx] : [])
  }

  /// Lays input 1 on input 0, and gives `[out]`. The video keeps its own times, so a rate that varies stays so.
  func graph(placingBarAt offset: Point, rate: FrameRate) -> String {
    let tagging = "setparams=" + (tags + ["field_mode=auto"]).joined(separator: ":")
    let own = PixelLayout(of: video.stream)
    let full = PixelLayout(chroma: .full, depth: working.depth, hasAlpha: true)
    let onBlack = own.hasAlpha && !working.hasAlpha ? ["format=\(full.name)", "premultiply=inplace=1"] : []
    let evening = Padding(for: format, over: video).filters()
    let filling = [
      "fps=\(video.rate.frames)/\(video.rate.seconds)", "tpad=stop=-1:stop_mode=clone", "trim=end=\(video.duration)",
    ]
    let film =
      [[conversion], onBlack, ["format=\(working.name)"], evening, [tagging], video.hasPauses ? filling : []].joined()
    // Each frame of the bar comes half a frame early, as the video's times are rounded. The last one is held.
    let bar = [tagging, "tpad=stop=-1:stop_mode=clone", "settb=AVTB", "setpts=PTS-\(rate.time(of: 1) / 2)/TB"]
    return "[0:\(video.stream.index)]\(film.joined(separator: ","))[film];[1:v]\(bar.joined(separator: ","))[bar];"
      + blending(at: offset)
  }

  /// Lays `[bar]` on `[film]`.
  private func blending(at offset: Point) -> String {
    func overlay(x: Double, in chroma: PixelLayout.Chroma) -> String {
      let layout = "yuv\(chroma.rawValue)" + (working.depth > 8 ? "p\(working.depth)" : "")
      return "overlay=\(x.spelled()):\(offset.y.spelled()):format=\(layout):shortest=1"
    }
    guard working.chroma == .full, working.depth > 8, !help("filter=overlay").contains("yuv444p10") else {
      return "[film][bar]\(overlay(x: offset.x, in: working.chroma))[out]"
    }
    // An older `overlay` lacks deep 4:4:4. At twice the width, 4:2:2 holds the very same samples.
    func widened(_ layout: PixelLayout) -> String {
      "scale=iw*2:ih:flags=neighbor,format=\(PixelLayout(chroma: .half, depth: layout.depth, hasAlpha: layout.hasAlpha).name)"
    }
    return "[film]\(widened(working))[wideFilm];[bar]\(widened(barLayout))[wideBar];[wideFilm][wideBar]"
      + "\(overlay(x: 2 * offset.x, in: .half)),scale=iw/2:ih:flags=neighbor,format=\(working.name)[out]"
  }

  /// Flags for the output's first stream.
  var encoding: [String] {
    let stream = video.stream
    var flags = Encoder(for: format, in: output).flags
    // HEVC has no fields.
    if format == .mp4 && output.depth > 8 && stream.codecName != "h264" && !stream.isInterlaced {
      flags = hevc ?? flags
    }
    flags += [("fps_mode", "vfr")]
    if !video.isSteady && !video.hasPauses, let tick = stream.timeBase { flags += [("enc_time_base", tick)] }
    if stream.isInterlaced { flags += [("flags", "+ildct+ilme")] }
    for key in ["language", "title", "timecode"] {
      if let value = stream.tag(key) { flags += [("metadata:s", "\(key)=\(value)")] }
    }
    if let reel = video.report.reelName { flags += [("metadata:s", "reel_name=\(reel)")] }
    return Encoder.arguments(flags)
  }

  /// Few players take H.264 with 10 bits. Nil if ffmpeg has no encoder for this.
  private var hevc: [Encoder.Flag]? {
    let options = help("encoder=libx265")
    guard options.contains(output.name) else { return nil }
    let settings = ["log-level=error"] + (video.stream.sideDataList ?? []).compactMap(\.x265Setting)
    // Dolby Vision's figures are those of the picture without the bar.
    return [("c", "libx265"), ("crf", "18"), ("preset", "fast"), ("tag", "hvc1"), ("pix_fmt", output.name)]
      + [("x265-params", settings.joined(separator: ":"))]
      + (options.contains("dolbyvision") ? [("dolbyvision", "0")] : [])
  }

  static func layout(for stream: MediaReport.Stream, in format: Format) -> PixelLayout {
    let own = PixelLayout(of: stream)
    let depth = min(max(8, own.depth), greatestDepth) > 8 ? greatestDepth : 8
    // Most players take only 4:2:0, so finer colour is kept just where the video needed it of them already.
    func chroma(ifAmong codecs: [String?]) -> PixelLayout.Chroma {
      codecs.contains(stream.codecName) ? own.chroma : .quarter
    }
    switch format {
    case .mp4: return PixelLayout(chroma: chroma(ifAmong: ["h264", "hevc"]), depth: depth, hasAlpha: false)
    case .webm where own.hasAlpha && !stream.isHDR: return PixelLayout(chroma: .quarter, depth: 8, hasAlpha: true)
    case .webm: return PixelLayout(chroma: chroma(ifAmong: ["vp9", "av1"]), depth: depth, hasAlpha: false)
    default:
      return PixelLayout(
        chroma: own.hasAlpha ? .full : max(.half, own.chroma), depth: greatestDepth, hasAlpha: own.hasAlpha)
    }
  }
}

extension MediaReport.SideData {
  /// What tells x265 of HDR's mastering.
  fileprivate var x265Setting: String? {
    if let maxContent, let maxAverage { return "max-cll=\(maxContent),\(maxAverage)" }
    guard redX != nil, maxLuminance != nil else { return nil }
    func pair(_ first: String?, _ second: String?, per unit: Double = 50_000) -> String {
      "(" + [first, second].map { String(Int((($0?.quotient ?? 0) * unit).rounded())) }.joined(separator: ",") + ")"
    }
    return "master-display=G\(pair(greenX, greenY))B\(pair(blueX, blueY))R\(pair(redX, redY))"
      + "WP\(pair(whitePointX, whitePointY))L\(pair(maxLuminance, minLuminance, per: 10_000))"
  }
}
