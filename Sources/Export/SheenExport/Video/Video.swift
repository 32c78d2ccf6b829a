import SheenKit
import SheenSystem

/// A video to draw on, as `ffprobe` describes it.
public struct Video: Sendable {
  /// Containers whose files can be joined end to end.
  private static let joinable: Set<String> = ["mpegts", "mpeg", "hls", "ogg"]
  private static let playlists: Set<String> = ["concat", "hls", "dash"]
  /// Above this, a header's rate is only the tick of its clock.
  private static let highestRate: Double = 480
  /// In seconds, between two frames.
  private static let longestWait: Double = 0.5
  /// A recording from the air often lacks a frame or two, and is still worth drawing on.
  private static let bearableLoss: (frames: Int, oneIn: Int) = (2, 200)

  /// From the root.
  public let path: String
  /// As it is shown: a phone's turn has been applied, and pixels that are not square have been stretched.
  public let size: Size
  /// If that varies, its mean, or the rate at which its pauses are filled.
  public let rate: FrameRate
  /// In seconds, through its last frame.
  public let duration: Double
  /// Its own, if it has any.
  public let chapters: [Chapter]
  /// In its own pixels, upright.
  let storedSize: Size
  let report: MediaReport
  let stream: MediaReport.Stream
  let picture: Footage.Track
  /// Whether its frames come at one rate.
  let isSteady: Bool
  /// Whether it has stretches with no frame, as a screen's recording does. A bar would stand still in those, so frames
  /// are repeated at `rate`.
  let hasPauses: Bool
  /// The seconds that are missing from both its picture and its sound.
  let holes: Double

  /// Throws an `InputError` for a file that is no video.
  public init(path given: String) throws {
    path = given.absolutePath
    func refusal(_ reason: String) -> CompositionError { .notAVideo(path: given, reason: reason) }
    guard FileStatus(path: path)?.isRegular == true else { throw refusal("there is no such file") }
    guard let report = try MediaReport.start(on: path)() else { throw refusal("ffprobe cannot make it out") }
    guard let stream = report.picture, let width = stream.width, let height = stream.height, width * height > 0 else {
      throw refusal("it has no picture")
    }
    let footage = try Footage(of: path, clockMayJump: Self.joinable.contains(report.format.formatName ?? ""))
    self.report = report
    self.stream = stream
    picture = footage.tracks[stream.index] ?? Footage.Track()
    let soundGaps = report.streams.filter { $0.codecType == "audio" }.compactMap { footage.tracks[$0.index]?.gaps }
    holes = min(picture.gaps, soundGaps.max() ?? 0)
    let ownRate = Self.rate(of: stream, holding: picture)
    isSteady =
      stream.avgFrameRate == stream.rFrameRate
      && abs(picture.span * ownRate.perSecond - Double(picture.count - 1)) < 0.5
    // Players hold the last frame for as long as the sound goes on.
    let end = isSteady ? picture.end : max(picture.end, footage.end)
    hasPauses =
      max(picture.longestStep, end - picture.lastStart) > Self.longestWait && (!isSteady || ownRate.perSecond < 1)
    rate = hasPauses ? Self.fillingRate(for: stream) : ownRate

    let isOnItsSide = stream.sideDataList?.contains { abs(Int(($0.rotation ?? 0).rounded())) % 180 == 90 } == true
    let pixelShape = stream.sampleAspectRatio?.quotient ?? 1
    storedSize = isOnItsSide ? Size(height, width) : Size(width, height)
    size = Size((storedSize.width * (isOnItsSide ? 1 / pixelShape : pixelShape)).rounded(), storedSize.height)

    let fileStart = min(picture.start, report.format.startTime.flatMap(Double.init) ?? .infinity)
    let length = (hasPauses ? end : picture.lastStart + rate.time(of: 1)) - fileStart
    duration = length
    chapters = report.chapters.map { part in
      let (start, end) = (Double(part.startTime) ?? 0, Double(part.endTime) ?? 0)
      return Chapter(
        start: max(0, start - max(0, fileStart)), title: part.tags?["title"] ?? "", end: end - max(0, fileStart))
    }.filter { [rate] in $0.start <= length - rate.time(of: 1) }.endingOnlyAtGaps(length: length)
    try checkWhole(footage, named: given)
    guard picture.count > 0 else { throw refusal("it has no frames") }
  }

  /// With those that fill its pauses.
  var frameCount: Int { hasPauses ? Int((duration * rate.perSecond).rounded()) : picture.count }

  /// Whether it only names the files that hold the video.
  var isPlaylist: Bool { Self.playlists.contains(report.format.formatName ?? "") }

  private var isJoinable: Bool { Self.joinable.contains(report.format.formatName ?? "") }

  /// Throws unless the loss is slight. `reason` is in ffmpeg's words.
  func bear(lostFrames: Int, reason: String) throws(CompositionError) {
    guard lostFrames > max(Self.bearableLoss.frames, picture.count / Self.bearableLoss.oneIn) else { return }
    throw .videoDamaged(path: path, lostFrames: lostFrames, reason: reason)
  }

  private func checkWhole(_ footage: Footage, named name: String) throws(CompositionError) {
    for (held, promised) in lengths(of: footage) {
      // Headers round their figures, and some files do not say how long their last frame is.
      let frame = max(rate.time(of: 1), hasPauses ? picture.span / Double(max(1, picture.count - 1)) : 0)
      let slack = footage.flaw.isEmpty ? max(0.5, promised / 50, 2 * frame) : 1.5 * frame
      if promised - held > max(slack, isJoinable ? 0.5 : 0) {
        throw .videoCutShort(path: name, held: held, promised: promised)
      }
    }
    // Recorders leave room at the end of such files.
    if !isJoinable && footage.endsInZeros(at: path) { throw .videoEndsInZeros(path: name) }
    // A screen's recording has gaps too, so they are holes only in a file with flaws.
    if !footage.flaw.isEmpty { try bear(lostFrames: Int(picture.gaps * rate.perSecond), reason: footage.flaw) }
  }

  /// Where the file and its streams end, and where they should.
  private func lengths(of footage: Footage) -> [(held: Double, promised: Double)] {
    let whole = report.format.duration.flatMap(Double.init)
    guard !isJoinable else {
      // Its length is only reckoned from its first time and its last, which shows no more than where reading broke off.
      guard let whole, !footage.flaw.isEmpty, !footage.hasJoints else { return [] }
      return [(footage.end - (report.format.startTime.flatMap(Double.init) ?? 0), whole)]
    }
    let streams = report.streams.filter { ["video", "audio"].contains($0.codecType) && !$0.isCover }
    let pairs =
      streams.map { (footage.tracks[$0.index]?.end ?? 0, promisedLength(of: $0) ?? taggedLength(of: $0, in: footage)) }
      + [(footage.end, whole)]
    return pairs.compactMap { held, promised in promised.map { (held, $0) } }
  }

  /// Matroska's tag for a track's length can be out of date, so it counts only in a file with flaws.
  private func taggedLength(of stream: MediaReport.Stream, in footage: Footage) -> Double? {
    footage.flaw.isEmpty ? nil : stream.tag("duration").flatMap { try? Spelling.duration($0) }
  }

  /// ffprobe shortens an AVI's duration to suit the file's size, but leaves its number of frames.
  private func promisedLength(of stream: MediaReport.Stream) -> Double? {
    let unknownCount = Double(1 << 30)
    guard report.format.formatName == "avi", stream.codecType == "video", let tick = stream.timeBase?.quotient,
      let count = stream.nbFrames.flatMap(Double.init), count < unknownCount
    else { return stream.duration.flatMap(Double.init) }
    return count * tick
  }

  /// The rate that it has while it moves, if that is a usual one.
  private static func fillingRate(for stream: MediaReport.Stream) -> FrameRate {
    let (slowest, fastest) = (10, 120.0)
    guard let own = stream.rFrameRate?.quotient, own <= fastest else { return .standard }
    return (try? own < Double(slowest) ? FrameRate(slowest) : FrameRate(parsing: stream.rFrameRate ?? "")) ?? .standard
  }

  private static func rate(of stream: MediaReport.Stream, holding picture: Footage.Track) -> FrameRate {
    // A mean can be any fraction, so that is rounded.
    func rounded(_ mean: Double) -> FrameRate? { try? FrameRate(parsing: mean.spelled(places: 2)) }
    if let text = stream.avgFrameRate, let stated = text.quotient, stated <= highestRate {
      return (try? FrameRate(parsing: text)) ?? rounded(stated) ?? .standard
    }
    return picture.span > 0 ? rounded(Double(picture.count - 1) / picture.span) ?? .standard : .standard
  }
}
