import SheenKit
import SheenPictures
import SheenRaster

extension Shape {
  /// The longer side, in pixels, at which the geometry is held against the picture.
  private static let trialSide: Double = 192
  /// The share of the ink that the two may differ by.
  private static let mostMismatch: Double = 0.01

  /// Reads an SVG file of up to 10 MB. It fits `ShapeLoader`, and throws an `InputError` for one that it cannot use.
  public init(svgFile path: String) throws { self = try PictureFile.reading(path, Shape.init(svg:)) }

  /// Reads an SVG document as a drawing of one colour. White on a darker part is cut out, and a plain background is left
  /// out. Nothing that it links to is ever read.
  ///
  /// The art's own paths and strokes are kept if they give that picture. Otherwise the picture's outline is traced.
  public init(svg bytes: [UInt8]) throws {
    if let format = PixelFormat(of: bytes) { throw PictureError.notVector(format: format.name) }
    let art = try VectorArt(bytes)
    let viewBox = Rect(width: art.size.width, height: art.size.height)
    let toViewBox = Transform.scale(max(viewBox.width, viewBox.height) / VectorArt.normalSide)
    var parts = NormalForm.parts(in: art.vectorMarkup ?? "")
    if try !Self.parts(parts, give: InkMap(art.bitmap(side: Self.trialSide))) {
      parts = InkMap(try art.bitmap(side: VectorArt.normalSide)).traced()
    }
    guard !parts.isEmpty else { throw PictureError.drawsNothing }
    for index in parts.indices { parts[index].transform = parts[index].transform.then(toViewBox) }
    self.init(viewBox: viewBox, parts: parts)
  }

  private static func parts(_ parts: [Part], give ink: InkMap) throws -> Bool {
    var scene = Scene()
    scene.group(transform: .scale(trialSide / VectorArt.normalSide)) {
      $0.draw(Shape(viewBox: Rect(width: 1, height: 1), parts: parts), .solid(.black))
    }
    guard let image = try? Rasterizer(width: ink.width, height: ink.height).image(of: scene) else { return false }
    // Edges are shaded a little differently, so only a gross difference counts.
    let alphas = image.pixels.lazy.map { Float($0 >> 24) / 255 }
    let mismatches = zip(alphas, ink.levels).count { (alpha: Float, level: Float) in abs(alpha - level) > 0.3 }
    return Double(mismatches) <= mostMismatch * Double(ink.levels.count { $0 > 0.1 })
  }
}
