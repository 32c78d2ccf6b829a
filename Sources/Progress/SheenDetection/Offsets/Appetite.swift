/// Tells whether a program takes its input a little at a time, or gulps it down far ahead of the work on it.
struct Appetite {
  private static let fewestBites: Int = 2
  private static let largestShare: Double = 0.25
  /// Reads with fewer seconds of work between them are one bite, as a busy machine spreads a gulp over several looks.
  private static let leastWork: Double = 0.25

  private var bytesRead: Int = 0
  /// What had been read before the latest bite, and the work that had been done by its start.
  private var bite: (start: Int, work: Double) = (0, -.infinity)
  private var biteCount: Int = 0
  private var largestBite: Int = 0

  /// `work` is the processor time of the programs that may gulp.
  mutating func observe(bytesRead latest: Int, work: Double) {
    guard latest > bytesRead else { return }
    if work - bite.work >= Self.leastWork {
      bite = (bytesRead, work)
      biteCount += 1
    }
    bytesRead = latest
    largestBite = max(largestBite, latest - bite.start)
  }

  func isGradual(over total: Int) -> Bool {
    biteCount >= Self.fewestBites && Double(largestBite) <= Self.largestShare * Double(total)
  }
}
