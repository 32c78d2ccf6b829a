/// The totals that a job tells in advance, as in `Fetching 70 pages` or `collected 80 items`.
///
/// None of them is ever shown. They only tell that a run has more or less to do than another.
struct Announcements {
  private static let mostTotals: Int = 8
  /// Any word that ends in `ing` leads a total too.
  private static let leads: Set<String> = ["found", "collected", "loaded", "selected", "discovered", "total"]
  /// A pause before a retry is no measure of the work.
  private static let unitsOfTime: Set<String> = ["s", "ms", "secs", "seconds", "mins", "minutes", "hours", "days"]
  /// The noun comes within this many words of the number, as in `12 new source files`.
  private static let reachOfNoun: Int = 3

  /// The first that each word has led, by a fingerprint of that word.
  private(set) var totals: [String: Int] = [:]

  mutating func read(_ line: [UInt8]) {
    guard totals.count < Self.mostTotals else { return }
    let words = line.split(separator: UInt8(ascii: " "))
    for index in words.indices.dropFirst().dropLast() where words[index].first?.isDigit == true {
      guard let total = Self.number(words[index]) else { continue }
      let (lead, rest) = (Self.plain(words[index - 1]), words[(index + 1)...].map(Self.plain))
      guard Self.leads.contains(lead) || lead.hasSuffix("ing"), Self.nameThings(rest, count: total) else { continue }
      // pytest says `collected 80 items / 5 deselected / 75 selected`.
      let selected = rest.firstIndex(of: "selected").flatMap { Self.number(words[index + $0]) }
      totals.merge([Stage.name(for: lead): selected ?? total]) { first, _ in first }
      return
    }
  }

  private static func number(_ word: ArraySlice<UInt8>) -> Int? {
    Int(String(decoding: word.filter { $0 != UInt8(ascii: ",") }, as: UTF8.self))
  }

  /// In small letters, without the marks around it.
  private static func plain(_ word: ArraySlice<UInt8>) -> String {
    String(decoding: word, as: UTF8.self).lowercased().filter { $0.isLetter || $0.isNumber }
  }

  private static func nameThings(_ words: [String], count: Int) -> Bool {
    let phrase = words.prefix(reachOfNoun).prefix { !$0.isEmpty && $0 != "of" && $0.allSatisfy(\.isLetter) }
    return phrase.first.map { !unitsOfTime.contains($0) } == true
      && (count == 1 || phrase.contains { $0.hasSuffix("s") })
  }
}
