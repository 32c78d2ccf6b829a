import SheenText

/// The columns of a bar's line, such as `{label} {bar} {percent} {count}/{total} {rate} {elapsed} {eta}`.
///
/// Text that touches a column comes and goes with it. Write `{{` and `}}` for the braces themselves.
public struct Template: Sendable {
  /// The part that a column plays in laying out a line. A column of one's own takes the part of the one that it replaces.
  package enum Role: Hashable, Sendable {
    case mark, label, bar, message
    /// A number or any other text, under its name.
    case figure(String)

    init(_ name: String) {
      self = ["mark": .mark, "label": .label, "bar": .bar, "message": .message][name] ?? .figure(name)
    }
  }

  package struct Item: Sendable {
    package let role: Role
    package let column: Column
    package var before: String
    package var after: String = ""
  }

  /// The line of a bar that has no template of its own.
  package static let standard: Template = {
    let gaps: KeyValuePairs = [
      "mark": "", "label": " ", "bar": " ", "percent": " ", "amount": "  ", "rate": "  ", "time": "  ", "message": "  ",
    ]
    let items = gaps.compactMap { name, gap in
      Column.named(name).map { Item(role: Role(name), column: $0, before: gap) }
    }
    return Template(items: items, isStandard: true)
  }()

  package let items: [Item]
  /// The standard line leaves no gap for a column that a lone bar lacks, and it ends with a story in place of its numbers.
  package let isStandard: Bool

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
    guard items.count(where: { $0.role == .bar }) <= 1 else { throw TemplateError.twoBars }
    items[items.count - 1].after = literal
    self.init(items: items, isStandard: false)
  }

  private init(items: [Item], isStandard: Bool) {
    self.items = items
    self.isStandard = isStandard
  }

  package func has(_ role: Role) -> Bool { items.contains { $0.role == role } }

  private static func item(named name: String, before: String, among own: [String: Column]) throws -> Item {
    if let column = own[name] { return Item(role: Role(name), column: column, before: before) }
    guard let column = Column.named(name.lowercased()) else {
      throw UnknownNameError("column", name, among: Column.names + own.keys.sorted())
    }
    return Item(role: Role(name.lowercased()), column: column, before: before)
  }
}

extension Column {
  package static var names: [String] { builtIn.map(\.key) }

  fileprivate static func named(_ name: String) -> Column? { builtIn.first { $0.key == name }?.value }
}
