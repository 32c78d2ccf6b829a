import SheenSystem
import SheenText

/// Finds the words in a script or an argument that may be paths. It reads no language, so most of them lead nowhere.
package enum Mentions {
  private static let quotes: Set<UInt8> = Set("\"'`\n\r".utf8)
  private static let separators: Set<UInt8> = quotes.union(" \t()[]{}<>|;&=,:$@\\".utf8)
  private static let longestWord: Int = 255

  /// In order, with repeats. What stands in quotes comes whole too, as it may hold spaces.
  package static func words(in text: [UInt8]) -> [SystemString] {
    let quoted = code(in: text).flatMap { $0.split(whereSeparator: quotes.contains) }
    return quoted.flatMap { [$0] + $0.split(whereSeparator: separators.contains) }
      .filter { $0.count <= longestWord && $0.contains { $0.isOfWord || $0.isDigit } }.map(SystemString.init(bytes:))
  }

  /// Its lines, but for comments.
  static func code(in text: [UInt8]) -> [ArraySlice<UInt8>] {
    text.split(separator: .lineFeed).filter { !isComment($0) }
  }

  /// What a word may stand for, the likeliest first. Its first part may be a variable, of the environment or of the script.
  package static func readings(of word: SystemString, environment: (String) -> String?) -> [SystemString] {
    let head = SystemString(bytes: word.bytes.prefix { $0 != UInt8(ascii: "/") })
    guard !head.bytes.contains(where: separators.contains) else { return [word] }
    let rest = word.bytes.dropFirst(head.bytes.count)
    let value = environment(head.text == "~" ? "HOME" : head.text)
    let expanded = value.map { Array($0.utf8) + rest }
    return [word.bytes, expanded ?? Array(rest.dropFirst())].filter { !$0.isEmpty }.map(SystemString.init(bytes:))
  }

  private static func isComment(_ line: ArraySlice<UInt8>) -> Bool {
    let text = line.drop { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
    return text.starts(with: "#".utf8) || text.starts(with: "//".utf8)
  }
}
