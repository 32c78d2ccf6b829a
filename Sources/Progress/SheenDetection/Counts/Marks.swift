import SheenText

/// Counts the signs in a job's output of things that are done or skipped, such as a test runner's dots.
struct Marks {
  /// More dots in a row than an ellipsis has stand for things done.
  private static let ellipsis: Int = 3
  /// A dot, and what stands in its place for a test that fails or is skipped.
  static let dots: [UInt8] = Array(".FEsSxX".utf8)
  /// In either case, its first letter is the mark of a skipped test.
  private static let skip: [UInt8] = Array("skip".utf8)
  private static let bitOfSmallLetters: UInt8 = 0x20

  /// Those beyond an ellipsis.
  private(set) var dotCount: Int = 0
  /// Of each `s` in a word that is all dots, and of words such as `SKIPPED` and `Skipping`.
  private(set) var skipCount: Int = 0
  private var dotsInRow: Int = 0
  /// Those in this word that are not counted yet. Nil once it has had more than dots.
  private var heldSkips: Int? = 0
  private var lettersOfSkip: Int = 0

  mutating func read(_ byte: UInt8) {
    let (letter, isDot) = (byte | Self.bitOfSmallLetters, Self.dots.contains(byte))
    dotsInRow = isDot ? dotsInRow + 1 : 0
    if dotsInRow > Self.ellipsis { dotCount += 1 }

    if letter == Self.skip[0] { heldSkips? += 1 }
    if byte == .space || dotsInRow > Self.ellipsis && heldSkips != nil {
      (skipCount, heldSkips) = (skipCount + (heldSkips ?? 0), 0)
    } else if !isDot {
      heldSkips = nil
    }

    lettersOfSkip = letter == Self.skip[lettersOfSkip] ? lettersOfSkip + 1 : letter == Self.skip[0] ? 1 : 0
    if lettersOfSkip == Self.skip.count { (skipCount, lettersOfSkip) = (skipCount + 1, 0) }
  }
}
