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
  public var style: any Style
  /// In pixels, each side from 1 to 16384.
  public var size: Size
  /// By default, 0 to 100% in three seconds, at 30 frames a second.
  public var schedule: Schedule = Schedule()
  /// MP4 has no transparency, and shows black through it.
  public var background: Color = .clear
  /// For GIF: blends partly clear pixels with this colour. Nil keeps those that are at least half opaque.
  public var matte: Color?
  /// How often an animation plays. 0 is for ever.
  public var plays: Int = 0
  /// A sheet's columns. Nil makes it about square.
  public var columns: Int?
  /// Only these frames, with their usual numbers.
  public var range: ClosedRange<Int>?
  /// The threads to use. The bytes do not depend on it.
  public var jobs: Int = coreCount
  /// Whether existing output is replaced. Otherwise it is an error.
  public var replaces: Bool = false

  /// At the style's natural size.
  public init(_ style: any Style) {
    self.style = style
    size = style.layout.size
  }

  /// Checks everything, and writes nothing. Throws `InputError` for settings that cannot work.
  public func prepare(to destination: Destination) throws -> ExportJob {
    try style.checkOptions()
    let format: Format = destination.format
    let (width, height): (Double, Double) = (size.width.rounded(), size.height.rounded())
    let sides: ClosedRange<Double> = 1...(format == .webp ? 16_383 : 16_384)
    guard sides.contains(width), sides.contains(height) else {
      throw InputError(
        "the size \(width.spelled())x\(height.spelled()) is out of range",
        fix: "make each side from 1 to \(sides.upperBound.spelled()) pixels")
    }
    let plan: FramePlan = try FramePlan(
      schedule, timing: style.timing, size: Size(width, height), isStill: destination.isStill)
    if let range, range.lowerBound < 0 || range.upperBound >= plan.count {
      throw InputError(
        "the range \(range.lowerBound)..\(range.upperBound) is outside the export",
        fix: "its frames are 0..\(plan.count - 1)")
    }
    if let limit = [Format.gif: 50.0, .webp: 90][format], schedule.rate.perSecond > limit {
      throw InputError(
        "a \(format.rawValue.uppercased()) cannot play at over \(limit.spelled()) fps, because viewers stretch delays of 10 ms or less to 100 ms",
        fix: "lower --fps, or use APNG or video")
    }
    guard (0...65_535).contains(plays) else {
      throw InputError("\(plays) plays cannot be stored", fix: "use 0, for ever, up to 65535")
    }
    return try ExportJob(FrameSource(self, plan: plan), destination: destination)
  }
}
