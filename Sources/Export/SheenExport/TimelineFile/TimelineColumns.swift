import SheenKit

/// Where a timeline's columns are, and how its cells are to be read.
struct TimelineColumns {
  private var reader: CellReader
  private let total: Double?
  private var time: Int = 0
  private var value: Int = 1
  private var easing: Int? = 2
  /// How many columns the header has, if it names them.
  private var width: Int?
  private var isPercent: Bool = false

  /// Nil unless the cells name a time and a value.
  init?(header: CSV.Row, reader: CellReader, total: Double?) {
    let headings = header.cells.map(Heading.init)
    guard let time = headings.column(named: Heading.timeNames),
      let value = headings.column(named: Heading.valueNames, except: [time])
    else { return nil }
    self.reader = reader
    self.total = total
    self.time = time
    self.value = value
    readUnits(time: headings[time], value: headings[value])

    // A header in a comment may only be meant as a reminder of the usual order.
    let isReminder = header.looksLikeComment && time == 0 && value == 1
    easing = headings.column(named: Heading.easingNames) ?? (isReminder ? easing : nil)
    width = isReminder ? nil : headings.count
  }

  /// Takes the columns in their usual order. A header in other words may still give their units.
  init(under unknownHeader: CSV.Row?, reader: CellReader, total: Double?) {
    self.reader = reader
    self.total = total
    if let cells = unknownHeader?.cells, cells.count >= 2 {
      readUnits(time: Heading(cells[0]), value: Heading(cells[1]))
    }
  }

  /// Nil for a comment. A row that starts with `#` is data if it has a time and a value in their places.
  func keyframe(in row: CSV.Row) throws -> Timeline.Keyframe? {
    let cells = row.cells
    let hasBoth = max(time, value) < cells.count && !cells[time].isEmpty && !cells[value].isEmpty
    if row.looksLikeComment && !(hasBoth && cells[time].looksNumeric && cells[value].looksNumeric) { return nil }
    guard hasBoth else { throw TimelineError.missingCell }
    try checkWidth(of: cells)
    return try Timeline.Keyframe(
      time: reader.seconds(cells[time]), value: fraction(cells[value]), easing: easing(in: cells))
  }

  private mutating func readUnits(time: Heading, value: Heading) {
    reader.takeTimeUnit(from: time)
    isPercent = value.isPercent
  }

  private func checkWidth(of cells: [String]) throws(TimelineError) {
    guard let width, cells.count > width, cells[width...].contains(where: \.looksNumeric) else { return }
    let splitsTimecode = reader.separator == ";" && Timecode(cells[time] + ";" + cells[time + 1]) != nil
    if reader.separator == "," || splitsTimecode { throw .tooManyNumbers }
  }

  private func easing(in cells: [String]) throws -> Easing {
    guard let easing, easing < cells.count, !cells[easing].isEmpty else { return .linear }
    do { return try Easing(parsing: cells[easing]) } catch {
      throw width == nil ? TimelineError.thirdColumnIsNoEasing(error) : error as any Error
    }
  }

  private func fraction(_ cell: String) throws -> Double? {
    let text = try reader.plain(cell, mayBeGrouped: total ?? 0 >= 1000)
    guard let number = CellReader.bareNumber(text) else {
      let isAmount = text.contains(where: \.isNumber) && !text.contains(where: "%/".contains)
      guard total == nil || !isAmount else { throw TimelineError.notACount(cell) }
      return try Spelling.value(text, mayPassWhole: total != nil)
    }
    guard let whole = isPercent ? 100 : total else {
      guard number <= 1 else { throw TimelineError.ambiguousValue(text) }
      return number >= 0 ? number : try Spelling.value(text)
    }
    guard whole > 0, number >= 0, number <= whole || total != nil else {
      throw TimelineError.valueOutOfRange(text, whole: whole)
    }
    return number / whole
  }
}
