extension ProgressBar {
  /// This bar's snapshots: one at once, one in each `interval` in which something has changed, and the last as soon as
  /// it ends. A reader that is slow gets the newest. The stream does not keep a dropped bar from stopping.
  public func snapshots(every interval: Duration = .milliseconds(100)) -> AsyncStream<ProgressSnapshot> {
    let (stream, continuation) = AsyncStream<ProgressSnapshot>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let first = snapshot
    continuation.yield(first)
    let watcher = Task { [tree, cell] in
      var last = first
      while (try? await Task.sleep(for: interval)) != nil {
        let next = tree.snapshot(of: cell)
        if next.hasNews(since: last) { tree.unlessEnded(cell) { continuation.yield(next) } }
        last = next
      }
    }
    continuation.onTermination = { _ in watcher.cancel() }
    tree.whenEnded(cell) { last in
      if !first.hasEnded { continuation.yield(last) }
      continuation.finish()
    }
    return stream
  }
}

extension ProgressBar {
  /// Returns once it has ended, even in a cancelled task.
  package func waitForEnd() async {
    await withCheckedContinuation { waiter in tree.whenEnded(cell) { _ in waiter.resume() } }
  }
}

extension ProgressSnapshot {
  /// Whether anything differs but the time that has passed.
  package func hasNews(since earlier: ProgressSnapshot) -> Bool { withoutElapsed != earlier.withoutElapsed }

  private var withoutElapsed: ProgressSnapshot {
    var copy = self
    copy.elapsed = .zero
    copy.children = children.map(\.withoutElapsed)
    return copy
  }
}
