internal import CSheenSystem

/// Makes writes that another thread can cut short, and so learn how much a stalled reader has taken.
/// One thread at a time may write.
package final class InterruptibleWriter: Sendable {
  /// Seconds. A descriptor that does not block is waited for in steps of this length.
  private static let waitStep: Double = 0.05

  private let thread: Monitor<pthread_t?> = .init(nil)

  package init() {}

  /// One write. Returns how many bytes went, which may be none.
  package func write(_ bytes: UnsafeRawBufferPointer, to descriptor: Descriptor) throws(SystemError) -> Int {
    thread.with { $0 = pthread_self() }
    let count = sheen_write_interruptibly(descriptor.raw, bytes.baseAddress, bytes.count)
    let code = sheen_errno()
    thread.with { $0 = nil }
    guard count < 0 else { return count }
    guard code == EINTR || code == EAGAIN else {
      throw SystemError(operation: .write, subject: descriptor.name, code: code)
    }
    if code == EAGAIN { descriptor.wait(until: .writable, timeout: Self.waitStep) }
    return 0
  }

  /// Ends the write that is under way, if there is one.
  package func interrupt() { thread.with { $0.map(sheen_interrupt_write) } }
}
