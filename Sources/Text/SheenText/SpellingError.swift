/// Text is not the kind of number that it should be. Each case has the text as it was written.
public enum SpellingError: InputError, Equatable {
  case notANumber(String)
  case notAWholeNumber(String, allowed: ClosedRange<Int>)
  case notAValue(String)
  /// `mayBePercent` when it would be a value with a percent sign after it.
  case valueOutOfRange(String, mayBePercent: Bool)
  case notADuration(String)
  case notAnAmount(String)
  case notAFlag(String)

  public var cause: String {
    switch self {
    case .notANumber(let text): "'\(text)' is not a number"
    case .notAWholeNumber(let text, _): "'\(text)' is not a whole number in range"
    case .notAValue(let text): "'\(text)' is not a value"
    case .valueOutOfRange(let text, _): "the value '\(text)' is outside 0 to 1"
    case .notADuration(let text): "'\(text)' is not a duration"
    case .notAnAmount(let text): "'\(text)' is not an amount"
    case .notAFlag(let text): "'\(text)' is not a flag's value"
    }
  }

  public var fix: String {
    switch self {
    case .notANumber: "write it like 2 or 0.5"
    case .notAWholeNumber(_, let allowed): "use one from \(allowed.lowerBound) to \(allowed.upperBound)"
    case .valueOutOfRange(let text, mayBePercent: true): "for a percentage, write \(text.trimmed)%"
    case .notAValue, .valueOutOfRange: "write a value like 0.6, 60%, 3/5 or unknown"
    case .notADuration: "write it like 1.5s, 300ms, 2m or 1:30"
    case .notAnAmount: "write it like 1000, 10K or 1.5G"
    case .notAFlag: "write true or false"
    }
  }
}
