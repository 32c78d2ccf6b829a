import Glibc

/// Seconds on a clock that never goes back.
package func monotonicTime() -> Double {
  var time: timespec = timespec()
  clock_gettime(CLOCK_MONOTONIC, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

package func sleep(until deadline: Double) {
  var time: timespec = timespec(seconds: deadline)
  while clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nil) == EINTR {}
}

/// The cores that this process may run on.
package var coreCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

/// Runs `body` on a new thread that never takes the program's signals. False when no thread can be made.
@discardableResult
package func startThread(_ body: @escaping @Sendable () -> Void) -> Bool {
  final class Task {
    let body: () -> Void
    init(_ body: @escaping () -> Void) { self.body = body }
  }
  let task: Unmanaged<Task> = .passRetained(Task(body))
  var thread: pthread_t = pthread_t()
  let status: Int32 = Signals.holdingBack {
    pthread_create(
      &thread, nil,
      { (argument: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? in
        if let argument { Unmanaged<Task>.fromOpaque(argument).takeRetainedValue().body() }
        return nil
      }, task.toOpaque())
  }
  if status == 0 { pthread_detach(thread) } else { task.release() }
  return status == 0
}

/// State behind a lock, which threads can wait on.
package final class Monitor<State>: @unchecked Sendable {
  private var state: State
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  private let condition: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)

  package init(_ state: State) {
    self.state = state
    var attributes: pthread_condattr_t = pthread_condattr_t()
    pthread_condattr_init(&attributes)
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC)
    pthread_cond_init(condition, &attributes)
    pthread_mutex_init(mutex, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(mutex)
    condition.deallocate()
    mutex.deallocate()
  }

  /// Uses the state without waking anyone.
  package func with<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body(&state)
  }

  /// Changes the state and wakes every waiter.
  package func update<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    try with { (state: inout State) -> Result in
      defer { pthread_cond_broadcast(condition) }
      return try body(&state)
    }
  }

  /// Waits until `take` returns something, or until `deadline` on the monotonic clock, when it gives nil.
  @discardableResult
  package func wait<Result>(until deadline: Double? = nil, _ take: (inout State) -> Result?) -> Result? {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    while true {
      if let result = take(&state) { return result }
      guard var time = deadline.map(timespec.init(seconds:)) else {
        pthread_cond_wait(condition, mutex)
        continue
      }
      if pthread_cond_timedwait(condition, mutex, &time) != 0 { return take(&state) }
    }
  }
}

extension timespec {
  fileprivate init(seconds: Double) {
    let bounded: Double = min(max(0, seconds), 1e15)
    self.init(tv_sec: Int(bounded), tv_nsec: Int((bounded - bounded.rounded(.down)) * 1e9))
  }
}
