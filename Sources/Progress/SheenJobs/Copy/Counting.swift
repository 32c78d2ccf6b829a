import SheenSystem

/// What `sheen pipe` counts.
package enum Counting: Equatable, Sendable {
  case bytes
  case lines(endedBy: UInt8)

  func count(in bytes: UnsafeRawBufferPointer) -> Int {
    guard case .lines(let ending) = self else { return bytes.count }
    return bytes.occurrences(of: ending)
  }

  /// How many of the bytes make up at most `limit` units.
  func length(of limit: Int, in bytes: UnsafeRawBufferPointer) -> Int {
    guard case .lines(let ending) = self else { return min(limit, bytes.count) }
    guard limit <= bytes.count else { return bytes.count }
    var end = 0
    for _ in 0..<limit {
      guard let position = bytes.position(of: ending, from: end) else { return bytes.count }
      end = position + 1
    }
    return end
  }
}
