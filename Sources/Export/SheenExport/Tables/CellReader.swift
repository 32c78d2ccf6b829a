import SheenKit

/// Reads the times and numbers in one table's cells, and refuses what could be read in two ways.
struct CellReader {
  let separator: Unicode.Scalar
  /// Of frame numbers and timecodes.
  let rate: FrameRate
  private var timeUnit: Heading.TimeUnit = .seconds(1)
  private var leadsWithHours: Bool = false

  init(separator: Unicode.Scalar, rate: FrameRate) {
    self.separator = separator
    self.rate = rate
  }

  mutating func takeTimeUnit(from heading: Heading) {
    timeUnit = heading.timeUnit
    leadsWithHours = heading.leadsWithHours
  }

  func seconds(_ cell: String) throws -> Double {
    if cell.utf8.contains(UInt8(ascii: ":")), let timecode = Timecode(cell) {
      return try timecode.time(at: rate)
    }
    let text = try plain(cell, mayBeGrouped: countsSmallUnits)
    guard let number = Self.bareNumber(text), number.sign == .plus else {
      let isHoursAndMinutes = leadsWithHours && text.count { $0 == ":" } == 1
      return try Spelling.duration(isHoursAndMinutes ? text + ":00" : text)
    }
    switch timeUnit {
    case .seconds(let length): return try inRange(number * length, as: text)
    case .frames: return try inRange(number * Double(rate.seconds) / Double(rate.frames), as: text)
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

  /// Swift also reads `inf` and hexadecimal numbers, which no cell means.
  static func bareNumber(_ text: String) -> Double? {
    guard text.utf8.allSatisfy({ $0.isDigit || "+-.eE".utf8.contains($0) }), let number = Double(text) else {
      return nil
    }
    return number.isFinite ? number : nil
  }

  /// With a decimal point and no spaces. Refuses `1,500` where that could be one and a half or fifteen hundred.
  func plain(_ cell: String, mayBeGrouped: Bool) throws(TimelineError) -> String {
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
    let isInDoubt = separator == "," ? text.contains(",") : mayBeGrouped
    if looksGrouped && isInDoubt { throw .ambiguousMark(cell) }
    return String(text.map { $0 == "," ? "." : $0 })
  }
}
