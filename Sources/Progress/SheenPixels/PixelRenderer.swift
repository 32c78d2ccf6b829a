import SheenFonts
import SheenKit
import SheenRaster
import SheenTerminal

extension Renderer {
  /// Real pixels in terminals that are known to show them, and text in all others.
  ///
  /// ```swift
  /// ProgressDisplay.standard = ProgressDisplay(renderer: .pixels)
  /// ```
  public static let pixels: Renderer = .init(engine: CairoEngine())
}

private struct CairoEngine: PixelEngine {
  var ruler: TextRuler { .pango }

  func makePainter(width: Int, height: Int) throws -> (Scene) throws -> [UInt32] {
    let rasterizer = try Rasterizer(width: width, height: height)
    return { try rasterizer.image(of: $0).pixels }
  }

  func makeEncoder(for profile: TerminalProfile) -> (any ImageEncoder)? {
    switch profile.graphics.value {
    case .kitty: KittyEncoder()
    case .iterm: ITermEncoder()
    case .sixel: SixelEncoder(colorLimit: profile.sixelColors, background: profile.background.value)
    case .auto, .cells: nil
    }
  }
}

extension Overlay {
  var image: Image { Image(width: pixelWidth, height: pixels.count / pixelWidth, pixels: pixels) }
}
