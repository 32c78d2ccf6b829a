/// Tells the text in a stream for a terminal from its escape sequences, however the stream is cut up.
package struct EscapeFilter: Sendable {
  private enum State { case text, escape, parameters, string }

  private var state: State = .text

  package init() {}

  package var isInsideSequence: Bool { state != .text }

  /// Whether the byte is text, or a control character that is no part of a sequence.
  package mutating func passes(_ byte: UInt8) -> Bool {
    switch (state, byte) {
    case (_, 0x1B): state = .escape
    case (.text, _), (_, 0x0A):
      state = .text
      return true
    case (.escape, UInt8(ascii: "[")): state = .parameters
    case (.escape, _) where "]P_^X".utf8.contains(byte): state = .string
    case (.escape, 0x30...), (.parameters, 0x40...), (.string, 0x07): state = .text
    default: break
    }
    return false
  }
}

/// Follows output to a terminal, to tell whether its last line is unfinished.
package struct LineWatcher: Sendable {
  /// Empties an unfinished line.
  package static let wipe: [UInt8] = Array("\r\u{1B}[K".utf8)

  private var filter: EscapeFilter = .init()
  private var hasText: Bool = false

  package init() {}

  /// A change of colour after the newline does not open a line, but a sequence that is cut short does.
  package var isOpen: Bool { hasText || filter.isInsideSequence }

  package mutating func watch(_ bytes: UnsafeRawBufferPointer) {
    if bytes.suffix(Self.wipe.count).elementsEqual(Self.wipe) {
      self = LineWatcher()
      return
    }
    let lineStart = bytes.lastIndex(of: 0x0A).map { $0 + 1 }
    if lineStart != nil { self = LineWatcher() }
    for byte in bytes[(lineStart ?? 0)...] where !hasText {
      hasText = filter.passes(byte) && (byte >= 0x20 || byte == 0x09)
    }
  }
}
