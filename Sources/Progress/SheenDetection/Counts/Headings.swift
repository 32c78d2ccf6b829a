import SheenKit
import SheenText

/// A line of a job's output, such as `==> Running migrations`, and all those that differ from it only in numbers or paths.
package struct Heading: Sendable {
  /// A fingerprint of its plain words.
  let name: String
  /// In seconds of the job.
  let firstAt: Double
  var lastAt: Double
}

/// Collects the kinds of line that a job prints, which tell what part of its work it is at.
struct Headings {
  /// A job with more has no parts that its lines would tell.
  private static let most: Int = 1000
  /// Enough that none of those passes for another, and too little to tell the words.
  private static let lengthOfName: Int = 5
  private static let lengthOfDateWord: Int = 3

  /// In the order in which they first came.
  private(set) var all: [Heading] = []
  private var indices: [[UInt8]: Int] = [:]

  mutating func read(_ line: [UInt8], at now: Double) {
    guard all.count < Self.most, line.contains(where: \.isOfWord) else { return }
    let words = Array(line.split(whereSeparator: \.isBlank).compactMap(Self.plainWord).joined())
    if let index = indices[words] {
      all[index].lastAt = now
    } else if !words.isEmpty {
      indices[words] = all.count
      all.append(Heading(name: String(words.fingerprint.suffix(Self.lengthOfName)), firstAt: now, lastAt: now))
    }
  }

  /// Without the marks around it. Nil for what may differ from day to day: a number, a path, and a word like `Mon` or `Jan`.
  private static func plainWord(_ word: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
    guard !word.contains(where: \.isDigit), let first = word.firstIndex(where: \.isOfWord),
      let last = word.lastIndex(where: \.isOfWord)
    else { return nil }
    let core = word[first...last]
    let mayBeOfDate = core.count == lengthOfDateWord && word[first] != word[first].lowercased
    return !mayBeOfDate && core.allSatisfy { $0.isOfWord || $0 == UInt8(ascii: "-") } ? core : nil
  }
}
