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
    func reader(_ separator: Unicode.Scalar) -> CellReader { CellReader(separator: separator, rate: rate) }
    let table = try TableShape(
      of: bytes, isData: { $0.numericCount >= 2 },
      columns: { TimelineColumns(header: $0, reader: reader($1), total: total) })
    let columns = table.named ?? TimelineColumns(under: table.lastTitle, reader: reader(table.separator), total: total)

    var keyframes: [Keyframe] = []
    keyframes.reserveCapacity(min(bytes.count { $0 == .lineFeed } + 1, bytes.count / "0,0\n".utf8.count))
    var firstLine: Int?
    try table.forEachRow { row in
      guard let keyframe = try columns.keyframe(in: row) else { return }
      if let last = keyframes.last, keyframe.time < last.time {
        throw TimelineError.timeGoesBack(from: last.time, to: keyframe.time)
      }
      keyframes.append(keyframe)
      firstLine = firstLine ?? row.line
    }
    guard !keyframes.isEmpty else { throw TimelineError.noKeyframes }
    self.init(keyframes)
    self.firstLine = firstLine
  }
}
