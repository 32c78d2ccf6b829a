import Glibc

/// The folder where one user's sheen processes meet, which nobody else can enter.
package func runtimeFolder() throws(SystemError) -> String {
  let own: String? = processEnvironment["XDG_RUNTIME_DIR"].flatMap {
    FileStatus(path: $0)?.info.st_uid == geteuid() && $0.utf8.count < 60 ? $0 : nil
  }
  let path: String = own.map { "\($0)/sheen" } ?? "/tmp/sheen-\(geteuid())"
  mkdir(path, 0o700)
  guard let status = FileStatus(path: path, followingLinks: false), status.isDirectory, status.info.st_uid == geteuid(),
    status.permissions == 0o700
  else { throw SystemError("cannot use \(path), which must be a folder that only you can enter", code: EACCES) }
  return path
}

/// A file that processes take turns at, and in which they hold numbered claims.
/// The kernel drops a process's claims when it dies, so none goes stale.
package final class LockFile {
  private let path: String
  private var file: Descriptor?

  package init(path: String) { self.path = path }

  deinit { file?.close() }

  /// Runs `body` while no other process does. The other members are for use inside it.
  package func takingTurn<Result>(_ body: () throws -> Result) throws -> Result {
    while true {
      let current: Descriptor = try file ?? Descriptor(opening: path, O_RDWR | O_CREAT | O_NOFOLLOW, mode: 0o600)
      file = current
      try attempt("cannot lock \(path)") { lock(F_SETLKW, F_WRLCK, 0..<1).status }
      if current.status?.info.st_nlink != 0 { break }
      // The last holder removed the file while this process was waiting for it.
      current.close()
      file = nil
    }
    defer { lock(F_SETLK, F_UNLCK, 0..<1) }
    return try body()
  }

  /// One number that is kept in the file.
  package var number: Int {
    get { file?.status?.size ?? 0 }
    set { _ = ftruncate(file?.raw ?? -1, newValue) }
  }

  package func claim(_ range: Range<Int>) -> Bool {
    lock(F_SETLK, F_WRLCK, range.lowerBound + 1..<range.upperBound + 1).status == 0
  }

  package func dropClaims() { lock(F_SETLK, F_UNLCK, 1..<1 << 30) }

  package var hasOtherClaims: Bool { lock(F_GETLK, F_WRLCK, 1..<1 << 30).type != F_UNLCK }

  package func remove() { unlink(path) }

  @discardableResult
  private func lock(_ command: Int32, _ type: Int32, _ bytes: Range<Int>) -> (status: Int32, type: Int32) {
    var request: flock = flock(
      l_type: Int16(type), l_whence: Int16(SEEK_SET), l_start: bytes.lowerBound, l_len: bytes.count, l_pid: 0)
    let status: Int32 = withUnsafeMutablePointer(to: &request) {
      fcntl(file?.raw ?? -1, command, UnsafeMutableRawPointer($0))
    }
    return (status, Int32(request.l_type))
  }
}
