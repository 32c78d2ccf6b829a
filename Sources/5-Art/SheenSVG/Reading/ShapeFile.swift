import SheenKit
import SheenSystem

extension Shape {
  private static let sizeLimit: Int = 10 << 20

  /// Reads an SVG file of up to 10 MB. It fits `ShapeLoader`, and throws `InputError` for anything it cannot draw.
  public init(svgFile path: String) throws {
    let bytes: [UInt8]
    do { bytes = try Descriptor.contents(of: path, limit: Self.sizeLimit) } catch {
      throw InputError("\(error)", fix: "give an SVG file, or path data that starts with M")
    }
    self = try locatingErrors(at: path) { try Shape(svg: bytes) }
  }

  /// Reads an SVG document. Nothing that it links to is ever fetched.
  public init(svg bytes: [UInt8]) throws {
    guard bytes.count <= Self.sizeLimit else { throw InputError("the file is over 10 MB", fix: "simplify the drawing") }
    self = try ShapeBuilder.shape(of: XMLElement.parse(bytes))
  }
}
