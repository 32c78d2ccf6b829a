import SheenProgress
import SheenSystem
import Synchronization

private final class Cell: Sendable {
  let value: Atomic<Int> = .init(0)
}

/// Prints nanoseconds a step, with the bar live, beside the least that such a step could cost.
func reportCounting() {
  let steps = 50_000_000
  for threads in 1...2 {
    let cell = Cell()
    let bar = ProgressBar(total: 5 * threads * steps)
    compare("\(threads)", steps: threads * steps) {
      onThreads(threads) { for _ in 0..<steps { cell.value.wrappingAdd(1, ordering: .relaxed) } }
    } with: {
      onThreads(threads) { for _ in 0..<steps { bar.advance() } }
    }
    bar.finish()
  }
  let parent = ProgressBar()
  let child = parent.child(total: 5 * steps)
  let plain = Cell()
  compare("child", steps: steps) {
    for _ in 0..<steps { plain.value.wrappingAdd(1, ordering: .relaxed) }
  } with: {
    for _ in 0..<steps { child.advance() }
  }
  parent.finish()
  // The store is atomic only so that the compiler cannot drop it. It is a plain move.
  let cell = Cell()
  let elements = 2_000_000_000
  compare("loop", steps: elements) {
    for index in 0..<elements { cell.value.store(index, ordering: .relaxed) }
  } with: {
    for _ in (0..<elements).withProgress(options: BarOptions(transition: .instant)) {}
  }
}

/// The best of five turns each.
private func compare(_ name: String, steps: Int, _ limit: () -> Void, with sheen: () -> Void) {
  func time(_ body: () -> Void) -> Double {
    let start = monotonicTime()
    body()
    return (monotonicTime() - start) * 1e9 / Double(steps)
  }
  let turns = (0..<5).map { _ in (time(limit), time(sheen)) }
  print(name, turns.map(\.0).min() ?? 0, turns.map(\.1).min() ?? 0)
}

private func onThreads(_ count: Int, _ body: @escaping @Sendable () -> Void) {
  let running = Monitor(count)
  for _ in 0..<count {
    startThread {
      body()
      running.update { $0 -= 1 }
    }
  }
  running.wait { $0 == 0 }
}
