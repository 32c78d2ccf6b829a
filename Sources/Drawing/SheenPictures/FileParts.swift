/// A picture's bytes, for reading their structure. Past the end they are zero.
struct FileBytes {
  let all: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) { all = bytes }

  var count: Int { all.count }

  subscript(offset: Int) -> Int { offset < count ? Int(all[all.startIndex + offset]) : 0 }

  func number(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int {
    (0..<size).reduce(0) { $0 << 8 | self[offset + (isBigEndian ? $1 : size - 1 - $1)] }
  }

  func part(at offset: Int, count: Int = .max) -> ArraySlice<UInt8> { all.dropFirst(offset).prefix(max(0, count)) }

  var hasEXIFMark: Bool { all.starts(with: "Exif".utf8) }

  /// If these are EXIF data, their number for how the picture is to be turned. 1 is not at all.
  var exifOrientation: Int {
    let exif = FileBytes(part(at: hasEXIFMark ? 6 : 0))
    func number(at offset: Int, size: Int) -> Int { exif.number(at: offset, size: size, isBigEndian: exif[0] == 0x4D) }
    let (directory, entrySize, orientationTag) = (number(at: 4, size: 4), 12, 0x112)
    let entries = (0..<number(at: directory, size: 2)).map { directory + 2 + entrySize * $0 }
    return entries.first { number(at: $0, size: 2) == orientationTag }.map { number(at: $0 + 8, size: 2) } ?? 1
  }
}

extension PictureError {
  /// gdk-pixbuf would take what there is of such a file, and say nothing.
  static func cutShort(_ format: PixelFormat) -> PictureError {
    .broken(format: format.name, reason: "it is cut short")
  }
}

/// What a JPEG says around its pixels.
struct JPEGFile {
  private static let profileMark: [UInt8] = Array("ICC_PROFILE\0".utf8)

  private(set) var colors: ColorMeaning?
  /// EXIF's number for how it is to be turned, if it has one.
  private(set) var orientation: Int?

  init(_ bytes: [UInt8]) throws(PictureError) {
    let file = FileBytes(bytes[...])
    let (endOfImage, exifSegment, profileSegment) = (0xD9, 0xE1, 0xE2)
    var profile: [(order: Int, bytes: ArraySlice<UInt8>)] = []
    var position = 2
    // Segments are stepped over whole, as a thumbnail in one has an end of its own.
    while file[position] != 0xFF || file[position + 1] != endOfImage {
      guard position < file.count else { throw .cutShort(.jpeg) }
      let marker = file[position + 1]
      guard file[position] == 0xFF, (0xC0...0xFE).contains(marker), !(0xD0...0xD8).contains(marker) else {
        position += 1
        continue
      }
      let length = file.number(at: position + 2, size: 2)
      let body = FileBytes(file.part(at: position + 4, count: length - 2))
      if marker == profileSegment && body.all.starts(with: Self.profileMark) {
        profile.append((body[Self.profileMark.count], body.part(at: Self.profileMark.count + 2)))
      }
      if marker == exifSegment && body.hasEXIFMark { orientation = orientation ?? body.exifOrientation }
      position += 2 + length
    }
    if !profile.isEmpty { colors = .profile(profile.sorted { $0.order < $1.order }.flatMap(\.bytes)) }
  }
}

/// What a GIF says of its frames. gdk-pixbuf plays them round and round, and never tells where they end.
struct GIFFile {
  /// Each frame's, in seconds, as browsers play it.
  private(set) var delays: [Double] = []

  init(_ bytes: [UInt8]) throws(PictureError) {
    let file = FileBytes(bytes[...])
    func paletteSize(flagsAt index: Int) -> Int { file[index] & 0x80 == 0 ? 0 : 3 << (file[index] & 7 + 1) }
    let (imageMark, extensionMark, controlLabel) = (0x2C, 0x21, 0xF9)
    var position = 13 + paletteSize(flagsAt: 10)
    var hundredths = 0
    while file[position] == imageMark || file[position] == extensionMark {
      if file[position] == imageMark {
        delays.append(Double(frameDelay: Double(hundredths) / 100))
        hundredths = 0
      } else if file[position + 1] == controlLabel {
        hundredths = file.number(at: position + 4, size: 2, isBigEndian: false)
      }
      position += file[position] == imageMark ? 11 + paletteSize(flagsAt: position + 9) : 2
      while file[position] > 0 { position += file[position] + 1 }
      position += 1
    }
    // Some encoders leave out the last byte, which only marks the end.
    guard position <= file.count else { throw .cutShort(.gif) }
  }
}

extension Double {
  /// Browsers show a frame for a tenth of a second if it asks for a hundredth or less.
  init(frameDelay stated: Double) { self = stated <= 0.01 ? 0.1 : stated }
}
