import SheenKit

/// The columns of a bar's line, such as `{label} {bar} {percent} {count}/{total} {rate} {elapsed} {eta}`.
///
/// Text that touches a column comes and goes with it. Write `{{` and `}}` for the braces themselves.
public struct Template: Sendable {
  struct Item: Sendable {
    let name: String
    let column: Column
    var before: String
    var after: String = ""
  }

  private(set) var items: [Item] = []

  /// `columns` adds names of your own, or replaces built-in ones. Throws for a name that is neither.
  public init(_ text: String, columns: [String: Column] = [:]) throws {
    var literal = ""
    var rest = text[...]
    while let character = rest.popFirst() {
      guard character == "{", rest.first != "{" else {
        if "{}".contains(character) && rest.first == character { rest.removeFirst() }
        literal.append(character)
        continue
      }
      guard let end = rest.firstIndex(of: "}") else {
        throw TemplateError.unclosedBrace
      }
      let name = rest[..<end].trimmed
      rest = rest[end...].dropFirst()
      guard let column = columns[name] ?? Column.builtIn.first(where: { $0.key == name.lowercased() })?.value else {
        throw UnknownNameError("column", name, among: Column.builtIn.map(\.key) + columns.keys.sorted())
      }
      if !items.isEmpty, let space = literal.firstIndex(of: " ") {
        items[items.count - 1].after = String(literal[..<space])
        literal.removeSubrange(..<space)
      }
      items.append(Item(name: columns[name] == nil ? name.lowercased() : name, column: column, before: literal))
      literal = ""
    }
    guard !items.isEmpty else {
      throw TemplateError.noColumn
    }
    guard items.count(where: { $0.name == "bar" }) <= 1 else {
      throw TemplateError.twoBars
    }
    items[items.count - 1].after = literal
  }

  private init(names: [String]) {
    items = Column.builtIn.filter { names.contains($0.key) }.map {
      Item(name: $0.key, column: $0.value, before: $0.key == "total" ? "/" : " ")
    }
    items[0].before = ""
  }

  package static func standard(for unit: ProgressUnit) -> Template { unit == .bytes ? forBytes : forItems }

  private static let forBytes: Template = .init(names: [
    "label", "bar", "percent", "count", "rate", "elapsed", "eta",
  ])
  private static let forItems: Template = .init(names: [
    "label", "bar", "percent", "count", "total", "elapsed", "eta",
  ])
}
