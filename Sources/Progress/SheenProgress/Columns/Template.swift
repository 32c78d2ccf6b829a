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

  /// The line of a bar that has no template of its own.
  static let standard: Template = {
    let gaps: KeyValuePairs = [
      "mark": "", "label": " ", "bar": " ", "percent": " ", "amount": "  ", "rate": "  ", "time": "  ", "message": "  ",
    ]
    let items = gaps.compactMap { name, gap in Column.named(name).map { Item(name: name, column: $0, before: gap) } }
    return Template(items: items, isStandard: true)
  }()

  let items: [Item]
  /// The standard line leaves no gap for a column that one bar lacks, and it ends with a story in place of its numbers.
  let isStandard: Bool

  /// `columns` adds names of your own, or replaces built-in ones. Throws an `InputError` for a name that is neither.
  public init(_ text: String, columns: [String: Column] = [:]) throws {
    var items: [Item] = []
    var literal = ""
    var scanner = TemplateScanner(text)
    while let piece = try scanner.next() {
      switch piece {
      case .character(let character):
        literal.append(character)
      case .field(let name):
        if !items.isEmpty, let space = literal.firstIndex(of: " ") {
          items[items.count - 1].after = String(literal[..<space])
          literal.removeSubrange(..<space)
        }
        items.append(try Self.item(named: name, before: literal, among: columns))
        literal = ""
      }
    }
    guard !items.isEmpty else { throw TemplateError.noColumn }
    guard items.count(where: { $0.name == "bar" }) <= 1 else { throw TemplateError.twoBars }
    items[items.count - 1].after = literal
    self.init(items: items, isStandard: false)
  }

  private init(items: [Item], isStandard: Bool) {
    self.items = items
    self.isStandard = isStandard
  }

  func has(_ name: String) -> Bool { items.contains { $0.name == name } }

  private static func item(named name: String, before: String, among own: [String: Column]) throws -> Item {
    if let column = own[name] { return Item(name: name, column: column, before: before) }
    guard let column = Column.named(name.lowercased()) else {
      throw UnknownNameError("column", name, among: Column.builtIn.map(\.key) + own.keys.sorted())
    }
    return Item(name: name.lowercased(), column: column, before: before)
  }
}

extension Column {
  fileprivate static func named(_ name: String) -> Column? { builtIn.first { $0.key == name }?.value }
}
