internal import CSheenSystem

/// State behind a lock, which threads can wait on. As with `Mutex`, the compiler checks that no part of it gets out.
package final class Monitor<State>: @unchecked Sendable {
  nonisolated(unsafe) private var state: State
  private let condition: Condition = .init()

  package init(_ state: sending State) { self.state = state }

  /// Uses the state without waking anyone.
  package func with<Result>(_ body: (inout sending State) throws -> sending Result) rethrows -> sending Result {
    pthread_mutex_lock(condition.mutex)
    defer { pthread_mutex_unlock(condition.mutex) }
    return try body(&state)
  }

  /// Changes the state and wakes every waiter.
  package func update<Result>(_ body: (inout sending State) throws -> sending Result) rethrows -> sending Result {
    pthread_mutex_lock(condition.mutex)
    defer {
      pthread_cond_broadcast(condition.variable)
      pthread_mutex_unlock(condition.mutex)
    }
    return try body(&state)
  }

  /// Waits until `take` returns something, or until `deadline` on the monotonic clock, when it gives nil.
  package func take<Result>(by deadline: Double = .infinity, _ take: (inout sending State) -> sending Result?)
    -> sending Result?
  {
    pthread_mutex_lock(condition.mutex)
    defer { pthread_mutex_unlock(condition.mutex) }
    while true {
      if let result = take(&state) { return result }
      if !sheen_condition_wait(condition.variable, condition.mutex, deadline) { return take(&state) }
    }
  }

  /// Whether `isMet` came true before `deadline` on the monotonic clock.
  @discardableResult
  package func wait(by deadline: Double = .infinity, until isMet: (State) -> Bool) -> Bool {
    take(by: deadline) { isMet($0) ? true : nil } ?? false
  }
}

private final class Condition {
  let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
  let variable: UnsafeMutablePointer<pthread_cond_t> = .allocate(capacity: 1)

  init() {
    pthread_mutex_init(mutex, nil)
    sheen_condition_init(variable)
  }

  deinit {
    pthread_cond_destroy(variable)
    pthread_mutex_destroy(mutex)
    variable.deallocate()
    mutex.deallocate()
  }
}
