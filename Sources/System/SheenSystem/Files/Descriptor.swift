internal import CSheenSystem

/// An open file, pipe, socket or terminal. Whoever opens one closes it. None is inherited by child processes.
///
/// Reads and writes wait even when the descriptor is non-blocking, and go on after signals and short counts.
package struct Descriptor: Equatable, Sendable {
  /// How a file is opened. With none of these it is read.
  package struct Options: OptionSet, Sendable {
    package let rawValue: Int32

    package init(rawValue: Int32) { self.rawValue = rawValue }

    package static let write: Options = .init(rawValue: O_WRONLY)
    package static let readAndWrite: Options = .init(rawValue: O_RDWR)
    package static let append: Options = .init(rawValue: O_APPEND)
    package static let create: Options = .init(rawValue: O_CREAT)
    package static let mustBeNew: Options = .init(rawValue: O_CREAT | O_EXCL)
    package static let nonBlocking: Options = .init(rawValue: O_NONBLOCK)
    package static let refusingLinks: Options = .init(rawValue: O_NOFOLLOW)
  }

  package let raw: Int32
  /// For messages.
  package let name: String

  package static let standardInput: Descriptor = .init(0, name: "standard input")
  package static let standardOutput: Descriptor = .init(1, name: "standard output")
  package static let standardError: Descriptor = .init(2, name: "standard error")

  package init(_ raw: Int32, name: String) {
    self.raw = raw
    self.name = name
  }

  package init(opening path: SystemString, _ options: Options = [], permissions: UInt32 = 0o666, name: String? = nil)
    throws(SystemError)
  {
    self.name = name ?? path.text
    raw = try attempt(.open, name ?? path.text) { sheen_open(path.cString, options.rawValue, permissions) }
  }

  package init(opening path: String, _ options: Options = [], permissions: UInt32 = 0o666, name: String? = nil)
    throws(SystemError)
  {
    try self.init(opening: SystemString(path), options, permissions: permissions, name: name)
  }

  /// Reads as empty, and swallows what is written.
  package static func nowhere() throws(SystemError) -> Descriptor {
    try Descriptor(opening: "/dev/null", .readAndWrite)
  }

  static func pair(name: String, _ make: (UnsafeMutablePointer<Int32>) -> Int32) throws(SystemError) -> (
    Descriptor, Descriptor
  ) {
    var ends: [Int32] = [0, 0]
    try attempt(.make, name) { make(&ends) }
    return (Descriptor(ends[0], name: name), Descriptor(ends[1], name: name))
  }

  package func close() { _ = closeDescriptor(raw) }

  /// Closes a file that was written. Some file systems report a full disk only now.
  package func closeChecking() throws(SystemError) {
    if closeDescriptor(raw) != 0 && sheen_errno() != EINTR {
      throw SystemError(operation: .write, subject: name, code: sheen_errno())
    }
  }

  package var status: FileStatus? { FileStatus { sheen_descriptor_status(raw, $0) } }

  /// Throws as a write would if this was not opened for writing, or stands in for a closed stream.
  package func checkWritable() throws(SystemError) {
    guard sheen_control(raw, F_GETFL, 0) & O_ACCMODE == O_RDONLY else { return }
    throw SystemError(operation: .write, subject: name, code: EBADF)
  }

  /// The same for reading.
  package func checkReadable() throws(SystemError) {
    guard sheen_control(raw, F_GETFL, 0) & O_ACCMODE == O_WRONLY else { return }
    throw SystemError(operation: .read, subject: name, code: EBADF)
  }

  package func isSameFile(as other: Descriptor) -> Bool {
    guard let mine = status, let theirs = other.status else { return false }
    return mine.identity == theirs.identity
  }

  /// Only for descriptors that this process opened: the flag is shared with every other holder.
  package func makeNonBlocking() { sheen_control(raw, F_SETFL, sheen_control(raw, F_GETFL, 0) | O_NONBLOCK) }

  /// For a program that gives up when a write would block. Nil if this one blocks, or cannot be opened afresh.
  func blockingTwin() -> Descriptor? {
    guard sheen_control(raw, F_GETFL, 0) & O_NONBLOCK != 0, status?.isRegular == false,
      let twin = try? Descriptor(opening: "/dev/fd/\(raw)", [.write, .nonBlocking])
    else { return nil }
    sheen_control(twin.raw, F_SETFL, O_WRONLY)
    return twin
  }

  /// For a descriptor that this process inherited.
  package func keepFromChildren() { sheen_control(raw, F_SETFD, FD_CLOEXEC) }

  /// Another descriptor for the same open file, with a number of at least `least`.
  package func duplicate(from least: Int32) throws(SystemError) -> Descriptor {
    Descriptor(try attempt(.use, name) { sheen_control(raw, F_DUPFD_CLOEXEC, least) }, name: name)
  }

  /// Returns 0 at the end of input.
  package func read(into buffer: UnsafeMutableRawBufferPointer) throws(SystemError) -> Int {
    try retrying(.read, when: .readable) { readDescriptor(raw, buffer.baseAddress, buffer.count) }
  }

  /// What one read gives. Empty at the end of input.
  package func read(upTo limit: Int = 65_536) throws(SystemError) -> [UInt8] {
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: limit, alignment: 1)
    defer { buffer.deallocate() }
    return Array(buffer[..<(try read(into: buffer))])
  }

  /// One read of a non-blocking descriptor. Nil when it has nothing to give.
  package func readAvailable(upTo limit: Int) -> [UInt8]? {
    var bytes = [UInt8](repeating: 0, count: limit)
    let count = readDescriptor(raw, &bytes, limit)
    return count < 0 ? nil : Array(bytes[..<count])
  }

  /// A file's bytes, or more than `limit` of them. The path `-` is standard input.
  package static func contents(of path: String, limit: Int = .max) throws(SystemError) -> [UInt8] {
    let file = path == "-" ? standardInput : try Descriptor(opening: path)
    defer { if path != "-" { file.close() } }
    InputFiles.note(file.status, as: file.name)
    return try file.readAll(limit: limit)
  }

  /// Reads to the end, or until it holds more than `limit` bytes.
  package func readAll(limit: Int = .max) throws(SystemError) -> [UInt8] {
    var bytes: [UInt8] = []
    while bytes.count <= limit, case let chunk = try read(), !chunk.isEmpty { bytes += chunk }
    return bytes
  }

  package func write(_ bytes: UnsafeRawBufferPointer) throws(SystemError) {
    try OwnWrites.noting(bytes, to: self) { () throws(SystemError) in
      var sent = 0
      while let start = bytes.baseAddress, sent < bytes.count {
        sent += try retrying(.write, when: .writable) { writeDescriptor(raw, start + sent, bytes.count - sent) }
      }
    }
  }

  package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes { try write($0) } }

  package func write(_ bytes: ArraySlice<UInt8>) throws(SystemError) {
    try bytes.withUnsafeBytes { raw in Result { () throws(SystemError) in try write(raw) } }.get()
  }

  package func write(_ text: String) throws { try write(Array(text.utf8)) }

  /// One write, which may take only some of the bytes or none. Nil when the other side is gone for good.
  package func writeOnce(_ bytes: [UInt8]) -> Int? {
    let count = writeDescriptor(raw, bytes, bytes.count)
    guard count < 0 else { return count }
    return [EAGAIN, EINTR].contains(sheen_errno()) ? 0 : nil
  }

  private func retrying(_ operation: SystemError.Operation, when event: Event, _ call: () -> Int) throws(SystemError)
    -> Int
  {
    while true {
      do { return try attempt(operation, name, call) } catch  where error.reason == .busy { wait(until: event) }
    }
  }
}

// Inside `Descriptor`, its own members hide these.
private func closeDescriptor(_ raw: Int32) -> Int32 { close(raw) }
private func readDescriptor(_ raw: Int32, _ start: UnsafeMutableRawPointer?, _ count: Int) -> Int {
  read(raw, start, count)
}
private func writeDescriptor(_ raw: Int32, _ start: UnsafeRawPointer, _ count: Int) -> Int { write(raw, start, count) }
