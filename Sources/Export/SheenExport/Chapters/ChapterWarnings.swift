import SheenKit

/// What a reading of a chapter list has passed over, or had to choose. Lines are counted from 1.
struct ChapterWarnings {
  private static let longestQuote: Int = 80

  let lines: [String]
  let found: [ChapterList.Found]
  /// Whether the list is free text, and so has no format that tells what its other lines are.
  let isDescription: Bool

  var all: [String] {
    let read = Set(found.flatMap { $0.line..<$0.line + $0.lineCount })
    let unread = linesWithTimes.filter { !read.contains($0) }
    let known = read.union(unread)
    let lost = isDescription ? wordedLines.filter { !known.contains($0) } : []
    return unread.map { "line \($0) holds a time, but was not read as a chapter: \(quote($0))" }
      + lost.prefix(1).map { number in
        let others = lost.count > 1 ? " and \(lost.count - 1) more among the chapters were" : " among the chapters was"
        return "line \(number)\(others) left out: \(quote(number)); a title has one line"
      }
      + crowdedLines.map { "line \($0) holds more times, which were read as its title; give each chapter a line" }
      + doubts
  }

  private func quote(_ number: Int) -> String { "'\(lines[number - 1].prefix(Self.longestQuote))'" }

  private var titles: Set<String> { Set(found.map(\.chapter.title)) }

  private var linesWithTimes: [Int] {
    let inList = (found.first?.line ?? 0) - 1...(found.last?.line ?? 0) + 1
    let titles = titles
    return zip(1..., lines).filter { number, line in
      line.holdsClock || inList.contains(number) && line.startsLikeMistypedTime && !titles.contains(line)
    }.map(\.0)
  }

  /// Those with words that are no title, between chapters, right below the last, or where a first is missing.
  private var wordedLines: [Int] {
    guard let first = found.first, let last = found.last?.line else { return [] }
    let start = first.chapter.start > 0 ? max(1, first.line - 1) : first.line
    let titles = titles
    return (start...min(lines.count, last + 1)).filter { number in
      let line = lines[number - 1]
      return line.contains(where: \.isLetter)
        && !titles.contains(ChapterTitle.withoutEmphasis(ChapterTitle.alone(line[...])))
    }
  }

  /// Those whose title holds a time at which another chapter could start.
  private var crowdedLines: [Int] {
    zip(found, found.dropFirst().map(\.chapter.start) + [.infinity]).filter { own, next in
      let times = own.chapter.title.split(separator: " ").filter { $0.contains(":") }.compactMap {
        try? Spelling.duration($0)
      }
      return found.count == 1 && own.chapter.title.holdsClock
        || next.isFinite && times.contains { own.chapter.start < $0 && $0 < next }
    }.map(\.0.line)
  }

  /// Each is told once.
  private var doubts: [String] {
    var told: Set<String> = []
    return found.flatMap { found in found.doubts.filter { told.insert($0).inserted }.map { "line \(found.line): \($0)" }
    }
  }
}
