import SheenSystem
import SheenTerminal
import Testing

struct OutputWatcherTests {
  private static let pieces = [
    "word", "é", "\n", "\n", "\n", "\r", "\u{1B}[31m", "\u{1B}[0m", "\u{1B}[m", "\u{1B}[00;1m", "\u{1B}[38:5:9m",
    "\u{1B}[K",
    "\u{1B}[2K", "\u{1B}[39m", String(repeating: "x", count: 20),
  ]
  private static let rarePieces = [
    "\u{1B}[A", "\u{1B}[?1049h", "\u{1B}[?1049l", "\u{1B}7", "\u{1B}[3", "\u{1B}]0;a\u{7}",
  ]

  private func facts(of bytes: [UInt8], inChunksOf size: Int) -> String {
    var watcher = OutputWatcher()
    for start in stride(from: 0, to: bytes.count, by: size) {
      _ = bytes[start...].prefix(size).withUnsafeBytes { watcher.watch($0, in: WindowSize(columns: 20, rows: 9)) }
    }
    // Of a sequence that is there twice, only the later counts.
    let looks = watcher.penBytes.split(separator: 0x1B)
    let pen = looks.indices.filter { !looks[($0 + 1)...].contains(looks[$0]) }.map { looks[$0] }
    return "\(watcher.linesToFreshRow) \(watcher.isMidway) \(watcher.holdsScreen) \(watcher.redrawsLines) \(pen)"
  }

  @Test(arguments: 1...300)
  func aFloodLeavesWhatItsBytesWouldOneByOne(seed: Int) {
    var random = Seeded(seed)
    let choice = Self.pieces + (seed.isMultiple(of: 2) ? Self.rarePieces : [])
    let bytes = Array((0..<30).compactMap { _ in choice.randomElement(using: &random) }.joined().utf8)
    #expect(facts(of: bytes, inChunksOf: .random(in: 20...300, using: &random)) == facts(of: bytes, inChunksOf: 1))
  }
}
