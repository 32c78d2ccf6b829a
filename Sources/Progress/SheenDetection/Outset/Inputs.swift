import SheenKit

/// How much a job is given to work on, by the files that it names and does not write, and the variables that it names.
package struct Inputs: Sendable {
  /// What one word leads to.
  package struct Group: Sendable {
    package enum Form: Sendable {
      case file
      /// A folder or a pattern. The number of its files tells as much as their bytes.
      case collection
      /// Text in which any change may mean other work, such as the numbers in a script.
      case setting([UInt8])
    }

    let word: [UInt8]
    let files: [ListedFile]
    let form: Form

    package init(word: [UInt8], files: [ListedFile], form: Form) {
      self.word = word
      self.files = files
      self.form = form
    }

    fileprivate var isSingle: Bool { if case .collection = form { false } else { true } }

    /// Its bytes come first.
    fileprivate var sizes: [(tag: String, amount: Int)] {
      let bytes = (word.tag, files.reduce(Inputs.slack) { $0.saturatingAdding($1.size) })
      return switch form {
      case .file: [bytes]
      case .collection: [bytes, ((word + [0]).tag, files.count)]
      case .setting(let text): [bytes, (Inputs.markOfSetting + word.tag, Int(text.tag, radix: 36) ?? 0)]
      }
    }
  }

  /// These bytes are added to each size, so that a version or a counter that gains a digit stays alike.
  private static let slack: Int = 8
  /// So many files of one ending are items of one list, and only the sum of their bytes matters.
  private static let leastInList: Int = 4
  /// The amount under a tag that starts so is itself a tag, and no size.
  private static let markOfSetting: String = "="

  /// By the tags under which they are stored.
  private let sizes: [String: Int]
  /// The tags of those that are compared as one.
  private let measures: [[String]]
  private let startedAt: Double

  /// The groups are as they were at the job's start, or a moment later.
  package init(_ groups: [Group], ofJobStartedAt start: Double) {
    let given = Self.unwritten(groups, since: start)
    let singles = given.filter(\.isSingle)
    let lists = singles.flatMap(\.files).endings.filter { $0.count >= Self.leastInList }.map { list in
      singles.filter { $0.files.first?.ending == list.ending }
    }
    let listed = lists.joined().flatMap(\.sizes).map(\.tag)
    startedAt = start
    sizes = Dictionary(given.flatMap(\.sizes)) { $0.saturatingAdding($1) }
    measures = lists.map { $0.map(\.word.tag) } + Set(sizes.keys).subtracting(listed).map { [$0] }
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

  /// Nil unless it has changed much. That of a setting is beyond any step's.
  private static func growth(of tags: [String], from earlier: [String: Int], to later: [String: Int]) -> Double? {
    let shared = tags.filter { earlier[$0] != nil && later[$0] != nil }
    let sums = [earlier, later].map { sizes in shared.reduce(0) { $0 + Double(sizes[$1] ?? 0) } }
    if tags[0].hasPrefix(markOfSetting) { return sums[0] == sums[1] ? nil : .infinity }
    return RunRecord.areAlike(sums[0], sums[1]) ? nil : sums[1] / sums[0]
  }

  private static func unwritten(_ groups: [Group], since start: Double) -> [Group] {
    groups.filter { !$0.files.contains { $0.wasWritten(after: start) } }
  }
}
