import SheenKit

/// A line of a description that may be a chapter: a time and a title in either order, with bullets, brackets and dashes.
struct ChapterLine {
  private enum Form {
    case timeFirst, timeLast
    /// As in `Part 2 0:02 Setup`.
    case afterLabel
  }

  private static let mostLabelWords: Int = 3
  /// They follow a time of day.
  private static let wordsOfDay: Set<String> = [
    "am", "pm", "a.m.", "p.m.", "uhr", "utc", "gmt", "bst", "cet", "cest", "est", "edt", "cst", "cdt", "pst", "pdt",
    "ist", "jst",
  ]

  private let number: Int
  private let time: Substring
  private var title: String
  private let form: Form
  /// The second time, if two stand together as in a range.
  private let end: Substring?
  private var doubt: String?

  /// Other lines may end in a time by chance, so only those of the more common form count.
  static func chapters(in lines: [String]) throws -> [ChapterList.Found] {
    let candidates = zip(1..., lines).compactMap { ChapterLine($1, number: $0) }
    let lastCount = candidates.count { $0.form == .timeLast }
    let labelled = candidates.filter { $0.form == .afterLabel }
    let firstCount = candidates.count - lastCount - labelled.count
    let usual: Form =
      labelled.count > max(firstCount, lastCount) && lastCount > firstCount
      ? .afterLabel : firstCount >= lastCount ? .timeFirst : .timeLast
    if usual == .timeLast { try checkRanges(in: candidates.filter { $0.form == usual }) }
    var listed = withoutFalseRanges(candidates.filter { $0.form == usual }, in: lines)
    try refuseFields(listed)
    listed = keepingGreaterSigns(listed, in: lines)
    if usual == .timeLast, listed.count > 1, listed[0].time.contains(where: "123456789".contains) {
      listed[0].doubt = "the times were read as starts, though the first is not 0:00; if they are lengths, add them up"
    }
    // YouTube's descriptions give these in the same form, below the chapters.
    let corrections = lines.firstIndex { ["correction:", "corrections:"].contains($0.lowercased()) }
    if let corrections, listed.first?.number ?? .max <= corrections { listed.removeAll { $0.number > corrections } }
    let sure = try withTitlesFromNeighbours(listed, in: lines).map { try $0.found() }
    guard usual != .afterLabel, !sure.isEmpty else { return try labelled.map { try $0.found() } }
    return adding(labelled.compactMap { try? $0.found() }, to: sure)
  }

  /// Where few lines have it, `>` before a number is no separator, but means "more than".
  private static func keepingGreaterSigns(_ chapters: [ChapterLine], in lines: [String]) -> [ChapterLine] {
    guard 2 * chapters.count(where: { lines[$0.number - 1].contains(">") }) <= chapters.count else { return chapters }
    return chapters.map { chapter in
      var signed = chapter
      signed.title = "> " + chapter.title
      return chapter.title.first?.isNumber == true && lines[chapter.number - 1].contains(signed.title)
        ? signed : chapter
    }
  }

  /// In YAML, and in notes with a line `Start: 0:00` for each chapter, the word beside a time is no title.
  private static func refuseFields(_ chapters: [ChapterLine]) throws {
    let titles = Set(chapters.map(\.title))
    guard chapters.count > 1, titles.count == 1, titles.map(Heading.init).column(named: Heading.timeNames) != nil
    else { return }
    throw CompositionError.unreadChapterFormat("YAML or other named fields")
  }

  /// `John 3:16 - 10:00` looks like a range too. A real one ends where the next chapter starts. Among its like, it is
  /// enough that it runs forward, ends in time for the next, and has no bracket between its times.
  private static func checkRanges(in chapters: [ChapterLine]) throws {
    let areRanges = 2 * chapters.count(where: { $0.end != nil }) > chapters.count
    func seconds(_ time: Substring?) -> Double { time.flatMap { try? Spelling.duration($0) } ?? .infinity }
    for (chapter, next) in zip(chapters, chapters.dropFirst().map(\.time) + [nil]) {
      guard let end = chapter.end, end != next else { continue }
      let isBracketed = end.base[chapter.time.endIndex..<end.startIndex].contains(where: "([".contains)
      guard areRanges, !isBracketed, seconds(chapter.time) < seconds(end), seconds(end) <= seconds(next) else {
        throw CompositionError.unclearChapterTime(String(chapter.time)).at(.line(chapter.number))
      }
    }
  }

  /// In `0:20 5:00 AM club`, the second time starts the title. A real range stands among its like, or ends in time for
  /// the next chapter.
  private static func withoutFalseRanges(_ chapters: [ChapterLine], in lines: [String]) -> [ChapterLine] {
    let areRanges = 2 * chapters.count(where: { $0.end != nil }) > chapters.count
    func seconds(_ time: Substring?) -> Double? { time.flatMap { try? Spelling.duration($0) } }
    return zip(chapters, chapters.dropFirst().map(\.time) + [nil]).map { chapter, next in
      guard chapter.form == .timeFirst, let end = seconds(chapter.end), let start = seconds(chapter.time) else {
        return chapter
      }
      let isJoined = !lines[chapter.number - 1][chapter.time.endIndex..<(chapter.end ?? chapter.time).startIndex]
        .trimmed.isEmpty
      let fits = areRanges && isJoined || start < end && seconds(next).map { end <= $0 } ?? (isJoined || areRanges)
      return fits
        ? chapter : ChapterLine(lines[chapter.number - 1], number: chapter.number, mayBeRange: false) ?? chapter
    }
  }

  /// One with a label may be a date, so it counts only if it stands beside a chapter, and its time is in order there.
  private static func adding(_ doubtful: [ChapterList.Found], to sure: [ChapterList.Found]) -> [ChapterList.Found] {
    let sureLines = Set(sure.map(\.line))
    let all = (sure + doubtful).sorted { $0.line < $1.line }
    var kept: [ChapterList.Found] = []
    var upcoming = sure[...]
    for (index, found) in all.enumerated() {
      if sureLines.contains(found.line) {
        kept.append(upcoming.removeFirst())
        continue
      }
      let hasNeighbour = kept.last?.line == found.line - 1 || all.dropFirst(index + 1).first?.line == found.line + 1
      let isEnclosed = !kept.isEmpty && !upcoming.isEmpty
      let isInOrder =
        (kept.last?.chapter.start ?? -1) < found.chapter.start
        && found.chapter.start < (upcoming.first?.chapter.start ?? .infinity)
      if isInOrder && (hasNeighbour || isEnclosed) { kept.append(found) }
    }
    return kept
  }

  /// A time that stands alone has its title on the next line, or on the one before if that suits more of them.
  private static func withTitlesFromNeighbours(_ chapters: [ChapterLine], in lines: [String]) -> [ChapterLine] {
    func title(of chapter: ChapterLine, step: Int) -> String? {
      let index = chapter.number - 1 + step
      guard chapter.title.isEmpty, lines.indices.contains(index), !lines[index].holdsClock,
        abs(step) == 1 || lines[index - step / 2].isEmpty
      else { return nil }
      return lines[index].isEmpty ? nil : ChapterTitle.alone(lines[index][...])
    }
    // Each step, and then the same across a blank line.
    let steps = chapters.allSatisfy(\.title.isEmpty) ? [1, -1, 2, -2] : [1]
    let counts = steps.map { step in chapters.count { title(of: $0, step: step) != nil } }
    let best = steps[counts.firstIndex(of: counts.max() ?? 0) ?? 0]
    let above = chapters.first.flatMap { title(of: $0, step: -1) } ?? ""
    let isHeading =
      above.hasSuffix(":") || ["chapters", "timestamps", "contents"].contains(where: above.lowercased().contains)
    let isEven = best == 1 && counts.count > 1 && counts[0] == counts[1] && !above.isEmpty && !isHeading
    return chapters.map { chapter in
      var titled = chapter
      if isEven {
        titled.doubt =
          "titles were taken from below the times; if '\(above)' is one, put a blank line after the last time"
      }
      titled.title = title(of: chapter, step: best) ?? chapter.title
      return titled
    }
  }

  private init?(_ text: String, number: Int, mayBeRange: Bool = true) {
    let times = text.split { !($0.isASCII && $0.isNumber) && $0 != ":" && $0 != "." }.map(Self.withoutPunctuation)
      .filter(Self.isClock)
    guard let first = times.first, let last = times.last else { return nil }
    let label = ChapterTitle.before(timeIn: text[..<first.startIndex])
    if !label.contains(where: \.isLetter) {
      form = .timeFirst
    } else if !text[last.endIndex...].contains(where: \.isLetter) {
      form = .timeLast
    } else if label.split(separator: " ").count <= Self.mostLabelWords
      && label.reversed().first(where: { $0 != "." })?.isNumber == true
    {
      form = .afterLabel
    } else {
      return nil
    }
    self.number = number
    // Of a range such as 0:00 - 1:30, the start counts.
    let pair = form == .timeLast ? Array(times.suffix(2)) : Array(times.prefix(2))
    let joint =
      pair.count == 2 ? text[pair[0].endIndex..<pair[1].startIndex].filter { !ChapterTitle.isFiller($0) } : nil
    let isRange = mayBeRange && ["", "to", "~", "→"].contains(joint)
    time = form != .timeLast ? first : isRange ? pair[0] : last
    end = isRange ? pair[1] : nil
    let after = ChapterTitle.after(timeIn: text[(isRange ? pair[1] : first).endIndex...])
    title =
      form == .timeLast
      ? ChapterTitle.before(timeIn: text[..<time.startIndex]) : form == .afterLabel ? label + " " + after : after
  }

  private func found() throws -> ChapterList.Found {
    guard let start = try? Spelling.duration(time) else {
      throw CompositionError.badChapterTime(String(time)).at(.line(number))
    }
    let isTimeOfDay = Self.wordsOfDay.contains(title.prefix { !$0.isWhitespace }.lowercased())
    let ofDay = isTimeOfDay ? "\(time) was read as a chapter's start; if it is a time of day, take the line out" : nil
    let chapter = Chapter(
      start: start, title: ChapterTitle.withoutEmphasis(title), end: end.flatMap { try? Spelling.duration($0) })
    return ChapterList.Found(line: number, chapter: chapter, doubts: [doubt, ofDay].compactMap { $0 })
  }

  private static func withoutPunctuation(_ word: Substring) -> Substring {
    word.drop { !$0.isNumber }.dropLast(word.reversed().prefix { !$0.isNumber }.count)
  }

  private static func isClock(_ word: Substring) -> Bool {
    let fields = word.split(separator: ":")
    return fields.count > 1 && fields.dropFirst().allSatisfy { $0.prefix(while: \.isNumber).count == 2 }
  }
}
