import SheenKit

/// What stands where a job may write. One that passes over what it has made has more to do when some of that is gone, and
/// less after a run that was cut short.
package struct Outputs: Sendable {
  private struct Amounts {
    /// From the number of the files that the job has not written, to that of all.
    var count: ClosedRange<Int> = 0...0
    /// Of those that have changed since the run before: all, and those that may be the work of an unfinished run.
    var bytes: (fresh: Int, begun: Int) = (0, 0)

    var writtenCount: Int { count.upperBound - count.lowerBound }
  }

  /// A job that is not known to pass over files may well add one in each run, as a backup does.
  private static let leastCounted: Int = 2
  /// A run that added less than this share of the files that it wrote makes them whether or not they are there.
  private static let leastShareAdded: Double = 0.5
  private static let mostWeighed: Int = 3
  /// Files that come to this share of what a run left are not those of an unfinished one.
  private static let shareOfFinished: Double = 0.95
  /// A job may go on with a file before it is looked at. One of fewer bytes may as well be all its own, as a log is.
  private static let leastResumed: Int = 1 << 16

  /// By the tags of their piles.
  private let amounts: [String: Amounts]
  private let goesByNews: Bool

  /// `places` are the files of each folder or name, by any key that it has in each run. The rest is as for `Inputs`.
  package init(
    in places: [[UInt8]: [ListedFile]], ofJobStartedAt start: Double, afterRunAt previousEnd: Double?, goesByNews: Bool
  ) {
    // An empty file counts too, as it may mark an item as done.
    func bytes(of files: [ListedFile]) -> Int { files.reduce(files.count) { $0.saturatingAdding($1.size) } }
    let amounts = places.flatMap { key, all in
      Dictionary(grouping: all, by: \.ending).map { ending, files in
        let fresh = files.filter { $0.changed > previousEnd ?? start }
        let begun = fresh.filter { $0.changed <= start || $0.size >= Self.leastResumed }
        let count = files.count { $0.changed <= start }...files.count
        return (key.tag + ending.tag, Amounts(count: count, bytes: (bytes(of: fresh), bytes(of: begun))))
      }
    }
    self.amounts = Dictionary(amounts) { $0.bytes > $1.bytes ? $0 : $1 }
    self.goesByNews = goesByNews
  }

  private subscript(tag: String) -> Amounts { amounts[tag] ?? Amounts() }

  /// What the job added, given the outputs at its end. Of a folder and one that holds it, the inner one is counted.
  package func piles(until end: Outputs) -> Piles {
    let written = end.amounts.filter { $0.value.writtenCount > 0 }
    let counted = written.compactMap { tag, later in
      let pile = Pile(tag: tag, before: self[tag].count.lowerBound, after: later.count.upperBound)
      let isOwnWork = (Self.leastShareAdded...1).contains(Double(pile.added) / Double(later.writtenCount))
      return isOwnWork && pile.added >= (goesByNews ? 1 : Self.leastCounted) ? pile : nil
    }
    let weighed = written.map { Pile(tag: $0, before: self[$0].bytes.begun, after: $1.bytes.fresh) }
      .filter { !Self.isFinished($0.before, of: $0) }
    func isLarger(_ pile: Pile, _ other: Pile) -> Bool {
      (-pile.added, pile.after, pile.tag) < (-other.added, other.after, other.tag)
    }
    return Piles(
      counted: counted.min(by: isLarger), weighed: Array(weighed.sorted(by: isLarger).prefix(Self.mostWeighed)))
  }

  /// For each of the runs, oldest first: the factor by which the job has more to make, by the pile that differs most.
  func growths(since runs: [RunRecord]) -> [Double] {
    runs.indices.map { index in
      let all = [growthOfCount(sinceRunAt: index, of: runs)] + runs[index].piles.weighed.map(growthOfBytes)
      return all.max { $0.eitherWay < $1.eitherWay } ?? 1
    }
  }

  private func growthOfBytes(since pile: Pile) -> Double {
    let begun = self[pile.tag].bytes.begun
    return Self.isFinished(begun, of: pile) ? 1 : Double(pile.after - begun) / Double(pile.added)
  }

  /// What a run added beyond the files that had gone before it was for new inputs, which are compared as such.
  private func growthOfCount(sinceRunAt index: Int, of runs: [RunRecord]) -> Double {
    guard let pile = runs[index].piles.counted else { return 1 }
    func latestCount(in runs: ArraySlice<RunRecord>) -> Int? {
      runs.compactMap(\.piles.counted).last { $0.tag == pile.tag }?.after
    }
    let count = self[pile.tag].count
    guard let full = latestCount(in: runs[...]), full > count.upperBound else { return 1 }
    let hadNothingBefore = runs[index].wasFirst || pile.before == 0
    let wereGone =
      latestCount(in: runs[..<index]).map { max(0, $0 - pile.before) } ?? (hadNothingBefore ? pile.added : 0)
    if wereGone > 0 && count.lowerBound == pile.before { return 1 }
    return max(0, 1 + (Double(full - count.lowerBound) - Double(wereGone)) / Double(pile.added))
  }

  private static func isFinished(_ bytes: Int, of pile: Pile) -> Bool {
    Double(bytes) >= shareOfFinished * Double(pile.after)
  }
}
