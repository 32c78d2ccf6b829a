import SheenKit

/// Chapters in a spreadsheet, with or without a header.
struct ChapterTable {
  private static let startNames: [String] = ["start", "begin", "in", "from"] + Heading.timeNames
  private static let endNames: [String] = ["end", "out", "to", "stop"]
  private static let titleNames: [String] = ["title", "topic", "name", "chapter", "label", "description"]
  private static let lengthNames: [String] = ["duration", "length"]

  /// The columns that may hold the starts, the likeliest first.
  private var starts: [Int]
  /// The columns that may hold the titles, the likeliest first.
  private var titles: [Int]
  /// How many columns the header has, if there is one.
  private var width: Int?
  private var headings: [Heading] = []
  private var doubts: [String] = []
  private var end: Int?
  private var reader: CellReader

  /// Nil for anything but a table.
  static func chapters(in bytes: [UInt8], rate: FrameRate) throws -> [ChapterList.Found]? {
    let table = try TableShape(
      of: bytes, isData: { $0.cells.count >= 2 && $0.cells.contains(where: isTime) },
      columns: { ChapterTable(header: $0, reader: CellReader(separator: $1, rate: rate)) })
    let lengths = table.lastTitle?.cells.map(Heading.init).column(named: lengthNames)
    var rows: [CSV.Row] = []
    do { try table.forEachRow { rows.append($0) } } catch  where table.named == nil { return nil }
    // A row of Markdown's dashes is none.
    rows.removeAll {
      $0.looksLikeComment && !$0.cells.contains(where: isTime) || $0.cells.joined().allSatisfy("-: ".contains)
    }
    let reader = CellReader(separator: table.separator, rate: rate)
    guard var columns = table.named ?? ChapterTable(guessedFrom: rows, under: table.lastTitle, reader: reader) else {
      return nil
    }
    columns.chooseStarts(in: rows)
    guard lengths != columns.start else { throw CompositionError.chapterLengths }
    columns.chooseTitles(in: rows)
    return try rows.map { row in try locatingErrors(at: .line(row.line)) { try columns.chapter(in: row) } }
  }

  private var start: Int { starts[0] }

  private init?(header: CSV.Row, reader: CellReader) {
    let headings = header.cells.map(Heading.init)
    let end = headings.column(named: Self.endNames)
    guard header.numericCount == 0, let start = headings.column(named: Self.startNames, except: [end])
    else { return nil }
    titles = Self.titleNames.compactMap { headings.column(named: [$0], except: [start]) }
    guard !titles.isEmpty else { return nil }
    // As `Source In` and `Record In` do, they share the name that the first was found by.
    let name = Self.startNames.first(where: headings[start].isNamed) ?? ""
    let rivals = headings.indices.filter { column in
      column > start && headings[column].isNamed(name)
        && !(Self.endNames + Self.lengthNames).contains(where: headings[column].isNamed)
    }
    starts = [start] + rivals
    self.end = end == titles[0] ? nil : end
    width = headings.count
    self.headings = headings
    self.reader = reader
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
    titles = (0..<count).filter { column in !times.contains(column) && rows.contains { !$0.cells[column].isEmpty } }
    let clocks = times.filter { rows[0].cells[$0].contains(":") }
    starts = clocks.isEmpty && times.count == 1 ? times : clocks
    guard !starts.isEmpty, !titles.isEmpty else { return nil }
    self.reader = reader
    if let cells = unknownHeader?.cells, cells.count >= count { headings = cells.map(Heading.init) }
  }

  /// Of several columns, one that begins at zero is the likeliest.
  private mutating func chooseStarts(in rows: [CSV.Row]) {
    let first = start
    let fromZero = starts.first { rows.first?.cell($0).allSatisfy("0:;.,".contains) == true }
    // With no header, the starts and then the ends or lengths are a usual pair.
    if starts.count > 1 && (width != nil || fromZero != first) {
      starts = [fromZero ?? first]
      end = nil
      doubts.append("starts were taken from column \(start + 1); to choose another, head it 'start'")
    }
    let heading = headings.dropFirst(start).first
    if let heading { reader.takeTimeUnit(from: heading) }
    if heading?.namesUnit != true && rows.count > 1 && rows.allSatisfy({ Self.mayBeMinutes($0.cell(start)) }) {
      doubts.append("the times were read as seconds; if 1.30 is a minute and a half, write 1:30")
    }
  }

  private mutating func chooseTitles(in rows: [CSV.Row]) {
    // A column "Chapter" may only number them.
    let worded = titles.filter { column in rows.contains { !$0.cell(column).allSatisfy(\.isNumber) } }
    if !worded.isEmpty { titles = worded }
    if Set(worded).count > 1 && headings.dropFirst(worded[0]).first?.isNamed("title") != true {
      doubts.append("titles were taken from column \(worded[0] + 1); to choose another, head it 'title'")
    }
  }

  /// As `1.30` may.
  private static func mayBeMinutes(_ cell: String) -> Bool {
    let parts = cell.split(whereSeparator: ".,".contains)
    return parts.count == 2 && Int(parts[0]) != nil && parts[1].count == 2 && Int(parts[1]) ?? .max < 60
  }

  private static func isTime(_ cell: String) -> Bool {
    Timecode(cell) != nil || (try? Spelling.duration(String(cell.map { $0 == "," ? "." : $0 }))) != nil
  }

  private func chapter(in row: CSV.Row) throws -> ChapterList.Found {
    guard Self.isTime(row.cell(start)) else { throw CompositionError.badChapterTime(row.cell(start)) }
    // Written by hand, the last column's commas have no quotes around them.
    let runsOn = reader.separator == "," && titles[0] + 1 == width
    let title = runsOn ? row.cells.dropFirst(titles[0]).joined(separator: ", ") : row.cell(titles[0])
    let chapter = Chapter(
      start: try reader.seconds(row.cell(start)), title: ChapterTitle.unwrapped(title[...], from: ["**"]),
      end: end.flatMap { try? reader.seconds(row.cell($0)) })
    let isOverfull = !runsOn && row.cells.dropFirst(width ?? .max).contains { !$0.isEmpty }
    let surplus = isOverfull ? ["a row has more cells than the header; if '\(title)' goes on, put it in quotes"] : []
    return ChapterList.Found(line: row.line, chapter: chapter, doubts: doubts + surplus)
  }
}

extension CSV.Row {
  fileprivate func cell(_ index: Int) -> String { index < cells.count ? cells[index] : "" }
}
