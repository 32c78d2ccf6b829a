import SheenTasks

/// Weighs the estimates from several sources. It is told the time.
package struct Evidence: Sendable {
  private struct Entry {
    var estimate: Estimate
    let firstHeardAt: Double
    var heardAt: Double
  }

  /// The meter of a part waits this many seconds for something better.
  private static let patienceOfPart: Double = 0.7
  /// One that has reached its end holds for no longer than this, as the job has then gone on to something else.
  private static let lifetimeAtEnd: Double = 2

  private static let mostFraction: Double = 0.999

  private var entries: [Estimate.Source: Entry] = [:]

  package init() {}

  package mutating func note(_ estimate: Estimate, at now: Double) {
    var entry = entries[estimate.source] ?? Entry(estimate: estimate, firstHeardAt: now, heardAt: now)
    let earlier = entry.estimate
    entry.estimate = estimate
    entry.heardAt = now
    // Parallel jobs print out of turn. A fall by half or more is a tool that has started again.
    let isSamePhase = estimate.phase == earlier.phase && estimate.figure.total == earlier.figure.total
    let position = Self.position(of: estimate)
    if isSamePhase && position < Self.position(of: earlier) && position > Self.position(of: earlier) / 2 {
      entry.estimate.figure = earlier.figure
    }
    entries[estimate.source] = entry
  }

  /// Its count stays short of its total, as only the job's success can tell that all is done.
  package func best(at now: Double) -> Estimate? {
    let fresh = entries.values.filter { Self.holds($0, at: now) }.map(\.estimate)
    guard var best = fresh.max(by: { ($0.share == nil ? 0 : 1, $0.source) < ($1.share == nil ? 0 : 1, $1.source) })
    else { return nil }
    if let total = best.figure.total { best.figure.count = max(0, min(best.figure.count, total - 1)) }
    best.figure.statedFraction = best.figure.statedFraction.map { min($0, Self.mostFraction) }
    return best
  }

  private static func position(of estimate: Estimate) -> Double { estimate.share ?? Double(estimate.figure.count) }

  private static func holds(_ entry: Entry, at now: Double) -> Bool {
    let estimate = entry.estimate
    let lifetime = estimate.share ?? 0 >= 0.99 ? min(estimate.lifetime, lifetimeAtEnd) : estimate.lifetime
    return now - entry.heardAt < lifetime && (estimate.source != .part || now - entry.firstHeardAt >= patienceOfPart)
  }
}
