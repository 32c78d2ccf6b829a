import Glibc

/// A system call failed.
public struct SystemError: Error, Equatable, CustomStringConvertible {
  /// What could not be done, such as `cannot read notes.txt`.
  public let action: String
  /// The `errno` value.
  public let code: Int32

  package init(_ action: String, code: Int32) {
    self.action = action
    self.code = code
  }

  public var description: String { "\(action): \(String(cString: strerror(code)))" }
}

/// Makes a call that returns -1 on failure, again if a signal interrupts it.
@discardableResult
package func attempt<Result: SignedInteger>(_ action: @autoclosure () -> String, _ call: () -> Result)
  throws(SystemError) -> Result
{
  while true {
    let result: Result = call()
    guard result == -1 else { return result }
    let code: Int32 = errno
    guard code == EINTR else { throw SystemError(action(), code: code) }
  }
}
