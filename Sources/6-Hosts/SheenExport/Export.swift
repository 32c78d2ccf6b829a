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
  /// In pixels, each side from 1 to 16384.
  public var size: Size
  /// By default, 0 to 100% in three seconds, at 30 frames a second.
  public var schedule: Schedule = .init()
  /// MP4 has no transparency, and shows black through it.
  public var background: Color = .clear
  /// For styles that show them. Each frame's count is its share of the total.
  public var label: String = ""
  /// See `label`.
  public var total: Int?
  /// For GIF: blends partly clear pixels with this colour. Nil drops faint edges, and makes faint areas solid.
  public var matte: Color?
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

  /// Checks everything, and writes nothing. Throws an `InputError` for settings that cannot work.
  public func prepare(to destination: Destination) throws -> ExportJob {
    try style.validate()
    let format = destination.format
    let pixels = Size(size.width.rounded(), size.height.rounded())
    guard [pixels.width, pixels.height].allSatisfy((1...Double(format.longestSide)).contains) else {
      throw ExportSettingError.sizeOutOfRange(pixels, longestSide: format.longestSide)
    }
    let plan = try FramePlan(schedule, timing: style.timing, size: pixels, isStill: destination.isStill)
    if let range, range.lowerBound < 0 || range.upperBound >= plan.count {
      throw ExportSettingError.rangeOutsideExport(range, frameCount: plan.count)
    }
    guard schedule.rate.perSecond <= format.fastestRate else {
      throw ExportSettingError.rateTooHigh(schedule.rate, for: format)
    }
    guard UInt16(exactly: plays) != nil else { throw ExportSettingError.playsOutOfRange(plays) }
    return try ExportJob(FrameSource(self, plan: plan), destination: destination)
  }
}
