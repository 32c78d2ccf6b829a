internal import CSheenSystem

/// Local stream sockets.
extension Descriptor {
  package static func socketPair(name: String) throws(SystemError) -> (Descriptor, Descriptor) {
    try pair(name: name, sheen_socket_pair)
  }

  /// Replaces any socket file that is at `path`.
  package static func listening(at path: String) throws(SystemError) -> Descriptor {
    unlink(path)
    return Descriptor(try attempt(.listen, path) { sheen_listen(path) }, name: path)
  }

  /// Never waits: it fails if the listener has too many callers already.
  package static func connected(to path: String) throws(SystemError) -> Descriptor {
    Descriptor(try attempt(.reach, path) { sheen_connect(path) }, name: path)
  }

  /// The next caller. Nil when there is none, or it is another user.
  package func acceptSameUser() -> Descriptor? {
    (try? attempt(.listen, name) { sheen_accept_same_user(raw) }).map { Descriptor($0, name: name) }
  }

  /// The process at the other end.
  package var peer: ProcessID { ProcessID(sheen_peer_process(raw)) }

  /// Sends what fits without waiting, and raises no signal when the other end has gone.
  package func sendAvailable(_ bytes: ArraySlice<UInt8>) throws(SystemError) -> Int {
    do {
      return try attempt(.write, name) { bytes.withUnsafeBytes { sheen_send(raw, $0.baseAddress, $0.count) } }
    } catch  where error.reason == .busy {
      return 0
    }
  }

  /// Sends everything, and raises no signal when the other end has gone.
  package func send(all bytes: [UInt8]) throws(SystemError) {
    var sent = 0
    while sent < bytes.count {
      sent += try sendAvailable(bytes[sent...])
      if sent < bytes.count { wait(until: .writable) }
    }
  }

  /// The other end reads the end of its input, and can still answer.
  package func finishSending() { shutdown(raw, Int32(SHUT_WR)) }
}
