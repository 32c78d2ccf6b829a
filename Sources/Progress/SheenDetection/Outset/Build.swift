import SheenKit
import SheenText

/// What one run of a build tool made, and what it found made already.
///
/// Such a tool does only what is out of date, so its work depends on the files that it finds. sheen cannot know what
/// needs what. It knows a product by a source of the same stem, and takes the same edits to have the same effect.
package struct Build: Equatable, Sendable {
  /// Too short to tell the paths, and long enough that other edits seldom pass for the same.
  private static let lengthOfEdits: Int = 5
  private static let noEdits: String = "-"

  /// The tag of its products' ending.
  let kind: String
  /// How many of them stood at its start.
  let found: Int
  let made: Int
  /// How many it left as they were.
  let kept: Int
  /// Of the run's time, until its last product.
  let share: Double
  /// A fingerprint of the paths that had been edited since the build before.
  let edits: String
  /// In seconds, by the calendar.
  package let endedAt: Double

  /// From a project's files at the end of a run, and how many it had of each ending at the start. Nil if it made no product.
  package init?(
    of files: [ListedFile], startingFrom counts: [ListedFile.Part: Int], during time: ClosedRange<Double>,
    after previousEnd: Double?
  ) {
    let written = files.filter { $0.wasWritten(after: time.lowerBound) }
    let stems = Set(files.lazy.filter { $0.changed <= time.lowerBound }.map(\.stem))
    guard let ending = written.filter({ stems.contains($0.stem) }).endings.first?.ending else { return nil }
    let products = written.filter { $0.ending == ending }
    let left = Tree(files, productKind: ending.tag, before: time.lowerBound, after: previousEnd)
    let lastMadeAt = products.map(\.changed).max() ?? time.upperBound
    (kind, edits) = (ending.tag, left.editsFingerprint)
    (found, made, kept) = (counts[ending] ?? 0, products.count, left.products.count)
    share = ((lastMadeAt - time.lowerBound) / (time.upperBound - time.lowerBound)).clamped(to: Self.shares)
    endedAt = time.upperBound
  }

  /// How many products more or less make no difference to the run's time.
  private var slack: Double { Guide.mostGrowth * Double(made) / share }

  /// Whether it made everything, so that it does not matter what had been edited.
  var wasWhole: Bool { Double(kept) <= slack }

  /// Whether a job that finds these files has as much to make.
  func isDueAgain(in files: [ListedFile], before start: Double, after previousEnd: Double?) -> Bool {
    let today = Tree(files, productKind: kind, before: start, after: previousEnd)
    let (all, standing) = (made + kept, today.products.count)
    let fresh = standing - today.staleCount
    // With nothing to do, it either ends at once or is a job that makes all anew.
    let isUpToDate = today.edits.isEmpty && standing >= all
    let startsFromNothing = wasWhole && Double(fresh) <= slack
    // A header calls for products that do not bear its name, so only the same edits are known to call for as many.
    let startsAlike = today.editsFingerprint == edits && Double(abs(standing - found)) <= slack
    let isSmallPartOfJob = Double(made) <= slack && Double(all - fresh - made) <= slack
    return isUpToDate || startsFromNothing || startsAlike || isSmallPartOfJob
  }

  /// The files that a job found.
  private struct Tree {
    let products: [ListedFile]
    /// The others, as far as they have changed since the build before.
    let edits: [ListedFile]

    init(_ files: [ListedFile], productKind kind: String, before start: Double, after previousEnd: Double?) {
      let found = files.filter { $0.changed <= start }
      let endings = Set(found.endings.map(\.ending).filter { $0.tag == kind })
      products = found.filter { endings.contains($0.ending) }
      let builtAt = previousEnd ?? products.map(\.changed).max() ?? 0
      edits = found.filter { $0.wasWritten(after: builtAt) && !endings.contains($0.ending) }
    }

    var editsFingerprint: String {
      let paths = edits.map { $0.path + [0] }.sorted { $0.lexicographicallyPrecedes($1) }
      return paths.isEmpty ? Build.noEdits : String(paths.joined().fingerprint.suffix(Build.lengthOfEdits))
    }

    /// Of the products whose own source has been edited. A source and its header count once.
    var staleCount: Int {
      let stems = Set(products.map(\.stem))
      let sources = edits.filter { stems.contains($0.stem) }.map { $0.path[..<$0.stem.endIndex] }
      return min(products.count, Set(sources).count)
    }
  }
}

/// It is stored as its values, in order.
extension Build {
  private static let shares: ClosedRange<Double> = 0.001...1

  init?(words: [Substring]) {
    let counts = words.dropFirst().prefix(3).compactMap { UInt32($0).map(Int.init) }
    guard words.count == 7, counts.count == 3, let share = Double(words[4]), Self.shares.contains(share),
      let endedAt = Double(words[6]), endedAt.isFinite
    else { return nil }
    (kind, found, made, kept) = (String(words[0]), counts[0], counts[1], counts[2])
    (self.share, edits, self.endedAt) = (share, String(words[5]), endedAt)
  }

  var words: [String] { [kind, "\(found)", "\(made)", "\(kept)", share.spelled(places: 3), edits, "\(endedAt)"] }
}
