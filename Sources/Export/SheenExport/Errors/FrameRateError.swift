import SheenKit

/// A frame rate cannot be used.
public enum FrameRateError: InputError, Equatable {
  case notARate(String)
  case outOfRange
  /// As a fraction in lowest terms, it has a term above 65535.
  case tooPrecise

  public var cause: String {
    switch self {
    case .notARate(let text): "'\(text)' is not a frame rate"
    case .outOfRange: "the frame rate is out of range"
    case .tooPrecise: "the frame rate has too many digits"
    }
  }

  public var fix: String {
    switch self {
    case .notARate: "write it like 30, 12.5 or 30000/1001"
    case .outOfRange: "use 0.01 to 1000 frames a second"
    case .tooPrecise: "use fewer, or a fraction such as 30000/1001"
    }
  }
}
