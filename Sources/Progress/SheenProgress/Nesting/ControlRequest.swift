import SheenSystem

/// What `sheen update`, `show` and `hide` ask of a running bar.
///
/// A caller sends a first line such as `sheen 1 update`, then any progress lines, and shuts its side. The reply is a
/// dot and whatever of the lines was not progress. A connection that closes with no dot means that the bar has gone,
/// or is of a release that does not know this version.
package enum ControlRequest: Equatable {
  case update, hide, fail
  case total(Int, isBytes: Bool)

  package static let acknowledgement: UInt8 = .init(ascii: ".")
  private static let lead: String = "sheen 1 "
  /// A bar that is slow to answer is still there, and must not hold the script up for longer than this many seconds.
  private static let patience: Double = 8

  package init?(firstLine: String) {
    guard firstLine.hasPrefix(Self.lead) else { return nil }
    let words = firstLine.dropFirst(Self.lead.count).split(separator: " ")
    if words.count == 3, words[0] == "total", let total = Int(words[1]), total >= 0 {
      self = .total(total, isBytes: words[2] == "bytes")
    } else {
      guard let plain = [Self.update, .hide, .fail].first(where: { $0.firstLine == firstLine }) else { return nil }
      self = plain
    }
  }

  private var firstLine: String {
    switch self {
    case .update: Self.lead + "update"
    case .hide: Self.lead + "hide"
    case .fail: Self.lead + "fail"
    case .total(let total, let isBytes): Self.lead + "total \(total) \(isBytes ? "bytes" : "items")"
    }
  }

  /// Returns what was not progress, or nil when no bar is there.
  @discardableResult
  package func send(_ lines: [UInt8] = [], to path: String) -> [UInt8]? {
    guard let socket = try? Descriptor.connected(to: path) else { return nil }
    defer { socket.close() }
    try? socket.send(all: firstLine.utf8 + [.lineFeed] + lines)
    socket.finishSending()
    var reply: [UInt8] = []
    let deadline = monotonicTime() + Self.patience
    while monotonicTime() < deadline {
      guard socket.wait(until: .readable, timeout: deadline - monotonicTime()) else { continue }
      guard let chunk = try? socket.read(), !chunk.isEmpty else {
        return reply.isEmpty ? nil : Array(reply.dropFirst())
      }
      reply += chunk
    }
    return []
  }
}
