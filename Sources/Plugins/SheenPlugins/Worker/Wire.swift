import SheenKit

/// What passes between sheen and a worker. Raise `Greeting.version` with any change to it.
package protocol Wired {
  func write(to wire: inout WireWriter)
  init(from wire: inout WireReader) throws(PluginFault)
}

/// The byte that says which case of an enum follows. A `switch` over it lets the compiler name a case that is not read.
protocol WireTag: Wired, RawRepresentable<UInt8> {}

extension WireTag {
  func write(to wire: inout WireWriter) { wire.tag(rawValue) }

  init(from wire: inout WireReader) throws(PluginFault) {
    guard let tag = Self(rawValue: try wire.tag()) else { throw .garbledReply }
    self = tag
  }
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

  private let bytes: [UInt8]
  private var offset: Int = 0
  var depth: Int = 0
  /// The pictures that a reply may name. Nil in a worker, which has only their measures.
  var pictures: [Picture]? = []

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Only for values made of nothing but numbers, of which every bit pattern is valid.
  mutating func raw<Value: BitwiseCopyable>() throws(PluginFault) -> Value {
    guard MemoryLayout<Value>.size <= bytes.count - offset else { throw .garbledReply }
    defer { offset += MemoryLayout<Value>.size }
    return bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: Value.self) }
  }

  mutating func tag() throws(PluginFault) -> UInt8 { try raw() }

  /// Every element takes at least a byte, which bounds the count.
  mutating func count() throws(PluginFault) -> Int {
    let count = Int(try raw() as UInt32)
    guard count <= bytes.count - offset else { throw .garbledReply }
    return count
  }

  package mutating func get<Value: Wired>() throws(PluginFault) -> Value { try Value(from: &self) }
}

extension UInt8: Wired {
  package func write(to wire: inout WireWriter) { wire.tag(self) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.tag() }
}

extension Int: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(self) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.raw() }
}

extension Double: Wired {
  package func write(to wire: inout WireWriter) { wire.raw(self) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.raw() }
}

extension Bool: Wired {
  package func write(to wire: inout WireWriter) { wire.tag(self ? 1 : 0) }
  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.tag() != 0 }
}

extension String: Wired {
  package func write(to wire: inout WireWriter) { wire.put(Array(utf8)) }
  package init(from wire: inout WireReader) throws(PluginFault) {
    self.init(decoding: try wire.get() as [UInt8], as: UTF8.self)
  }
}

extension Array: Wired where Element: Wired {
  package func write(to wire: inout WireWriter) {
    wire.raw(UInt32(count))
    for element in self { wire.put(element) }
  }

  package init(from wire: inout WireReader) throws(PluginFault) {
    self.init()
    for _ in 0..<(try wire.count()) { append(try wire.get()) }
  }
}

extension Optional: Wired where Wrapped: Wired {
  package func write(to wire: inout WireWriter) {
    wire.put(self != nil)
    if let self { wire.put(self) }
  }

  package init(from wire: inout WireReader) throws(PluginFault) { self = try wire.get() ? .some(wire.get()) : nil }
}
