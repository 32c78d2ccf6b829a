internal import CSheenSystem

/// Seconds on a clock that never goes back.
package func monotonicTime() -> Double { sheen_monotonic_time() }

/// What the local clock will show after that many seconds, counted from the start of today.
package func clockTime(after seconds: Double) -> Int { Int(sheen_clock_time_after(seconds)) }

package func sleep(until deadline: Double) { sheen_sleep_until(deadline) }

package func sleep(for seconds: Double) { sleep(until: monotonicTime() + seconds) }

/// Runs `body` on a new thread that never takes the program's signals. False when no thread can be made.
@discardableResult
package func startThread(_ body: @escaping @Sendable () -> Void) -> Bool {
  final class Work {
    let body: () -> Void

    init(_ body: @escaping () -> Void) { self.body = body }
  }
  let work = Unmanaged.passRetained(Work(body))
  let hasStarted = Signals.holdingBack {
    sheen_start_thread(
      { argument in
        if let argument { Unmanaged<Work>.fromOpaque(argument).takeRetainedValue().body() }
        return nil
      }, work.toOpaque())
  }
  if !hasStarted { work.release() }
  return hasStarted
}

/// Runs `work` on a new thread. Its result is nil until that ends, and for good when no thread can be made.
package func startWork<Result: Sendable>(_ work: @escaping @Sendable () -> Result) -> Monitor<Result?> {
  let outcome = Monitor<Result?>(nil)
  startThread {
    let result = work()
    outcome.update { $0 = result }
  }
  return outcome
}

/// A thread that is made before its work is known, so that a lack of threads shows while it is easy to turn back.
package final class SpareThread: Sendable {
  private let work: Monitor<(@Sendable () -> Void)?> = .init(nil)

  package init() throws(SystemError) {
    guard startThread({ [work] in work.take { $0 }?() }) else {
      throw SystemError(operation: .make, subject: "a thread", code: EAGAIN)
    }
  }

  deinit { work.update { $0 = $0 ?? { @Sendable in } } }

  /// Call it once.
  package func run(_ body: @escaping @Sendable () -> Void) { work.update { $0 = body } }
}

/// The seconds of processor time that this thread has used.
package func threadTime() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}
