internal import CSheenSystem

/// A system call failed.
public struct SystemError: Error, Equatable, CustomStringConvertible {
  /// What was being done.
  public enum Operation: String, Sendable {
    case open, read, write, make, replace, remove, lock, run, watch, reach, use
    case listen = "listen at"
  }

  /// The causes that callers tell apart.
  public enum Reason: Sendable {
    case missing, exists, forbidden, readerLeft, busy, other
  }

  /// What failed.
  public let operation: Operation
  /// The path or the stream that it was done to.
  public let subject: String
  /// The `errno` value.
  public let code: Int32

  /// The code in terms that are the same on every system.
  public var reason: Reason {
    switch code {
    case ENOENT, ENOTDIR, ESRCH: .missing
    case EEXIST: .exists
    case EACCES, EPERM: .forbidden
    case EPIPE: .readerLeft
    case EAGAIN: .busy
    default: .other
    }
  }

  /// Whether the process or its user has run out of something, such as threads or descriptors.
  package var isShortage: Bool { [EAGAIN, ENOMEM, EMFILE, ENFILE].contains(code) }

  public var description: String { "cannot \(operation.rawValue) \(subject): \(String(cString: strerror(code)))" }
}

/// Makes a call that returns -1 on failure, again if a signal interrupts it.
@discardableResult
func attempt<Result: SignedInteger>(
  _ operation: SystemError.Operation, _ subject: @autoclosure () -> String, _ call: () -> Result
) throws(SystemError) -> Result {
  while true {
    let result = call()
    guard result == -1 else { return result }
    let code = sheen_errno()
    guard code == EINTR else { throw SystemError(operation: operation, subject: subject(), code: code) }
  }
}

/// The text that a call writes into a buffer for a path. Nil when it returns -1.
func pathWritten(by call: (UnsafeMutablePointer<CChar>, Int) -> Int32) -> SystemString? {
  let room = 4096
  let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: room)
  defer { buffer.deallocate() }
  return call(buffer, room) == -1 ? nil : SystemString(cString: buffer)
}
