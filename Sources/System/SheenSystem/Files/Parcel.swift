/// Output that is still to be delivered.
package enum Parcel: Sendable {
  case bytes(ArraySlice<UInt8>)
  /// The file stays open for as long as the process runs.
  case file(Descriptor, Range<Int>)

  private static let readSize: Int = 1 << 16

  package var count: Int {
    switch self {
    case .bytes(let bytes): bytes.count
    case .file(_, let range): range.count
    }
  }

  /// Empty only if a file has been cut short.
  package var firstBytes: ArraySlice<UInt8> {
    switch self {
    case .bytes(let bytes): bytes
    case .file(let file, let range): file.read(upTo: min(Self.readSize, range.count), at: range.lowerBound)[...]
    }
  }

  /// Nil when nothing is left.
  package func dropFirst(_ dropped: Int) -> Parcel? {
    guard dropped < count else { return nil }
    return switch self {
    case .bytes(let bytes): .bytes(bytes.dropFirst(dropped))
    case .file(let file, let range): .file(file, range.dropFirst(dropped))
    }
  }
}
