import CDeflate
import Glibc

/// Writes PNG files and their parts. Use one on one thread at a time.
package final class PNGEncoder {
  private let compressor: OpaquePointer

  /// `level` is libdeflate's, from 1 for speed to 12 for size.
  package init(level: Int32 = 6) { compressor = libdeflate_alloc_compressor(level) }

  deinit { libdeflate_free_compressor(compressor) }

  /// The signature, the header for 8-bit RGBA, and the mark by which sheen knows its own files.
  package static func opening(width: Int, height: Int) -> [UInt8] {
    [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
      + chunk("IHDR", width.bigEndian(bytes: 4) + height.bigEndian(bytes: 4) + [8, 6, 0, 0, 0]) + mark
  }

  package static let mark: [UInt8] = chunk("tEXt", Array("Software\0sheen".utf8))

  package static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
    let body: [UInt8] = Array(type.utf8) + data
    return data.count.bigEndian(bytes: 4) + body + Int(libdeflate_crc32(0, body, body.count)).bigEndian(bytes: 4)
  }

  package func file(_ image: Image) -> [UInt8] {
    Self.opening(width: image.width, height: image.height) + Self.chunk("IDAT", data(image)) + Self.chunk("IEND", [])
  }

  /// The filtered and compressed pixels.
  package func data(_ image: Image) -> [UInt8] {
    let rows: [UInt8] = Self.filtered(image)
    let room: Int = libdeflate_zlib_compress_bound(compressor, rows.count)
    return Array(unsafeUninitializedCapacity: room) {
      (output: inout UnsafeMutableBufferPointer<UInt8>, count: inout Int) in
      count = libdeflate_zlib_compress(compressor, rows, rows.count, output.baseAddress, room)
    }
  }

  /// A row that repeats the one above takes the Up filter, and any other the Sub filter, which suits long bars.
  private static func filtered(_ image: Image) -> [UInt8] {
    let length: Int = 4 * image.width
    return Array(unsafeUninitializedCapacity: (length + 1) * image.height) {
      (output: inout UnsafeMutableBufferPointer<UInt8>, count: inout Int) in
      count = (length + 1) * image.height
      image.pixels.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
        guard let source = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), let target = output.baseAddress
        else { return }
        for y in 0..<image.height {
          let row: UnsafePointer<UInt8> = source + y * length
          let out: UnsafeMutablePointer<UInt8> = target + y * (length + 1) + 1
          if y > 0 && memcmp(row, row - length, length) == 0 {
            out[-1] = 2
            out.update(repeating: 0, count: length)
          } else {
            out[-1] = 1
            out.update(from: row, count: 4)
            for index in 4..<length { out[index] = row[index] &- row[index &- 4] }
          }
        }
      }
    }
  }
}

extension Int {
  package func bigEndian(bytes count: Int) -> [UInt8] { littleEndian(bytes: count).reversed() }

  package func littleEndian(bytes count: Int) -> [UInt8] {
    (0..<count).map { UInt8(truncatingIfNeeded: self >> (8 * $0)) }
  }
}
