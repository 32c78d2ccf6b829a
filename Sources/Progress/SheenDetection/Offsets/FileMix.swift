import SheenSystem

/// Which of some files take another time for each byte than the rest.
package struct FileMix: Codable, Sendable {
  private static let largestSmall: Int = 32 << 10
  private static let packedEndings: Set<[UInt8]> = Set(
    "gz tgz taz Z bz2 tbz tbz2 xz txz lzma lz zst br zip ZIP zoo arc lzh arj".split(separator: " ").map {
      Array($0.utf8)
    })

  /// Of those that take longer to open than to read.
  private(set) var smallCount: Double = 0
  private(set) var smallBytes: Double = 0
  /// Of those that are named as compressed.
  private(set) var packedBytes: Double = 0
  /// In the holes of sparse files, where those are read. Nil for none.
  private(set) var holeBytes: Double?

  package init() {}

  static func isPacked(_ path: SystemString) -> Bool {
    path.bytes.lastIndex(of: UInt8(ascii: ".")).map { packedEndings.contains(Array(path.bytes[($0 + 1)...])) } ?? false
  }

  package mutating func add(_ path: SystemString, size: Int) {
    if Self.isPacked(path) { packedBytes += Double(size) }
    guard size <= Self.largestSmall else { return }
    smallCount += 1
    smallBytes += Double(size)
  }

  package mutating func add(holeBytes more: Double) { holeBytes = (holeBytes ?? 0) + more }

  mutating func add(_ other: FileMix) {
    if let more = other.holeBytes { add(holeBytes: more) }
    smallCount += other.smallCount
    smallBytes += other.smallBytes
    packedBytes += other.packedBytes
  }
}
