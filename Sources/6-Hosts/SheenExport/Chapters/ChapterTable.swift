import SheenKit

/// Chapters in a spreadsheet, with or without a header.
struct ChapterTable {
  private static let startNames: [String] = ["start", "begin", "in", "from"] + Heading.timeNames
  private static let endNames: [String] = ["end", "out", "to", "stop"]
  private static let titleNames: [String] = ["title", "name", "chapter", "label", "description", "topic"]

  private let start: Int
  private let title: Int
  private var end: Int?
  private var reader: CellReader

  /// Nil for anything but a table.
  static func chapters(in bytes: [UInt8], rate: FrameRate) throws -> [ChapterList.Found]? {
    let table = try TableShape(
      of: bytes, isData: { $0.cells.count >= 2 && $0.cells.contains(where: isTime) },
      columns: { ChapterTable(header: $0, reader: CellReader(separator: $1, rate: rate)) })
    let lengths = table.lastTitle?.cells.map(Heading.init).column(named: ["duration", "length"])
    var rows: [CSV.Row] = []
    do { try table.forEachRow { rows.append($0) } } catch  where table.named == nil { return nil }
    // A row of Markdown's dashes is none.
    rows.removeAll {
      $0.looksLikeComment && !$0.cells.contains(where: isTime) || $0.cells.joined().allSatisfy("-: ".contains)
    }
    let reader = CellReader(separator: table.separator, rate: rate)
    guard let columns = table.named ?? ChapterTable(guessedFrom: rows, under: table.lastTitle, reader: reader) else {
      return nil
    }
    guard lengths != columns.start else { throw CompositionError.chapterLengths }
    return try rows.map { row in try locatingErrors(at: .line(row.line)) { try columns.chapter(in: row) } }
  }

  private init?(header: CSV.Row, reader: CellReader) {
    let headings = header.cells.map(Heading.init)
    let end = headings.column(named: Self.endNames)
    guard header.numericCount == 0, let start = headings.column(named: Self.startNames, except: [end]),
      let title = headings.column(named: Self.titleNames, except: [start])
    else { return nil }
    self.start = start
    self.title = title
    self.end = end == title ? nil : end
    self.reader = reader
    self.reader.takeTimeUnit(from: headings[start])
  }

  /// Every row must have a time in one column, and words in another.
  private init?(guessedFrom rows: [CSV.Row], under unknownHeader: CSV.Row?, reader: CellReader) {
    guard let count = rows.map(\.cells.count).min(), count > 1 else { return nil }
    // Commas may be the titles' own, and what stands above may be chapters in another form.
    guard
      reader.separator != "," || rows.allSatisfy({ $0.cells.count == count }) || !rows[0].cells.joined().contains(":"),
      unknownHeader?.cells.joined().holdsClock != true
    else { return nil }
    let times = (0..<count).filter { column in rows.allSatisfy { Self.isTime($0.cells[column]) } }
    guard let start = times.first(where: { rows[0].cells[$0].contains(":") }) ?? (times.count == 1 ? times[0] : nil),
      let title = (0..<count).first(where: { column in
        !times.contains(column) && rows.contains { !$0.cells[column].isEmpty }
      })
    else { return nil }
    self.start = start
    self.title = title
    self.reader = reader
    if let cells = unknownHeader?.cells, cells.count >= count { self.reader.takeTimeUnit(from: Heading(cells[start])) }
  }

  private static func isTime(_ cell: String) -> Bool {
    Timecode(cell) != nil || (try? Spelling.duration(String(cell.map { $0 == "," ? "." : $0 }))) != nil
  }

  private func chapter(in row: CSV.Row) throws -> ChapterList.Found {
    func cell(_ index: Int) -> String { index < row.cells.count ? row.cells[index] : "" }
    guard Self.isTime(cell(start)) else { throw CompositionError.badChapterTime(cell(start)) }
    let chapter = Chapter(
      start: try reader.seconds(cell(start)), title: ChapterTitle.unwrapped(cell(title)[...], from: ["**"]))
    return ChapterList.Found(line: row.line, chapter: chapter, end: end.flatMap { try? reader.seconds(cell($0)) })
  }
}
