import SheenKit

/// What turns a style's scenes into something that a terminal can show.
///
/// `text` needs nothing but Swift. The product `SheenPixels` adds `pixels`, which needs cairo.
public struct Renderer: Sendable {
  let engine: (any PixelEngine)?

  /// Blocks, braille and other characters, on every terminal.
  public static let text: Renderer = .init(engine: nil)

  package init(engine: (any PixelEngine)?) { self.engine = engine }

  package var hasPixels: Bool { engine != nil }
}

/// The part of showing real pixels that needs C libraries.
package protocol PixelEngine: Sendable {
  /// A function that draws scenes at one size, to `Overlay.pixels`. Use it on one thread at a time.
  func makePainter(width: Int, height: Int) throws -> (Scene) throws -> [UInt32]
  var ruler: TextRuler { get }
  /// Nil for a terminal that is sent text.
  func makeEncoder(for profile: TerminalProfile) -> (any ImageEncoder)?
}

/// One of the protocols that put real pixels in a terminal.
package protocol ImageEncoder {
  /// Whether drawing moves the cursor, perhaps past the image. That takes a spare row below, or the screen scrolls.
  var movesCursor: Bool { get }

  /// Draws at the cursor, over the last picture that had the same id.
  func draw(_ picture: Overlay) -> [UInt8]
  /// The columns, counted within the picture, that must be erased before `new` is drawn over `old`.
  func traces(of old: Overlay, under new: Overlay) -> [Range<Int>]
  /// The command that removes a picture. Nil when that is done by writing spaces over it.
  func remove(_ picture: Overlay) -> String?
}
