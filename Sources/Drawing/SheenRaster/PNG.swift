import CDeflate

/// Writes PNG files and their parts. Use one on one thread at a time.
package final class PNGEncoder {
  /// The byte that leads each row.
  private enum Filter: UInt8 { case none, sub, up }

  private let usual: OpaquePointer
  private let thorough: OpaquePointer

  /// `level` is libdeflate's, from 1 for speed to 10 for size.
  package init(level: Int32 = 6) {
    usual = libdeflate_alloc_compressor(level)
    thorough = libdeflate_alloc_compressor(level + 2)
  }

  deinit { for compressor in [usual, thorough] { libdeflate_free_compressor(compressor) } }

  /// The signature, the header for 8-bit RGBA, and the mark by which sheen knows its own files.
  package static func opening(width: Int, height: Int) -> [UInt8] {
    [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
      + chunk("IHDR", width.bigEndian(bytes: 4) + height.bigEndian(bytes: 4) + [8, 6, 0, 0, 0]) + mark
  }

  /// Where the mark starts in a file: after the signature and the header.
  package static let markOffset: Int = 33
  package static let mark: [UInt8] = chunk("tEXt", Array("Software\0sheen".utf8))

  package static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
    let body = Array(type.utf8) + data
    return data.count.bigEndian(bytes: 4) + body + Int(libdeflate_crc32(0, body, body.count)).bigEndian(bytes: 4)
  }

  package func file(_ image: Image) -> [UInt8] {
    Self.opening(width: image.width, height: image.height) + Self.chunk("IDAT", data(image)) + Self.chunk("IEND", [])
  }

  /// The filtered and compressed pixels.
  ///
  /// Flat art packs best as it is, by a search that is deep enough to find each edge in the row above. Gradients pack
  /// best as differences from the pixel on the left. For anything but flat art, a few rows are tried both ways.
  package func data(_ image: Image) -> [UInt8] {
    let rows = 0..<image.height
    guard !Self.isFlat(image) else {
      return compress(Self.filtered(image, rows: rows, subtracts: false), with: thorough)
    }
    let band = (image.height / 3..<image.height).prefix(max(4, image.height / 20))
    let sizes = [true, false].map { compress(Self.filtered(image, rows: band, subtracts: $0), with: usual).count }
    // Differences take longer to pack, so they must save an eighth.
    return compress(Self.filtered(image, rows: rows, subtracts: 8 * sizes[0] < 7 * sizes[1]), with: usual)
  }

  /// About how large any bytes are once a web server has compressed them.
  package func packedSize(of bytes: [UInt8]) -> Int { compress(bytes, with: usual).count }

  /// Whether nearly every pixel is like the one above it.
  private static func isFlat(_ image: Image) -> Bool {
    // A prime, so that the samples keep to no column.
    let samples = stride(from: image.width, to: image.pixels.count, by: 13)
    let changes = samples.count { image.pixels[$0] != image.pixels[$0 - image.width] }
    return 10 * changes < samples.underestimatedCount
  }

  private func compress(_ bytes: [UInt8], with compressor: OpaquePointer) -> [UInt8] {
    let room = libdeflate_zlib_compress_bound(compressor, bytes.count)
    return Array(unsafeUninitializedCapacity: room) { output, count in
      count = libdeflate_zlib_compress(compressor, bytes, bytes.count, output.baseAddress, room)
    }
  }

  /// With PNG's Sub filter or none, and its Up filter for a row that repeats the one above.
  private static func filtered(_ image: Image, rows: Range<Int>, subtracts: Bool) -> [UInt8] {
    let length = 4 * image.width
    return Array(unsafeUninitializedCapacity: (length + 1) * rows.count) { output, count in
      count = (length + 1) * rows.count
      image.pixels.withUnsafeBytes { bytes in
        guard let source = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), let target = output.baseAddress
        else { return }
        for y in rows {
          let row = source + y * length
          let out = target + (y - rows.lowerBound) * (length + 1) + 1
          if y > 0 && memcmp(row, row - length, length) == 0 {
            out[-1] = Filter.up.rawValue
            out.update(repeating: 0, count: length)
          } else {
            out[-1] = (subtracts ? Filter.sub : Filter.none).rawValue
            out.update(from: row, count: subtracts ? 4 : length)
            if subtracts { for index in 4..<length { out[index] = row[index] &- row[index &- 4] } }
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
