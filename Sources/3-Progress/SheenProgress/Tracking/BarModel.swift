import SheenKit
import Synchronization

/// A count on a cache line of its own, so that adding to it does not slow down the threads that read its neighbours.
@usableFromInline final class Counter: Sendable {
  private let before: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)
  @usableFromInline let value: Atomic<Int> = .init(0)
  private let after: (SIMD2<Int>, SIMD2<Int>, SIMD2<Int>) = (.zero, .zero, .zero)
}

/// What a `ProgressBar` shares with the thread that draws it. It outlives the bar until the final line is out.
final class BarModel: Sendable {
  struct Jump: Equatable {
    let transition: Transition
    let time: Double
  }

  struct End {
    let kind: ProgressSnapshot.Ending
    let time: Double
    let count: Int
    let isAnimated: Bool
  }

  struct Status {
    var total: Int?
    var label: String
    var unit: ProgressUnit
    var leaves: Bool
    var isWithdrawn: Bool = false
    /// The latest jump that brought its own transition.
    var jump: Jump?
    var end: End?
  }

  private struct Waiter {
    let time: Double
    let signal: AsyncStream<Void>.Continuation
  }

  let counter: Counter = .init()
  let style: any Style
  let options: BarOptions
  let startedAt: Double
  let status: Mutex<Status>
  private let waiters: Mutex<[Waiter]> = .init([])

  init(style: any Style, options: BarOptions, status: Status, startedAt: Double) {
    self.style = style
    self.options = options
    self.startedAt = startedAt
    self.status = Mutex(status)
  }

  /// The status and the count, as they stood at one moment.
  var reading: (status: Status, count: Int) {
    status.withLock { ($0, $0.end?.count ?? counter.value.load(ordering: .relaxed)) }
  }

  /// Does nothing once the bar has ended.
  func change(_ body: (inout Status) -> Void) { status.withLock { if $0.end == nil { body(&$0) } } }

  /// False when it had ended already.
  func end(_ kind: ProgressSnapshot.Ending, at time: Double, animated: Bool) -> Bool {
    let isFirst = status.withLock { status in
      guard status.end == nil else { return false }
      if kind == .complete, let total = status.total { counter.value.max(total, ordering: .relaxed) }
      status.end = End(kind: kind, time: time, count: counter.value.load(ordering: .relaxed), isAnimated: animated)
      return true
    }
    noteFrame(at: .infinity)
    return isFirst
  }

  /// Returns once a frame for `time` or later has been drawn, the bar has ended, or the task is cancelled.
  func frame(after time: Double) async {
    let (stream, signal): (AsyncStream<Void>, AsyncStream<Void>.Continuation) = AsyncStream.makeStream()
    waiters.withLock { $0.append(Waiter(time: time, signal: signal)) }
    if reading.status.end != nil { signal.finish() }
    for await _ in stream {}
  }

  func noteFrame(at time: Double) {
    waiters.withLock { waiters in
      for waiter in waiters where waiter.time <= time { waiter.signal.finish() }
      waiters.removeAll { $0.time <= time }
    }
  }
}
