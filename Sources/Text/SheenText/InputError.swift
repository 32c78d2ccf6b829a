/// Something that a user wrote cannot be used: a name, an option, a file's contents.
///
/// Each such error holds its facts, and words them for any program. One that has flags for the matter can say more.
public protocol InputError: Error, CustomStringConvertible {
  /// What is wrong.
  var cause: String { get }
  /// What to do about it.
  var fix: String { get }
}

extension InputError {
  public var description: String { "\(cause); \(fix)" }

  package func at(_ place: LocatedError.Place) -> LocatedError { LocatedError(place: place, underlying: self) }
}

/// An error in a user's input, with where it was found.
public struct LocatedError: InputError {
  /// Where an error lies.
  public enum Place: Equatable, Sendable, CustomStringConvertible {
    /// Counted from 1.
    case line(Int)
    case file(String)
    case style(String)
    case option(String, ofStyle: String)
    /// A setting of the program, under the name that its users know.
    case setting(String)

    public var description: String {
      switch self {
      case .line(let number): "line \(number)"
      case .file(let name), .style(let name), .setting(let name): name
      case .option(let name, let style): "\(style): \(name)"
      }
    }
  }

  /// Where the error lies.
  public let place: Place
  /// What is wrong there. It may have a narrower place of its own.
  public let underlying: any InputError

  /// The error under all places.
  public var root: any InputError { (underlying as? LocatedError)?.root ?? underlying }

  public var cause: String { "\(place): \(underlying.cause)" }
  public var fix: String { underlying.fix }
}

/// Runs `body`, and gives any `InputError` from it a place.
package func locatingErrors<Result>(at place: @autoclosure () -> LocatedError.Place, _ body: () throws -> Result) throws
  -> Result
{
  do { return try body() } catch let error as any InputError { throw error.at(place()) }
}

/// A mistake in what a user has asked for, which needs no type of its own.
package struct UsageError: InputError {
  package let cause: String
  package let fix: String

  package init(_ cause: String, fix: String) {
    self.cause = cause
    self.fix = fix
  }
}
