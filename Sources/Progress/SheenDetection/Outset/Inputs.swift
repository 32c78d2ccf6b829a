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
  struct Sum: Sendable {
    let word: [UInt8]
    let kind: InputGroup.Measure.Kind
    let tags: [String]
    let bytesToRead: Int

    func isKnown(to amounts: [String: Int]) -> Bool { tags.contains { amounts[$0] != nil } }

    func growth(from earlier: [String: Int], to later: [String: Int]) -> Double {
      let shared = tags.filter { earlier[$0] != nil && later[$0] != nil }
      let sums = [earlier, later].map { amounts in shared.reduce(0) { $0 + Double(amounts[$1] ?? 0) } }
      return switch kind {
      case .setting, .stamp: sums[0] == sums[1] ? 1 : .infinity
      // With nothing new, a job either ends at once or does not go by what is new.
      case .news where sums[1] == 0: 1
      // A day on which little has changed needs no run that was as quiet.
      case .turnover where sums[1] < sums[0]: 1
      default: max(1, sums[1]) / max(1, sums[0])
      }
    }
  }

  /// Stands among the amounts of a run that had none before it, so that all files were new to it.
  static let markOfFirst: String = "first"
  /// So many files of one ending are items of one list, and of their bytes only the sum matters.
  private static let leastInList: Int = 4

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
    let marks = previousEnd == nil ? [(Self.markOfFirst, 1)] : []
    amounts = Dictionary(measured.map { ($0.measure.tag, $0.measure.amount) } + marks) { $0.saturatingAdding($1) }
    startedAt = start
    self.goesByNews = goesByNews
  }

  /// What is to be remembered, given the same groups as they are at the job's end. One that is missing there is left out.
  package func amounts(confirmedBy groups: [InputGroup]) -> [String: Int] {
    let tags = Set(Self.unwritten(groups, since: startedAt).flatMap { $0.measures(afterRunAt: nil) }.map(\.tag))
    return amounts.filter { tags.contains($0.key) || $0.key == Self.markOfFirst }
  }

  /// For each of the runs, the inputs that have changed by much more than they did between two that did the same work.
  func changes(since runs: [RunFollower]) -> [[Change]] {
    let earlier = EarlierInputs(of: runs)
    var changes = Array(repeating: [Change](), count: runs.count)
    for sum in sums {
      let word = String(decoding: sum.word, as: UTF8.self)
      for (index, growth) in earlier.growths(of: sum, to: amounts, goesByNews: goesByNews) {
        changes[index].append(Change(word: word, growth: growth))
      }
    }
    return changes
  }

  private static func unwritten(_ groups: [InputGroup], since start: Double) -> [InputGroup] {
    groups.filter { !$0.files.contains { $0.wasWritten(after: start) } }
  }
}
