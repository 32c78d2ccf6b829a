import SheenTasks
import SheenText

extension Template {
  private static let plainBarWidth: Int = 20

  /// A bar's line for a log: no control characters, no padding, and a bar of ASCII.
  package func plainLine(for snapshot: ProgressSnapshot) -> String {
    let tellsStory = isStandard && snapshot.ending != nil
    var pieces = items.filter { !tellsStory || $0.column.priority >= Column.essential }.map { item in
      let text = item.role == .bar ? Self.plainBar(snapshot.percent) : item.column.text(snapshot).trimmed
      return text.isEmpty ? "" : item.before + text + item.after
    }
    if tellsStory {
      pieces += [snapshot.story, snapshot.closingRate].compactMap { $0.map { "  " + $0 } }
    } else if snapshot.ending == .failed && !has(.message) && !snapshot.remark.isEmpty {
      pieces.append(": " + snapshot.remark)
    }
    return pieces.joined().unstyled.harmless.trimmed
  }

  /// Whether a line looks like one of `plainLine`'s that has a figure.
  package static func hasPlainBar(_ line: ArraySlice<UInt8>) -> Bool {
    line.split(separator: UInt8(ascii: "["), omittingEmptySubsequences: false).dropFirst().contains { rest in
      rest.prefix(while: "#-".utf8.contains).count == plainBarWidth
        && rest.dropFirst(plainBarWidth).first == UInt8(ascii: "]")
    }
  }

  private static func plainBar(_ percent: Int?) -> String {
    guard let filled = percent.map({ $0 * plainBarWidth / 100 }) else { return "" }
    return "[" + String(repeating: "#", count: filled) + String(repeating: "-", count: plainBarWidth - filled) + "]"
  }
}
