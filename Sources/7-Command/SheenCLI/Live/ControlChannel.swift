import SheenGauge
import SheenProgress
import SheenSystem

/// The socket through which `sheen update` and `sheen hide` reach a running bar. Only the same user is heard.
///
/// A caller sends one request byte and any progress lines, and shuts its side. The reply is a dot and whatever of
/// the lines was not progress. A connection that closes with no dot means that the bar has gone.
struct ControlChannel {
  enum Request: UInt8 { case update, hide, fail, countItems, countBytes }

  let path: String
  let listener: Descriptor

  init(path: String, listener: Descriptor? = nil) throws {
    self.path = path
    self.listener = try listener ?? Descriptor.listening(at: path)
  }

  /// Nil when no bar is there.
  static func send(_ request: Request, _ lines: [UInt8] = [], to path: String) -> [UInt8]? {
    guard let socket = try? Descriptor.connected(to: path) else { return nil }
    defer { socket.close() }
    try? socket.send(all: [request.rawValue] + lines)
    socket.finishSending()
    // A bar that is slow to answer is still there, and must not hold the script up for long.
    return receive(from: socket, patience: 8).map { $0.isEmpty ? nil : Array($0.dropFirst()) } ?? []
  }

  /// Applies updates until `ended` becomes readable, or until a caller asks to hide. That caller is returned: it
  /// waits until its connection is answered or closed.
  func serve(_ gauge: Gauge, until ended: Descriptor, canHide: Bool) -> (request: Request, caller: Descriptor)? {
    var filter = LineFilter(StandardGrammar(hasTotal: gauge.settings.total != nil))
    while !Descriptor.readable(among: [listener, ended], timeout: nil).contains(ended) {
      guard let caller = listener.acceptSameUser() else { continue }
      let bytes = Self.receive(from: caller, patience: 1) ?? []
      let request = bytes.first.flatMap(Request.init)
      if canHide, let request, request == .hide || request == .fail { return (request, caller) }
      var sifted = Sifted()
      if request == .update {
        sifted = filter.sift(Array(bytes.dropFirst())) + filter.finish()
      } else if let total = Int(String(decoding: bytes.dropFirst(), as: UTF8.self)) {
        filter.grammar.hasTotal = true
        sifted.events = [ProgressEvent(.total(total, request == .countBytes ? .bytes : .items))]
      }
      gauge.apply(sifted.events)
      try? caller.send(all: [UInt8(ascii: ".")] + sifted.passed)
      caller.close()
    }
    return nil
  }

  func remove() { try? removeFile(path) }

  /// Everything up to the end, or nil when the other side falls silent first.
  private static func receive(from socket: Descriptor, patience: Double) -> [UInt8]? {
    var bytes: [UInt8] = []
    let deadline = monotonicTime() + patience
    while monotonicTime() < deadline && bytes.count < 4 << 20 {
      guard socket.wait(until: .readable, timeout: deadline - monotonicTime()) else { continue }
      guard let chunk = try? socket.read(), !chunk.isEmpty else { return bytes }
      bytes += chunk
    }
    return nil
  }
}
