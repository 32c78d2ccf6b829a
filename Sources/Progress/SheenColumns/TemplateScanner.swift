import SheenText

/// Reads text with `{name}` fields in it, where `{{` and `}}` stand for the braces themselves.
package struct TemplateScanner {
  package enum Piece {
    case character(Character)
    /// The name between the braces, without the spaces around it.
    case field(String)
  }

  private var rest: Substring

  package init(_ text: String) { rest = text[...] }

  /// Nil at the end of the text.
  package mutating func next() throws(TemplateError) -> Piece? {
    guard let character = rest.popFirst() else { return nil }
    guard character == "{", rest.first != "{" else {
      if "{}".contains(character) && rest.first == character { rest.removeFirst() }
      return .character(character)
    }
    guard let end = rest.firstIndex(of: "}") else { throw .unclosedBrace }
    let name = rest[..<end].trimmed
    rest = rest[end...].dropFirst()
    return .field(name)
  }
}
