import SheenKit

extension Timeline {
  /// The most bytes of CSV that are read.
  package static let sizeLimit: Int = 32 << 20

  /// Reads rows of `time,value[,ease]`. A header is optional, and may name the columns in any order among others.
  ///
  /// Bare values are fractions, or percent if the header says so, or counts out of `total`. Frame numbers and timecodes
  /// are read at `rate`. Whatever could be read in two ways is an `InputError`, which gives the line.
  public init(csv bytes: [UInt8], total: Double? = nil, rate: FrameRate = .standard) throws {
    guard bytes.count <= Self.sizeLimit else { throw TimelineError.tooLarge(megabytes: Self.sizeLimit >> 20) }
    guard !bytes.contains(0) else { throw TimelineError.notText }
    let opening = try Opening(bytes.prefix(Opening.size), total: total, rate: rate)

    var rows = CSV(bytes[...], separator: opening.separator)
    var keyframes: [Keyframe] = []
    keyframes.reserveCapacity(min(bytes.count { $0 == .lineFeed } + 1, bytes.count / "0,0\n".utf8.count))
    var firstLine: Int?
    while let row = try rows.next() {
      guard row.line >= opening.firstLine, row.cells != opening.header,
        let keyframe = try locatingErrors(at: .line(row.line), { try opening.columns.keyframe(in: row) })
      else { continue }
      if let last = keyframes.last, keyframe.time < last.time {
        throw TimelineError.timeGoesBack(from: last.time, to: keyframe.time).at(.line(row.line))
      }
      keyframes.append(keyframe)
      firstLine = firstLine ?? row.line
    }
    guard !keyframes.isEmpty else { throw TimelineError.noKeyframes }
    self.init(keyframes)
    self.firstLine = firstLine
  }
}

/// What the start of a file tells about all of it.
private struct Opening {
  static let size: Int = 1 << 16
  /// A title with a number in it looks like data, so a header is looked for this many rows further.
  private static let titleRows: Int = 8

  let separator: Unicode.Scalar
  let columns: TimelineColumns
  /// The cells that name the columns. Files that were joined repeat them.
  let header: [String]?
  /// What comes before this line is titles and headers.
  let firstLine: Int

  init(_ bytes: ArraySlice<UInt8>, total: Double?, rate: FrameRate) throws(LocatedError) {
    separator = try Self.separator(of: bytes)
    let context = TimelineColumns.Context(separator: separator, total: total, rate: rate)
    let rows = CSV(bytes, separator: separator).remainingRows
    let firstData =
      rows.firstIndex { !$0.looksLikeComment && $0.cells.count >= 2 && $0.numericCount >= 1 } ?? rows.count
    let candidates =
      rows.prefix(firstData + Self.titleRows).filter { !$0.looksLikeComment }
      + rows[..<firstData].filter { $0.looksLikeComment && $0.isTerse }
    for row in candidates {
      guard let named = TimelineColumns(header: row, in: context) else { continue }
      columns = named
      header = row.cells
      firstLine = row.line + 1
      return
    }
    let lastTitle = rows[..<firstData].last { !$0.looksLikeComment }
    columns = TimelineColumns(under: lastTitle, in: context)
    header = nil
    firstLine = (lastTitle?.line ?? 0) + 1
  }

  /// The separator that gives the most rows with two numbers in them.
  private static func separator(of bytes: ArraySlice<UInt8>) throws(LocatedError) -> Unicode.Scalar {
    func rows(_ separator: Unicode.Scalar) -> [CSV.Row] { CSV(bytes, separator: separator).remainingRows }
    func score(_ separator: Unicode.Scalar) -> Int { rows(separator).count { $0.numericCount >= 2 } }
    var best: (separator: Unicode.Scalar, score: Int) = (",", 0)
    for separator in ";\t|,".unicodeScalars {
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
