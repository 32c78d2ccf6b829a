extension UInt8 {
  package static var lineFeed: UInt8 { 0x0A }
  package static var carriageReturn: UInt8 { 0x0D }
  package static var escape: UInt8 { 0x1B }
  package static var space: UInt8 { 0x20 }

  /// A space or a tab.
  @inlinable package var isBlank: Bool { self == 0x20 || self == 0x09 }
  @inlinable package var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  @inlinable package var endsLine: Bool { self == 0x0A || self == 0x0D }
}
