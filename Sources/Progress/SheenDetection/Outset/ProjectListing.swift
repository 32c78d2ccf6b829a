import SheenKit

/// A project's files at one moment of a job that builds it.
package struct ProjectListing: Sendable {
  let files: [ListedFile]
  /// Of the job, by the calendar.
  let startedAt: Double
  /// How many files of each ending the job's first listing had.
  private let firstCounts: [ListedFile.Part: Int]

  package init(_ files: [ListedFile], ofJobStartedAt start: Double, following earlier: ProjectListing? = nil) {
    self.files = files
    startedAt = start
    firstCounts = earlier?.firstCounts ?? files.countsByEnding
  }

  /// What is left of the files that the job found. `kind` is the tag of its products' ending.
  func stock(ofKind kind: String, afterRunAt previousEnd: Double?) -> Stock {
    let endings = firstCounts.filter { $0.key.tag == kind }
    let old = files.filter { $0.changed <= startedAt }
    let products = old.filter { endings[$0.ending] != nil }
    let builtAt = previousEnd ?? products.map(\.changed).max() ?? 0
    let changes = old.filter { $0.wasWritten(after: builtAt) }
    return Stock(
      foundCount: endings.values.reduce(0, +), products: products, changes: changes,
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
