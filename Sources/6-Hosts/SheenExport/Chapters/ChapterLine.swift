import SheenKit

/// A line of a description that may be a chapter: a time and a title in either order, with bullets, brackets and dashes.
struct ChapterLine {
  private static let filler: String = " \t\u{A0}-–—•*·>|:,;\"()[]"

  private let number: Int
  private let time: Substring
  private let title: String
  private let isTimeFirst: Bool

  /// Other lines may end in a time by chance, so only those of the more common form count.
  static func chapters(in lines: [String]) throws -> [ChapterList.Found] {
    let candidates = zip(1..., lines).compactMap { ChapterLine($1, number: $0) }
    let isTimeFirst = 2 * candidates.count(where: \.isTimeFirst) >= candidates.count
    return try candidates.filter { $0.isTimeFirst == isTimeFirst }.map { line in
      guard let start = try? Spelling.duration(line.time) else {
        throw CompositionError.badChapterTime(String(line.time)).at(.line(line.number))
      }
      return (line.number, Chapter(start: start, title: line.title), nil)
    }
  }

  private init?(_ text: String, number: Int) {
    let times = text.split { !($0.isASCII && $0.isNumber) && $0 != ":" && $0 != "." }.map(Self.withoutPunctuation)
      .filter(Self.isClock)
    guard let first = times.first, let last = times.last else { return nil }
    self.number = number
    isTimeFirst = !text[..<first.startIndex].contains(where: \.isLetter)
    guard isTimeFirst || !text[last.endIndex...].contains(where: \.isLetter) else { return nil }
    // Of a range such as 0:00 - 1:30, the start counts.
    let pair = isTimeFirst ? Array(times.prefix(2)) : Array(times.suffix(2))
    let isRange = pair.count == 2 && text[pair[0].endIndex..<pair[1].startIndex].allSatisfy(Self.filler.contains)
    time = isTimeFirst ? first : isRange ? pair[0] : last
    title =
      isTimeFirst ? Self.tidied(text[(isRange ? pair[1] : first).endIndex...]) : Self.tidied(text[..<time.startIndex])
  }

  private static func withoutPunctuation(_ word: Substring) -> Substring {
    word.drop { !$0.isNumber }.dropLast(word.reversed().prefix { !$0.isNumber }.count)
  }

  private static func isClock(_ word: Substring) -> Bool {
    let fields = word.split(separator: ":")
    return fields.count > 1 && fields.dropFirst().allSatisfy { $0.prefix(while: \.isNumber).count == 2 }
  }

  /// A title's own brackets stay.
  private static func tidied(_ text: Substring) -> String {
    let body = text.drop { filler.contains($0) && !"([".contains($0) }
    return String(body.dropLast(body.reversed().prefix { filler.contains($0) && !")]".contains($0) }.count))
  }
}
