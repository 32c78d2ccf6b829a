import SheenKit

/// What passes between sheen and a worker. Both are the same build, so the format is not versioned.
package protocol Wired {
  func write(to wire: inout WireWriter)
  init(from wire: inout WireReader) throws(StyleError)
}

package struct WireWriter: Sendable {
  package private(set) var bytes: [UInt8] = []

  package init() {}

  /// Only for values made of nothing but numbers.
  mutating func raw(_ value: some BitwiseCopyable) { withUnsafeBytes(of: value) { bytes.append(contentsOf: $0) } }

  mutating func tag(_ value: some BinaryInteger) { bytes.append(UInt8(value)) }

  package mutating func put<each Value: Wired>(_ values: repeat each Value) { repeat (each values).write(to: &self) }
}

/// Reads bytes that may have been scribbled on by a plugin. No length or tag in them is trusted.
package struct WireReader {
  static let garbled: StyleError = StyleError("its worker sent a garbled reply")

  private let bytes: [UInt8]
  private var offset: Int = 0
  var depth: Int = 0

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Only for values made of nothing but numbers, of which every bit pattern is valid.
  mutating func raw<Value: BitwiseCopyable>() throws(StyleError) -> Value {
    guard MemoryLayout<Value>.size <= bytes.count - offset else { throw Self.garbled }
    defer { offset += MemoryLayout<Value>.size }
    return bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: Value.self) }
  }

  mutating func tag() throws(StyleError) -> UInt8 { try raw() }

  /// Every element takes at least a byte, which bounds the count.
  mutating func count() throws(StyleError) -> Int {
    let count: Int = Int(try raw() as UInt32)
    guard count <= bytes.count - offset else { throw Self.garbled }
    return count
  }

  package mutating func get<Value: Wired>() throws(StyleError) -> Value { try Value(from: &self) }
}

extension UInt8: Wired {
  package func write(to wire: inout WireWriter) { wire.tag(self) }
  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.tag() }
}

extension Int: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(self) }
  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.raw() }
}

extension Double: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(self) }
  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.raw() }
}

extension Bool: Wired {
  package func write(to wire: inout WireWriter) { wire.tag(self ? 1 : 0) }
  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.tag() != 0 }
}

extension String: Wired {
  package func write(to wire: inout WireWriter) { wire.put(Array(utf8)) }
  package init(from wire: inout WireReader) throws(StyleError) {
    self.init(decoding: try wire.get() as [UInt8], as: UTF8.self)
  }
}

extension Array: Wired where Element: Wired {
  package func write(to wire: inout WireWriter) {
    wire.raw(UInt32(count))
    for element in self { wire.put(element) }
  }

  package init(from wire: inout WireReader) throws(StyleError) {
    self.init()
    for _ in 0..<(try wire.count()) { append(try wire.get()) }
  }
}

extension Optional: Wired where Wrapped: Wired {
  package func write(to wire: inout WireWriter) {
    wire.put(self != nil)
    if let self { wire.put(self) }
  }

  package init(from wire: inout WireReader) throws(StyleError) { self = try wire.get() ? .some(wire.get()) : nil }
}
