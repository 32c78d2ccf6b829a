import SheenKit

/// The files that programs write chapters in. Each reader gives nil for a file that is not its own.
enum ChapterFormats {
  typealias Found = ChapterList.Found

  /// Throws for a format that is not read, as the times in it would be taken for a description's.
  static func refuseOthers(_ lines: [String]) throws(CompositionError) {
    let start = lines.prefix(8).joined().filter { !$0.isWhitespace }
    if ["<?xml", "<Chapters", "<psc:", "<!DOCTYPE"].contains(where: start.hasPrefix) {
      throw .unreadChapterFormat("XML")
    }
    if ["{\"", "[{", "[["].contains(where: start.hasPrefix) && !start.dropFirst(2).prefix(8).contains("]") {
      throw .unreadChapterFormat("JSON or TOML")
    }
    if start.hasPrefix("{\\rtf") { throw .unreadChapterFormat("RTF") }
    let lineEnds = ["<br>", "<br/>", "<br />", "</p>", "</li>", "</div>", "</tr>"]
    if lines.count(where: { lineEnds.contains(where: $0.lowercased().hasSuffix) }) > 1 {
      throw .unreadChapterFormat("HTML")
    }
    if lines.prefix(8).contains(where: { $0.hasPrefix("FCM: ") }) { throw .unreadChapterFormat("an EDL") }
    if lines.contains(where: { $0.hasPrefix("INDEX 01 ") }) { throw .unreadChapterFormat("a cue sheet") }
  }

  /// WebVTT and SubRip, where a title follows a line such as `00:00.000 --> 01:30.000`.
  static func cues(in lines: [String]) throws -> [Found]? {
    let timings = lines.indices.filter { lines[$0].first?.isNumber == true && lines[$0].contains("-->") }
    func words(at index: Int) -> [String] {
      lines[index].replacing("-->", with: " ").split(whereSeparator: \.isWhitespace).map {
        $0.replacing(",", with: ".")
      }.map(String.init)
    }
    // What follows the times of a cue is settings, such as `align:start`, and no title.
    let areCues = timings.allSatisfy { words(at: $0).count >= 2 && words(at: $0).allSatisfy { $0.contains(":") } }
    guard !timings.isEmpty, areCues else { return nil }
    return try zip(timings, timings.dropFirst() + [lines.count]).map { index, next in
      let text = lines[index + 1..<next].prefix { !$0.isEmpty }
      let chapter = Chapter(
        start: try seconds(words(at: index)[0], line: index + 1), title: withoutMarkup(text.joined(separator: " ")),
        end: try? Spelling.duration(words(at: index)[1]))
      return Found(line: index + 1, chapter: chapter, lineCount: 1 + text.count)
    }
  }

  /// Audacity's: a start and an end with six decimals, and a title. A line that starts with `\` gives frequencies.
  static func labels(in lines: [String]) throws -> [Found]? {
    let rows = zip(1..., lines).filter { !$1.isEmpty && !$1.hasPrefix("\\") }.map { number, line in
      (number: number, cells: line.split(separator: "\t", maxSplits: 2).map(String.init))
    }
    func withPoint(_ cell: String) -> String { cell.replacing(",", with: ".") }
    func isSeconds(_ cell: String) -> Bool { Double(cell) != nil && cell.dropLast(6).last == "." }
    guard !rows.isEmpty, rows.allSatisfy({ $0.cells.prefix(2).map(withPoint).count(where: isSeconds) == 2 }) else {
      return nil
    }
    return try rows.map { number, cells in
      let start = try seconds(withPoint(cells[0]), line: number)
      let end = Double(withPoint(cells[1])).flatMap { $0 > start ? $0 : nil }
      return Found(line: number, chapter: Chapter(start: start, title: cells.dropFirst(2).joined(), end: end))
    }
  }

  /// mkvmerge's simple form: `CHAPTER01=00:00:00.000`, and then `CHAPTER01NAME=Welcome`.
  static func ogm(in lines: [String]) throws -> [Found]? {
    var found: [Found] = []
    var numbered: [Int?: [Int]] = [:]
    var names: [(key: Int?, title: String, line: Int, latest: Int?)] = []
    for (number, line) in zip(1..., lines) {
      guard let sign = line.firstIndex(of: "="), case let key = line[..<sign].trimmed.uppercased(),
        key.hasPrefix("CHAPTER"),
        case let rest = key.dropFirst("CHAPTER".count), rest.first?.isNumber == true
      else { continue }
      let value = line[sign...].dropFirst().trimmed
      if rest.allSatisfy(\.isNumber) {
        numbered[Int(rest), default: []].append(found.count)
        found.append(Found(line: number, chapter: Chapter(start: try seconds(value, line: number), title: "")))
      } else if rest.hasSuffix("NAME") {
        names.append((Int(rest.prefix(while: \.isNumber)), value, number, found.indices.last))
      }
    }
    // Where the numbers have been mistyped, a name belongs to the time above it.
    let areNumbersSound =
      Set(names.map(\.key)).count == names.count && names.allSatisfy { numbered[$0.key]?.count == 1 }
    for name in names {
      guard let index = areNumbersSound ? numbered[name.key]?.first : name.latest else { continue }
      found[index].chapter.title = name.title
      found[index].lineCount = max(1, name.line + 1 - found[index].line)
    }
    return found.isEmpty ? nil : found
  }

  private static func seconds(_ text: String, line: Int) throws -> Double {
    guard let seconds = try? Spelling.duration(text) else {
      throw CompositionError.badChapterTime(text).at(.line(line))
    }
    return seconds
  }

  private static func withoutMarkup(_ text: String) -> String {
    let replacements: KeyValuePairs = [
      "<b>": "", "</b>": "", "<i>": "", "</i>": "", "<u>": "", "</u>": "", "&lt;": "<", "&gt;": ">", "&nbsp;": " ",
      "&#39;": "'", "&apos;": "'", "&quot;": "\"",
      "&amp;": "&",
    ]
    let spoken = text.hasPrefix("<v ") ? String(text.drop { $0 != ">" }.dropFirst()).replacing("</v>", with: "") : text
    return replacements.reduce(spoken) { $0.replacing($1.key, with: $1.value) }
  }

  /// ffmpeg's, and what `ffprobe -show_chapters` prints.
  static func metadata(in lines: [String]) throws -> [Found]? {
    guard lines.contains(where: { $0.uppercased() == "[CHAPTER]" }) else { return nil }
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
      let base = (fields["timebase"] ?? fields["time_base"] ?? "1/1000000000").split(separator: "/").compactMap {
        Double($0.trimmed)
      }
      func seconds(_ key: String) -> Double? {
        fields[key].flatMap(Double.init).flatMap { base.count == 2 ? $0 * base[0] / base[1] : nil }.flatMap {
          (0...Spelling.longestDuration).contains($0) ? $0 : nil
        }
      }
      guard let start = seconds("start") else {
        throw CompositionError.badChapterTime(fields["start"] ?? "").at(.line(line))
      }
      let title = fields["title"] ?? fields["tag:title"] ?? ""
      return Found(line: line, chapter: Chapter(start: start, title: title, end: seconds("end")))
    }
  }

  private static func unescaped(_ text: String) -> String {
    var rest = text[...]
    var plain = ""
    while let character = rest.popFirst() { plain.append(character == "\\" ? rest.popFirst() ?? " " : character) }
    return plain
  }
}
