import SheenKit
import SheenText

/// A line of a job's output, such as `==> Running migrations`, and all those that differ from it only in numbers or paths.
package struct Heading: Sendable {
  /// A fingerprint of its plain words.
  let name: String
  /// In seconds of the job.
  let firstAt: Double
  var lastAt: Double
  var count: Int = 1
}

/// Collects the kinds of line that a job prints, which tell what part of its work it is at.
struct Headings {
  /// A job with more has no parts that its lines would tell.
  static let most: Int = 1000
  /// About 21 bits, so that one seldom passes for another, and a long secret cannot be had from it.
  private static let lengthOfName: Int = 4
  private static let shortestCommit: Int = 7
  /// By which of their letters are capitals.
  private static let shortWords: [[Bool]] = [[true, true], [true, false, false], [true, false, true]]
  private static let joiners: [UInt8] = Array("-_:".utf8)
  /// A line that waits for its end finishes so, and half of one from a buffer seldom does.
  private static let pauses: [[UInt8]] = ["..", ":", "…"].map { Array($0.utf8) }

  /// In the order in which they first came.
  private(set) var all: [Heading] = []
  private var indices: [[UInt8]: Int] = [:]

  mutating func read(unfinished line: [UInt8], at now: Double) {
    let lastWord = line.split(separator: .space).last ?? []
    if Self.pauses.contains(where: { lastWord.suffix($0.count).elementsEqual($0) }) { read(line, at: now) }
  }

  mutating func read(_ line: [UInt8], at now: Double) {
    guard all.count < Self.most else { return }
    let words = Array(
      line.split(whereSeparator: \.isBlank).prefix { !Self.isCommit($0) }.compactMap(Self.plainWord).joined())
    if let index = indices[words] {
      all[index].lastAt = now
      all[index].count += 1
    } else if !words.isEmpty {
      indices[words] = all.count
      all.append(Heading(name: String(words.fingerprint.suffix(Self.lengthOfName)), firstAt: now, lastAt: now))
    }
  }

  /// What follows one is its subject, which is another each day.
  private static func isCommit(_ word: ArraySlice<UInt8>) -> Bool {
    let digits = word.prefix { $0.isDigit || (UInt8(ascii: "a")...UInt8(ascii: "f")).contains($0) }
    return digits.count >= shortestCommit && !digits.allSatisfy(\.isDigit)
  }

  /// Without the marks around it, or a plural's `s`. Nil for what may differ from day to day, such as a number or a path.
  private static func plainWord(_ word: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
    guard !word.contains(where: \.isDigit), let first = word.firstIndex(where: \.isOfWord),
      let last = word.lastIndex(where: \.isOfWord)
    else { return nil }
    let core = word[first...last]
    guard !mayBeTimeOrUnit(core), core.allSatisfy({ $0.isOfWord || joiners.contains($0) }) else { return nil }
    return core.last == UInt8(ascii: "s") ? core.dropLast() : core
  }

  /// As `Monday`, `Jan`, `MiB`, `PM` and `KB` are.
  private static func mayBeTimeOrUnit(_ word: ArraySlice<UInt8>) -> Bool {
    let capitals = word.lazy.map { $0 != $0.lowercased }
    return shortWords.contains { $0.elementsEqual(capitals) } || word.reversed().starts(with: "day".utf8.reversed())
  }
}
