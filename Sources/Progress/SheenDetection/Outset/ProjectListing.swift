import SheenKit

/// A project's files at one moment of a job that builds it.
package struct ProjectListing: Sendable {
  let files: [ListedFile]
  /// Of the job, by the calendar.
  let startedAt: Double
  /// Of each ending in the job's first listing: how many files it had, and when the latest that the job found had changed.
  private let first: [ListedFile.Part: (count: Int, latest: Double)]

  package init(_ files: [ListedFile], ofJobStartedAt start: Double, following earlier: ProjectListing? = nil) {
    self.files = files
    startedAt = start
    let tallies = files.lazy.filter { !$0.ending.isEmpty }.map {
      ($0.ending, (count: 1, latest: $0.changed <= start ? $0.changed : 0))
    }
    first = earlier?.first ?? Dictionary(tallies) { ($0.count + $1.count, max($0.latest, $1.latest)) }
  }

  /// What is left of the files that the job found. `kind` is the tag of its products' ending.
  func stock(ofKind kind: String, afterRunAt previousEnd: Double?) -> Stock {
    let endings = first.filter { $0.key.tag == kind }
    let old = files.filter { $0.changed <= startedAt }
    let products = old.filter { endings[$0.ending] != nil }
    let builtAt = previousEnd ?? endings.values.map(\.latest).max() ?? 0
    let changes = old.filter { $0.wasWritten(after: builtAt) }
    return Stock(
      foundCount: endings.values.map(\.count).reduce(0, +), products: products, changes: changes,
      edits: changes.filter { endings[$0.ending] == nil })
  }

  struct Stock {
    /// Too short to tell the paths, and long enough that other changes seldom pass for the same.
    private static let lengthOfFingerprint: Int = 5

    /// Of the products at the job's start.
    let foundCount: Int
    /// Those that the job has not removed or made anew.
    let products: [ListedFile]
    /// Since the run before. A failed build, or one without sheen, leaves products among them.
    let changes: [ListedFile]
    /// Those that are no products.
    let edits: [ListedFile]

    var fingerprintOfChanges: String {
      let paths = changes.map { $0.path + [0] }.sorted { $0.lexicographicallyPrecedes($1) }
      return String(paths.joined().fingerprint.suffix(Self.lengthOfFingerprint))
    }

    /// Of the products whose own source has not been edited since. `kind` is the tag of the sources' ending.
    func freshCount(withSourcesOfKind kind: String) -> Int {
      let madeAt = Dictionary(products.map { ($0.stem, $0.changed) }, uniquingKeysWith: max)
      let newer = edits.filter { $0.changed > madeAt[$0.stem] ?? .infinity }
      return max(0, products.count - (newer.countsByEnding.first { $0.key.tag == kind }?.value ?? 0))
    }
  }
}
