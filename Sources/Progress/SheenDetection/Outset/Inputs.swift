import SheenKit

/// How much a job is given to work on, by the files that it names and does not write.
package struct Inputs: Sendable {
  /// What one word leads to.
  package struct Group: Sendable {
    let word: [UInt8]
    let files: [ListedFile]
    /// Whether it is a folder or a pattern, so that the number of its files tells as much as their bytes.
    let isCollection: Bool

    package init(word: [UInt8], files: [ListedFile], isCollection: Bool) {
      self.word = word
      self.files = files
      self.isCollection = isCollection
    }

    fileprivate var sizes: [(tag: String, amount: Int)] {
      let bytes = files.reduce(Inputs.slack) { $0.saturatingAdding($1.size) }
      return [(word.tag, bytes)] + (isCollection ? [((word + [0]).tag, files.count)] : [])
    }
  }

  /// These bytes are added to each size, so that a version or a counter that gains a digit stays alike.
  private static let slack: Int = 8
  /// So many files of one ending are items of one list, and only their sum matters.
  private static let leastInList: Int = 4

  /// By the tags under which they are stored.
  private let sizes: [String: Int]
  /// The tags of those that are compared as one.
  private let measures: [[String]]
  private let startedAt: Double

  /// The groups are as they were at the job's start, or a moment later.
  package init(_ groups: [Group], ofJobStartedAt start: Double) {
    let given = Self.unwritten(groups, since: start)
    let singles = given.filter { !$0.isCollection }
    let lists = singles.flatMap(\.files).endings.filter { $0.count >= Self.leastInList }.map { list in
      singles.filter { $0.files.first?.ending == list.ending }.map(\.word.tag)
    }
    startedAt = start
    sizes = Dictionary(given.flatMap(\.sizes)) { $0.saturatingAdding($1) }
    measures = lists + Set(sizes.keys).subtracting(lists.joined()).map { [$0] }
  }

  /// What is to be remembered, given the same groups as they are at the job's end. One that is missing there is left out.
  package func sizes(confirmedBy groups: [Group]) -> [String: Int] {
    let tags = Set(Self.unwritten(groups, since: startedAt).flatMap(\.sizes).map(\.tag))
    return sizes.filter { tags.contains($0.key) }
  }

  /// For each of the runs, the factors of those inputs that have changed much since. One that has changed between
  /// two runs that `didSameWork` does not matter.
  func growths(since runs: [RunRecord], didSameWork: (Int, Int) -> Bool) -> [[Double]] {
    let pairs = runs.indices.flatMap { later in (0..<later).map { ($0, later) } }.filter(didSameWork)
    let telling = measures.filter { tags in
      pairs.allSatisfy { Self.growth(of: tags, from: runs[$0].inputs, to: runs[$1].inputs) == nil }
    }
    return runs.map { run in telling.compactMap { Self.growth(of: $0, from: run.inputs, to: sizes) } }
  }

  /// Nil unless it has changed much.
  private static func growth(of tags: [String], from earlier: [String: Int], to later: [String: Int]) -> Double? {
    let shared = tags.filter { earlier[$0] != nil && later[$0] != nil }
    let sums = [earlier, later].map { sizes in shared.reduce(0) { $0 + Double(sizes[$1] ?? 0) } }
    return RunRecord.areAlike(sums[0], sums[1]) ? nil : sums[1] / sums[0]
  }

  private static func unwritten(_ groups: [Group], since start: Double) -> [Group] {
    groups.filter { !$0.files.contains { $0.wasWritten(after: start) } }
  }
}
