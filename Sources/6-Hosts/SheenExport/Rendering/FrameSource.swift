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
  /// The frames to write.
  let indices: Range<Int>
  private let style: any Style
  private let isCancelled: Atomic<Bool> = .init(false)

  init(_ export: Export, plan: FramePlan) throws {
    let composition = export.isComposed ? try Composition(export, plan: plan) : nil
    self.export = export
    self.plan = plan
    style = composition ?? export.style
    size = composition?.arrangement.size ?? plan[0].size
    offset = composition?.arrangement.offset ?? .zero
    indices = export.range.map(Range.init) ?? 0..<plan.count
  }

  var width: Int { Int(size.width) }
  var height: Int { Int(size.height) }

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
    frame.label = label.harmless
    frame.total = total
    // The hair keeps 29% of 100 from coming to 28.
    if let total, let value = frame.value {
      frame.count = value >= 1 ? total : min(total, Int(value * Double(total) * (1 - 1e-15) + 1e-6))
    }
    return frame
  }
}

/// One thread's tools, kept from frame to frame.
final class Studio {
  private let source: FrameSource
  private var rasterizer: Rasterizer?
  private(set) lazy var png: PNGEncoder = .init()
  var mapper: PaletteMapper?

  init(_ source: FrameSource) { self.source = source }

  func image(_ index: Int) throws -> Image {
    let current =
      try rasterizer ?? Rasterizer(width: source.width, height: source.height, background: source.export.background)
    rasterizer = current
    return try current.image(of: source.scene(index))
  }
}
