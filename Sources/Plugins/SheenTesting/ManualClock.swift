import Synchronization

/// A clock that moves only when told to. Give `read` to `ProgressDisplay.Options.clock`.
public final class ManualClock: Sendable {
  private let time: Mutex<Double> = .init(0)

  public init() {}

  /// Gives the seconds since the clock was made.
  public var read: @Sendable () -> Double { { self.time.withLock { $0 } } }

  public func advance(by seconds: Double) { time.withLock { $0 += seconds } }
}
