/// Only a bar's first ending counts.
extension ProgressBar {
  /// Ends the bar at 100%. A `summary`, such as `128 files`, is shown in place of the count.
  ///
  /// Ending the last bar waits until its final line is drawn, so that later output lands below it. That takes at most
  /// 0.3 s, and next to nothing for work that lasted under a second. From async code, use ``end(_:_:)``.
  public func finish(_ summary: String = "") { conclude(.complete, summary) }

  /// Ends the bar where it is, as a failure, with the reason if there is one.
  public func fail(_ reason: String = "") { conclude(.failed, reason) }

  /// Ends the bar where it is, with the error's description. A `CancellationError` is shown as a cancellation.
  public func fail(_ error: any Error) {
    let outcome = ProgressSnapshot.Ending.of(error)
    conclude(outcome.ending, outcome.note)
  }

  /// Ends the bar where it is, without calling it either done or failed.
  public func stop() { conclude(.stopped, "") }

  /// Ends the bar and takes it off the screen.
  public func remove() {
    node.change { $0.leaves = true }
    stop()
  }

  /// Takes the bar away at once, as if it had never been: it leaves no line in a log, and no share in its parent.
  public func withdraw() {
    node.change { status in
      status.leaves = true
      status.isWithdrawn = true
    }
    conclude(.stopped, "", animated: false)
  }

  /// Ends the bar as ``finish(_:)`` and the like do, but waits for its final line without blocking a thread.
  /// The `note` is a summary or a reason.
  public func end(_ ending: ProgressSnapshot.Ending, _ note: String = "") async {
    if display.end(node, as: ending, note: note, animated: true) { await display.flushed() }
  }

  /// Ends the bar and returns at once. Call ``ProgressDisplay/flush(waitingForStyles:)`` before the program exits, or
  /// its final line may be lost. Unless it is `animated`, the bar goes straight to its last picture.
  public func endWithoutWaiting(_ ending: ProgressSnapshot.Ending, _ note: String = "", animated: Bool = true) {
    _ = display.end(node, as: ending, note: note, animated: animated)
  }

  func conclude(_ ending: ProgressSnapshot.Ending, _ note: String, animated: Bool = true) {
    if display.end(node, as: ending, note: note, animated: animated) { display.flush() }
  }
}

extension ProgressSnapshot.Ending {
  static func of(_ error: any Error) -> (ending: Self, note: String) {
    error is CancellationError ? (.cancelled, "") : (.failed, "\(error)")
  }
}
