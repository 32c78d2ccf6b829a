import SheenKit
import SheenStyles
import Synchronization

/// A sequence that shows a bar while it is walked. An element counts once the loop asks for the next.
/// Leaving the loop early stops the bar where it got to.
public struct ProgressSequence<Base: Sequence>: Sequence {
  @usableFromInline let base: Base
  @usableFromInline let makeBar: @Sendable () -> ProgressBar

  public struct Iterator: IteratorProtocol {
    @usableFromInline var base: Base.Iterator
    @usableFromInline let bar: ProgressBar
    @usableFromInline let counter: Counter
    @usableFromInline var done: Int = 0

    @inlinable init(base: Base.Iterator, bar: ProgressBar) {
      self.base = base
      self.bar = bar
      counter = bar.counter
    }

    @inlinable public mutating func next() -> Base.Element? {
      // Only this iterator counts, so a plain store does, which is far cheaper than an atomic add.
      counter.value.store(done, ordering: .relaxed)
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
}

/// An asynchronous sequence that shows a bar while it is walked.
public struct AsyncProgressSequence<Base: AsyncSequence>: AsyncSequence {
  let base: Base
  let makeBar: @Sendable () -> ProgressBar

  public struct AsyncIterator: AsyncIteratorProtocol {
    var base: Base.AsyncIterator
    let bar: ProgressBar
    var hasStarted: Bool = false

    public mutating func next() async rethrows -> Base.Element? {
      if hasStarted { bar.advance() }
      hasStarted = true
      do {
        if let element = try await base.next() { return element }
      } catch {
        bar.fail()
        throw error
      }
      if Task.isCancelled { bar.fail() } else { bar.finish() }
      return nil
    }
  }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(base: base.makeAsyncIterator(), bar: makeBar()) }
}

extension ProgressSequence: Sendable where Base: Sendable {}
extension AsyncProgressSequence: Sendable where Base: Sendable {}

extension Sequence {
  /// The same elements, under a bar. A collection's count is its total.
  public func withProgress(
    total: Int? = nil, style: any Style = .retro, label: String = "", options: BarOptions = .init(),
    display: ProgressDisplay = .standard
  ) -> ProgressSequence<Self> {
    ProgressSequence(
      base: self, makeBar: starter(total ?? (self as? any Collection)?.count, style, label, options, display))
  }

  /// The same elements, under a bar whose style is picked by name.
  public func withProgress(
    total: Int? = nil, style name: String, label: String = "", options: BarOptions = .init(),
    display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws -> ProgressSequence<Self> {
    withProgress(total: total, style: try registry.style(named: name), label: label, options: options, display: display)
  }
}

extension AsyncSequence {
  /// The same elements, under a bar, which fails if the sequence throws or the task is cancelled.
  public func withProgress(
    total: Int? = nil, style: any Style = .retro, label: String = "", options: BarOptions = .init(),
    display: ProgressDisplay = .standard
  ) -> AsyncProgressSequence<Self> {
    AsyncProgressSequence(base: self, makeBar: starter(total, style, label, options, display))
  }

  /// The same elements, under a bar whose style is picked by name.
  public func withProgress(
    total: Int? = nil, style name: String, label: String = "", options: BarOptions = .init(),
    display: ProgressDisplay = .standard, registry: StyleRegistry = .builtIn
  ) throws -> AsyncProgressSequence<Self> {
    withProgress(total: total, style: try registry.style(named: name), label: label, options: options, display: display)
  }
}

/// Each walk over a sequence gets a bar of its own, which starts only then.
private func starter(
  _ total: Int?, _ style: any Style, _ label: String, _ options: BarOptions, _ display: ProgressDisplay
) -> @Sendable () -> ProgressBar {
  { ProgressBar(total: total, style: style, label: label, options: options, display: display) }
}
