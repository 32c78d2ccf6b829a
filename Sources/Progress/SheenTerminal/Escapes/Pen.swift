import SheenKit

/// The sequences with which a program has set how its text is drawn. Bars undo them, so they are sent again.
struct Pen: Sendable {
  /// Past this many bytes, those that have been overruled are dropped.
  private static let tidyingSize: Int = 2048
  private static let mostKept: Int = 32

  /// Since the last that reset the colours, in order.
  private var looks: [UInt8] = []
  var wraps: Bool = true

  var bytes: [UInt8] { looks + (wraps ? "" : Escape.wrapOff).utf8 }

  /// `sequence` sets colours, and comes without its escape.
  mutating func note(_ sequence: Bytes) {
    let afterZeros = sequence.dropFirst().firstIndex { $0 != UInt8(ascii: "0") } ?? 0
    if !sequence[afterZeros].isDigit {
      looks.removeAll(keepingCapacity: true)
      if afterZeros == sequence.count - 1 { return }
    }
    looks.append(.escape)
    looks += sequence
    if looks.count > Self.tidyingSize { tidy() }
  }

  /// Of a sequence that was sent twice, only the later counts.
  private mutating func tidy() {
    var seen: Set<ArraySlice<UInt8>> = []
    let latest = looks.split(separator: .escape).suffix(2 * Self.mostKept).reversed().filter {
      seen.insert($0).inserted
    }
    looks = latest.prefix(Self.mostKept).reversed().flatMap { [.escape] + $0 }
  }
}
