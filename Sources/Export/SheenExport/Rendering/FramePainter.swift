import SheenKit
import SheenRaster

/// One thread's tools, kept from frame to frame.
final class FramePainter {
  private let source: FrameSource
  private var rasterizer: Rasterizer?
  private(set) lazy var png: PNGEncoder = .init()
  var mapper: PaletteMapper?
  /// What was drawn last. While a value is held, most styles give the same scene again.
  private var last: (scene: Scene, image: Image, file: [UInt8]?)?

  init(_ source: FrameSource) { self.source = source }

  func image(_ index: Int) throws -> Image { try source.completing(movingImage(index)) }

  func pngFile(_ index: Int) throws -> [UInt8] {
    let moving = try movingImage(index)
    let file = try last?.file ?? png.file(source.completing(moving))
    last?.file = file
    return file
  }

  /// Only what lies in the source's `movingArea`.
  func movingImage(_ index: Int) throws -> Image {
    let scene = try source.scene(index)
    if let last, last.scene == scene { return last.image }
    last = nil
    let area = source.movingArea
    let shift = Transform.translation(-Double(area.columns.lowerBound), -Double(area.rows.lowerBound))
    let current =
      try rasterizer
      ?? Rasterizer(
        width: area.columns.count, height: area.rows.count, background: source.export.background, scale: shift)
    rasterizer = current
    let image = try current.image(of: scene)
    last = (scene, image, nil)
    return image
  }
}
