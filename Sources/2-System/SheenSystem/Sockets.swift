import CSheenSystem
import Glibc

/// Local stream sockets.
extension Descriptor {
  private static var streamType: Int32 { Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue) }

  package static func socketPair(name: String) throws(SystemError) -> (Descriptor, Descriptor) {
    try pair(name: name) { socketpair(AF_UNIX, streamType, 0, $0) }
  }

  /// Replaces any socket file that is at `path`.
  package static func listening(at path: String) throws -> Descriptor {
    unlink(path)
    return try socket(at: path, "cannot listen at \(path)") { bind($0, $1, $2) == 0 ? listen($0, SOMAXCONN) : -1 }
  }

  package static func connected(to path: String) throws -> Descriptor {
    try socket(at: path, "cannot reach \(path)", connect)
  }

  /// The next caller, or nil when it is another user.
  package func acceptSameUser() -> Descriptor? {
    guard let raw = try? attempt("cannot accept", { accept(self.raw, nil, nil) }) else { return nil }
    let caller: Descriptor = Descriptor(raw, name: name)
    _ = fcntl(raw, F_SETFD, FD_CLOEXEC)
    guard sheen_peer_user(raw) == Int64(geteuid()) else {
      caller.close()
      return nil
    }
    return caller
  }

  /// Sends what fits without waiting, and raises no signal when the other end has gone.
  package func sendAvailable(_ bytes: ArraySlice<UInt8>) throws(SystemError) -> Int {
    try attempt("cannot write \(name)") {
      let count: Int = bytes.withUnsafeBytes {
        Glibc.send(raw, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL | MSG_DONTWAIT))
      }
      return count < 0 && errno == EAGAIN ? 0 : count
    }
  }

  /// Sends everything, and raises no signal when the other end has gone.
  package func send(all bytes: [UInt8]) throws(SystemError) {
    var sent: Int = 0
    while sent < bytes.count {
      sent += try sendAvailable(bytes[sent...])
      if sent < bytes.count { wait(for: POLLOUT) }
    }
  }

  private static func socket(
    at path: String, _ action: String, _ call: (Int32, UnsafePointer<sockaddr>?, socklen_t) -> Int32
  ) throws -> Descriptor {
    var address: sockaddr_un = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    guard path.utf8.count < MemoryLayout.size(ofValue: address.sun_path) else {
      throw SystemError(action, code: ENAMETOOLONG)
    }
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    let socket: Descriptor = Descriptor(try attempt(action) { Glibc.socket(AF_UNIX, streamType, 0) }, name: path)
    do {
      try withUnsafeBytes(of: address) { (bytes: UnsafeRawBufferPointer) in
        _ = try attempt(action) {
          call(socket.raw, bytes.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t(bytes.count))
        }
      }
    } catch {
      socket.close()
      throw error
    }
    return socket
  }
}
