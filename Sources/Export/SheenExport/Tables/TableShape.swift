import SheenKit

/// What the start of a spreadsheet's file tells about all of it: its separator, its header, and where its data begins.
struct TableShape<Columns> {
  private static var sampleSize: Int { 1 << 16 }
  /// A title with a number in it looks like data, so a header is looked for this many rows further.
  private static var titleRows: Int { 8 }

  let separator: Unicode.Scalar
  /// Nil if no row names the columns.
  private(set) var named: Columns?
  /// The last row before the data. It may be a header in unknown words.
  private(set) var lastTitle: CSV.Row?
  /// The cells that name the columns. Files that were joined repeat them.
  private var header: [String]?
  private let bytes: [UInt8]
  /// What comes before this line is titles and headers.
  private(set) var firstLine: Int = 1

  /// The separator is the one that gives the most rows that are `isData`. `columns` reads a row as a header, if it is one.
  init(of bytes: [UInt8], isData: (CSV.Row) -> Bool, columns: (CSV.Row, _ separator: Unicode.Scalar) -> Columns?)
    throws(LocatedError)
  {
    let sample = bytes.prefix(Self.sampleSize)
    self.bytes = bytes
    separator = try Self.separator(of: sample, isData: isData)
    let rows = CSV(sample, separator: separator).remainingRows
    let firstData =
      rows.firstIndex { !$0.looksLikeComment && $0.cells.count >= 2 && $0.numericCount >= 1 } ?? rows.count
    let candidates =
      rows.prefix(firstData + Self.titleRows).filter { !$0.looksLikeComment }
      + rows[..<firstData].filter { $0.looksLikeComment && $0.isTerse }
    for row in candidates {
      guard let found = columns(row, separator) else { continue }
      named = found
      header = row.cells
      firstLine = row.line + 1
      return
    }
    lastTitle = rows[..<firstData].last { !$0.looksLikeComment }
    firstLine = (lastTitle?.line ?? 0) + 1
  }

  /// An error that `body` throws gets the row's line.
  func forEachRow(_ body: (CSV.Row) throws -> Void) throws {
    var rows = CSV(bytes[...], separator: separator)
    while let row = try rows.next() {
      if row.line >= firstLine && row.cells != header { try locatingErrors(at: .line(row.line)) { try body(row) } }
    }
  }

  private static func separator(of bytes: ArraySlice<UInt8>, isData: (CSV.Row) -> Bool) throws(LocatedError)
    -> Unicode.Scalar
  {
    func rows(_ separator: Unicode.Scalar) -> [CSV.Row] { CSV(bytes, separator: separator).remainingRows }
    func score(_ separator: Unicode.Scalar) -> Int { rows(separator).count(where: isData) }
    var best: (separator: Unicode.Scalar, score: Int) = (",", 0)
    for separator in "\t|;,".unicodeScalars {
      if case let score = score(separator), score > best.score { best = (separator, score) }
    }
    guard best.separator == ";", score(",") == best.score else { return best.separator }
    return try hasTimecodes(rows(","), bySemicolon: rows(";")) ? "," : ";"
  }

  /// Settles whether rows such as `00:00:04;12,40%` hold a timecode, or a value with a decimal comma.
  private static func hasTimecodes(_ rows: [CSV.Row], bySemicolon others: [CSV.Row]) throws(LocatedError) -> Bool {
    func timecodes(in row: CSV.Row) -> [Timecode] { row.cells.compactMap(Timecode.init).filter(\.dropsFrames) }
    guard let first = rows.firstIndex(where: { !timecodes(in: $0).isEmpty }) else { return false }
    if first > 0, let header = others.first(where: { $0.line == rows[first - 1].line }) {
      if header.cells.count >= 2 { return false }
      if rows[first - 1].cells.count >= 2 { return true }
    }
    // No value is written with a zero in front, and no timecode counts past this many frames.
    let mostFrames = 60
    let frames = rows.flatMap(timecodes).map(\.frame)
    if frames.contains(where: { $0 < 10 }) { return true }
    if frames.contains(where: { $0 >= mostFrames }) { return false }
    throw TimelineError.ambiguousTimecode.at(.line(rows[first].line))
  }
}

extension CSV.Row {
  /// Whether a comment is short enough to be a header, such as `# time (ms), value`, and not a sentence.
  fileprivate var isTerse: Bool {
    cells.allSatisfy { $0.prefix { $0 != "(" }.split { $0 == " " || $0 == "#" }.count <= 1 }
  }
}
