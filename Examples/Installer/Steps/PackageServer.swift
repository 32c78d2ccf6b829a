import Foundation

/// Stands in for a download site, on the loopback address. It serves zeros, and 404 for a name that it lacks.
public final class PackageServer: Sendable {
  private static let chunkSize: Int = 1 << 16

  public let address: URL
  private let listener: Int32

  /// `sizes` are in bytes, by name. It rests for `pause` seconds after each 64 KiB.
  public init(sizes: [String: Int], pause: Double) throws {
    #if canImport(Darwin)
      let listener = socket(AF_INET, SOCK_STREAM, 0)
    #else
      let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    #endif
    var place = sockaddr_in()
    place.sin_family = sa_family_t(AF_INET)
    place.sin_addr.s_addr = inet_addr("127.0.0.1")
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutablePointer(to: &place) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, length) == 0 && listen(listener, SOMAXCONN) == 0 && getsockname(listener, $0, &length) == 0
      }
    }
    guard isListening, let address = URL(string: "http://127.0.0.1:\(UInt16(bigEndian: place.sin_port))") else {
      throw POSIXError(.EADDRNOTAVAIL)
    }
    self.address = address
    self.listener = listener
    Thread.detachNewThread {
      defer { close(listener) }
      while case let caller = accept(listener, nil, nil), caller >= 0 || errno == EINTR {
        if caller >= 0 { Thread.detachNewThread { Self.answer(caller, sizes: sizes, pause: pause) } }
      }
    }
  }

  deinit { shutdown(listener, Int32(SHUT_RDWR)) }

  private static func answer(_ caller: Int32, sizes: [String: Int], pause: Double) {
    defer { close(caller) }
    func write(_ bytes: [UInt8]) -> Bool { send(caller, bytes, bytes.count, Int32(MSG_NOSIGNAL)) == bytes.count }
    var request = [UInt8](repeating: 0, count: 4096)
    recv(caller, &request, request.count, 0)
    let path = String(decoding: request, as: UTF8.self).split(separator: " ").dropFirst().first ?? ""
    let size = sizes[String(path.dropFirst())]
    let status = size == nil ? "404 Not Found" : "200 OK"
    guard write(Array("HTTP/1.1 \(status)\r\nContent-Length: \(size ?? 0)\r\nConnection: close\r\n\r\n".utf8)) else {
      return
    }
    for sent in stride(from: 0, to: size ?? 0, by: chunkSize) {
      guard write([UInt8](repeating: 0, count: min(chunkSize, (size ?? 0) - sent))) else { return }
      Thread.sleep(forTimeInterval: pause)
    }
  }
}
