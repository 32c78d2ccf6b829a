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
  let made: Int
  let kept: Int
  /// Of the run's time, until its last product.
  let share: Double
  /// A fingerprint of the paths that had been edited since the build before.
  let edits: String
  /// In seconds, by the calendar.
  package let endedAt: Double

  /// From a project's files at the end of a run. Nil if it made no product.
  package init?(of files: [ListedFile], during time: ClosedRange<Double>, after previousEnd: Double?) {
    let written = files.filter { $0.wasWritten(after: time.lowerBound) }
    let stems = Set(files.lazy.filter { $0.modified <= time.lowerBound }.map(\.stem))
    guard let ending = written.filter({ stems.contains($0.stem) }).endings.first?.ending else { return nil }
    let products = written.filter { $0.ending == ending }
    let found = Tree(files, productKind: ending.tag, before: time.lowerBound, after: previousEnd)
    let lastMadeAt = products.map(\.modified).max() ?? time.upperBound
    (kind, made, kept, edits) = (ending.tag, products.count, found.products.count, found.editsFingerprint)
    share = ((lastMadeAt - time.lowerBound) / (time.upperBound - time.lowerBound)).clamped(to: Self.shares)
    endedAt = time.upperBound
  }

  /// How many products more or less make no difference to the run's time.
  private var slack: Double { Guide.mostGrowth * Double(made) / share }

  /// Whether it made everything, so that it does not matter what had been edited.
  var wasWhole: Bool { Double(kept) <= slack }

  /// Whether a job that finds these files has as much to make.
  func isDueAgain(in files: [ListedFile], before start: Double, after previousEnd: Double?) -> Bool {
    let found = Tree(files, productKind: kind, before: start, after: previousEnd)
    let missing = made + kept - found.products.count
    let excess = Double(missing + found.staleCount - made)
    // With nothing to do, it either ends at once or is a job that makes all anew.
    if found.edits.isEmpty && missing <= 0 { return true }
    // A header calls for products that do not bear its name.
    if !found.edits.isEmpty && found.editsFingerprint == edits { return excess <= slack }
    return abs(excess) <= slack && (wasWhole || found.editsFingerprint == edits || Double(made) <= slack)
  }

  /// The files that a job found.
  private struct Tree {
    let products: [ListedFile]
    /// The others, as far as they have changed since the build before.
    let edits: [ListedFile]

    init(_ files: [ListedFile], productKind kind: String, before start: Double, after previousEnd: Double?) {
      let found = files.filter { $0.modified <= start }
      let endings = Set(found.endings.map(\.ending).filter { $0.tag == kind })
      products = found.filter { endings.contains($0.ending) }
      let builtAt = previousEnd ?? products.map(\.modified).max() ?? 0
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

/// It is stored as its six values, in order.
extension Build {
  private static let shares: ClosedRange<Double> = 0.001...1
  private static let counts: ClosedRange<Int> = 0...1 << 30

  init?(words: [Substring]) {
    guard words.count == 6, let made = Int(words[1]), let kept = Int(words[2]), let share = Double(words[3]),
      let endedAt = Double(words[5]), Self.counts.contains(made), Self.counts.contains(kept),
      Self.shares.contains(share), endedAt.isFinite
    else { return nil }
    (kind, edits) = (String(words[0]), String(words[4]))
    (self.made, self.kept, self.share, self.endedAt) = (made, kept, share, endedAt)
  }

  var words: [String] { [kind, "\(made)", "\(kept)", share.spelled(places: 3), edits, "\(endedAt)"] }
}
