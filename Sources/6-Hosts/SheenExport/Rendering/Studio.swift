import SheenKit
import SheenRaster

/// One thread's tools, kept from frame to frame.
final class Studio {
  private let source: FrameSource
  private var rasterizer: Rasterizer?
  private(set) lazy var png: PNGEncoder = .init()
  var mapper: PaletteMapper?

  init(_ source: FrameSource) { self.source = source }

  func image(_ index: Int) throws -> Image { try source.completing(movingImage(index)) }

  /// Only what lies in the source's `movingArea`.
  func movingImage(_ index: Int) throws -> Image {
    let area = source.movingArea
    let shift = Transform.translation(-Double(area.columns.lowerBound), -Double(area.rows.lowerBound))
    let current =
      try rasterizer
      ?? Rasterizer(
        width: area.columns.count, height: area.rows.count, background: source.export.background, scale: shift)
    rasterizer = current
    return try current.image(of: source.scene(index))
  }
}
