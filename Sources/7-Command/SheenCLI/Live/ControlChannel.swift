import Glibc
import SheenGauge
import SheenProgress
import SheenSystem

/// The socket through which `sheen update` and `sheen hide` reach a running bar. Only the same user is heard.
///
/// A caller sends one request byte and any progress lines, and shuts its side. The reply is a dot and whatever of
/// the lines was not progress. A connection that closes with no dot means that the bar has gone.
struct ControlChannel {
  enum Request: UInt8 { case update, hide, fail }

  let path: String
  let listener: Descriptor

  init(path: String, listener: Descriptor? = nil) throws {
    (self.path, self.listener) = (path, try listener ?? Descriptor.listening(at: path))
  }

  /// Nil when no bar is there.
  static func send(_ request: Request, _ lines: [UInt8] = [], to path: String) -> [UInt8]? {
    guard let socket = try? Descriptor.connected(to: path) else { return nil }
    defer { socket.close() }
    try? socket.send(all: [request.rawValue] + lines)
    shutdown(socket.raw, Int32(SHUT_WR))
    // A bar that is slow to answer is still there, and must not hold the script up for long.
    return receive(from: socket, patience: 8).map { $0.isEmpty ? nil : Array($0.dropFirst()) } ?? []
  }

  /// Applies updates until `ended` becomes readable, or until a caller asks to hide. That caller is returned: it
  /// waits until its connection is answered or closed.
  func serve(_ gauge: Gauge, until ended: Descriptor, canHide: Bool) -> (request: Request, caller: Descriptor)? {
    var filter: LineFilter<StandardGrammar> = LineFilter(StandardGrammar(), gauge: gauge)
    while true {
      let ready: [Bool] = Descriptor.wait(for: POLLIN, on: [listener, ended], timeout: nil)
      if ready[1] { return nil }
      guard ready[0], let caller = listener.acceptSameUser() else { continue }
      let bytes: [UInt8] = Self.receive(from: caller, patience: 1) ?? []
      if canHide, let request = bytes.first.flatMap(Request.init), request != .update { return (request, caller) }
      try? caller.send(
        all: [UInt8(ascii: ".")] + bytes.dropFirst().withUnsafeBytes { filter.filter($0) } + filter.finish())
      caller.close()
    }
  }

  func remove() { unlink(path) }

  /// Everything up to the end, or nil when the other side falls silent first.
  private static func receive(from socket: Descriptor, patience: Double) -> [UInt8]? {
    var bytes: [UInt8] = []
    let deadline: Double = monotonicTime() + patience
    while monotonicTime() < deadline && bytes.count < 4 << 20 {
      guard socket.wait(for: POLLIN, timeout: deadline - monotonicTime()) else { continue }
      guard let chunk = try? socket.read(), !chunk.isEmpty else { return bytes }
      bytes += chunk
    }
    return nil
  }
}
