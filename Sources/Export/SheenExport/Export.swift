import SheenKit
import SheenSystem

/// Draws a style's frames and writes them as images, an animation or video.
///
/// ```swift
/// var export = Export(Rainbow())
/// export.schedule = Schedule(values: .hold(nil), length: .loop)
/// try export.prepare(to: Destination("rainbow.gif")).run()
/// ```
public struct Export: Sendable {
  /// What is drawn.
  public var style: any Style
  /// The style's, in pixels, each side from 1 to 16384.
  public var size: Size
  /// By default, 0 to 100% in three seconds, at 30 frames a second.
  public var schedule: Schedule = .init()
  /// MP4 has no transparency, and shows black through it.
  public var background: Color = .clear
  /// For a caption, and for styles that show it.
  public var label: String = ""
  /// Each frame's count is its share of this. With a value above 1, the bar is full and the count goes on.
  public var goal: Goal?
  /// The goal as styles get it, in whole numbers.
  public var total: Int? {
    get { goal.map { $0.units / $0.unitsInOne } }
    set { goal = newValue.map(Goal.init) }
  }
  /// For GIF: blends partly clear pixels with this colour. Nil drops faint edges, and makes faint areas solid.
  public var matte: Color?
  /// Text beside or on the style.
  public var caption: Caption?
  /// The output's size. Nil is just large enough, or the size of the video or of an opaque backdrop.
  public var canvas: Size?
  /// Where the style and its caption lie on the canvas. Nil is the middle, or a video's bottom.
  public var anchor: Anchor?
  /// The pixels to keep free around them.
  public var margin: Double = 0
  /// Lies on the background. An opaque picture covers the canvas, and one with clear parts stands on it as a logo.
  public var backdrop: Picture = .blank
  /// In order. They cut gaps into a straight bar, feed a caption's `{chapter}`, and are written into a video.
  public var chapters: [Chapter] = []
  /// The video that is drawn on. All else of it is kept, or named in the job's `warnings`.
  public private(set) var video: Video?
  /// The clear pixels between a sheet's frames, which keep filtering from bleeding one into the next.
  public var gap: Int = 2
  /// For a sheet's atlas: how many of its pixels make one of the game's.
  public var density: Double = 1
  /// How often an animation plays. 0 is for ever.
  public var plays: Int = 0
  /// A sheet's columns. Nil makes it about square.
  public var columns: Int?
  /// Only these frames, with their usual numbers.
  public var range: ClosedRange<Int>?
  /// The most threads to use. The bytes do not depend on it.
  public var jobs: Int = ThisProcess.coreCount
  /// Whether existing output is replaced. Otherwise it is an error.
  public var replaces: Bool = false

  /// At the style's natural size.
  public init(_ style: any Style) {
    self.style = style
    size = style.layout.size
  }

  /// Over a video, with its rate, length and chapters. A straight bar spans the bottom, with any caption above it.
  public init(_ style: any Style, over video: Video) {
    self.init(style)
    self.video = video
    chapters = video.chapters
    schedule = Schedule(length: .seconds(video.duration), rate: video.rate)
    let shorter = min(video.size.width, video.size.height)
    let height = max(4, 2 * (shorter * (style.layout.keepsAspect ? 0.08 : 0.01)).rounded())
    size = Size(
      style.layout.keepsAspect ? min(video.size.width, height * size.width / size.height) : video.size.width, height)
  }

  /// On the plan's clock. A video's own chapters stay with its pictures, at whatever time the plan starts.
  func chapters(in plan: FramePlan) -> [Chapter] {
    chapters == video?.chapters ? chapters.delayed(by: plan[0].time) : chapters
  }

  var isComposed: Bool {
    caption != nil || canvas != nil || margin > 0 || !backdrop.isBlank || !chapters.isEmpty || video != nil
  }

  /// Checks everything, and writes nothing. Throws an `InputError` for settings that cannot work.
  public func prepare(to destination: Destination) throws -> ExportJob {
    // Frames between the video's own are never seen, and the last, which shows the end, would be one of them.
    if let video, case .seconds = schedule.length, schedule.rate.perSecond > video.rate.perSecond {
      var paced = self
      paced.schedule.rate = video.rate
      return try paced.prepare(to: destination)
    }
    try style.validate()
    let format = destination.format
    let pixels = Size(size.width.rounded(), size.height.rounded())
    for sides in [pixels, canvas ?? pixels] { try format.check(sides) }
    try checkComposition(for: destination)
    let plan = try plan(for: destination, size: pixels)
    if let range, range.lowerBound < 0 || range.upperBound >= plan.count {
      throw ExportSettingError.rangeOutsideExport(range, frameCount: plan.count)
    }
    guard schedule.rate.perSecond <= format.fastestRate else {
      throw ExportSettingError.rateTooHigh(schedule.rate, for: format)
    }
    guard UInt16(exactly: plays) != nil else { throw ExportSettingError.playsOutOfRange(plays) }
    let source = try FrameSource(self, plan: plan, format: format)
    try format.check(source.size)
    return try ExportJob(source, destination: destination)
  }

  /// Whether an export in that format holds the states of a bar, for a value to drive, and not a course in time.
  package func isDrivenByValue(as format: Format) -> Bool {
    if case .timeline = schedule.values { return format == .element }
    if case .natural = schedule.length { return format == .lottie || format == .element }
    return format == .element
  }

  var countedGoal: Goal? { caption?.showsCount == true ? goal : nil }

  private func plan(for destination: Destination, size: Size) throws -> FramePlan {
    let (format, timing) = (destination.format, style.timing)
    let plan: FramePlan
    if isDrivenByValue(as: format) {
      if let field = caption?.fieldOfTime { throw CompositionError.timeWithoutClock(field: field) }
      guard range == nil, chapters.isEmpty else { throw ExportSettingError.needsLength(format) }
      let items = countedGoal?.units
      guard items ?? 0 <= StatePlan.mostItems else { throw CompositionError.countBetweenPercents }
      plan = try FramePlan(
        StatePlan(for: format, timing: timing, size: size, rate: schedule.rate, items: items), timing: timing,
        size: size)
    } else {
      plan = try FramePlan(schedule, timing: timing, size: size, isStill: destination.isStill)
    }
    guard format == .svg || !format.isVector || plan.count <= TrackWriter.mostFrames else {
      throw ExportSettingError.tooManyKeyframes(plan.count, limit: TrackWriter.mostFrames)
    }
    return plan
  }

  private func checkComposition(for destination: Destination) throws(CompositionError) {
    if caption?.namesChapter == true && chapters.isEmpty { throw .captionWithoutChapters }
    if caption?.showsTimeLeft == true && destination.isStill { throw .countdownOnStill }
    guard video != nil else { return }
    guard [.mp4, .mov, .webm].contains(destination.format), range == nil, canvas == nil, background.alpha == 0,
      backdrop.isBlank
    else {
      throw .notOverVideo
    }
  }
}
