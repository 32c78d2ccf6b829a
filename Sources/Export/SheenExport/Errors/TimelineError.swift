import SheenKit

/// A timeline's CSV cannot be read with certainty. Most come inside a `LocatedError` that gives the line.
public enum TimelineError: InputError, Equatable {
  case tooLarge(megabytes: Int)
  case notText
  case unclosedQuote
  case noKeyframes
  case missingCell
  /// Decimal marks or timecodes have probably been taken for separators.
  case tooManyNumbers
  /// Both are in seconds.
  case timeGoesBack(from: Double, to: Double)
  /// The time's column is headed with a unit that is not known.
  case unknownTimeUnit(String)
  /// A timecode counts more frames than a second has.
  case frameOutOfRange(timecode: String, framesPerSecond: Int)
  /// A row such as `00:00:04;12,40%` is a timecode and a value, or a time and a value with a decimal comma.
  case ambiguousTimecode
  /// A number such as `1,500` is one and a half, or fifteen hundred.
  case ambiguousMark(String)
  /// A bare number above 1 is a percent, or a count.
  case ambiguousValue(String)
  /// With a total, a cell is neither a count nor a value.
  case notACount(String)
  case valueOutOfRange(String, whole: Double)
  /// With no header, the third column is taken for an easing.
  case thirdColumnIsNoEasing(UnknownNameError)

  public var cause: String { wording.cause }
  public var fix: String { wording.fix }

  private var wording: (cause: String, fix: String) {
    switch self {
    case .tooLarge(let megabytes): ("the timeline is over \(megabytes) MB", "use fewer keyframes")
    case .notText: ("the timeline is not UTF-8 text", "save it as CSV UTF-8")
    case .unclosedQuote: ("a quote is never closed", "add the closing \"")
    case .noKeyframes: ("the timeline has no keyframes", "write rows of time,value, such as 0,0% and 3,100%")
    case .missingCell: ("the row needs both a time and a value", "fill them in, or remove the row")
    case .tooManyNumbers:
      (
        "the row has more numbers than the header has columns",
        "write decimals with a point, or separate cells with semicolons and put timecodes in quotes"
      )
    case .timeGoesBack(let from, let to):
      ("the time goes backward, from \(from.spelled()) s to \(to.spelled()) s", "sort the rows by time")
    case .unknownTimeUnit(let unit):
      ("the times are headed '\(unit)', which is no known unit", "head them with s, ms, us, ns, min, h or frames")
    case .frameOutOfRange(let timecode, let rate):
      ("'\(timecode)' is no timecode at \(rate) frames a second", "export at the rate that it was made for")
    case .ambiguousTimecode:
      ("the semicolon could belong to a timecode, or separate the cells", "add the header time,value or time;value")
    case .ambiguousMark(let text):
      (
        "'\(text)' could have a decimal mark or a thousands mark",
        "write it without grouping, and decimals with a point"
      )
    case .ambiguousValue(let text):
      (
        "\(text) is too large for a fraction, and could be a percent or a count",
        "write \(text)%, head the column 'percent', or give a total"
      )
    case .notACount(let text):
      ("'\(text)' is not a count", "write a plain number such as 9500, with no currency sign, unit or grouping")
    case .valueOutOfRange(let text, let whole):
      ("\(text) is outside 0 to \(whole.spelled())", "correct the value, or the total")
    case .thirdColumnIsNoEasing(let error):
      (error.cause, error.fix + " (to ignore this column, add the header time,value)")
    }
  }
}
