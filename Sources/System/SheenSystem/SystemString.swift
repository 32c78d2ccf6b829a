internal import CSheenSystem

/// An argument or a file name. These need not be UTF-8, so their bytes are kept.
package struct SystemString: Hashable, Codable, Sendable {
  package let bytes: [UInt8]

  package init(_ text: String) { bytes = Array(text.utf8) }

  package init(bytes: some Sequence<UInt8>) { self.bytes = Array(bytes) }

  package init(cString: UnsafePointer<CChar>) {
    self.init(bytes: UnsafeRawBufferPointer(start: cString, count: strlen(cString)))
  }

  /// At most `limit` bytes of a string that may lack its closing zero. Empty for a null pointer.
  package init(cString: UnsafePointer<CChar>?, limit: Int) {
    self.init(bytes: UnsafeRawBufferPointer(start: cString, count: cString.map { strnlen($0, limit) } ?? 0))
  }

  /// With a replacement character for whatever is not UTF-8.
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package var isText: Bool { text.utf8.elementsEqual(bytes) }

  /// The path of an entry in the folder at this path. An absolute path stays as it is.
  package func appending(_ entry: SystemString) -> SystemString {
    let slash = UInt8(ascii: "/")
    return entry.bytes.first == slash ? entry : SystemString(bytes: bytes + [slash] + entry.bytes)
  }

  /// With the closing zero.
  var cString: [CChar] { bytes.map(CChar.init(bitPattern:)) + [0] }

  /// It is encoded as its text.
  package init(from decoder: any Decoder) throws { self.init(try String(from: decoder)) }

  package func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }
}
