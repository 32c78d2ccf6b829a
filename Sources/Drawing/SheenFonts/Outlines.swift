import SheenKit

extension ShapedText {
  fileprivate func scene(size: Double, at origin: Point, color: Color) -> Scene {
    var scene = Scene()
    scene.fill(outline.transformed(by: Transform(a: size, d: size, e: origin.x, f: origin.y)), color)
    for (picture, box) in pictures {
      let place = Rect(
        x: origin.x + box.x * size, y: origin.y + box.y * size, width: box.width * size, height: box.height * size)
      scene.draw(picture, in: place, opacity: color.alpha)
    }
    return scene
  }
}

extension TextRuler {
  package static let pango: TextRuler = .init { text, font in
    guard let room = try? Fonts.shape(text, font: font).room else { return nil }
    return Rect(y: room.y * font.size, width: room.width * font.size, height: room.height * font.size)
  }
}

extension TextLine {
  /// As paths and pictures, which need no font.
  package func outlined() throws(StyleError) -> Scene {
    let shaped = try Fonts.shape(text, font: font)
    return shaped.scene(
      size: font.size, at: anchor - Point(alignment.share * shaped.room.width * font.size, 0), color: color)
  }
}

extension TextRun {
  /// As paths and pictures.
  package func outlined() throws(StyleError) -> Scene {
    let drawing = drawing
    var scene = drawing.shapes
    for glyph in drawing.glyphs { scene.draw(try outline(of: glyph, fontSize: drawing.fontSize)) }
    return scene
  }

  /// A character from another font is shrunk if it is wider than its cells, and centred.
  package func outline(of glyph: Glyph, fontSize: Double) throws(StyleError) -> Scene {
    let shaped = try Fonts.shape(glyph.text, font: Font("monospace", size: 1, weight: isBold ? 700 : 400))
    let size = min(fontSize, glyph.width / max(shaped.room.width, 1e-9))
    let margin = (glyph.width - shaped.room.width * size) / 2
    return shaped.scene(size: size, at: glyph.baseline + Point(margin, 0), color: color)
  }
}
