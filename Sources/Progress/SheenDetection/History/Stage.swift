import SheenGauge
import SheenKit

/// What a step is known by from one run to the next.
package struct Stage: Hashable, Sendable {
  /// Enough to tell a few steps apart, and too little to tell their names.
  private static let nameLength: Int = 3

  /// A fingerprint.
  let name: String
  /// Its total, in its own unit. Nil for one that has only a percent.
  let size: Int?

  /// Whether it is the same step with about as much to do, as a backup may grow a little.
  func isLike(_ other: Stage) -> Bool {
    name == other.name && RunRecord.areAlike(Double(size ?? 0), Double(other.size ?? 0))
  }
}

extension Stage {
  init(of estimate: Estimate) { self.init(name: Self.name(for: estimate.name), size: estimate.figure.total) }

  static func name(for words: String) -> String { String(words.utf8.fingerprint.suffix(nameLength)) }
}
