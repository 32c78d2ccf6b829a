import SheenText

/// A template's text is broken. A column's name that is not known is an `UnknownNameError`.
public enum TemplateError: InputError, Equatable {
  case unclosedBrace
  case noColumn
  case twoBars

  public var cause: String {
    switch self {
    case .unclosedBrace: "the template has a { with no }"
    case .noColumn: "the template has no column"
    case .twoBars: "the template has two bars"
    }
  }

  public var fix: String {
    switch self {
    case .unclosedBrace: "close it, or write {{ for a brace"
    case .noColumn: "add one, such as {bar} or {percent}"
    case .twoBars: "keep one {bar}"
    }
  }
}
