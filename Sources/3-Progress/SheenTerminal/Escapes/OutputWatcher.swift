import SheenKit
import SheenSystem

/// Follows another program's output to a terminal, to tell what that leaves the screen fit for.
package struct OutputWatcher: Sendable {
  /// Empties an unfinished line.
  package static let wipe: [UInt8] = Array("\r\u{1B}[K".utf8)
  private static let longestSequence: Int = 32

  /// Whether the program has moved the cursor back over lines that it wrote, as one with a display of its own does.
  package private(set) var hasMovedUp: Bool = false
  private var filter: EscapeFilter = .init()
  /// The sequence so far, without its escape.
  private var sequence: [UInt8] = []
  private var hasText: Bool = false
  private var isInsideCharacter: Bool = false
  private var hasSavedCursor: Bool = false
  private var isOnAlternateScreen: Bool = false
  /// The rows that it lets scroll, if it has named them.
  private var scrollingRows: ClosedRange<Int>?

  package init() {}

  /// A change of colour after the newline does not open a line, but a sequence that is cut short does.
  package var isLineOpen: Bool { hasText || filter.isInsideSequence }

  /// Whether a frame here would spoil something that is half done, wherever it was drawn.
  package var isMidway: Bool { filter.isInsideSequence || isInsideCharacter || hasSavedCursor }

  /// Whether the program lays out the whole screen by itself.
  package func holdsScreen(rows: Int) -> Bool {
    isOnAlternateScreen || scrollingRows.map { $0.lowerBound > 1 || $0.upperBound < rows } ?? false
  }

  package mutating func watch(_ bytes: UnsafeRawBufferPointer) {
    var start = 0
    while start < bytes.count {
      let textEnd = filter.isInsideSequence ? start : bytes.position(of: .escape, from: start) ?? bytes.count
      watch(text: bytes[start..<textEnd])
      if textEnd < bytes.count { watch(inSequence: bytes[textEnd]) }
      start = textEnd + 1
    }
    if bytes.suffix(Self.wipe.count).elementsEqual(Self.wipe) { hasText = false }
    isInsideCharacter = Self.endsInsideCharacter(bytes)
  }

  private mutating func watch(text: Slice<UnsafeRawBufferPointer>) {
    let lineStart = text.lastIndex(of: .lineFeed).map { $0 + 1 }
    if lineStart != nil { endLine() }
    hasText = hasText || text[(lineStart ?? text.startIndex)...].contains { $0 >= .space || $0.isBlank }
  }

  private mutating func endLine() {
    hasText = false
    hasSavedCursor = false
  }

  private mutating func watch(inSequence byte: UInt8) {
    if filter.passes(byte) { return endLine() }
    if byte == .escape { sequence = [] } else if sequence.count < Self.longestSequence { sequence.append(byte) }
    if !filter.isInsideSequence { obey() }
  }

  private mutating func obey() {
    guard sequence.last != UInt8(ascii: "m") else { return }
    let text = String(decoding: sequence, as: UTF8.self)
    let numbers = text.dropLast().split(separator: ";", omittingEmptySubsequences: false).map {
      Int($0.filter(\.isNumber))
    }
    let command = text.hasPrefix("[") ? text.filter { !$0.isNumber && $0 != ";" } : text
    switch command {
    case "7", "[s": hasSavedCursor = true
    case "8", "[u": hasSavedCursor = false
    case "M", "[A", "[F", "[H", "[f", "[d": hasMovedUp = true
    case "[?h", "[?l":
      guard numbers.contains(where: { $0 == 47 || $0 == 1047 || $0 == 1049 }) else { break }
      isOnAlternateScreen = text.hasSuffix("h")
      hasText = false
    case "[r":
      let top = max(1, numbers[0] ?? 1)
      let bottom = numbers.dropFirst().first.flatMap { $0 == 0 ? nil : $0 } ?? .max
      scrollingRows = top...max(top, bottom)
    case "c": self = OutputWatcher()
    default: break
    }
  }

  private static func endsInsideCharacter(_ bytes: UnsafeRawBufferPointer) -> Bool {
    let following = bytes.suffix(3).reversed().prefix(while: UTF8.isContinuation).count
    guard let lead = bytes.dropLast(following).last else { return false }
    // A first byte starts with as many ones as its character has bytes.
    return (~lead).leadingZeroBitCount > following + 1
  }
}
