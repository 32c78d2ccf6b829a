import Synchronization

/// Keeps the result of costly work on a style's options, so that it is done once and only if the style is drawn.
/// Replace the memo when those options change.
final class Memo<Value: Sendable>: Sendable {
  private let stored: Mutex<Value?> = .init(nil)

  func value(_ compute: () -> Value) -> Value {
    stored.withLock { stored in
      let value = stored ?? compute()
      stored = value
      return value
    }
  }
}
