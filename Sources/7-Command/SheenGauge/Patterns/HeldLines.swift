import SheenKit
import SheenTerminal

/// Keeps a status line off the screen while it may still be overwritten.
struct HeldLines {
  private static let limit: Int = 16_384

  /// The bytes of a status line that ended in a carriage return, and of the line since then.
  private var status: [UInt8] = []
  private var line: [UInt8] = []
  private var vanishes: Bool = false
  /// Whether text has been passed on since the last line feed.
  private var isRowUsed: Bool = false

  /// Takes the next piece of a line, and returns what is to be passed on. `hasText` and `match` are of the line so far.
  mutating func take(_ piece: Bytes, hasText: Bool, match: LineMatch?, isStatus: Bool) -> [UInt8] {
    var passed: [UInt8] = []
    line += piece
    if hasText {
      passed = Self.sequences(in: status)
      status = []
      vanishes = match?.vanishes == true
    }
    let isEnded = piece.last == .lineFeed
    let mayBeOverwritten = hasText ? match != nil && isStatus : !status.isEmpty
    guard vanishes || mayBeOverwritten && !isEnded, status.count + line.count < Self.limit else {
      vanishes = false
      isRowUsed = !isEnded && (isRowUsed || hasText)
      return passed + finish()
    }
    if isRowUsed { passed += OutputWatcher.wipe }
    isRowUsed = false
    if piece.last == .carriageReturn {
      status += line
      line = []
    }
    return isEnded ? passed + finish() : passed
  }

  mutating func finish() -> [UInt8] {
    let rest = vanishes ? Self.sequences(in: status + line) : status + line
    status = []
    line.removeAll(keepingCapacity: true)
    vanishes = false
    return rest
  }

  /// The escape sequences of a line that is not shown still count: one may end a colour or show the cursor.
  private static func sequences(in bytes: [UInt8]) -> [UInt8] {
    var filter = EscapeFilter()
    return bytes.filter { !filter.passes($0) }
  }
}
