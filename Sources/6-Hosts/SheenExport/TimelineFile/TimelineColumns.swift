import SheenKit

/// Where a timeline's columns are, and how its cells are to be read.
struct TimelineColumns {
  /// What holds for the whole file.
  struct Context {
    let separator: Unicode.Scalar
    let total: Double?
    let rate: FrameRate
  }

  private let context: Context
  private var time: Int = 0
  private var value: Int = 1
  private var easing: Int? = 2
  /// How many columns the header has, if it names them.
  private var width: Int?
  private var timeUnit: Heading.TimeUnit = .seconds(1)
  private var leadsWithHours: Bool = false
  private var isPercent: Bool = false

  /// Nil unless the cells name a time and a value.
  init?(header: CSV.Row, in context: Context) {
    let headings = header.cells.map(Heading.init)
    func column(named names: [String], except taken: Int? = nil) -> Int? {
      names.lazy.compactMap { name in headings.indices.first { $0 != taken && headings[$0].isNamed(name) } }.first
    }
    guard let time = column(named: Heading.timeNames), let value = column(named: Heading.valueNames, except: time)
    else { return nil }
    self.context = context
    self.time = time
    self.value = value
    readUnits(time: headings[time], value: headings[value])

    // A header in a comment may only be meant as a reminder of the usual order.
    let isReminder = header.looksLikeComment && time == 0 && value == 1
    easing = column(named: Heading.easingNames) ?? (isReminder ? easing : nil)
    width = isReminder ? nil : headings.count
  }

  /// Takes the columns in their usual order. A header in other words may still give their units.
  init(under unknownHeader: CSV.Row?, in context: Context) {
    self.context = context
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
    return try Timeline.Keyframe(time: seconds(cells[time]), value: fraction(cells[value]), easing: easing(in: cells))
  }

  private mutating func readUnits(time: Heading, value: Heading) {
    timeUnit = time.timeUnit
    leadsWithHours = time.leadsWithHours
    isPercent = value.isPercent
  }

  private func checkWidth(of cells: [String]) throws(TimelineError) {
    guard let width, cells.count > width, cells[width...].contains(where: \.looksNumeric) else { return }
    let splitsTimecode = context.separator == ";" && Timecode(cells[time] + ";" + cells[time + 1]) != nil
    if context.separator == "," || splitsTimecode { throw .tooManyNumbers }
  }

  private func easing(in cells: [String]) throws -> Easing {
    guard let easing, easing < cells.count, !cells[easing].isEmpty else { return .linear }
    do { return try Easing(parsing: cells[easing]) } catch  where width == nil {
      throw TimelineError.thirdColumnIsNoEasing(error)
    }
  }

  private func seconds(_ cell: String) throws -> Double {
    if cell.utf8.contains(UInt8(ascii: ":")), let timecode = Timecode(cell) {
      return try timecode.time(at: context.rate)
    }
    let text = try plain(cell, mayBeGrouped: countsSmallUnits)
    guard let number = Self.bareNumber(text), number.sign == .plus else {
      let isHoursAndMinutes = leadsWithHours && text.count { $0 == ":" } == 1
      return try Spelling.duration(isHoursAndMinutes ? text + ":00" : text)
    }
    switch timeUnit {
    case .seconds(let length): return try inRange(number * length, as: text)
    case .frames: return try inRange(number * Double(context.rate.seconds) / Double(context.rate.frames), as: text)
    case .unknown(let unit): throw TimelineError.unknownTimeUnit(unit)
    }
  }

  private func inRange(_ seconds: Double, as text: String) throws(SpellingError) -> Double {
    guard seconds <= Spelling.longestDuration else { throw .notADuration(text) }
    return seconds
  }

  /// Whether times of over a thousand are likely.
  private var countsSmallUnits: Bool {
    if case .seconds(let length) = timeUnit { length < 1 } else { true }
  }

  private func fraction(_ cell: String) throws -> Double? {
    let text = try plain(cell, mayBeGrouped: context.total ?? 0 >= 1000)
    guard let number = Self.bareNumber(text) else {
      return try Spelling.value(text, mayPassWhole: context.total != nil)
    }
    guard let whole = isPercent ? 100 : context.total else {
      guard number <= 1 else { throw TimelineError.ambiguousValue(text) }
      return number >= 0 ? number : try Spelling.value(text)
    }
    guard whole > 0, number >= 0, number <= whole || context.total != nil else {
      throw TimelineError.valueOutOfRange(text, whole: whole)
    }
    return number / whole
  }

  /// Swift also reads `inf` and hexadecimal numbers, which no cell means.
  private static func bareNumber(_ text: String) -> Double? {
    guard text.utf8.allSatisfy({ $0.isDigit || "+-.eE".utf8.contains($0) }), let number = Double(text) else {
      return nil
    }
    return number.isFinite ? number : nil
  }

  /// With a decimal point and no spaces. Refuses `1,500` where that could be one and a half or fifteen hundred.
  private func plain(_ cell: String, mayBeGrouped: Bool) throws(TimelineError) -> String {
    let isPlain = cell.utf8.allSatisfy {
      $0.isDigit || $0 == UInt8(ascii: "%") || !mayBeGrouped && $0 == UInt8(ascii: ".")
    }
    if isPlain { return cell }

    let text = cell.filter { !$0.isWhitespace }
    let groups = text.split { $0 == "," || $0 == "." }
    let looksGrouped =
      groups.count == 2 && (1...3).contains(groups[0].count) && groups[0].first != "0" && groups[1].count == 3
      && groups.joined().allSatisfy(\.isNumber)
    // Where commas separate cells, the decimal mark is a point, so a comma in a number is always in doubt.
    let isInDoubt = context.separator == "," ? text.contains(",") : mayBeGrouped
    if looksGrouped && isInDoubt { throw .ambiguousMark(cell) }
    return String(text.map { $0 == "," ? "." : $0 })
  }
}
