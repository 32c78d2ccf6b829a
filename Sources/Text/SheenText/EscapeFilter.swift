/// Tells the text in a stream for a terminal from its escape sequences, however the stream is cut up.
package struct EscapeFilter: Sendable {
  private enum State { case text, escape, parameters, string }

  private static let bell: UInt8 = 0x07

  private var state: State = .text

  package init() {}

  package var isInsideSequence: Bool { state != .text }

  /// Whether the byte is text, or a control character that is no part of a sequence.
  package mutating func passes(_ byte: UInt8) -> Bool {
    switch (state, byte) {
    case (_, .escape): state = .escape
    case (.text, _), (_, .lineFeed):
      state = .text
      return true
    case (.escape, 0x80...), (.parameters, 0x80...):
      // A stray escape must not take the first byte of a character with it.
      state = .text
      return true
    case (.escape, UInt8(ascii: "[")): state = .parameters
    case (.escape, _) where "]P_^X".utf8.contains(byte): state = .string
    case (.escape, UInt8(ascii: "0")...), (.parameters, UInt8(ascii: "@")...), (.string, Self.bell): state = .text
    default: break
    }
    return false
  }
}

extension String {
  /// Each stretch of text, with the escape sequence that comes before it, if any does.
  /// A sequence that never ends counts as text, so that it cannot hide what follows.
  package var stretches: [(sequence: Substring.UTF8View, text: Substring)] {
    var found: [(sequence: Substring.UTF8View, text: Substring)] = []
    var filter = EscapeFilter()
    var last = startIndex..<startIndex
    var opening: Index?
    for index in utf8.indices {
      let isText = filter.passes(utf8[index])
      opening = isText ? nil : opening ?? index
      guard let start = opening, !filter.isInsideSequence else { continue }
      found.append((utf8[last], Substring(utf8[last.upperBound..<start])))
      last = start..<utf8.index(after: index)
      opening = nil
    }
    return found + [(utf8[last], Substring(utf8[last.upperBound...]))]
  }

  /// Without its escape sequences, such as those of colours and of hyperlinks.
  package var unstyled: String { utf8.contains(.escape) ? stretches.map(\.text).joined() : self }
}
