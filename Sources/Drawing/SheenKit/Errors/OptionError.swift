/// A style's option has a value of the right type that cannot be used.
public enum OptionError: InputError, Equatable {
  /// Both are spelled as a user would write them.
  case outOfRange(value: String, allowed: String)
  case wrongNumberOfColors(Int, limit: Int)
  case textTooLong(limit: Int)
  case emptyPath
  /// A shape's value names a file, and no `ShapeLoader` was given.
  case noShapeLoader(path: String)
  /// A picture's value names a file, and no `PictureLoader` was given.
  case noPictureLoader(path: String)
  /// The style makes no use of this one of the colours that all may be given, such as `track`.
  case noSuchPart(String)
  /// The style itself will not take these values, and says why.
  case refused(reason: String)

  public var cause: String {
    switch self {
    case .outOfRange(let value, _): "\(value) is out of range"
    case .wrongNumberOfColors(let count, _): "the list has \(count) colours"
    case .textTooLong(let limit): "the text is over \(limit) bytes long"
    case .emptyPath: "the path data draws nothing"
    case .noShapeLoader(let path): "'\(path)' is not path data"
    case .noPictureLoader(let path): "'\(path)' cannot be read here"
    case .noSuchPart(let name): "it makes no use of '\(name)'"
    case .refused(let reason): reason
    }
  }

  public var fix: String {
    switch self {
    case .outOfRange(_, let allowed): "use \(allowed)"
    case .wrongNumberOfColors(_, let limit): "give from 1 to \(limit)"
    case .textTooLong: "shorten it"
    case .emptyPath: "add a line or a curve, as in 'M0 0L10 10'"
    case .noShapeLoader: "start it with M, or pass a loadShape function to read files"
    case .noPictureLoader: "leave it empty, or pass a loadPicture function to read files"
    case .noSuchPart(let name):
      name == "colors" ? "set the colour options of its own, one colour to each" : "leave that out"
    case .refused: "change the options"
    }
  }
}
