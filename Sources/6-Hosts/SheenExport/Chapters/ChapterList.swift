import SheenKit

/// A named part of a film.
public struct Chapter: Equatable, Sendable {
  /// In seconds.
  public var start: Double
  /// It may be empty.
  public var title: String

  /// `start` is in seconds.
  public init(start: Double, title: String) {
    self.start = start
    self.title = title
  }
}

/// Chapters as people keep them: a video's description, an ffmpeg metadata file, or a spreadsheet.
public struct ChapterList: Equatable, Sendable {
  typealias Found = (line: Int, chapter: Chapter, end: Double?)

  package static let sizeLimit: Int = 1 << 20

  /// In order, and at least one.
  public let chapters: [Chapter]
  /// When the last one ends, in seconds, if the list says so.
  public let end: Double?

  /// Throws an `InputError` for a list with no chapters, or with times that do not ascend.
  public init(_ bytes: [UInt8]) throws {
    guard bytes.count <= Self.sizeLimit else {
      throw CompositionError.chaptersTooLarge(megabytes: Self.sizeLimit >> 20)
    }
    guard !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) else {
      throw CompositionError.chaptersNotText
    }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      $0.filter { $0 != "\u{FEFF}" }.trimmed
    }
    let isMetadata = lines.contains { $0.uppercased() == "[CHAPTER]" }
    let found =
      try isMetadata ? Self.metadata(in: lines) : ChapterTable.chapters(in: bytes) ?? ChapterLine.chapters(in: lines)
    guard !found.isEmpty else { throw CompositionError.noChapters }
    if let (_, stray) = zip(found, found.dropFirst()).first(where: { $0.chapter.start >= $1.chapter.start }) {
      throw CompositionError.chaptersOutOfOrder.at(.line(stray.line))
    }
    chapters = found.map(\.chapter)
    end = found.last?.end
  }

  private static func metadata(in lines: [String]) throws -> [Found] {
    var sections: [(line: Int, fields: [String: String])] = []
    var isInChapter = false
    for (number, line) in zip(1..., lines) {
      if line.hasPrefix("[") { isInChapter = line.uppercased() == "[CHAPTER]" }
      if line.hasPrefix("[") && isInChapter { sections.append((number, [:])) }
      guard isInChapter, let sign = line.firstIndex(of: "=") else { continue }
      sections[sections.count - 1].fields[line[..<sign].trimmed.lowercased()] = unescaped(
        line[sign...].dropFirst().trimmed)
    }
    return try sections.map { line, fields in
      // Without a time base, ffmpeg counts nanoseconds.
      let base = (fields["timebase"] ?? "1/1000000000").split(separator: "/").compactMap { Double($0.trimmed) }
      func seconds(_ key: String) -> Double? {
        fields[key].flatMap(Double.init).flatMap { base.count == 2 ? $0 * base[0] / base[1] : nil }.flatMap {
          (0...Spelling.longestDuration).contains($0) ? $0 : nil
        }
      }
      guard let start = seconds("start") else {
        throw CompositionError.badChapterTime(fields["start"] ?? "").at(.line(line))
      }
      return (line, Chapter(start: start, title: fields["title"] ?? ""), seconds("end"))
    }
  }

  private static func unescaped(_ text: String) -> String {
    var rest = text[...]
    var plain = ""
    while let character = rest.popFirst() { plain.append(character == "\\" ? rest.popFirst() ?? " " : character) }
    return plain
  }
}
