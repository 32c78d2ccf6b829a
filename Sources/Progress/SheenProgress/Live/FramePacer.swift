import SheenTerminal

/// Decides when the next frame is due, so that drawing takes little of the machine and of the link to the terminal.
struct FramePacer {
  static let frameInterval: Double = 1.0 / 30
  /// Text moves in coarse steps, so it gains little from more frames.
  private static let textFrameInterval: Double = 1.0 / 20
  /// While nothing moves, or while the terminal is not to be had.
  static let restingInterval: Double = 0.1

  /// The share of the time that making frames may take.
  private static let mostBusy: Double = 0.1
  /// What a modest link carries without holding up the user's own output.
  private static let bytesPerSecondForTextRow: Double = 36_000
  private static let bytesPerSecondForPictures: (local: Double, remote: Double) = (190_000, 60_000)
  /// After this many seconds with no change, the bars count as resting.
  private static let stillness: Double = 0.2
  private static let longestDelay: Double = 1

  private let isRemote: Bool
  private let hasMotion: Bool
  private var lastMotionAt: Double = -.infinity
  /// Added to the frame interval. It grows while the terminal cannot keep up.
  private var backoff: Double = 0

  init(isRemote: Bool, hasMotion: Bool) {
    self.isRemote = isRemote
    self.hasMotion = hasMotion
  }

  static func frameInterval(inPixels: Bool) -> Double { inPixels ? frameInterval : textFrameInterval }

  mutating func terminalStalled() { backoff = min(0.4, backoff + 0.02) }

  mutating func noteMotion(at now: Double) { lastMotionAt = now }

  /// The seconds from the start of a frame to the next. `cost` is the seconds that it took.
  mutating func delay(afterShowing page: Page, bytes: Int, cost: Double, at now: Double) -> Double {
    backoff *= 0.9
    let isResting = !hasMotion || now - lastMotionAt > Self.stillness
    let shortest = Self.frameInterval(inPixels: !page.pictures.isEmpty)
    let wanted = isResting ? Self.restingInterval : shortest + backoff
    let affordable = max(cost / Self.mostBusy, Double(bytes) / bytesPerSecond(for: page))
    return max(wanted, min(affordable, Self.longestDelay))
  }

  private func bytesPerSecond(for page: Page) -> Double {
    guard page.pictures.isEmpty else {
      return isRemote ? Self.bytesPerSecondForPictures.remote : Self.bytesPerSecondForPictures.local
    }
    return Self.bytesPerSecondForTextRow * Double(max(1, page.rows.count))
  }
}
