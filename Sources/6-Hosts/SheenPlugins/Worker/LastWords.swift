import SheenKit
import SheenSystem

/// The end of what a worker has written to its standard error. After a crash, that usually tells why.
struct LastWords {
  private static let limit: Int = 400

  /// It must be read whenever it is ready, or a plugin that writes much would wait for ever.
  let pipe: Descriptor
  private var bytes: [UInt8] = []
  private(set) var hasEnded: Bool = false

  init(from pipe: Descriptor) {
    self.pipe = pipe
    pipe.makeNonBlocking()
  }

  /// On one line.
  var text: String { String(decoding: bytes, as: UTF8.self).trimmed.harmless }

  mutating func listen() {
    guard let chunk = pipe.readAvailable(upTo: 1 << 16) else { return }
    hasEnded = chunk.isEmpty
    bytes = (bytes + chunk).suffix(Self.limit)
  }

  mutating func forget() { bytes = [] }
}
