/// The files of one ending in one folder, to which a run added the most. The job may pass over those that are there already.
package struct Pile: Equatable, Sendable {
  /// Of the folder and the ending.
  let tag: String
  /// How many there were at the run's start, and at its end.
  let before: Int
  let after: Int

  var added: Int { after - before }
}

extension Pile {
  private static let counts: ClosedRange<Int> = 0...1_000_000_000

  init?(words: [Substring]) {
    let numbers = words.dropFirst().compactMap { Int($0) }.filter(Self.counts.contains)
    guard words.count == 3, numbers.count == 2, numbers[0] < numbers[1] else { return nil }
    self.init(tag: String(words[0]), before: numbers[0], after: numbers[1])
  }

  var words: [String] { [tag, String(before), String(after)] }
}
