import CDeflate
import SheenKit

/// A PNG, taken apart into what gdk-pixbuf ignores: the meaning of its colours, its turn, and the frames of an APNG.
struct PNGFile {
  /// A part of the picture, and how it goes onto what was there.
  struct Patch {
    enum Disposal: Int { case keep, clear, restore }

    let width, height, x, y: Int
    var delay: Double = 0
    var disposal: Disposal = .keep
    var blends: Bool = false
    fileprivate var data: [UInt8] = []
  }

  private static let signatureSize: Int = 8
  private static let largestProfile: Int = 8 << 20

  let width, height: Int
  /// One for a still.
  private(set) var patches: [Patch] = []
  private let signature: ArraySlice<UInt8>
  /// The first of each name.
  private var chunks: [String: FileBytes] = [:]

  init(_ bytes: [UInt8]) throws(PictureError) {
    let file = FileBytes(bytes[...])
    signature = file.part(at: 0, count: Self.signatureSize)
    (width, height) = (file.number(at: 16, size: 4), file.number(at: 20, size: 4))
    var still = Patch(width: width, height: height, x: 0, y: 0)
    var position = Self.signatureSize
    while chunks["IEND"] == nil {
      let length = file.number(at: position, size: 4)
      guard position + 12 + length <= file.count else { throw .cutShort(.png) }
      let name = String(decoding: file.part(at: position + 4, count: 4), as: UTF8.self)
      let body = FileBytes(file.part(at: position + 8, count: length))
      let isSound =
        Self.checksum(of: file.part(at: position + 4, count: 4 + length))
        == file.number(at: position + 8 + length, size: 4)
      guard isSound || name.first?.isLowercase == true && !name.hasPrefix("f") else {
        throw .broken(format: "PNG", reason: "its \(name) chunk is damaged")
      }
      position += 12 + length
      if isSound { chunks[name] = chunks[name] ?? body }
      if name == "fcTL" && chunks["acTL"] != nil { patches.append(Self.patch(controlledBy: body)) }
      // The still is an animation's first frame only if it has a control before it.
      if name == "IDAT" && patches.isEmpty { still.data += body.all }
      if ["IDAT", "fdAT"].contains(name) && !patches.isEmpty {
        patches[patches.count - 1].data += body.part(at: name == "fdAT" ? 4 : 0)
      }
    }
    if patches.isEmpty { patches = [still] }
    guard patches.allSatisfy({ $0.x + $0.width <= width && $0.y + $0.height <= height }) else {
      throw .broken(format: "PNG", reason: "a frame lies outside it")
    }
  }

  /// A PNG of that part alone, with only what it takes to decode the pixels.
  func file(of patch: Patch) -> [UInt8] {
    let header = Self.bytes(of: patch.width) + Self.bytes(of: patch.height) + (chunks["IHDR"]?.part(at: 8) ?? [])
    let shared = ["PLTE", "tRNS"].compactMap { name in chunks[name].map { (name, Array($0.all)) } }
    return signature
      + ([("IHDR", header)] + shared + [("IDAT", patch.data), ("IEND", [])]).flatMap { name, body in
        let named = Array(name.utf8) + body
        return Self.bytes(of: body.count) + named + Self.bytes(of: Self.checksum(of: named[...]))
      }
  }

  /// EXIF's number for how it is to be turned. 1 is not at all.
  var orientation: Int { chunks["eXIf"]?.exifOrientation ?? 1 }

  /// Nil for sRGB. The chunks count in this order.
  func colors() throws(PictureError) -> ColorMeaning? {
    if let codes = chunks["cICP"] { return try ColorMeaning(primaries: codes[0], transfer: codes[1]) }
    if let profile = chunks["iCCP"] { return .profile(try Self.unpacked(profile.all.drop { $0 != 0 }.dropFirst(2))) }
    guard chunks["sRGB"] == nil, let stated = chunks["gAMA"]?.number(at: 0, size: 4), stated > 0 else { return nil }
    let unit = 100_000.0
    let points = chunks["cHRM"].map { points in (0..<8).map { Double(points.number(at: 4 * $0, size: 4)) / unit } }
    return ColorMeaning(points: points, gamma: unit / Double(stated))
  }

  private static func patch(controlledBy body: FileBytes) -> Patch {
    let box = (1...4).map { body.number(at: 4 * $0, size: 4) }
    let ticksPerSecond = body.number(at: 22, size: 2)
    let delay = Double(body.number(at: 20, size: 2)) / Double(ticksPerSecond == 0 ? 100 : ticksPerSecond)
    return Patch(
      width: box[0], height: box[1], x: box[2], y: box[3], delay: Double(frameDelay: delay),
      disposal: Patch.Disposal(rawValue: body[24]) ?? .keep, blends: body[25] == 1)
  }

  private static func unpacked(_ packed: ArraySlice<UInt8>) throws(PictureError) -> [UInt8] {
    let inflater = libdeflate_alloc_decompressor()
    defer { libdeflate_free_decompressor(inflater) }
    var profile = [UInt8](repeating: 0, count: largestProfile)
    var count = 0
    let result = libdeflate_zlib_decompress(inflater, Array(packed), packed.count, &profile, largestProfile, &count)
    guard result == LIBDEFLATE_SUCCESS else { throw .unusableColors(reason: "its colour profile is damaged") }
    return Array(profile[..<count])
  }

  private static func checksum(of bytes: ArraySlice<UInt8>) -> Int {
    bytes.withUnsafeBytes { Int(libdeflate_crc32(0, $0.baseAddress, $0.count)) }
  }

  private static func bytes(of number: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(number).bigEndian, Array.init) }
}

extension Bitmap {
  /// The picture after each patch of an APNG, from the `parts` that they decode to.
  static func frames(of file: PNGFile, from parts: [Bitmap]) -> [Bitmap] {
    if parts.count == 1 && parts[0].pixels.count == file.width * file.height { return parts }
    var canvas = [UInt32](repeating: 0, count: file.width * file.height)
    return zip(file.patches, parts).map { patch, part in
      var frame = canvas
      for (index, pixel) in part.pixels.enumerated() {
        let place = (patch.y + index / part.width) * file.width + patch.x + index % part.width
        frame[place] = patch.blends ? laying(pixel, over: frame[place]) : pixel
        if patch.disposal != .restore { canvas[place] = patch.disposal == .keep ? frame[place] : 0 }
      }
      return Bitmap(width: file.width, height: file.height, pixels: frame)
    }
  }

  /// Upright, by EXIF's number for its orientation.
  func turned(by orientation: Int) -> Bitmap {
    guard (2...8).contains(orientation) else { return self }
    let isOnItsSide = orientation >= 5
    let (startsRight, startsLow) = ([2, 3, 7, 8].contains(orientation), [3, 4, 6, 7].contains(orientation))
    let newWidth = isOnItsSide ? height : width
    let turned = pixels.indices.map { index in
      let (row, column) = index.quotientAndRemainder(dividingBy: newWidth)
      let (x, y) = isOnItsSide ? (row, column) : (column, row)
      let oldRow = startsLow ? height - 1 - y : y
      let oldColumn = startsRight ? width - 1 - x : x
      return pixels[oldRow * width + oldColumn]
    }
    return Bitmap(width: newWidth, height: isOnItsSide ? width : height, pixels: turned)
  }

  private static func laying(_ top: UInt32, over bottom: UInt32) -> UInt32 {
    let clearness = 255 - top >> 24
    return stride(from: 0, through: 24, by: 8).reduce(top) { $0 + ((bottom >> $1 & 0xFF) * clearness / 255) << $1 }
  }
}
