import SheenKit

/// How much a job is given to work on, by the files that it names and does not write, and the variables that it names.
package struct Inputs: Sendable {
  /// Of an input that has changed much since an earlier run.
  struct Change {
    let word: String
    /// That of a setting is beyond all others.
    let growth: Double
  }

  /// Measures that are compared by their sum.
  private struct Sum: Sendable {
    let word: [UInt8]
    let kind: InputGroup.Measure.Kind
    let tags: [String]
    let bytesToRead: Int

    func isKnown(to amounts: [String: Int]) -> Bool { tags.contains { amounts[$0] != nil } }

    func growth(from earlier: [String: Int], to later: [String: Int]) -> Double {
      let shared = tags.filter { earlier[$0] != nil && later[$0] != nil }
      let sums = [earlier, later].map { amounts in shared.reduce(0) { $0 + Double(amounts[$1] ?? 0) } }
      return switch kind {
      case .setting: sums[0] == sums[1] ? 1 : .infinity
      // With nothing new, a job either ends at once or does not go by what is new.
      case .news where sums[1] == 0: 1
      default: max(1, sums[1]) / max(1, sums[0])
      }
    }
  }

  /// So many files of one ending are items of one list, and of their bytes only the sum matters.
  private static let leastInList: Int = 4
  /// A run that took this many times as long as another, with more that was new, shows that the job goes by what is new.
  private static let proofByNews: Double = 1.5
  /// A job that read less than this share of a folder is likely to have picked what was new.
  private static let leastOfWholeReading: Double = 0.5
  /// The bytes that an interpreter may read of its own files.
  private static let readToStart: Double = 2e6

  /// By their tags.
  private let amounts: [String: Int]
  private let sums: [Sum]
  private let startedAt: Double
  private let goesByNews: Bool

  /// The groups are as they were at the job's start, or a moment later. A job that `goesByNews` is known to pass over files
  /// that have not changed.
  package init(_ groups: [InputGroup], ofJobStartedAt start: Double, afterRunAt previousEnd: Double?, goesByNews: Bool)
  {
    let given = Self.unwritten(groups, since: start)
    let lists = given.filter { $0.ending != nil }.flatMap(\.files).endings.filter { $0.count >= Self.leastInList }
    let measured = given.flatMap { group in
      let list = lists.first { $0.ending == group.ending }.map { Array("*".utf8) + $0.ending }
      return group.measures(afterRunAt: previousEnd).map {
        (group: group, list: $0.kind == .bytes ? list : nil, measure: $0)
      }
    }
    let summed = Dictionary(grouping: measured) { $0.list ?? Array($0.measure.tag.utf8) }.values
    sums = summed.map {
      Sum(
        word: $0[0].list ?? $0[0].group.word, kind: $0[0].measure.kind, tags: $0.map(\.measure.tag),
        bytesToRead: $0[0].group.bytesToRead)
    }
    amounts = Dictionary(measured.map { ($0.measure.tag, $0.measure.amount) }) { $0.saturatingAdding($1) }
    startedAt = start
    self.goesByNews = goesByNews
  }

  /// What is to be remembered, given the same groups as they are at the job's end. One that is missing there is left out.
  package func amounts(confirmedBy groups: [InputGroup]) -> [String: Int] {
    let tags = Set(Self.unwritten(groups, since: startedAt).flatMap { $0.measures(afterRunAt: nil) }.map(\.tag))
    return amounts.filter { tags.contains($0.key) }
  }

  /// For each of the runs, the inputs that have changed by much more than they did between two that did the same work.
  func changes(since runs: [RunFollower]) -> [[Change]] {
    let pairs = runs.indices.flatMap { later in runs[..<later].map { (earlier: $0, later: runs[later]) } }
    let same = pairs.filter { $0.earlier.tookAsLong(as: $0.later) && !$0.earlier.didOtherWork(than: $0.later) }
    let other = pairs.filter { $0.earlier.didOtherWork(than: $0.later) }
    let twinOfFirst = same.first { $0.earlier.run == runs.first?.run }?.later.run
    let read = runs.last.map { max(0, Curve(.read, of: $0.run).total - Self.readToStart) } ?? 0

    var changes = Array(repeating: [Change](), count: runs.count)
    for sum in sums {
      let isProved = other.contains { Self.goes(by: sum, from: $0.earlier.run, to: $0.later.run) }
      let isSure = sum.kind == .news ? goesByNews || isProved : sum.kind != .turnover
      let isLikely = sum.kind == .turnover || read < Self.leastOfWholeReading * Double(sum.bytesToRead)
      guard isSure || isLikely && runs.count > 1 else { continue }
      var earlier = runs.map(\.run.inputs)
      // The first run had as much that was new as one that did the same work. Without one it had all, unless that is a guess.
      if sum.kind.isOfNews && runs.count > 1 { earlier[0] = twinOfFirst?.inputs ?? earlier[isSure ? 0 : 1] }
      let known = same.filter { !sum.kind.isOfNews || $0.earlier.run != runs.first?.run }
      let harmless = known.map { sum.growth(from: $0.earlier.run.inputs, to: $0.later.run.inputs).eitherWay }
      let bound = RunRecord.likeness * (harmless.filter { $0 > RunRecord.likeness }.max() ?? 1)
      for (index, inputs) in earlier.enumerated() {
        // A run that wrote a file which others only read, as one does that notes its migrations, did something more.
        let wasWritten = !sum.isKnown(to: inputs) && earlier[..<index].contains(where: sum.isKnown)
        let growth = sum.growth(from: inputs, to: amounts)
        guard wasWritten || growth.eitherWay > bound else { continue }
        changes[index].append(
          Change(word: String(decoding: sum.word, as: UTF8.self), growth: wasWritten ? .infinity : growth))
      }
    }
    return changes
  }

  private static func goes(by news: Sum, from earlier: RunRecord, to later: RunRecord) -> Bool {
    let factors = [news.growth(from: earlier.inputs, to: later.inputs), later.duration / earlier.duration]
    return factors.allSatisfy { $0 > proofByNews } || factors.allSatisfy { 1 / $0 > proofByNews }
  }

  private static func unwritten(_ groups: [InputGroup], since start: Double) -> [InputGroup] {
    groups.filter { !$0.files.contains { $0.wasWritten(after: start) } }
  }
}

extension Double {
  /// A factor, or its inverse if that is larger.
  fileprivate var eitherWay: Double { Swift.max(self, 1 / self) }
}
