import CDeflate

/// A rectangle of whole pixels.
package struct PixelArea: Equatable, Sendable {
  package var columns: Range<Int>
  package var rows: Range<Int>

  /// What an animation stores for a frame that changes nothing, as no format allows an empty one.
  package static let corner: PixelArea = .init(width: 1, height: 1)

  package init(columns: Range<Int>, rows: Range<Int>) {
    self.columns = columns
    self.rows = rows
  }

  /// The whole of a picture.
  package init(width: Int, height: Int) { self.init(columns: 0..<width, rows: 0..<height) }

  /// The smallest area that holds every difference between two pictures, or nil when they are equal.
  @_specialize(where Pixel == UInt8) @_specialize(where Pixel == UInt32)
  package init?<Pixel: Equatable & BitwiseCopyable>(changedFrom old: [Pixel], to new: [Pixel], width: Int) {
    var area: PixelArea?
    old.withUnsafeBufferPointer { old in
      new.withUnsafeBufferPointer { new in
        guard let oldBase = old.baseAddress, let newBase = new.baseAddress else { return }
        for row in 0..<new.count / width {
          let before = oldBase + row * width
          let after = newBase + row * width
          func isSame(in columns: Range<Int>) -> Bool {
            let start = columns.lowerBound
            return memcmp(before + start, after + start, columns.count * MemoryLayout<Pixel>.stride) == 0
          }
          guard !isSame(in: 0..<width) else { continue }
          var left = area?.columns.lowerBound ?? width
          var right = area?.columns.upperBound ?? 0
          if !isSame(in: 0..<left) { left = (0..<left).first { before[$0] != after[$0] } ?? left }
          if !isSame(in: right..<width) { right = 1 + ((right..<width).last { before[$0] != after[$0] } ?? right) }
          area = PixelArea(columns: left..<right, rows: (area?.rows.lowerBound ?? row)..<row + 1)
        }
      }
    }
    guard let area else { return nil }
    self = area
  }

  package func union(_ other: PixelArea?) -> PixelArea {
    guard let other else { return self }
    return PixelArea(
      columns: min(columns.lowerBound, other.columns.lowerBound)..<max(columns.upperBound, other.columns.upperBound),
      rows: min(rows.lowerBound, other.rows.lowerBound)..<max(rows.upperBound, other.rows.upperBound))
  }

  /// Grown to start at an even column and an even row.
  package var startingEven: PixelArea {
    PixelArea(columns: columns.lowerBound & ~1..<columns.upperBound, rows: rows.lowerBound & ~1..<rows.upperBound)
  }

  /// The same area in a larger picture, in which its own picture lies at `place`.
  package func moved(into place: PixelArea) -> PixelArea {
    let left = place.columns.lowerBound + columns.lowerBound
    let top = place.rows.lowerBound + rows.lowerBound
    return PixelArea(columns: left..<left + columns.count, rows: top..<top + rows.count)
  }

  /// The index ranges of the area's rows in a picture `width` pixels wide.
  package func spans(width: Int) -> [Range<Int>] {
    rows.map { $0 * width + columns.lowerBound..<$0 * width + columns.upperBound }
  }

  /// `pixels`, with `patch` in this area.
  @_specialize(where Pixel == UInt8) @_specialize(where Pixel == UInt32)
  package func pasting<Pixel>(_ patch: [Pixel], into pixels: [Pixel], width: Int) -> [Pixel] {
    var result = pixels
    for (row, span) in spans(width: width).enumerated() {
      result.replaceSubrange(span, with: patch[row * span.count..<(row + 1) * span.count])
    }
    return result
  }

  @_specialize(where Pixel == UInt8) @_specialize(where Pixel == UInt32)
  package func cut<Pixel>(from pixels: [Pixel], width: Int) -> [Pixel] {
    var result: [Pixel] = []
    result.reserveCapacity(columns.count * rows.count)
    for span in spans(width: width) { result += pixels[span] }
    return result
  }
}
