import Synchronization

/// A sequence that shows a bar while it is walked. An element counts once the loop asks for the next.
///
/// A loop that is left early stops the bar where it got to. Swift does not tell a sequence whether that was by `break`
/// or by `throw`, so use `forEach` to have the error shown.
public struct ProgressSequence<Base: Sequence>: Sequence {
  @usableFromInline let base: Base
  @usableFromInline let makeBar: @Sendable () -> ProgressBar

  /// Each walk gets a bar of its own, which is made only then.
  package init(base: Base, makeBar: @escaping @Sendable () -> ProgressBar) {
    self.base = base
    self.makeBar = makeBar
  }

  /// One walk, with its bar.
  public struct Iterator: IteratorProtocol {
    @usableFromInline var base: Base.Iterator
    @usableFromInline let bar: ProgressBar
    @usableFromInline let cell: TaskCell
    @usableFromInline var done: Int = 0

    @inlinable init(base: Base.Iterator, bar: ProgressBar) {
      self.base = base
      self.bar = bar
      cell = bar.cell
      bar.startWalk()
    }

    @inlinable public mutating func next() -> Base.Element? {
      // Only this iterator counts, so a plain store does, which is far cheaper than an atomic add.
      cell.count.store(done, ordering: .relaxed)
      done &+= 1
      guard let element = base.next() else {
        bar.finish()
        return nil
      }
      return element
    }
  }

  @inlinable public var underestimatedCount: Int { base.underestimatedCount }

  @inlinable public func makeIterator() -> Iterator { Iterator(base: base.makeIterator(), bar: makeBar()) }

  /// Calls `body` for each element. If that throws, the bar fails with the error.
  @inlinable public func forEach(_ body: (Base.Element) throws -> Void) rethrows {
    var iterator = makeIterator()
    try iterator.bar.track { _ in
      while let element = iterator.next() { try body(element) }
    }
  }
}

/// An asynchronous sequence that shows a bar while it is walked.
public struct AsyncProgressSequence<Base: AsyncSequence>: AsyncSequence {
  let base: Base
  let makeBar: @Sendable () -> ProgressBar

  package init(base: Base, makeBar: @escaping @Sendable () -> ProgressBar) {
    self.base = base
    self.makeBar = makeBar
  }

  /// One walk, with its bar.
  public struct AsyncIterator: AsyncIteratorProtocol {
    var base: Base.AsyncIterator
    let bar: ProgressBar
    var hasStarted: Bool = false

    public mutating func next() async rethrows -> Base.Element? {
      if hasStarted { bar.advance() } else { bar.start() }
      hasStarted = true
      do {
        if let element = try await base.next() { return element }
      } catch {
        await bar.end(with: error)
        throw error
      }
      await bar.end(Task.isCancelled ? .cancelled : .complete)
      return nil
    }
  }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(base: base.makeAsyncIterator(), bar: makeBar()) }
}

extension ProgressSequence: Sendable where Base: Sendable {}
extension AsyncProgressSequence: Sendable where Base: Sendable {}

extension Sequence {
  /// The same elements, under a child of `parent`. A collection's count is its total.
  public func withProgress(
    under parent: ProgressBar, total: Int? = nil, label: String = "", weight: Double? = nil, unit: ProgressUnit = .items
  ) -> ProgressSequence<Self> {
    let total = total ?? knownCount
    return ProgressSequence(base: self) { parent.child(total: total, label: label, weight: weight, unit: unit) }
  }

  package var knownCount: Int? { (self as? any Collection)?.count }
}

extension AsyncSequence {
  /// The same elements, under a child of `parent`, which tells of an error of the sequence's or of a cancellation.
  public func withProgress(
    under parent: ProgressBar, total: Int? = nil, label: String = "", weight: Double? = nil, unit: ProgressUnit = .items
  ) -> AsyncProgressSequence<Self> {
    AsyncProgressSequence(base: self) { parent.child(total: total, label: label, weight: weight, unit: unit) }
  }
}
