import SheenKit
import SheenSystem

/// Follows another program's output to a terminal, to tell what that leaves the screen fit for.
package struct OutputWatcher: Sendable {
  /// The first sequence in some output that needs all of the screen, with no bar on it.
  package struct Claim {
    /// Where it starts.
    package let offset: Int
    /// Its first bytes, if they came with earlier output.
    package let earlierPart: [UInt8]
  }

  private static let longestSequence: Int = 64
  private static let alternateScreens: Set<Int> = [47, 1047, 1049]
  private static let wrappingMode: Int = 7

  package private(set) var cursor: TextCursor = .init()
  /// Whether the program has gone back over lines or erased the screen, as one with a display of its own does.
  package private(set) var redrawsLines: Bool = false
  private var filter: EscapeFilter = .init()
  /// The sequence so far, without its escape.
  private var sequence: [UInt8] = []
  private var pen: Pen = .init()
  /// The first bytes of a character whose others are still to come.
  private var halfCharacter: [UInt8] = []
  private var isOnAlternateScreen: Bool = false
  private var hasScrollingRows: Bool = false
  /// Whether a frame has come while a wrap was due.
  private var hasLostWrap: Bool = false

  package init() {}

  /// A change of colour after the newline does not open a line, but a sequence that is cut short does.
  package var isLineOpen: Bool { !cursor.isOnEmptyRow || filter.isInsideSequence || !halfCharacter.isEmpty }

  /// How many line feeds lead to an empty row below all the text.
  package var linesToFreshRow: Int { isLineOpen || cursor.rowsBelow > 0 ? cursor.rowsBelow + 1 : 0 }

  /// Whether a frame here would spoil something that is half done, wherever it was drawn.
  package var isMidway: Bool { filter.isInsideSequence || !halfCharacter.isEmpty || cursor.cannotBeSaved }

  /// Whether the program has a screen of its own, or has chosen which rows scroll.
  package var holdsScreen: Bool { isOnAlternateScreen || hasScrollingRows }

  /// Whether bars may take rows of the screen.
  package var leavesRoom: Bool { !holdsScreen && !cursor.isPlacedByRow && !isMidway }

  /// What gives the program's next text the look that it has set.
  package var penBytes: [UInt8] { pen.bytes }

  @discardableResult
  package mutating func watch(_ bytes: UnsafeRawBufferPointer, in window: WindowSize) -> Claim? {
    cursor.window = window
    var candidate = Claim(offset: 0, earlierPart: filter.isInsideSequence ? [.escape] + sequence : [])
    var claim: Claim?
    var start = skimLines(in: bytes)
    while start < bytes.count {
      let textEnd = filter.isInsideSequence ? start : bytes.position(of: .escape, from: start) ?? bytes.count
      if textEnd > start { watch(text: .init(rebasing: bytes[start..<textEnd]), mayGoOn: textEnd == bytes.count) }
      guard textEnd < bytes.count else { break }
      if bytes[textEnd] == .escape && claim == nil { candidate = Claim(offset: textEnd, earlierPart: []) }
      if watch(inSequence: bytes[textEnd]) { claim = candidate }
      start = textEnd + 1
    }
    return claim
  }

  /// Takes in that sheen has drawn, and put the cursor back.
  package mutating func noteFrame() { hasLostWrap = cursor.isWrapDue && !isMidway }

  /// What must go before these bytes, if they go on with a line whose wrap a frame has lost.
  package func lostWrap(before bytes: UnsafeRawBufferPointer) -> [UInt8] {
    guard hasLostWrap else { return [] }
    var sequences = filter
    guard let first = bytes.firstIndex(where: { sequences.passes($0) }), bytes[first] >= .space else { return [] }
    var ahead = self
    ahead.watch(.init(rebasing: bytes[..<first]), in: cursor.window)
    return ahead.cursor.isWrapDue ? [.carriageReturn, .lineFeed] : []
  }

  /// Takes in that sheen has moved the cursor to an empty row below all the text.
  package mutating func noteFreshRow() {
    filter = EscapeFilter()
    halfCharacter = []
    cursor = TextCursor()
  }

  /// Passes over the first lines, while their sequences only set colours or erase within the row, as those of most floods
  /// do. Returns the place of the last one's line feed. Colours past that may be noted twice, which changes nothing.
  private mutating func skimLines(in bytes: Bytes) -> Int {
    guard cursor.dependsOnLastLineOnly, !filter.isInsideSequence, halfCharacter.isEmpty else { return 0 }
    var next = 0
    while let escape = bytes.position(of: .escape, from: next) {
      let rest = bytes.part(escape + 1..<min(bytes.count, escape + Self.longestSequence))
      guard rest.first == UInt8(ascii: "["), let end = rest.dropFirst().firstIndex(where: { !Self.isParameter($0) }),
        rest[end] == UInt8(ascii: "m") || rest[end] == UInt8(ascii: "K")
      else { return bytes[..<escape].lastIndex(of: .lineFeed) ?? 0 }
      if rest[end] == UInt8(ascii: "m") { pen.note(rest.part(0..<end + 1)) }
      next = escape + end + 2
    }
    return next == 0 ? 0 : bytes.lastIndex(of: .lineFeed) ?? 0
  }

  private static func isParameter(_ byte: UInt8) -> Bool {
    byte.isDigit || byte == UInt8(ascii: ";") || byte == UInt8(ascii: ":")
  }

  private mutating func watch(text: UnsafeRawBufferPointer, mayGoOn: Bool) {
    guard halfCharacter.isEmpty else {
      let joined = halfCharacter + text
      halfCharacter = []
      return joined.withUnsafeBytes { watch(text: $0, mayGoOn: mayGoOn) }
    }
    let end = mayGoOn ? Self.endOfWholeCharacters(in: text) : text.count
    if end < text.count { halfCharacter = Array(text[end...]) }
    hasLostWrap = false
    if !isOnAlternateScreen { cursor.write(.init(rebasing: text[..<end])) }
  }

  /// True when the byte ends a sequence that needs the whole screen.
  private mutating func watch(inSequence byte: UInt8) -> Bool {
    if filter.passes(byte) {
      [byte].withUnsafeBytes { watch(text: $0, mayGoOn: true) }
      return false
    }
    if byte == .escape {
      sequence.removeAll(keepingCapacity: true)
      halfCharacter = []
    } else if sequence.count < Self.longestSequence {
      sequence.append(byte)
    }
    guard !filter.isInsideSequence, sequence.last == byte else { return false }
    let command = Unicode.Scalar(byte)
    if sequence.count == 1 { return !isOnAlternateScreen && obey(escape: command) }
    return sequence[0] == UInt8(ascii: "[") && obey(control: command)
  }

  private mutating func obey(escape command: Unicode.Scalar) -> Bool {
    switch command {
    case "7": cursor.save()
    case "8": cursor.restore()
    case "M": moveUp(1)
    case "D", "E": cursor.move(down: 1, scrolls: true)
    case "c": self = OutputWatcher()
    default: break
    }
    if command == "E" { cursor.move(toColumn: 0) }
    return command == "7" || command == "8" || command == "c"
  }

  /// The sequences are ECMA-48's, and DEC's private modes.
  private mutating func obey(control command: Unicode.Scalar) -> Bool {
    let parameters = sequence.dropFirst().dropLast()
    if parameters.first == UInt8(ascii: "?") { return set(modes: Self.numbers(in: parameters.dropFirst()), command) }
    guard parameters.allSatisfy(Self.isParameter) else { return false }
    guard command != "m" else {
      sequence.withUnsafeBytes { pen.note($0) }
      return false
    }
    let numbers = Self.numbers(in: parameters)
    if command == "r" {
      let bottom = numbers.dropFirst().first.flatMap { $0 == 0 ? nil : $0 } ?? .max
      hasScrollingRows = numbers[0] > 1 || bottom < cursor.window.rows
    }
    return !isOnAlternateScreen && moveCursor(by: command, numbers)
  }

  private mutating func moveCursor(by command: Unicode.Scalar, _ numbers: [Int]) -> Bool {
    let count = max(1, numbers[0])
    switch command {
    case "A", "F": moveUp(count)
    case "B", "E", "e": cursor.move(down: count, scrolls: false)
    case "C", "a": cursor.move(right: count)
    case "D": cursor.move(right: -count)
    case "G", "`": cursor.move(toColumn: count - 1)
    case "H", "f", "d": cursor.jump(toRow: count - 1)
    case "r", "L", "M", "S", "T": cursor.jump(toRow: nil)
    case "s": cursor.save()
    case "u": cursor.restore()
    case "K" where numbers[0] != 1: cursor.eraseRow(whole: numbers[0] == 2)
    case "J" where numbers[0] == 0 || numbers[0] == 2:
      cursor.eraseScreen(whole: numbers[0] == 2)
      redrawsLines = true
    default: break
    }
    if "EFr".unicodeScalars.contains(command) { cursor.move(toColumn: 0) }
    if command == "H" || command == "f" { cursor.move(toColumn: (numbers.dropFirst().first ?? 1) - 1) }
    return "HfdrLMSTsu".unicodeScalars.contains(command)
  }

  private mutating func moveUp(_ count: Int) {
    cursor.move(up: count)
    redrawsLines = true
  }

  private mutating func set(modes: [Int], _ command: Unicode.Scalar) -> Bool {
    guard command == "h" || command == "l" else { return false }
    if modes.contains(Self.wrappingMode) { pen.wraps = command == "h" }
    guard !Self.alternateScreens.isDisjoint(with: modes) else { return false }
    isOnAlternateScreen = command == "h"
    return isOnAlternateScreen
  }

  /// There is at least one. A number that is left out is 0.
  private static func numbers(in parameters: ArraySlice<UInt8>) -> [Int] {
    let largest = 1 << 16
    return parameters.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map { digits in
      digits.prefix(while: \.isDigit).reduce(0) { min(largest, 10 * $0 + Int($1 - UInt8(ascii: "0"))) }
    }
  }

  private static func endOfWholeCharacters(in text: UnsafeRawBufferPointer) -> Int {
    let following = text.suffix(3).reversed().prefix(while: UTF8.isContinuation).count
    guard let lead = text.dropLast(following).last else { return text.count }
    // A first byte starts with as many ones as its character has bytes.
    return (~lead).leadingZeroBitCount > following + 1 ? text.count - following - 1 : text.count
  }
}
