import SheenKit

/// Chapters as people keep them: a video's description, a spreadsheet, WebVTT, SubRip, OGM or ffmpeg's metadata.
public struct ChapterList: Equatable, Sendable {
  struct Found {
    /// Counted from 1.
    let line: Int
    var chapter: Chapter
    var end: Double?
    var lineCount: Int = 1
    /// How it was read, if it could have been read otherwise.
    var doubts: [String] = []
  }

  package static let sizeLimit: Int = 1 << 20

  /// In order, and at least one.
  public let chapters: [Chapter]
  /// When the last one ends, in seconds, if the list says so.
  public let end: Double?
  /// One for each line that holds a time, and was not read as a chapter, one for other words among the chapters, and one for each
  /// choice that had to be made.
  public let warnings: [String]

  /// Throws an `InputError` for a list with no chapters, or with times that do not ascend. A spreadsheet's timecodes
  /// are read at `rate`.
  public init(_ bytes: [UInt8], rate: FrameRate = .standard) throws {
    guard bytes.count <= Self.sizeLimit else {
      throw CompositionError.chaptersTooLarge(megabytes: Self.sizeLimit >> 20)
    }
    guard !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) else {
      throw CompositionError.chaptersNotText
    }
    let whole = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      $0.filter { $0 != "\u{FEFF}" }.withoutLinks
    }.withDecimalPoints
    let lines = whole.map(\.trimmed)
    try ChapterFormats.refuseOthers(lines)
    let metadata = try ChapterFormats.metadata(in: lines)
    let structured =
      try metadata ?? ChapterFormats.cues(in: lines) ?? ChapterFormats.ogm(in: lines) ?? ChapterFormats.labels(
        in: lines)
      ?? ChapterTable.chapters(in: Array(whole.joined(separator: "\n").utf8), rate: rate)
    let found = try structured ?? ChapterLine.chapters(in: lines)
    guard !found.isEmpty else { throw CompositionError.noChapters }
    if let (_, stray) = zip(found, found.dropFirst()).first(where: { $0.chapter.start >= $1.chapter.start }) {
      throw CompositionError.chaptersOutOfOrder.at(.line(stray.line))
    }
    chapters = found.map { Chapter(start: $0.chapter.start, title: $0.chapter.title, end: $0.end) }
      .endingOnlyAtGaps(length: 0)
    end = found.last?.end
    warnings = metadata == nil ? Self.warnings(about: lines, readAs: found, isDescription: structured == nil) : []
  }

  private static func warnings(about lines: [String], readAs found: [Found], isDescription: Bool) -> [String] {
    let read = Set(found.flatMap { $0.line..<$0.line + $0.lineCount })
    let inList = (found.first?.line ?? 0) - 1...(found.last?.line ?? 0) + 1
    let titles = Set(found.map(\.chapter.title))
    let unread = zip(1..., lines).filter { number, line in
      guard !read.contains(number) else { return false }
      return line.holdsClock || inList.contains(number) && line.startsLikeMistypedTime && !titles.contains(line)
    }
    let known = read.union(unread.map(\.0))
    let passed = isDescription ? wordedLines(of: lines, among: found).filter { !known.contains($0) } : []
    let lost = passed.filter { !titles.contains(ChapterTitle.withoutEmphasis(ChapterTitle.alone(lines[$0 - 1][...]))) }
    var told: Set<String> = []
    let crowded = zip(found, found.dropFirst().map(\.chapter.start) + [.infinity]).filter { own, next in
      let times = own.chapter.title.split(separator: " ").filter { $0.contains(":") }.compactMap {
        try? Spelling.duration($0)
      }
      return found.count == 1 && own.chapter.title.holdsClock
        || next.isFinite && times.contains { own.chapter.start < $0 && $0 < next }
    }.map(\.0)
    return unread.map { "line \($0) holds a time, but was not read as a chapter: '\($1.prefix(80))'" }
      + lost.prefix(1).map { number in
        let others = lost.count > 1 ? " and \(lost.count - 1) more among the chapters were" : " among the chapters was"
        return "line \(number)\(others) left out: '\(lines[number - 1].prefix(80))'; a title has one line"
      }
      + crowded.map { "line \($0.line) holds more times, which were read as its title; give each chapter a line" }
      + found.flatMap { found in found.doubts.filter { told.insert($0).inserted }.map { "line \(found.line): \($0)" } }
  }

  /// The numbers of the lines with words that stand between chapters, right below the last, or where a first is missing.
  private static func wordedLines(of lines: [String], among found: [Found]) -> [Int] {
    guard let first = found.first, let last = found.last?.line else { return [] }
    let start = first.chapter.start > 0 ? max(1, first.line - 1) : first.line
    return (start...min(lines.count, last + 1)).filter { lines[$0 - 1].contains(where: \.isLetter) }
  }
}
