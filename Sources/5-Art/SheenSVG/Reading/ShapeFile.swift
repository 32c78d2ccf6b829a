import SheenKit
import SheenSystem

extension Shape {
  private static let sizeLimit: Int = 10 << 20

  /// Reads an SVG file of up to 10 MB. It fits `ShapeLoader`, and throws `InputError` for anything it cannot draw.
  public init(svgFile path: String) throws {
    let bytes: [UInt8]
    do { bytes = try Descriptor.contents(of: path, limit: Self.sizeLimit) } catch {
      throw SVGError.unreadable(error)
    }
    self = try locatingErrors(at: .file(path)) { try Shape(svg: bytes) }
  }

  /// Reads an SVG document. Nothing that it links to is ever fetched.
  public init(svg bytes: [UInt8]) throws {
    guard bytes.count <= Self.sizeLimit else { throw SVGError.tooLarge(megabytes: Self.sizeLimit >> 20) }
    self = try ShapeBuilder.shape(of: XMLElement.parse(bytes))
  }
}
