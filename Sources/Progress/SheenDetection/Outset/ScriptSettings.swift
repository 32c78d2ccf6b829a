import SheenKit
import SheenText

/// What a script or a file of settings says, in a form that tells one change of it from another.
package struct ScriptSettings: Sendable {
  /// So many that a change which has proved harmless, as a build number's may, seldom excuses one of another setting.
  private static let textCount: Int = 36

  /// Any change in one of them may mean other work.
  let texts: [[UInt8]]
  /// From its first date to its last, which stays the same in a window that moves.
  let dayCount: Int

  init(texts: [[UInt8]]) { (self.texts, dayCount) = (texts, 0) }

  /// Of one value.
  package init(whole text: [UInt8]) { self.init(texts: [text]) }

  /// Each phrase goes into two texts that its key picks, as two keys may well share one. The key of `pages: 16` is `pages`.
  package init(of text: [UInt8]) {
    var texts = Array(repeating: [UInt8](), count: Self.textCount)
    let phrases = Mentions.code(in: text).flatMap(Self.phrases)
    for phrase in phrases {
      let key = phrase.prefix { !$0.isDigit && !":=".utf8.contains($0) }
      let picks = key.tagNumber.quotientAndRemainder(dividingBy: Self.textCount)
      for index in [picks.remainder, picks.quotient % Self.textCount] { texts[index] += phrase + [0] }
    }
    // A number that goes up each day does not excuse a change of its form, as from `1.0.3` to `1.1.0rc1`.
    texts.append(phrases.joined().filter { !$0.isDigit })
    let days = Mentions.words(in: text).compactMap { Self.day(of: $0.bytes) }
    (self.texts, dayCount) = (texts, (days.max() ?? 0) - (days.min() ?? 0) + 1)
  }

  /// One ends at a comma or a semicolon, and with a number.
  private static func phrases(in line: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    line.indices.split {
      ",;".utf8.contains(line[$0]) || $0 > line.startIndex && line[$0].isBlank && line[$0 - 1].isDigit
    }
    .map { line[$0] }
  }

  /// The number of the day that a word such as `2020-01-31` starts with.
  private static func day(of word: [UInt8]) -> Int? {
    let fields = word.prefix("2020-01-31".count).split(separator: UInt8(ascii: "-"))
    let numbers = fields.compactMap { Int(String(decoding: $0, as: UTF8.self)) }
    guard fields.map(\.count) == [4, 2, 2], numbers.count == 3 else { return nil }
    // A year that starts in March has its leap day last, and 153 days in each five months.
    let (year, month) = (numbers[0] * 12 + numbers[1] - 3).quotientAndRemainder(dividingBy: 12)
    return year * 365 + year / 4 + (153 * month + 2) / 5 + numbers[2]
  }
}
