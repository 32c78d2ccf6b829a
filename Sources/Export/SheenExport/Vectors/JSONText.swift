import SheenKit

/// A JSON value, built from the inside out. Its strings are sheen's own words and base 64, and never a user's text.
struct JSONText: Hashable, ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByBooleanLiteral
{
  let text: String

  init(_ number: Double, places: Int) { text = number.spelled(places: places) }
  init(_ number: Int) { text = String(number) }
  init(_ numbers: [Double], places: Int) { self.init(numbers.map { JSONText($0, places: places) }) }
  init(_ items: [JSONText]) { text = "[" + items.map(\.text).joined(separator: ",") + "]" }
  init(word: String) { text = "\"\(word)\"" }

  /// Those whose value is nil are left out.
  init(_ members: [(String, JSONText?)]) {
    text = "{" + members.compactMap { key, value in value.map { "\"\(key)\":\($0.text)" } }.joined(separator: ",") + "}"
  }

  init(dictionaryLiteral members: (String, JSONText?)...) { self.init(members) }
  init(arrayLiteral items: JSONText...) { self.init(items) }
  init(integerLiteral number: Int) { self.init(number) }
  init(booleanLiteral flag: Bool) { text = String(flag) }
}
