internal import CSheenSystem

extension Descriptor {
  package static func pipe(name: String) throws(SystemError) -> (reader: Descriptor, writer: Descriptor) {
    try pair(name: name, sheen_open_pipe)
  }

  /// The bytes that wait in a pipe, asked at either end, or in a terminal's input.
  package var unreadCount: Int { max(0, Int(sheen_unread_count(raw))) }

  /// How many bytes a pipe holds. Nil for anything else, and where that cannot be changed.
  package var pipeCapacity: Int? {
    let capacity = sheen_pipe_capacity(raw)
    return capacity < 0 ? nil : Int(capacity)
  }

  /// False past the user's allowance, and when more than that is in the pipe.
  @discardableResult
  package func setPipeCapacity(_ bytes: Int) -> Bool { sheen_set_pipe_capacity(raw, Int32(bytes)) >= 0 }
}

extension UnsafeRawBufferPointer {
  /// How many of the bytes equal `value`, counted with vector instructions.
  package func occurrences(of value: UInt8) -> Int { sheen_count_bytes(baseAddress, count, value) }

  /// As `firstIndex(of:)` from `start` on, but with vector instructions.
  package func position(of value: UInt8, from start: Int = 0) -> Int? {
    guard let baseAddress, start < count, let found = memchr(baseAddress + start, Int32(value), count - start) else {
      return nil
    }
    return UnsafeRawPointer(found) - baseAddress
  }
}
