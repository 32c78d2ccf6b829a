/// How many files of each ending stand in the folders that a job may write to. For a job that passes over what it has made
/// before, those that are missing are its work.
package struct Outputs: Sendable {
  /// A job that is not known to pass over files may well add one in each run, as a backup does.
  private static let leastInPile: Int = 2
  /// A run that added less than this share of the files that it wrote makes them whether or not they are there.
  private static let leastShareAdded: Double = 0.5

  /// By their tags: from the number of those that the job has not written, to that of all.
  private let counts: [String: ClosedRange<Int>]
  private let goesByNews: Bool

  /// `folders` are the files in each, by any name that it has in each run. `goesByNews` is as for `Inputs`.
  package init(in folders: [[UInt8]: [ListedFile]], ofJobStartedAt start: Double, goesByNews: Bool) {
    let counts = folders.flatMap { name, files in
      let old = files.filter { $0.changed <= start }.countsByEnding
      return files.countsByEnding.map { (name.tag + $0.tag, old[$0, default: 0]...$1) }
    }
    self.counts = Dictionary(counts) { $0.upperBound > $1.upperBound ? $0 : $1 }
    self.goesByNews = goesByNews
  }

  /// What the job added, given the outputs at its end. Of a folder and one that holds it, the inner one is taken.
  package func pile(until end: Outputs) -> Pile? {
    let piles = end.counts.compactMap { tag, later in
      let pile = Pile(tag: tag, before: count(of: tag).lowerBound, after: later.upperBound)
      let written = later.upperBound - later.lowerBound
      let isOwnWork = pile.added <= written && Double(pile.added) >= Self.leastShareAdded * Double(written)
      return isOwnWork && pile.added >= (goesByNews ? 1 : Self.leastInPile) ? pile : nil
    }
    return piles.min { (-$0.added, $0.after, $0.tag) < (-$1.added, $1.after, $1.tag) }
  }

  /// For each of the runs, oldest first: the factor by which the job has more files to make than that added.
  func growths(since runs: [RunRecord]) -> [Double] {
    runs.enumerated().map { index, run in
      guard let pile = run.pile, let missing = missing(from: pile.tag, after: runs[...]) else { return 1 }
      // The rest of what it added was for new inputs, which are compared as such.
      let wasMissing =
        Self.latestCount(of: pile.tag, in: runs[..<index]).map { $0 - pile.before }
        ?? (run.wasFirst || pile.before == 0 ? pile.added : 0)
      if wasMissing > 0 && count(of: pile.tag).lowerBound == pile.before { return 1 }
      return Double(max(0, pile.added - wasMissing + missing)) / Double(pile.added)
    }
  }

  /// How many have gone since those runs. It is negative where a run that was not remembered has done some of the work, and
  /// nil where nothing is amiss.
  private func missing(from tag: String, after runs: ArraySlice<RunRecord>) -> Int? {
    guard let full = Self.latestCount(of: tag, in: runs), !count(of: tag).contains(full) else { return nil }
    let missing = full - count(of: tag).lowerBound
    return missing > 0 || goesByNews ? missing : nil
  }

  private func count(of tag: String) -> ClosedRange<Int> { counts[tag] ?? 0...0 }

  private static func latestCount(of tag: String, in runs: ArraySlice<RunRecord>) -> Int? {
    runs.compactMap(\.pile).last { $0.tag == tag }?.after
  }
}
