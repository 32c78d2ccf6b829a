import SheenKit

/// Chapters as people keep them: a video's description, a spreadsheet, WebVTT, SubRip, OGM or ffmpeg's metadata.
public struct ChapterList: Equatable, Sendable {
  struct Found {
    /// Counted from 1.
    let line: Int
    var chapter: Chapter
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
    chapters = found.map(\.chapter).endingOnlyAtGaps(length: 0)
    end = found.last?.chapter.end
    warnings = metadata == nil ? ChapterWarnings(lines: lines, found: found, isDescription: structured == nil).all : []
  }
}
