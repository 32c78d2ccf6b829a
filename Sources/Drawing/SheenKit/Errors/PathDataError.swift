/// SVG path data is broken.
public struct PathDataError: InputError, Equatable {
  /// What should stand at the fault.
  public enum Expected: String, Sendable {
    case command = "a command letter"
    case move = "M, which starts every path"
    case number = "a number"
    case arcFlag = "an arc flag, 0 or 1"
  }

  /// In bytes from the start.
  public let offset: Int
  /// The first few characters there. Empty at the end of the data.
  public let found: String
  /// What should be there.
  public let expected: Expected

  public var cause: String {
    "path data is broken at offset \(offset), where \(found.isEmpty ? "it ends" : "it has '\(found)'")"
  }

  public var fix: String { "put \(expected.rawValue) there" }
}
