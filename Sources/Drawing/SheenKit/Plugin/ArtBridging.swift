import CSheenPlugin

// Pictures and fonts as they cross the plugin boundary.

/// What a `SheenPicture` points to in the host.
private final class PictureBox {
  let picture: Picture

  init(_ picture: Picture) { self.picture = picture }
}

/// A host's picture, as a Swift plugin holds it.
struct HostPicture: PictureSource, @unchecked Sendable {
  /// A plugin is told only an animation's length, so it counts that out in steps of this many seconds. GIF has no finer.
  static let tick: Double = 0.01

  let handle: UnsafePointer<SheenPicture>

  func bitmap(for rendering: Picture.Rendering) throws(StyleError) -> Bitmap {
    throw StyleError("only the host can draw this picture")
  }
}

extension Picture {
  /// In a plugin.
  init(_ c: UnsafePointer<SheenPicture>) {
    let ticks = Int((c.pointee.duration / HostPicture.tick).rounded())
    let size = Size(c.pointee.width, c.pointee.height)
    let delays = Array(repeating: HostPicture.tick, count: ticks)
    self = size.width > 0 ? Picture(HostPicture(handle: c), size: size, delays: delays, id: Int(bitPattern: c)) : .blank
  }

  /// In the host, from what `c(in:)` gave.
  package init?(ofHost c: UnsafePointer<SheenPicture>?) {
    guard let host = c?.pointee.host else { return nil }
    self = Unmanaged<PictureBox>.fromOpaque(host).takeUnretainedValue().picture
  }

  package func c(in arena: Arena) -> SheenPicture {
    SheenPicture(
      size: MemoryLayout<SheenPicture>.size, width: size.width, height: size.height, duration: duration,
      host: arena.keep(PictureBox(self)))
  }
}

extension Font {
  package init(_ c: SheenFont) {
    self.init(
      c.family.map(String.init(cString:)) ?? "sans-serif", size: c.size, weight: c.weight == 0 ? 400 : Int(c.weight),
      isItalic: c.is_italic)
  }

  func c(in arena: Arena) -> SheenFont {
    SheenFont(family: arena.copy(family), size: size, weight: Int32(clamping: weight), is_italic: isItalic)
  }
}
