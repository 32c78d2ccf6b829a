import SheenKit

/// A picture that only the host has the pixels of.
private struct Absent: PictureSource {
  func bitmap(for rendering: Picture.Rendering) throws(StyleError) -> Bitmap {
    throw StyleError("only the host can draw this picture")
  }
}

/// One that was loaded crosses as its number and its measures, and never as pixels.
extension Picture: Wired {
  private enum Tag: UInt8, WireTag { case loaded, made }

  package func write(to wire: inout WireWriter) {
    switch identity {
    case .loaded(let id): wire.put(Tag.loaded, id, size, delays)
    case .made(let bitmap): wire.put(Tag.made, bitmap.width, bitmap.pixels)
    }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    switch try wire.get() as Tag {
    case .loaded:
      let id: Int = try wire.get()
      let standIn = try Picture(Absent(), size: wire.get(), delays: wire.get(), id: id)
      guard let picture = (wire.pictures ?? [standIn]).first(where: { $0 == standIn }) else { throw .garbledReply }
      self = picture
    case .made:
      let width: Int = try wire.get()
      let pixels: [UInt32] = try wire.get()
      guard pixels.isEmpty || width > 0 && pixels.count.isMultiple(of: width), pixels.allSatisfy(Self.isPremultiplied)
      else { throw .garbledReply }
      self = pixels.isEmpty ? .blank : Picture(Bitmap(width: width, height: pixels.count / width, pixels: pixels))
    }
  }

  private static func isPremultiplied(_ pixel: UInt32) -> Bool {
    max(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF) <= pixel >> 24
  }
}

extension PlacedPicture: Wired {
  package func write(to wire: inout WireWriter) { wire.put(picture, frame, box, isCrisp) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(wire.get(), frame: wire.get(), box: wire.get(), isCrisp: wire.get())
    // Drawing a blank picture adds nothing to a scene, so no output expects one.
    guard !picture.isBlank, (0..<max(1, picture.delays.count)).contains(frame) else { throw .garbledReply }
  }
}

extension Font: Wired {
  package func write(to wire: inout WireWriter) { wire.put(family, size, weight, isItalic) }

  package init(from wire: inout WireReader) throws(PluginFault) {
    try self.init(wire.get(), size: wire.get(), weight: wire.get(), isItalic: wire.get())
  }
}

extension UInt32: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(self) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.raw() }
}
