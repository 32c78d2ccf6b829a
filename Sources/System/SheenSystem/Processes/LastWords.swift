/// The end of what a child process has written to a pipe. After a failure, that usually tells why.
package struct LastWords {
  /// It must be read whenever it is ready, or a child that writes much would wait for ever.
  package let pipe: Descriptor
  private let limit: Int
  private var bytes: [UInt8] = []
  package private(set) var hasEnded: Bool = false

  /// `limit` is how many bytes are kept.
  package init(from pipe: Descriptor, limit: Int) {
    self.pipe = pipe
    self.limit = limit
    pipe.makeNonBlocking()
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package mutating func listen() {
    guard let chunk = pipe.readAvailable(upTo: 1 << 16) else { return }
    hasEnded = chunk.isEmpty
    bytes = (bytes + chunk).suffix(limit)
  }

  package mutating func forget() { bytes = [] }
}
