import SheenKit

/// Chapters in a spreadsheet, with or without a header.
enum ChapterTable {
  private static let startWords: Set<String> = [
    "start", "time", "timestamp", "begin", "in", "from", "seconds", "timecode",
  ]
  private static let endWords: Set<String> = ["end", "out", "to", "stop"]
  private static let titleWords: [String] = ["title", "name", "chapter", "label", "description", "topic"]
  private static let secondsPerUnit: [String: Double] = [
    "ms": 0.001, "msec": 0.001, "milliseconds": 0.001, "min": 60, "minutes": 60,
  ]

  private struct Columns {
    var start: Int
    var title: Int
    var end: Int?
    var unit: Double = 1
  }

  /// Nil for anything but a table.
  static func chapters(in bytes: [UInt8]) throws -> [ChapterList.Found]? {
    for separator: Unicode.Scalar in ["\t", ";", ",", "|"] {
      let rows = CSV(bytes[...], separator: separator).remainingRows
      if let header = rows.prefix(10).firstIndex(where: { columns(named: $0.cells) != nil }),
        let columns = columns(named: rows[header].cells)
      {
        return try read(
          rows[(header + 1)...].filter {
            $0.cells != rows[header].cells && !$0.looksLikeComment || $0.numericCount > 0
          }, columns, separator)
      }
      if let columns = columns(guessedFrom: rows) { return try read(rows, columns, separator) }
    }
    return nil
  }

  private static func columns(named cells: [String]) -> Columns? {
    let words = cells.map { Set($0.lowercased().split { !$0.isLetter }.map(String.init)) }
    let end = words.firstIndex { $0.count <= 3 && !$0.isDisjoint(with: endWords) }
    guard !cells.contains(where: \.looksNumeric),
      let start = words.indices.first(where: {
        $0 != end && words[$0].count <= 3 && !words[$0].isDisjoint(with: startWords)
      }),
      let title = titleWords.lazy.compactMap({ word in
        words.indices.first { $0 != start && words[$0].count <= 3 && words[$0].contains(word) }
      }).first
    else { return nil }
    return Columns(
      start: start, title: title, end: end, unit: words[start].compactMap { secondsPerUnit[$0] }.first ?? 1)
  }

  /// Every row must have a time in one column, and words in another.
  private static func columns(guessedFrom rows: [CSV.Row]) -> Columns? {
    guard let count = rows.map(\.cells.count).min(), count > 1 else { return nil }
    let times = (0..<count).filter { column in rows.allSatisfy { (try? Spelling.duration($0.cells[column])) != nil } }
    guard let start = times.first(where: { rows[0].cells[$0].contains(":") }) ?? (times.count == 1 ? times[0] : nil),
      let title = (0..<count).first(where: { !times.contains($0) })
    else { return nil }
    return Columns(start: start, title: title)
  }

  private static func read(_ rows: [CSV.Row], _ columns: Columns, _ separator: Unicode.Scalar) throws -> [ChapterList
    .Found]
  {
    try rows.map { row in
      func cell(_ index: Int) -> String { index < row.cells.count ? row.cells[index] : "" }
      func seconds(_ text: String) -> Double? {
        let plain = separator == "," ? text : String(text.map { $0 == "," ? "." : $0 })
        return (try? Spelling.duration(plain)).map { Double(plain) == nil ? $0 : $0 * columns.unit }
      }
      guard let start = seconds(cell(columns.start)) else {
        throw CompositionError.badChapterTime(cell(columns.start)).at(.line(row.line))
      }
      return (row.line, Chapter(start: start, title: cell(columns.title)), columns.end.flatMap { seconds(cell($0)) })
    }
  }
}
