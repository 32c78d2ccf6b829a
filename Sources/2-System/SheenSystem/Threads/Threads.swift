internal import CSheenSystem

/// Seconds on a clock that never goes back.
package func monotonicTime() -> Double { sheen_monotonic_time() }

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
