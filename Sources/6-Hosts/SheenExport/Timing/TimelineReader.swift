import SheenKit

extension Timeline {
  /// The most bytes of CSV that are read.
  package static let sizeLimit: Int = 32 << 20

  /// Reads rows of `time,value[,ease]`. A header is optional, and may name the columns in any order among others.
  ///
  /// Bare values are fractions, or percent if the header says so, or counts out of `total`. Errors give the line.
  public init(csv bytes: [UInt8], total: Double? = nil) throws {
    guard bytes.count <= Self.sizeLimit else {
      throw InputError("the timeline is over 32 MB", fix: "use fewer keyframes")
    }
    guard !bytes.contains(0) else { throw InputError("the timeline is not UTF-8 text", fix: "save it as CSV UTF-8") }
    let table: CSV = try CSV(String(decoding: bytes, as: UTF8.self))
    // Titles and headers are whatever comes before the first row with a number in a cell of its own.
    let firstData: Int =
      table.rows.firstIndex { $0.cells.count(where: CSV.isNumeric) >= 1 && $0.cells.count >= 2 } ?? table.rows.count
    let named: Int? = table.rows.prefix(firstData + 8).firstIndex { TimelineColumns(header: $0.cells) != nil }
    let start: Int = named.map { $0 + 1 } ?? firstData
    var columns: TimelineColumns =
      named.flatMap { TimelineColumns(header: table.rows[$0].cells) }
      ?? TimelineColumns(unknownHeader: table.rows[..<start].last?.cells ?? [])
    (columns.total, columns.separator) = (total, table.separator)
    var keyframes: [Keyframe] = []
    for row in table.rows[start...] where named.map({ row.cells != table.rows[$0].cells }) ?? true {
      try locatingErrors(at: "line \(row.line)") {
        let keyframe: Keyframe = try columns.keyframe(row.cells)
        if let last = keyframes.last, keyframe.time < last.time {
          throw InputError(
            "the time goes backward, from \(last.time.spelled()) s to \(keyframe.time.spelled()) s",
            fix: "sort the rows by time")
        }
        keyframes.append(keyframe)
      }
    }
    guard !keyframes.isEmpty else {
      throw InputError("the timeline has no keyframes", fix: "write rows of time,value, such as 0,0% and 3,100%")
    }
    self.init(keyframes)
  }
}

/// Where a timeline's columns are, and how its numbers are to be read.
private struct TimelineColumns {
  var total: Double?
  var separator: Unicode.Scalar = ","
  private var time: Int = 0
  private var value: Int = 1
  private var easing: Int? = 2
  private var width: Int?
  private var timeUnit: String = ""
  private var isPercent: Bool = false

  /// Nil unless the cells name a time and a value.
  init?(header: [String]) {
    let words: [[Substring]] = header.map(Self.words)
    func find(_ names: [Substring], except: Int? = nil) -> Int? {
      names.lazy.compactMap { (name: Substring) in
        words.indices.first { $0 != except && words[$0].count <= 4 && words[$0].contains(name) }
      }.first
    }
    guard let time = find(["time", "seconds", "sec", "secs", "timestamp", "start", "t", "s", "ms"]),
      let value = find(
        ["value", "progress", "percent", "percentage", "pct", "%", "fraction", "count", "done"], except: time)
    else { return nil }
    (self.time, self.value, easing, width) = (time, value, find(["ease", "easing", "curve"]), header.count)
    readUnits(time: words[time], value: words[value])
  }

  /// The columns are then taken in their usual order.
  init(unknownHeader cells: [String]) {
    if cells.count >= 2 { readUnits(time: Self.words(cells[0]), value: Self.words(cells[1])) }
  }

  private mutating func readUnits(time: [Substring], value: [Substring]) {
    timeUnit = time.lazy.compactMap { ["ms": "ms", "milliseconds": "ms", "min": "m", "minutes": "m"][$0] }.first ?? ""
    isPercent = value.contains { ["%", "percent", "percentage", "pct"].contains($0) }
  }

  private static func words(_ cell: String) -> [Substring] {
    cell.lowercased().split { !$0.isLetter } + (cell.contains("%") && !cell.contains(where: \.isNumber) ? ["%"] : [])
  }

  func keyframe(_ cells: [String]) throws -> Timeline.Keyframe {
    guard max(time, value) < cells.count, !cells[time].isEmpty, !cells[value].isEmpty else {
      throw InputError("the row needs both a time and a value", fix: "fill them in, or remove the row")
    }
    if let width, separator == ",", cells.count > width, cells[width...].contains(where: CSV.isNumeric) {
      throw InputError(
        "the row has more numbers than the header has columns",
        fix: "write decimals with a point, or separate cells with semicolons")
    }
    let when: String = try plain(cells[time], mayBeGrouped: timeUnit == "ms")
    var keyframe: Timeline.Keyframe = Timeline.Keyframe(
      time: try Spelling.duration(when + (Double(when) == nil ? "" : timeUnit)), value: try fraction(cells[value]))
    if let easing, easing < cells.count, !cells[easing].isEmpty {
      do { keyframe.easing = try Easing(parsing: cells[easing]) } catch {
        throw width != nil
          ? error : InputError(error.cause, fix: error.fix + " (to ignore this column, add the header time,value)")
      }
    }
    return keyframe
  }

  private func fraction(_ cell: String) throws -> Double? {
    let text: String = try plain(cell, mayBeGrouped: total ?? 0 >= 1000)
    guard let number = try? Spelling.number(text), let whole = isPercent ? 100 : total else {
      do { return try Spelling.value(text) } catch {
        guard Double(text) ?? 0 > 1 else { throw error }
        throw InputError(
          "\(text) is too large for a fraction, and could be a percent or a count",
          fix: "write \(text)%, head the column 'percent', or give --total")
      }
    }
    guard (0...whole).contains(number), whole > 0 else {
      throw InputError("\(text) is outside 0 to \(whole.spelled())", fix: "correct the value, or the total")
    }
    return number / whole
  }

  /// With a decimal point and no spaces. Refuses `1,500` where that could be one and a half or fifteen hundred.
  private func plain(_ cell: String, mayBeGrouped: Bool) throws(InputError) -> String {
    let text: String = cell.filter { !$0.isWhitespace }
    let groups: [Substring] = text.split { $0 == "," || $0 == "." }
    let looksGrouped: Bool =
      groups.count == 2 && (1...3).contains(groups[0].count) && groups[0].first != "0" && groups[1].count == 3
      && groups.joined().allSatisfy(\.isNumber)
    guard
      !looksGrouped
        || !(mayBeGrouped && (text.contains(",") || separator != ",") || separator == "," && text.contains(","))
    else {
      throw InputError(
        "'\(cell)' could have a decimal mark or a thousands mark",
        fix: "write it without grouping, and decimals with a point")
    }
    return String(text.map { $0 == "," ? "." : $0 })
  }
}
