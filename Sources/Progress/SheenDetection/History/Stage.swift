import SheenGauge

/// What a step is known by from one run to the next.
package struct Stage: Hashable, Sendable {
  /// A tag.
  let name: String
  /// Its total, in its own unit. Nil for one that has only a percent.
  let size: Int?

  /// Whether it is the same step with about as much to do, as a backup may grow a little.
  func isLike(_ other: Stage) -> Bool {
    name == other.name && RunRecord.areAlike(Double(size ?? 0), Double(other.size ?? 0))
  }
}

extension Stage {
  init(of estimate: Estimate) { self.init(name: estimate.name.utf8.tag, size: estimate.figure.total) }
}
