import SheenKit

/// Frees a title of the bullets, dashes and brackets that belong to its list. A mark that touches the title's own words
/// stays, as in `Grade A-` and `--force`.
enum ChapterTitle {
  /// They stand between a time and a title.
  private static let separators: String = "-–—•·>|:,;～：｜"
  private static let wrappers: [String] = ["**", "`", "\""]

  /// Whether it may touch a time.
  static func isFiller(_ character: Character) -> Bool {
    character.isWhitespace || separators.contains(character) || "*\"()[]`【】（）".contains(character)
  }

  /// `rest` is what follows the time.
  static func after(timeIn rest: Substring) -> String {
    let title = trimmingEnd(of: withoutJoint(rest, opening: "([\"*`【（"))
    // As in `**0:00 Welcome**`.
    let isHalfWrapped = title.hasSuffix("**") && title.firstRange(of: "**")?.upperBound == title.endIndex
    return unwrapped(isHalfWrapped ? title.dropLast(2) : title)
  }

  /// `start` is what comes before the time.
  static func before(timeIn start: Substring) -> String {
    let title = String(withoutJoint(String(start.reversed())[...], opening: ")]\"*`】）").reversed())
    return alone(title.dropLast(title.last == ":" ? 1 : 0))
  }

  /// A title that starts its line.
  static func alone(_ line: Substring) -> String {
    let bare = dropping(wordsOf: separators + "*#", from: line).drop { "•·".contains($0) }
    return unwrapped(trimmingEnd(of: bare))
  }

  /// Without Markdown's bold, or quotes, around the whole.
  static func unwrapped(_ title: Substring, from wrappers: [String] = wrappers) -> String {
    let wrapper = wrappers.first { mark in
      title.count > 2 * mark.count && title.hasPrefix(mark) && title.hasSuffix(mark)
        && !title.dropFirst(mark.count).dropLast(mark.count).contains(mark)
    }
    return title.dropFirst(wrapper?.count ?? 0).dropLast(wrapper?.count ?? 0).trimmed
  }

  /// Without Markdown's stars around words, or its single underscores. `5 * 3`, `f**k` and `__init__` stay.
  static func withoutEmphasis(_ title: String) -> String {
    var words = title.split(separator: " ", omittingEmptySubsequences: false)
    for mark in ["**", "*", "_"] {
      var opened: Int?
      for index in words.indices {
        let opens = words[index].hasPrefix(mark) && words[index].dropFirst(mark.count).first?.isLetter == true
        if opens { opened = index }
        let bare = words[index].dropLast(words[index].reversed().prefix(while: ",.:;!?".contains).count)
        guard let start = opened, bare.hasSuffix(mark), bare.count > mark.count else { continue }
        words[index] = bare.dropLast(mark.count) + words[index][bare.endIndex...]
        words[start] = words[start].dropFirst(mark.count)
        opened = nil
      }
    }
    return words.joined(separator: " ")
  }

  /// `text` runs away from the time. If no blank parts the two, a title may start with one of `opening`.
  private static func withoutJoint(_ text: Substring, opening: String) -> Substring {
    let touching = text.prefix { isFiller($0) && !$0.isWhitespace }
    let isParted = text[touching.endIndex...].first?.isWhitespace ?? true
    let joint = isParted ? touching : touching.prefix { !opening.contains($0) }
    return dropping(wordsOf: separators + ".…", from: text[joint.endIndex...])
  }

  private static func dropping(wordsOf marks: String, from text: Substring) -> Substring {
    var rest = text.drop(while: \.isWhitespace)
    while case let word = rest.prefix(while: { !$0.isWhitespace }), !word.isEmpty, word.allSatisfy(marks.contains) {
      rest = rest[word.endIndex...].drop(while: \.isWhitespace)
    }
    return rest
  }

  /// A table's last bar goes, and so do its empty cells.
  private static func trimmingEnd(of text: Substring) -> Substring {
    let title = text.dropLast(text.hasSuffix(" |") ? 1 : 0)
    return title.dropLast(title.reversed().prefix { $0.isWhitespace || ",;".contains($0) }.count)
  }
}
