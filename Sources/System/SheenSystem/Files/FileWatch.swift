internal import CSheenSystem

/// Learns that files have been read or written. It cannot tell by whom, nor how often.
package final class FileWatch: Sendable {
  package struct Activity: OptionSet, Sendable {
    package let rawValue: Int32

    package init(rawValue: Int32) { self.rawValue = rawValue }

    package static let written: Activity = .init(rawValue: Int32(SHEEN_FILE_WRITTEN))
    package static let read: Activity = .init(rawValue: Int32(SHEEN_FILE_READ))
    package static let closedByWriter: Activity = .init(rawValue: Int32(SHEEN_FILE_CLOSED_BY_WRITER))
  }

  /// Readable while there is activity to take.
  package let news: Descriptor
  private let count: Int

  /// Nil where the system has no way, the user's allowance of watches is spent, or the first file cannot be watched.
  package init?(_ files: [(path: String, kinds: Activity)]) {
    let raw = sheen_open_watch()
    guard raw >= 0 else { return nil }
    news = Descriptor(raw, name: "a watch")
    count = files.count
    let numbers = files.map { sheen_watch_file(raw, $0.path, $0.kinds.rawValue) }
    guard numbers.first == 0 else { return nil }
  }

  /// Closing a watch takes the kernel several milliseconds, which the caller need not wait for.
  deinit { if !startThread({ [news] in news.close() }) { news.close() } }

  /// What has happened to each file since the last call.
  @discardableResult
  package func takeActivity() -> [Activity] {
    var kinds = [Int32](repeating: 0, count: count)
    sheen_take_activity(news.raw, &kinds, Int32(count))
    return kinds.map(Activity.init)
  }
}
