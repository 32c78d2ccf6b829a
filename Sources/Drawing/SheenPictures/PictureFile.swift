import CDeflate
import SheenKit
import SheenSystem

/// A file cannot be made into a picture or a shape.
public enum PictureError: InputError, Equatable {
  case unreadable(SystemError)
  case tooLarge(megabytes: Int)
  /// Counting all the frames of an animation.
  case tooManyPixels(megapixels: Int, longestSide: Int)
  /// With the decoder's own words.
  case broken(format: String, reason: String)
  case unknownFormat
  /// A shape was wanted, and the file is made of pixels.
  case notVector(format: String)
  case drawsNothing
  /// They cannot be turned into sRGB.
  case unusableColors(reason: String)
  /// An SVG shows something that lies in another file.
  case linksOutside(address: String)
  /// An SVG holds something that would be left out.
  case notDrawn(feature: String)

  public var cause: String {
    switch self {
    case .unreadable(let error): "\(error)"
    case .tooLarge(let megabytes): "the file holds over \(megabytes) MB"
    case .tooManyPixels(let megapixels, let side):
      "the picture is over \(side) pixels a side, or \(megapixels) million in all its frames"
    case .broken(let format, let reason): "broken \(format): \(reason)"
    case .unknownFormat: "the file is no SVG, PNG, JPEG or GIF"
    case .notVector(let format): "the file is a \(format), and a shape needs SVG"
    case .drawsNothing: "the file draws nothing"
    case .unusableColors(let reason): "the picture's colours cannot be shown rightly: \(reason)"
    case .notDrawn(let feature): "the SVG holds \(feature), which librsvg cannot draw"
    case .linksOutside(let address): "the SVG shows '\(address)', and what it links to is never read"
    }
  }

  public var fix: String {
    switch self {
    case .unreadable: "check its name"
    case .tooLarge, .tooManyPixels: "make it smaller"
    case .broken: "mend it, or save it again"
    case .unknownFormat: "save it as one of those"
    case .notVector: "use the style 'logo', whose option 'picture' takes it"
    case .drawsNothing: "give it something visible"
    case .unusableColors: "save it in sRGB"
    case .notDrawn: "in your editor, flatten that part or take it out, or save the picture as PNG"
    case .linksOutside: "embed that in the SVG"
    }
  }
}

extension Picture {
  /// Reads an SVG, PNG, JPEG or GIF file. It fits `PictureLoader`, and throws an `InputError` for a file that is none.
  public init(file path: String) throws {
    self = try PictureFile.reading(path, Picture.init(bytes:))
    name = path
  }

  /// Reads a file's contents. Nothing that they link to is ever read.
  public init(bytes: [UInt8]) throws {
    guard let format = PixelFormat(of: bytes) else {
      let art = try VectorArt(bytes)
      self.init(art, size: art.size)
      return
    }
    guard bytes.count <= PictureFile.sizeLimit else {
      throw PictureError.tooLarge(megabytes: PictureFile.sizeLimit >> 20)
    }
    self = try PixelDecoder().picture(from: bytes, format: format)
  }
}

package enum PictureFile {
  static let sizeLimit: Int = 32 << 20
  static let vectorSizeLimit: Int = 10 << 20

  package static func reading<Value>(_ path: String, _ parse: ([UInt8]) throws -> Value) throws -> Value {
    let bytes: [UInt8]
    do { bytes = try Descriptor.contents(of: path, limit: sizeLimit) } catch { throw PictureError.unreadable(error) }
    return try locatingErrors(at: .file(path)) { try parse(bytes) }
  }

  /// The text of an SVG file. librsvg would unpack `.svgz` too, but to any size.
  static func markup(from bytes: [UInt8]) throws(PictureError) -> [UInt8] {
    let tooLarge = PictureError.tooLarge(megabytes: vectorSizeLimit >> 20)
    guard bytes.count <= vectorSizeLimit else { throw tooLarge }
    guard bytes.starts(with: [0x1F, 0x8B]) else { return bytes }
    let inflater = libdeflate_alloc_decompressor()
    defer { libdeflate_free_decompressor(inflater) }
    var markup = [UInt8](repeating: 0, count: vectorSizeLimit)
    var count = 0
    switch libdeflate_gzip_decompress(inflater, bytes, bytes.count, &markup, vectorSizeLimit, &count) {
    case LIBDEFLATE_SUCCESS: return Array(markup[..<count])
    case LIBDEFLATE_INSUFFICIENT_SPACE: throw tooLarge
    default: throw .broken(format: "SVGZ", reason: "it cannot be unpacked")
    }
  }
}

package enum PixelFormat: String {
  case png, jpeg, gif

  package init?(of bytes: [UInt8]) {
    let marks: KeyValuePairs<PixelFormat, [UInt8]> = [
      .png: [0x89, 0x50, 0x4E, 0x47], .jpeg: [0xFF, 0xD8, 0xFF], .gif: Array("GIF8".utf8),
    ]
    guard let match = marks.first(where: { bytes.starts(with: $0.value) }) else { return nil }
    self = match.key
  }

  package var name: String { rawValue.uppercased() }
}
