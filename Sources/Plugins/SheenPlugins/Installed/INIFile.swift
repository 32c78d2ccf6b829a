import SheenKit

/// The entries of an INI file. A comment starts with `#` or `;` on a line of its own, or with ` ;` after a value.
package struct INIFile {
  package struct Entry: Sendable {
    let section: String
    let key: String
    package let value: String
    /// Counted from 1.
    package let line: Int
  }

  private(set) var entries: [Entry] = []
  /// The first line that is neither a section, an entry nor a comment.
  private(set) var firstBadLine: Int?

  init(_ text: String) {
    var section = ""
    let lines = text.drop { $0 == "\u{FEFF}" }.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (number, line) in zip(1..., lines.map(\.trimmed)) where !Self.isComment(line[...]) {
      let plain = Self.beforeComment(line[...])
      if line.first == "[", let end = plain.firstIndex(of: "]") {
        section = line[..<end].dropFirst().trimmed
      } else if line.first != "[", let sign = plain.firstIndex(where: "=:".contains) {
        let value = Self.value(in: line[sign...].dropFirst())
        entries.append(Entry(section: section, key: line[..<sign].trimmed, value: value, line: number))
      } else {
        firstBadLine = firstBadLine ?? number
      }
    }
  }

  /// Quotes around a value are no part of it. They keep the blanks at its ends, and its semicolons.
  private static func value(in text: Substring) -> String {
    let start = text.drop(while: \.isWhitespace)
    if let quote = start.first, "\"'".contains(quote) {
      let body = start.dropFirst()
      let end = body.indices.first {
        body[$0] == quote && isComment(body[$0...].dropFirst().drop(while: \.isWhitespace))
      }
      if let end { return String(body[..<end]) }
    }
    return beforeComment(text).trimmed
  }

  private static func isComment(_ text: Substring) -> Bool { "#;".contains(text.first ?? "#") }

  private static func beforeComment(_ text: Substring) -> Substring {
    let start = zip(text.indices, text.dropFirst()).first { text[$0].isWhitespace && $1 == ";" }
    return text[..<(start?.0 ?? text.endIndex)]
  }
}
