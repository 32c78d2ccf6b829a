import SheenKit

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
    case (.escape, UInt8(ascii: "[")): state = .parameters
    case (.escape, _) where "]P_^X".utf8.contains(byte): state = .string
    case (.escape, UInt8(ascii: "0")...), (.parameters, UInt8(ascii: "@")...), (.string, Self.bell): state = .text
    default: break
    }
    return false
  }
}
