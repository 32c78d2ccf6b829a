import CDeflate

/// A rectangle of whole pixels.
package struct PixelArea: Equatable, Sendable {
  package var columns: Range<Int>
  package var rows: Range<Int>

  /// What an animation stores for a frame that changes nothing, as no format allows an empty one.
  package static let corner: PixelArea = .init(columns: 0..<1, rows: 0..<1)

  package init(columns: Range<Int>, rows: Range<Int>) {
    self.columns = columns
    self.rows = rows
  }

  /// The smallest area that holds every difference between two pictures, or nil when they are equal.
  @inlinable package init?<Pixel: Equatable & BitwiseCopyable>(changedFrom old: [Pixel], to new: [Pixel], width: Int) {
    var area: PixelArea?
    old.withUnsafeBufferPointer { old in
      new.withUnsafeBufferPointer { new in
        guard let oldBase = old.baseAddress, let newBase = new.baseAddress else { return }
        for row in 0..<new.count / width {
          let before = oldBase + row * width
          let after = newBase + row * width
          guard memcmp(before, after, width * MemoryLayout<Pixel>.stride) != 0 else { continue }
          var left = 0
          var right = width
          while left < area?.columns.lowerBound ?? width && before[left] == after[left] { left += 1 }
          while right > area?.columns.upperBound ?? 0 && before[right - 1] == after[right - 1] { right -= 1 }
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
  @inlinable package func pasting<Pixel>(_ patch: [Pixel], into pixels: [Pixel], width: Int) -> [Pixel] {
    var result = pixels
    for (row, span) in spans(width: width).enumerated() {
      result.replaceSubrange(span, with: patch[row * span.count..<(row + 1) * span.count])
    }
    return result
  }

  @inlinable package func cut<Pixel>(from pixels: [Pixel], width: Int) -> [Pixel] {
    var result: [Pixel] = []
    result.reserveCapacity(columns.count * rows.count)
    for span in spans(width: width) { result += pixels[span] }
    return result
  }
}
