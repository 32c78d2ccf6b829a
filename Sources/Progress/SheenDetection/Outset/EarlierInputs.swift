/// What a job's earlier runs were given, and what they show of the changes that matter.
struct EarlierInputs {
  private typealias Pair = (earlier: RunRecord, later: RunRecord)

  /// A run that took this many times as long as another, with more that was new, shows that the job goes by what is new.
  private static let proofByNews: Double = 1.5
  /// A job that read less than this share of a folder is likely to have picked what was new.
  private static let leastOfWholeReading: Double = 0.5
  /// The bytes that an interpreter may read of its own files.
  private static let readToStart: Double = 2e6

  /// Oldest first.
  private let runs: [RunRecord]
  /// Those that did the same work, and those that did not.
  private let pairs: (same: [Pair], other: [Pair])
  /// By the latest.
  private let bytesRead: Double

  init(of followers: [RunFollower]) {
    let all = followers.indices.flatMap { later in followers[..<later].map { ($0, followers[later]) } }
    let same: [Pair] = all.filter { $0.tookAsLong(as: $1) && !$0.didOtherWork(than: $1) }.map { ($0.run, $1.run) }
    let other: [Pair] = all.filter { $0.didOtherWork(than: $1) }.map { ($0.run, $1.run) }
    (runs, pairs) = (followers.map(\.run), (same, other))
    bytesRead = runs.last.map { max(0, Curve(.read, of: $0).total - Self.readToStart) } ?? 0
  }

  /// The factor by which the sum has grown since each run, by its index, where that is enough to mean other work.
  func growths(of sum: Inputs.Sum, to amounts: [String: Int], goesByNews: Bool) -> [Int: Double] {
    let isSure = sum.kind == .news ? goesByNews || showJobToGo(by: sum) : sum.kind != .turnover
    let isLikely = sum.kind == .turnover || bytesRead < Self.leastOfWholeReading * Double(sum.bytesToRead)
    guard isSure || isLikely else { return [:] }
    let bound = RunRecord.likeness * (isExcusable(sum, as: amounts) ? harmlessGrowth(of: sum) : 1)
    var growths: [Int: Double] = [:]
    for (index, run) in runs.enumerated() {
      guard let model = sum.kind.isOfNews && run.wasFirst ? model(ofFirstAt: index, isSure: isSure) : run else {
        continue
      }
      // A run that wrote a file which the one before only read, as one does that notes its migrations, did something more.
      let wasWritten = !sum.isKnown(to: run.inputs) && index > 0 && sum.isKnown(to: runs[index - 1].inputs)
      let growth = wasWritten ? .infinity : sum.growth(from: model.inputs, to: amounts)
      if growth.eitherWay > bound { growths[index] = growth }
    }
    return growths
  }

  /// A first run had as much to do that was new as one that did the same work. Without one, a job that is sure to go by what
  /// is new had everything, and any other is taken to have had as much as in its next run.
  private func model(ofFirstAt index: Int, isSure: Bool) -> RunRecord? {
    pairs.same.first { $0.earlier == runs[index] }?.later ?? runs.dropFirst(isSure ? index : index + 1).first
  }

  /// One change of a stamp tells nothing of another. A setting needs no excuse where a run had just today's value.
  private func isExcusable(_ sum: Inputs.Sum, as amounts: [String: Int]) -> Bool {
    guard sum.kind == .setting else { return sum.kind != .stamp }
    return !runs.contains { sum.isKnown(to: $0.inputs) && sum.growth(from: $0.inputs, to: amounts) == 1 }
  }

  /// The largest that has made no difference.
  private func harmlessGrowth(of sum: Inputs.Sum) -> Double {
    let known = pairs.same.filter { !sum.kind.isOfNews || !$0.earlier.wasFirst }
    let growths = known.map { sum.growth(from: $0.earlier.inputs, to: $0.later.inputs).eitherWay }
    return growths.filter { $0 > RunRecord.likeness }.max() ?? 1
  }

  private func showJobToGo(by news: Inputs.Sum) -> Bool {
    pairs.other.contains { earlier, later in
      let factors = [news.growth(from: earlier.inputs, to: later.inputs), later.duration / earlier.duration]
      return factors.allSatisfy { $0 > Self.proofByNews } || factors.allSatisfy { 1 / $0 > Self.proofByNews }
    }
  }
}

extension RunRecord {
  /// Whether it had no run before it.
  var wasFirst: Bool { inputs[Inputs.markOfFirst] != nil }
}

extension Double {
  /// A factor, or its inverse if that is larger.
  var eitherWay: Double { Swift.max(self, 1 / self) }
}
