import SheenKit
import SheenText

/// One writing of a row of the screen, from its first column to a carriage return.
struct RowPass {
  private static let erasures: [[UInt8]] = ["[K", "[0K", "[2K"].map { Array($0.utf8) }
  private static let cursorSwitches: [[UInt8]] = ["[?25l", "[?25h"].map { Array($0.utf8) }

  private(set) var bytes: [UInt8]
  let standing: LineMatch.Standing
  /// The cells that its text takes.
  private(set) var width: Int = 0
  /// Whether it leaves nothing of what the row held before.
  private(set) var erasesRow: Bool = false
  /// Whether it only writes from left to right, so that `width` tells all that it touches.
  private(set) var isStraight: Bool = true
  /// Its escape sequences, which count even if it is never shown: one may end a colour or show the cursor.
  private(set) var sequences: [UInt8] = []

  init(_ bytes: [UInt8], standing: LineMatch.Standing) {
    self.bytes = bytes
    self.standing = standing
    var filter = EscapeFilter()
    var text: [UInt8] = []
    var start = 0
    text.reserveCapacity(bytes.count)
    for byte in bytes where !byte.endsLine {
      guard !filter.passes(byte) else {
        text.append(byte)
        continue
      }
      sequences.append(byte)
      guard !filter.isInsideSequence else { continue }
      note(sequences[(start + 1)...])
      start = sequences.count
    }
    isStraight = isStraight && text.allSatisfy { $0 >= .space }
    width = text.allSatisfy { $0 < 0x80 } ? text.count : TextRun.columns(of: String(decoding: text, as: UTF8.self))
  }

  /// Adds sequences that come after its carriage return.
  mutating func append(sequences later: [UInt8]) {
    bytes += later
    sequences += later
  }

  /// Whether nothing of an earlier pass is left to see after this one.
  func covers(_ earlier: RowPass) -> Bool {
    erasesRow || width > 0 && (width >= earlier.width || earlier.standing != .text)
  }

  /// `sequence` comes without its escape.
  private mutating func note(_ sequence: ArraySlice<UInt8>) {
    let erases = Self.erasures.contains { $0.elementsEqual(sequence) }
    erasesRow = erasesRow || erases
    let setsColours = sequence.first == UInt8(ascii: "[") && sequence.last == UInt8(ascii: "m")
    isStraight = isStraight && (erases || setsColours || Self.cursorSwitches.contains { $0.elementsEqual(sequence) })
  }
}
