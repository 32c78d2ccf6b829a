import CSheenSystem
import Glibc

/// An open file, pipe, socket or terminal. Whoever opens one closes it. None is inherited by child processes.
///
/// Reads and writes wait even when the descriptor is non-blocking, and go on after signals and short counts.
package struct Descriptor: Equatable, Sendable {
  package let raw: Int32
  /// For messages.
  package let name: String

  package static let standardInput: Descriptor = Descriptor(0, name: "standard input")
  package static let standardOutput: Descriptor = Descriptor(1, name: "standard output")
  package static let standardError: Descriptor = Descriptor(2, name: "standard error")

  package init(_ raw: Int32, name: String) {
    self.raw = raw
    self.name = name
  }

  /// `path` is a C string so that names which are not UTF-8 can be opened.
  package init(opening path: UnsafePointer<CChar>, _ flags: Int32 = O_RDONLY, mode: mode_t = 0o666, name: String? = nil)
    throws(SystemError)
  {
    let name: String = name ?? String(cString: path)
    self.init(try attempt("cannot open \(name)") { open(path, flags | O_CLOEXEC | O_NOCTTY, mode) }, name: name)
  }

  package static func pipe(name: String) throws(SystemError) -> (reader: Descriptor, writer: Descriptor) {
    try pair(name: name, sheen_open_pipe)
  }

  /// A pseudo-terminal that is nobody's controlling terminal.
  package static func pseudoTerminal() throws(SystemError) -> (master: Descriptor, slave: Descriptor) {
    try pair(name: "a pseudo-terminal", sheen_open_pty)
  }

  static func pair(name: String, _ make: (UnsafeMutablePointer<Int32>) -> Int32) throws(SystemError) -> (
    Descriptor, Descriptor
  ) {
    var ends: [Int32] = [0, 0]
    try attempt("cannot make \(name)") { make(&ends) }
    return (Descriptor(ends[0], name: name), Descriptor(ends[1], name: name))
  }

  package func close() { _ = Glibc.close(raw) }

  /// Closes a file that was written. Some file systems report a full disk only now.
  package func closeChecking() throws(SystemError) {
    if Glibc.close(raw) != 0 && errno != EINTR { throw SystemError("cannot write \(name)", code: errno) }
  }

  package var status: FileStatus? { FileStatus { fstat(raw, $0) } }
  package var isTerminal: Bool { isatty(raw) == 1 }

  package func isSameFile(as other: Descriptor) -> Bool {
    guard let mine = status, let theirs = other.status else { return false }
    return mine.identity == theirs.identity
  }

  /// Only for descriptors that this process opened: the flag is shared with every other holder.
  package func makeNonBlocking() { _ = fcntl(raw, F_SETFL, fcntl(raw, F_GETFL) | O_NONBLOCK) }

  /// Returns 0 at the end of input.
  package func read(into buffer: UnsafeMutableRawBufferPointer) throws(SystemError) -> Int {
    try waiting(for: POLLIN, "cannot read \(name)") { Glibc.read(raw, buffer.baseAddress, buffer.count) }
  }

  /// What one read gives. Empty at the end of input.
  package func read(upTo limit: Int = 65_536) throws(SystemError) -> [UInt8] {
    let buffer: UnsafeMutableRawBufferPointer = .allocate(byteCount: limit, alignment: 1)
    defer { buffer.deallocate() }
    return Array(buffer[..<(try read(into: buffer))])
  }

  /// A file's bytes, or more than `limit` of them. The path `-` is standard input.
  package static func contents(of path: String, limit: Int = .max) throws(SystemError) -> [UInt8] {
    guard path != "-" else { return try standardInput.readAll(limit: limit) }
    let file: Descriptor = try Descriptor(opening: path)
    defer { file.close() }
    return try file.readAll(limit: limit)
  }

  /// Reads to the end, or until it holds more than `limit` bytes.
  package func readAll(limit: Int = .max) throws(SystemError) -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count <= limit, case let chunk = try read(), !chunk.isEmpty { bytes += chunk }
    return bytes
  }

  package func write(_ bytes: UnsafeRawBufferPointer) throws(SystemError) {
    var sent: Int = 0
    while let start = bytes.baseAddress, sent < bytes.count {
      sent += try waiting(for: POLLOUT, "cannot write \(name)") { Glibc.write(raw, start + sent, bytes.count - sent) }
    }
  }

  package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes { try write($0) } }

  package func write(_ text: String) throws { try write(Array(text.utf8)) }

  /// Whether `POLLIN` or `POLLOUT`, or a hang-up, came within `timeout` seconds. Nil waits for ever.
  @discardableResult
  package func wait(for event: Int32, timeout: Double? = nil) -> Bool {
    Self.wait(for: event, on: [self], timeout: timeout)[0]
  }

  /// Waits for any of the descriptors, and tells which are ready. A signal ends the wait early.
  package static func wait(for event: Int32, on descriptors: [Descriptor], timeout: Double?) -> [Bool] {
    var requests: [pollfd] = descriptors.map { pollfd(fd: $0.raw, events: Int16(event), revents: 0) }
    poll(&requests, nfds_t(requests.count), timeout.map { Int32(min(1e9, max(0, $0 * 1000).rounded(.up))) } ?? -1)
    return requests.map { $0.revents != 0 }
  }

  func waiting(for event: Int32, _ action: @autoclosure () -> String, _ call: () -> Int) throws(SystemError) -> Int {
    while true {
      let count: Int = call()
      guard count < 0 else { return count }
      let code: Int32 = errno
      guard code == EINTR || code == EAGAIN else { throw SystemError(action(), code: code) }
      if code == EAGAIN { wait(for: event) }
    }
  }
}

/// What `stat` tells of a file.
package struct FileStatus: Sendable {
  let info: stat

  /// Follows symbolic links unless told otherwise. Nil when there is no such file.
  package init?(path: UnsafePointer<CChar>, followingLinks: Bool = true) {
    self.init { followingLinks ? stat(path, $0) : lstat(path, $0) }
  }

  init?(_ fill: (UnsafeMutablePointer<stat>) -> Int32) {
    var info: stat = stat()
    guard fill(&info) == 0 else { return nil }
    self.info = info
  }

  package var identity: [UInt] { [UInt(info.st_dev), UInt(info.st_ino)] }
  package var size: Int { Int(info.st_size) }
  package var permissions: mode_t { info.st_mode & 0o777 }
  package var isRegular: Bool { info.st_mode & S_IFMT == S_IFREG }
  package var isDirectory: Bool { info.st_mode & S_IFMT == S_IFDIR }
  package var isPipe: Bool { info.st_mode & S_IFMT == S_IFIFO }
  package var isSocket: Bool { info.st_mode & S_IFMT == S_IFSOCK }
  package var isBlockDevice: Bool { info.st_mode & S_IFMT == S_IFBLK }
}
