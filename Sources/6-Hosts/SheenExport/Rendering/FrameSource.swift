import SheenFonts
import SheenKit
import SheenRaster
import Synchronization

/// An export's frames, by number.
final class FrameSource: Sendable {
  let export: Export
  let plan: FramePlan
  let width: Int
  let height: Int
  /// The frames to write.
  let indices: Range<Int>
  private let isCancelled: Atomic<Bool> = .init(false)

  init(_ export: Export, plan: FramePlan) {
    self.export = export
    self.plan = plan
    width = Int(plan[0].size.width)
    height = Int(plan[0].size.height)
    indices = export.range.map(Range.init) ?? 0..<plan.count
  }

  func cancel() { isCancelled.store(true, ordering: .relaxed) }

  func scene(_ index: Int) throws -> Scene {
    guard !isCancelled.load(ordering: .relaxed) else { throw CancellationError() }
    var frame = plan[index]
    frame.ruler = .pango
    frame.label = export.label.harmless
    frame.total = export.total
    if let total = export.total, let value = frame.value { frame.count = value >= 1 ? total : Int(value * Double(total) * (1 - 1e-15) + 1e-6) }
    return try export.style.scene(for: frame)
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
