import SheenSystem
import SheenText

/// The last of the data that `sheen pipe` has written, for a format that shows it. Any thread may use it.
package final class WrittenTail: Sendable {
  private static let keptBytes: Int = 2048

  private let kept: Monitor<[UInt8]> = .init([])

  package init() {}

  func add(_ bytes: UnsafeRawBufferPointer) {
    kept.with { $0 = ($0 + bytes.suffix(Self.keptBytes)).suffix(Self.keptBytes) }
  }

  /// With a point for each byte that is not printable ASCII.
  package func lastBytes(_ count: Int) -> String {
    String(kept.with { $0.suffix(count) }.map { (0x20...0x7E).contains($0) ? Character(Unicode.Scalar($0)) : "." })
  }

  /// The start of the last line that is whole.
  package func lastLine(width: Int) -> String {
    let lines = kept.with { $0 }.split(omittingEmptySubsequences: false) { $0 == .lineFeed || $0 == 0 }
    return String(String(decoding: lines.dropLast().last ?? [], as: UTF8.self).unstyled.harmless.trimmed.prefix(width))
  }
}
