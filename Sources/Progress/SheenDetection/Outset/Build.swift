import SheenKit
import SheenText

/// What one run of a build tool made, and what it found made already.
///
/// Such a tool does only what is out of date, so its work depends on the files that it finds. sheen cannot know what
/// needs what. It knows a product by a source of the same stem, and takes the same edits to have the same effect.
package struct Build: Equatable, Sendable {
  /// The names that make goes by.
  package static let makes: Set<String> = ["make", "gmake"]

  /// The tags of the endings of its products and of their sources.
  let kind: String
  let sourceKind: String
  /// How many products stood at its start.
  let found: Int
  let made: Int
  /// How many it left as they were.
  let kept: Int
  /// Of the run's time, until its last product.
  let share: Double
  /// A fingerprint of the paths that had changed since the run before.
  let changes: String

  /// From the listing at the end of a run. Nil if it made no product.
  package init?(_ listing: ProjectListing, endedAt end: Double, afterRunAt previousEnd: Double?) {
    let start = listing.startedAt
    let written = listing.files.filter { $0.wasWritten(after: start) }
    let old = listing.files.filter { $0.changed <= start }
    let stems = Set(old.map(\.stem))
    guard let ending = written.filter({ stems.contains($0.stem) }).endings.first?.ending else { return nil }
    let products = written.filter { $0.ending == ending }
    let stock = listing.stock(ofKind: ending.tag, afterRunAt: previousEnd)
    let lastMadeAt = products.map(\.changed).max() ?? end
    let madeStems = Set(products.map(\.stem))
    sourceKind = (old.filter { madeStems.contains($0.stem) }.endings.first?.ending ?? []).tag
    (kind, changes) = (ending.tag, stock.fingerprintOfChanges)
    (found, made, kept) = (stock.foundCount, products.count, stock.products.count)
    share = ((lastMadeAt - start) / (end - start)).clamped(to: Self.shares)
  }

  /// How many products more or less make no difference to the run's time.
  private var slack: Double { Guide.mostGrowth * Double(made) / share }

  /// Whether it made everything, so that it does not matter what had been edited.
  var wasWhole: Bool { Double(kept) <= slack }

  /// Whether a job that has this stock has as much to make.
  func isDueAgain(with stock: ProjectListing.Stock) -> Bool {
    // A job that makes products anew though nothing calls for it will make them all.
    let isRemakingAll =
      stock.edits.isEmpty && stock.foundCount >= made + kept && stock.products.count < stock.foundCount
    let startsFromNothing = Double(stock.freshCount(withSourcesOfKind: sourceKind)) <= slack
    // A header calls for products that do not bear its name, so only the same edits are known to call for as many.
    let startsAlike = stock.fingerprintOfChanges == changes && Double(abs(stock.foundCount - found)) <= slack
    let isSmallPartOfJob = share <= Guide.mostGrowth && shareDue(with: stock) <= share + Guide.mostGrowth
    return wasWhole && (isRemakingAll || startsFromNothing) || startsAlike || isSmallPartOfJob
  }

  /// The least that a job with this stock will spend on building, as a share of this run's time.
  func shareDue(with stock: ProjectListing.Stock) -> Double {
    Double(made + kept - stock.freshCount(withSourcesOfKind: sourceKind)) * share / Double(max(1, made))
  }
}

/// It is stored as its values, in order.
extension Build {
  private static let shares: ClosedRange<Double> = 0.001...1

  init?(words: [Substring]) {
    let counts = words.suffix(3).compactMap { UInt32($0).map(Int.init) }
    guard words.count == 7, counts.count == 3, let share = Double(words[3]), Self.shares.contains(share) else {
      return nil
    }
    (kind, sourceKind, changes, self.share) = (String(words[0]), String(words[1]), String(words[2]), share)
    (found, made, kept) = (counts[0], counts[1], counts[2])
  }

  var words: [String] { [kind, sourceKind, changes, share.spelled(places: 3), "\(found)", "\(made)", "\(kept)"] }
}
