extension UInt8 {
  @inlinable package static var lineFeed: UInt8 { 0x0A }
  @inlinable package static var carriageReturn: UInt8 { 0x0D }
  @inlinable package static var escape: UInt8 { 0x1B }
  @inlinable package static var space: UInt8 { 0x20 }

  /// A space or a tab.
  @inlinable package var isBlank: Bool { self == 0x20 || self == 0x09 }
  @inlinable package var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  /// A letter, or a part of any character beyond ASCII.
  @inlinable package var isOfWord: Bool { lowercased &- UInt8(ascii: "a") < 26 || self >= 0x80 }
  @inlinable package var endsLine: Bool { self == 0x0A || self == 0x0D }
}
