/// Only a bar's first ending counts. Children that have not ended are then stopped, or cancelled with it.
extension ProgressBar {
  /// Ends the bar at 100%, less the share that any failed children left undone. A `summary`, such as `128 files`, is
  /// shown in place of the count.
  ///
  /// Ending the last bar waits until its final line is drawn, so that later output lands below it. That takes at most
  /// 0.3 s, and next to nothing for work that lasted under a second. From async code, use ``end(_:_:)``.
  public func finish(_ summary: String = "") { conclude(.complete, summary) }

  /// Ends the bar where it is, as a failure, with the reason if there is one.
  public func fail(_ reason: String = "") { conclude(.failed, reason) }

  /// Ends the bar where it is, with the error's words, unless a task below it has told them already.
  /// A `CancellationError`, or any error in a cancelled task, is a cancellation.
  public func fail(_ error: any Error) {
    let (ending, note) = outcome(of: error)
    conclude(ending, note)
  }

  /// Ends the bar where it is, as cancelled.
  public func cancel() { conclude(.cancelled, "") }

  /// Ends the bar where it is, without calling it either done or failed.
  public func stop() { conclude(.stopped, "") }

  /// Ends the bar and takes it off the screen.
  public func remove() {
    clears = true
    stop()
  }

  /// Takes the bar away at once, as if it had never been: it leaves no line in a log, and no share in its parent.
  /// A child can be withdrawn after its end too, as before a retry. What has been logged of it stays.
  public func withdraw() {
    tree.withdrawEnded(cell)
    send([]) { $0.fate = .withdrawn }
    conclude(.stopped, "", playsOutro: false)
  }

  /// Ends the bar as ``finish(_:)`` and the like do, but waits for its final line without blocking a thread.
  /// The `note` is a summary or a reason.
  public func end(_ ending: ProgressSnapshot.Ending, _ note: String = "") async {
    guard let last = tree.end(cell, as: ending, note: note, playsOutro: true, mayWait: false) else { return }
    if host.needsFlush(afterEnding: last) { await host.flushed() }
  }

  /// Ends the bar and returns at once. Unless it is `animated`, the bar goes straight to its last picture.
  public func endWithoutWaiting(_ ending: ProgressSnapshot.Ending, _ note: String = "", animated: Bool = true) {
    tree.end(cell, as: ending, note: note, playsOutro: animated)
  }

  /// Starts this bar, runs `work`, and then finishes it, or fails it with what was thrown.
  ///
  /// ```swift
  /// try release.child(label: "Fetch").track { bar in try fetch(reportingTo: bar) }
  /// ```
  public func track<Result>(_ work: (ProgressBar) throws -> Result) rethrows -> Result {
    start()
    do {
      let result = try work(self)
      finish()
      return result
    } catch {
      fail(error)
      throw error
    }
  }

  /// The same for async work, which may also be cancelled. It blocks no thread.
  public func track<Result>(isolation: isolated (any Actor)? = #isolation, _ work: (ProgressBar) async throws -> Result)
    async rethrows -> Result
  {
    start()
    do {
      // Swift 6.0 lets a result that is not Sendable come back to the caller's actor only by way of such a call.
      let result = try await withTaskCancellationHandler(
        operation: { try await work(self) }, onCancel: {}, isolation: isolation)
      await end(Task.isCancelled ? .cancelled : .complete)
      return result
    } catch {
      await end(with: error)
      throw error
    }
  }

  func end(with error: any Error) async {
    let (ending, note) = outcome(of: error)
    await end(ending, note)
  }

  func conclude(_ ending: ProgressSnapshot.Ending, _ note: String, playsOutro: Bool = true) {
    guard let last = tree.end(cell, as: ending, note: note, playsOutro: playsOutro) else { return }
    if host.needsFlush(afterEnding: last) { host.flush(waitingForStyles: false) }
  }

  private func outcome(of error: any Error) -> (ProgressSnapshot.Ending, note: String) {
    guard !Task.isCancelled, let words = ErrorWords.words(for: error) else { return (.cancelled, "") }
    let isTold = snapshot.flattened.contains { $0.state == .failed && $0.message == words }
    return (.failed, isTold ? "" : words)
  }
}

/// Knows the errors of a framework that this module does not link.
package protocol ErrorReader {
  /// Nil for one that means a cancellation.
  static func read(_ error: any Error) -> String?
}

/// `SheenFoundation` makes this an `ErrorReader`, so a program has only to link that.
package enum ErrorWords {
  /// Nil for a cancellation.
  package static func words(for error: any Error) -> String? {
    guard !(error is CancellationError) else { return nil }
    guard let reader = (self as Any.Type) as? any ErrorReader.Type else { return "\(error)" }
    return reader.read(error)
  }
}
