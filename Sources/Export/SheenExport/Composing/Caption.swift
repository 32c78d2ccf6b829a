import SheenColumns
import SheenKit

/// Text that goes with an exported style, such as `{label} {percent}`.
///
/// It takes the fields of a live bar, `{chapter}` and `{remaining}`. `{count:,}`, `{total:,}` and `{amount:,}` group their
/// thousands. Write `{{` and `}}` for the braces themselves.
public struct Caption: Sendable {
  /// Where it stands in relation to the style. Outside it, the output grows to make room.
  public enum Place: String, CaseIterable, Sendable { case below, above, left, right, center }

  enum Piece: Sendable {
    case character(Character)
    case chapter, remaining, percent
    case count(isGrouped: Bool)
    case total(isGrouped: Bool)
    /// One that a live bar writes in the same way.
    case column(Template, name: String)
  }

  private static let ownFields: [String: [Piece]] = {
    var fields: [String: [Piece]] = ["chapter": [.chapter], "remaining": [.remaining], "percent": [.percent]]
    for (ending, isGrouped) in [("", false), (":,", true)] {
      fields["count" + ending] = [.count(isGrouped: isGrouped)]
      fields["total" + ending] = [.total(isGrouped: isGrouped)]
      fields["amount" + ending] = [.count(isGrouped: isGrouped), .character("/"), .total(isGrouped: isGrouped)]
    }
    return fields
  }()

  /// By default below.
  public var place: Place = .below
  /// A size of 0 suits it to the style.
  public var font: Font = .init(size: 0)
  /// Nil is one that can be read on the background.
  public var color: Color?
  private(set) var pieces: [Piece] = []
  /// The names of its fields, in lower case.
  private var fields: [String] = []

  /// Throws an `InputError` for a field that there is not.
  public init(_ template: String) throws {
    var scanner = TemplateScanner(template)
    while let piece = try scanner.next() {
      switch piece {
      case .character(let character): pieces.append(.character(character))
      case .field(let name):
        pieces += try Self.field(named: name.lowercased())
        fields.append(name.lowercased())
      }
    }
  }

  package var showsTimeLeft: Bool { fields.contains("remaining") }
  /// The first of its fields that only a clock can fill.
  var fieldOfTime: String? {
    fields.first(where: ["remaining", "eta", "elapsed", "time", "finish", "rate", "chapter"].contains)
  }
  var showsCount: Bool { pieces.contains { if case .count = $0 { true } else { false } } }
  var namesChapter: Bool { fields.contains("chapter") }

  /// The first of its fields that means nothing without a total.
  package var countingField: String? {
    fields.first { ["count", "total", "amount", "rate"].contains($0.prefix { $0 != ":" }) }
  }

  private static func field(named name: String) throws -> [Piece] {
    if let own = ownFields[name] { return own }
    guard Column.names.contains(name) else {
      throw UnknownNameError(
        "field", name, among: Column.names.filter { $0 != "finish" && $0 != "message" } + ["chapter", "remaining"])
    }
    return [.column(try Template("{\(name)}"), name: name)]
  }
}
