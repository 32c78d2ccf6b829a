import SheenFonts
import SheenKit
import SheenRaster
import Synchronization

/// An export's frames, by number.
final class FrameSource: Sendable {
  let export: Export
  let plan: FramePlan
  /// The output's.
  let size: Size
  /// Where the frames lie on a video.
  let offset: Point
  /// The part of the output that can change. Around it, every frame is the same.
  let movingArea: PixelArea
  /// The frames to write.
  let indices: Range<Int>
  let warnings: [String]
  private let style: any Style
  private let drawnSurround: Mutex<Image?> = .init(nil)
  private let isCancelled: Atomic<Bool> = .init(false)

  init(_ export: Export, plan: FramePlan, format: Format) throws {
    let composition = export.isComposed ? try Composition(export, plan: plan, format: format) : nil
    self.export = export
    self.plan = plan
    style = composition ?? export.style
    size = composition?.arrangement.size ?? plan[0].size
    warnings = composition?.arrangement.warnings ?? []
    offset = composition?.arrangement.offset ?? .zero
    indices = export.range.map(Range.init) ?? 0..<plan.count
    let whole = PixelArea(width: Int(size.width), height: Int(size.height))
    // To make a pixel clear, a GIF has to wipe the frame before, and the first frame holds the surround.
    guard let composition, let box = composition.movingPart, format != .gif || !composition.isSurroundPartlyClear else {
      movingArea = whole
      return
    }
    movingArea =
      PixelArea(
        columns: (Int(box.x)..<Int(box.maxX)).clamped(to: whole.columns),
        rows: (Int(box.y)..<Int(box.maxY)).clamped(to: whole.rows)
      ).startingEven
  }

  var wholeArea: PixelArea { PixelArea(width: width, height: height) }
  var hasStillSurround: Bool { movingArea != wholeArea }

  var width: Int { Int(size.width) }
  var height: Int { Int(size.height) }

  /// The whole frame, from what lies in `movingArea`.
  func completing(_ moving: Image) throws -> Image {
    try hasStillSurround ? surround().replacing(movingArea, with: moving) : moving
  }

  /// A whole frame, for what lies around `movingArea`. It is drawn once.
  func surround() throws -> Image {
    try drawnSurround.withLock { drawn in
      let image = try drawn ?? drawSurround()
      drawn = image
      return image
    }
  }

  private func drawSurround() throws -> Image {
    guard export.backdrop.isBlank else {
      return try Rasterizer(width: width, height: height, background: export.background).image(of: scene(0))
    }
    let plain = try Rasterizer(width: 1, height: 1, background: export.background).image(of: Scene())
    return Image(width: width, height: height, pixels: Array(repeating: plain.pixels[0], count: width * height))
  }

  func cancel() { isCancelled.store(true, ordering: .relaxed) }

  func scene(_ index: Int) throws -> Scene {
    guard !isCancelled.load(ordering: .relaxed) else { throw CancellationError() }
    return try style.scene(for: export.frame(plan[index]))
  }
}

extension Export {
  /// A planned frame, with what the export adds to it.
  func frame(_ planned: Frame) -> Frame {
    var frame = planned
    frame.ruler = .pango
    frame.label = label.unstyled.harmless
    frame.total = total
    if let goal, let share = frame.share { frame.count = goal.units(at: share) / goal.unitsInOne }
    return frame
  }
}
