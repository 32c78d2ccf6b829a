import Testing

/// `--over` changes only what it draws on. ffprobe and ffmpeg are the judges.
struct OverlayTests {
  let sandbox = try! Sandbox()
  private let grey = "ffmpeg -v error -f lavfi -i color=0x406080:s=160x90:r=10:d=1"
  private let tone = "-f lavfi -i sine=d=1:r=48000"
  private let bar = "sheen export flat --plugin flat.lua --size 160x16"
  private var whiteBar: String { bar + " --value 100%" }

  init() throws {
    try sandbox.write(
      "flat.lua",
      """
      return {name = "flat", options = {{name = "color", type = "color", default = "white"}}, draw = function(canvas, frame, options)
        canvas:rect(0, 0, frame.width * frame.value, frame.height) canvas:fill(options.color)
      end}
      """)
  }

  private func probe(_ file: String, _ entries: String) throws -> [String] {
    try sandbox.ok("ffprobe -v error -of csv=p=0 -show_entries \(entries) \(file) | sed 's/,*$//'").lines
  }

  /// Y', Cb and Cr as they are stored, or any other `format`'s samples.
  private func samples(_ file: String, x: Int, y: Int, as format: String, flags: String = "") throws -> [Int] {
    let bytes = try sandbox.ok(
      "ffmpeg -v error \(flags) -i \(file) -vf crop=2:2:\(x):\(y) -frames:v 1 -pix_fmt \(format) -f rawvideo -"
    ).bytes.map(Int.init)
    return format.hasSuffix("le")
      ? stride(from: 0, to: bytes.count, by: 2).map { bytes[$0] + bytes[$0 + 1] << 8 } : bytes
  }

  private func isNear(_ found: [Int], _ expected: [Int], within: Int = 3) -> Bool {
    found.count == expected.count && zip(found, expected).allSatisfy { abs($0 - $1) <= within }
  }

  @Test(arguments: ["--size 101x7 --frames 3", "--over odd.webm"], ["mp4", "webm"])
  func theReportedSizeIsTheFiles(flags: String, ending: String) throws {
    try sandbox.ok("\(grey) -vf scale=161:91 -pix_fmt yuv420p odd.webm")
    let report = try sandbox.ok("sheen export line \(flags) --json -o out.\(ending)").output
    let size = try #require(probe("out.\(ending)", "stream=width,height").first).replacing(",", with: "x")
    #expect(report.contains("\"\(size)\""), "\(size): \(report)")
  }

  @Test(arguments: [
    ("in.mp4", "--duration 0.5"), ("in.mp4", "--fps 4"), ("in.mp4", "--outro"), ("in.mkv", ""), ("cut.mp4", ""),
    ("paused.mkv", ""),
  ])
  func theReportedFramesAreTheFiles(input: String, flags: String) throws {
    try sandbox.ok(
      """
      \(grey) \(tone) in.mp4; f='ffmpeg -v error'; $f -i in.mp4 -c copy in.mkv; $f -ss 0.3 -i in.mp4 -c copy cut.mp4
      $f -i in.mp4 -an -vf 'setpts=PTS+gte(N\\,5)/TB' -vsync vfr paused.mkv
      """)
    let report = try sandbox.ok("\(bar) --over \(input) \(flags) --json -o out.mp4 | tr -d ' \\n'").output
    let count = try #require(probe("-count_frames -select_streams v out.mp4", "stream=nb_read_frames").first)
    #expect(report.contains("\"frames\":\(count),") && report.contains("\"fps\":10,"), "\(count): \(report)")
  }

  @Test(arguments: [4, 20, 60])
  func theBarIsFullOnTheLastFrameAtAnyRate(fps: Int) throws {
    try sandbox.ok("\(grey) in.mp4; \(bar) --over in.mp4 --fps \(fps) -o out.mp4")
    #expect(try samples("out.mp4", x: 158, y: 84, as: "gray", flags: "-ss 0.9").allSatisfy { $0 > 240 })
  }

  @Test(arguments: ["--outro", "--fail"])
  func anEndingThatTheVideoHasNoTimeForIsPointedOut(flag: String) throws {
    try sandbox.ok("\(grey) in.mp4")
    #expect(try sandbox.ok("\(bar) --over in.mp4 \(flag) -o a.mp4").errors.contains("\(flag) can play"))
    #expect(try sandbox.ok("\(bar) --over in.mp4 \(flag) --duration 0.3 -o b.mp4").errors == "")
  }

  /// The codes of graphics white are those of ITU-R BT.2408: 58% in PQ, and 75% in HLG.
  @Test(arguments: [("smpte2084", 573), ("arib-std-b67", 721), ("bt709", 940)], ["mp4", "webm", "mov"])
  func depthAndColoursStayAndWhiteIsThatOfGraphics(transfer: (name: String, white: Int), ending: String) throws {
    let tags = "setparams=range=tv:colorspace=bt2020nc:color_primaries=bt2020:color_trc=\(transfer.name)"
    let outcome = try sandbox.ok(
      "\(grey) -vf format=yuv420p10,\(tags) -c:v libx265 -x265-params log-level=error in.mp4; \(whiteBar) --over in.mp4 -o out.\(ending)"
    )
    let out = "out." + ending
    let entries = "stream=color_space,color_transfer,color_primaries"
    #expect(try outcome.errors == "" && probe(out, entries) == probe("in.mp4", entries), "\(outcome.errors)")
    #expect(try probe(out, "stream=pix_fmt")[0].hasSuffix("p10le"))
    let bar = try samples(out, x: 80, y: 82, as: "yuv420p10le")
    #expect(isNear(bar, [Int](repeating: transfer.white, count: 4) + [512, 512], within: 8), "\(bar)")
    #expect(
      try isNear(samples(out, x: 80, y: 20, as: "yuv420p10le"), samples("in.mp4", x: 80, y: 20, as: "yuv420p10le")))
  }

  @Test(arguments: ["yuv444p10le", "yuva444p10le"])
  func deepColourStaysForEachPixel(layout: String) throws {
    let stripes = "format=\(layout),geq=512:'256+512*mod(X,2)':512:1023,setsar=4/3"
    let outcome = try sandbox.ok(
      "\(grey) -vf \"\(stripes)\" -c:v ffv1 in.mkv; \(bar) --value 50% --over in.mkv -o out.mov")
    let film = try samples("out.mov", x: 80, y: 20, as: "yuv444p10le")
    #expect(
      isNear(Array(film[4..<8]), [256, 768, 256, 768], within: 16) && outcome.errors == "", "\(film) \(outcome.errors)")
    let (filled, empty) = try (
      samples("out.mov", x: 70, y: 82, as: "yuv444p10le"), samples("out.mov", x: 90, y: 82, as: "yuv444p10le")
    )
    #expect(isNear([filled[0], filled[4], empty[0]], [940, 512, 512], within: 16), "\(filled) \(empty)")
    #expect(try probe("out.mov", "stream=width,sample_aspect_ratio") == ["160,4:3"])
  }

  @Test(
    arguments: [
      "in.mp4", "-vf scale=out_color_matrix=bt709,setparams=colorspace=bt709 in.mp4", "-pix_fmt yuvj420p in.mp4",
      "-c:v mjpeg in.avi", "-c:v png -pix_fmt rgb24 in.mov",
    ], ["mp4", "webm", "mov"])
  func aPlayerShowsTheSameColours(making: String, ending: String) throws {
    try sandbox.ok("\(grey) \(making); \(whiteBar) --set color=#E03020 --over in.* -o out.\(ending)")
    let (bar, film) = try (samples("out.*", x: 80, y: 82, as: "rgb24"), samples("out.*", x: 80, y: 20, as: "rgb24"))
    #expect(isNear(bar.suffix(3), [0xE0, 0x30, 0x20], within: 6), "\(bar)")
    #expect(isNear(film.suffix(3), [0x40, 0x60, 0x80], within: 5), "\(film)")
  }

  @Test(arguments: [("webm", "-c:v libvpx-vp9"), ("mov", "")])
  func transparencyStays(ending: String, decoder: String) throws {
    try sandbox.ok(
      "sheen export ring --canvas 160x90 --size 40x40 --frames 3 -o in.webm; \(whiteBar) --over in.webm -o out.\(ending)"
    )
    #expect(try samples("out.*", x: 2, y: 2, as: "rgba", flags: decoder).last == 0)
    #expect(try samples("out.*", x: 80, y: 82, as: "rgba", flags: decoder).allSatisfy { $0 > 245 })
  }

  @Test func aRingIsRoundOnPixelsThatAreNotSquare() throws {
    try sandbox.ok(
      """
      ffmpeg -v error -f lavfi -i color=black:s=360x288:d=0.2 -vf setsar=64/45 in.mp4
      sheen export ring --size 120x120 --value 100% --anchor center --over in.mp4 -o out.mp4
      ffmpeg -v error -i out.mp4 -vf scale=iw*sar:ih -update 1 shown.png
      """)
    #expect(try probe("out.mp4", "stream=width,height,sample_aspect_ratio") == ["360,288,64:45"])
    let shape = "(lambda box: (box[2] - box[0]) / (box[3] - box[1]))(colourful(load('shown.png')).getbbox())"
    #expect(try abs(sandbox.measure(shape) - 1) < 0.04)
  }

  @Test(arguments: [
    ("pcm_s24le", "mov", "pcm_s24le"), ("pcm_s24le", "mp4", "flac"), ("flac", "mov", "pcm_s16le"),
    ("aac", "mp4", "aac"),
  ])
  func soundKeepsEverySample(codec: String, ending: String, result: String) throws {
    let outcome = try sandbox.ok(
      """
      \(grey) \(tone) -c:a \(codec) in.\(codec == "aac" ? "mp4" : "mkv"); sheen export line --over in.* -o out.\(ending)
      for file in in.* out.*; do ffmpeg -v error -i $file -map 0:a -f s32le - | md5sum; done
      """)
    #expect(
      try outcome.errors == "" && outcome.lines[0] == outcome.lines[1]
        && probe("out.*", "stream=codec_name")[1] == result)
  }

  @Test func surroundSoundGoesIntoWebMWithAWord() throws {
    let outcome = try sandbox.ok("\(grey) \(tone) -ac 6 -c:a ac3 in.mp4; sheen export line --over in.mp4 -o out.webm")
    #expect(try outcome.errors.contains("Opus") && probe("out.webm", "stream=channels") == ["6"])
  }

  /// A recent iPhone's second track is such a one.
  @Test func soundThatFFmpegCannotReadIsNamed() throws {
    let outcome = try sandbox.ok(
      """
      \(grey) \(tone) -map 0 -map 1 -map 1 -c:a:1 alac in.mov; LC_ALL=C sed -i s/alac/apac/g in.mov
      sheen export line --over in.mov -o out.mp4
      """)
    #expect(try outcome.errors.contains("track 2") && probe("out.mp4", "stream=codec_name") == ["h264", "aac"])
  }

  @Test(arguments: ["mp4", "webm", "mov"])
  func subtitlesAndTagsStayAndWhatCannotIsNamed(ending: String) throws {
    try sandbox.write("words.srt", "1\n00:00:00,200 --> 00:00:00,800\nHej då\n")
    let outcome = try sandbox.ok(
      """
      \(grey) -i words.srt -metadata:s:s language=fra -metadata title=Talk -attach words.srt -metadata:s:t mimetype=text/plain in.mkv
      sheen export line --over in.mkv -o out.\(ending); ffmpeg -v error -i out.* -f srt -
      """)
    #expect(outcome.output.contains("00:00:00,200 --> 00:00:00,800") && outcome.output.contains("Hej då"))
    #expect(try probe("out.*", "stream_tags=language:format_tags=title").suffix(2) == ["fra", "Talk"])
    #expect(outcome.errors.contains("words.srt"), "\(outcome.errors)")
  }

  @Test(arguments: ["--over in.mp4", "--duration 1"], ["mp4", "webm", "mov"])
  func chaptersAreWrittenIntoTheFile(words: String, ending: String) throws {
    try sandbox.write("list.csv", "time,title\n0,A=b #1\n0.5,Été\n")
    try sandbox.ok("\(grey) in.mp4; sheen export line \(words) --chapters list.csv -o out.\(ending)")
    #expect(try probe("out.*", "chapter=start_time:chapter_tags=title") == ["0.000000,A=b #1", "0.500000,Été"])
  }

  @Test(arguments: ["mp4", "mov", "webm"])
  func aVideosOwnFirstChapterKeepsItsStart(ending: String) throws {
    try sandbox.write("list", ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=5\nEND=10\ntitle=Late\n")
    try sandbox.ok(
      "\(grey) plain.mkv; ffmpeg -v error -i plain.mkv -i list -c copy in.mkv; \(bar) --over in.mkv -o out.\(ending)")
    #expect(try probe("out.*", "chapter=start_time:chapter_tags=title").last == "0.500000,Late")
  }

  @Test(arguments: ["", "--time 6"], ["mp4", "webm"])
  func aVideosOwnChaptersStayWithItsPicturesAndKeepTheirGaps(words: String, ending: String) throws {
    let list = [(0, 2, "One"), (4, 6, "Two")].map { "[CHAPTER]\nTIMEBASE=1/1\nSTART=\($0)\nEND=\($1)\ntitle=\($2)\n" }
    try sandbox.write("list", ";FFMETADATA1\n" + list.joined())
    try sandbox.ok(
      """
      ffmpeg -v error -f lavfi -i color=black:s=320x240:r=1:d=6 -i list -map_chapters 1 in.mkv
      sheen export line --over in.mkv --caption '{chapter}' --anchor top \(words) -o out.\(ending)
      """)
    let gap = ending == "mp4" ? ["2.000000,4.000000"] : []
    #expect(try probe("out.*", "chapter=start_time,end_time") == ["0.000000,2.000000"] + gap + ["4.000000,6.000000"])
    let brightest = try sandbox.ok(
      "ffprobe -v error -f lavfi -i movie=out.\(ending),crop=320:200:0:10,signalstats -show_entries frame_tags=lavfi.signalstats.YMAX -of default=nw=1:nk=1"
    ).lines.compactMap { Int($0) }
    #expect(brightest.map { $0 > 100 } == [true, true, false, false, true, true])
  }

  @Test(arguments: [
    "in.mkv", "-f lavfi -i sine=d=3 in.mkv", "-output_ts_offset 20 in.mkv", "in.flv", "-f webm - > in.webm", "in.h264",
    "a.ts; cat a.ts a.ts > in.ts", "-r 30000/1001 in.webm",
  ])
  func theBarEndsOnTheLastFrame(making: String) throws {
    try sandbox.ok(
      "\(grey) \(making); \(bar) --over in.* -o out.mp4; ffmpeg -v error -i out.mp4 -fps_mode passthrough %02d.png"
    )
    let frames = sandbox.listing().filter { $0.hasSuffix(".png") }
    let ends = try frames.suffix(2).map { name in
      try sandbox.measure("max(x for x in range(160) if load('\(name)').getpixel((x, 82))[0] > 200)")
    }
    #expect(ends[0] < 157 && ends[1] >= 157, "\(ends)")
  }

  @Test(arguments: ["in.mp4", "in.mkv"])
  func theBarMovesWhileAScreenIsStill(name: String) throws {
    try sandbox.ok(
      """
      ffmpeg -v error -f lavfi -i color=black:s=160x90:r=10:d=4 -vf "select='lt(t,0.5)+gt(t,3.75)'" -fps_mode vfr -bf 0 \(name)
      \(bar) --over in.* -o out.mp4; ffmpeg -v error -i out.mp4 -vf fps=10 %02d.png
      """)
    #expect(sandbox.listing().count { $0.hasSuffix(".png") } == 40)
    #expect(
      try abs(sandbox.measure("max(x for x in range(160) if load('21.png').getpixel((x, 82))[0] > 200)") - 81) <= 3)
  }

  @Test(arguments: ["mp4", "webm"])
  func subtitlesThatWereOffStayOffOrThatIsSaid(ending: String) throws {
    try sandbox.write("words.srt", "1\n00:00:00,200 --> 00:00:00,800\nHello\n")
    let outcome = try sandbox.ok(
      "\(grey) -i words.srt -map 0 -map 1 -map 1 -disposition:s 0 in.mkv; sheen export line --over in.mkv -o out.\(ending)"
    )
    let areOff = try probe("out.*", "stream_disposition=default -select_streams s") == ["0", "0"]
    #expect(areOff == (ending == "webm") && areOff != outcome.errors.contains("on by default"), "\(outcome.errors)")
  }

  @Test(arguments: ["mov", "mp4", "webm"])
  func aMastersReelAndTimecodeStayOrAreToldOf(ending: String) throws {
    let outcome = try sandbox.ok(
      """
      \(grey) -c:v prores_ks -timecode 01:00:00:00 -metadata:s:v reel_name=A001 in.mov
      \(whiteBar) --over in.mov -o out.\(ending)
      """)
    let tags = try probe("out.*", "stream_tags").joined()
    for (key, value) in [("reel_name", "A001"), ("timecode", "01:00:00:0")] {
      #expect(tags.contains(value) != outcome.errors.contains(key), "\(tags) \(outcome.errors)")
      #expect(tags.contains(value) || ending != "mov")
    }
  }

  @Test func aDeepInterlacedPictureKeepsItsFields() throws {
    try sandbox.ok(
      "\(grey) -vf setfield=tff -flags +ildct -c:v prores_ks in.mov; \(whiteBar) --over in.mov -o out.mp4")
    #expect(try Set(probe("out.mp4", "frame=interlaced_frame")).subtracting([""]) == ["1"])
  }

  @Test func anInterlacedPictureOfAnyHeightStaysInterlaced() throws {
    let outcome = try sandbox.ok(
      "\(grey) -vf setfield=bff -flags +ildct+ilme -c:v mpeg2video in.mov; sheen export line --over in.mov -o out.mp4")
    #expect(try outcome.errors.contains("160x92") && probe("out.mp4", "stream=field_order") != ["progressive"])
  }
}
