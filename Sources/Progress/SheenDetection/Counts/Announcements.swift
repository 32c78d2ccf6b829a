import SheenText

/// The totals that a job tells in advance, as in `Fetching 70 pages` or `collected 80 items`.
///
/// None of them is ever shown. They only tell that a run has more or less to do than another.
struct Announcements {
  private typealias Total = (lead: String, total: Int)

  private static let mostTotals: Int = 8
  /// Only the first lines that hold a digit are searched, so that a chatty job costs little.
  private static let mostLines: Int = 1000
  /// Any word that ends in `ing` leads a total too, but for `warning`.
  private static let leads: Set<String> = [
    "found", "collected", "loaded", "selected", "discovered", "queued", "pending", "total", "queue", "backlog",
    "outstanding", "count",
  ]
  /// A pause before a retry is no measure of the work.
  private static let unitsOfTime: Set<String> = ["s", "ms", "sec", "second", "min", "minute", "hour", "day", "time"]
  /// The noun comes within this many words of the number, as in `12 new source files`.
  private static let reachOfNoun: Int = 3
  /// And the lead within this many, as in `Sending the invoices to 10 customers`.
  private static let reachOfLead: Int = 4
  private static let endsOfPhrase: Set<String> = ["of", "for", "to", "in", "on", "with", "as", "is", "was", "has"]
  /// In this many of those lines, any number of things may be a total, as in `sync: 40 unsent orders`.
  private static let openingLines: Int = 5
  /// But for these.
  private static let signsOfGauge: Set<String> = [
    "warning", "warnings", "error", "errors", "remaining", "left", "free", "available", "bytes", "vulnerabilities",
  ]
  /// A smaller percent is rounded too coarsely to tell a total.
  private static let leastTellingShare: Double = 0.1

  /// The first that each word has led, by a fingerprint of that word.
  private var led: [String: Int] = [:]
  /// Those of the opening lines that no word has led, by a fingerprint of their things. One that comes twice is of an item.
  private var bare: [String: [Int]] = [:]
  private var lineCount: Int = 0

  var totals: [String: Int] { led.merging(bare.compactMapValues { $0.count == 1 ? $0[0] : nil }) { first, _ in first } }

  mutating func read(_ line: ScreenLines.Line) {
    guard let dots = line.dotsAtEnd, led.count < Self.mostTotals, lineCount < Self.mostLines else { return }
    lineCount += 1
    let words = line.text.split { $0.isBlank || "([".utf8.contains($0) }
    let found =
      Self.total(ofDots: dots, in: line.text) ?? words.indices.lazy.compactMap { Self.total(at: $0, in: words) }.first
    if let found {
      led.merge([found.lead.utf8.tag: found.total]) { first, _ in first }
    } else if lineCount <= Self.openingLines, let found = Self.bareTotal(in: words) {
      bare[found.lead.utf8.tag, default: []].append(found.total)
    }
  }

  /// The first number of things in a line, as in `30 pages`, `pages 30` or `pages=30`. They stand for its lead.
  private static func bareTotal(in words: [ArraySlice<UInt8>]) -> Total? {
    let texts = words.map(plain)
    guard signsOfGauge.isDisjoint(with: texts) else { return nil }
    for (index, word) in words.enumerated() {
      let after = Array(texts[(index + 1)...].prefix(reachOfNoun))
      if let total = number(word), total >= 0, nameThings(after, count: total) { return (after[0], total) }
      let mark = word.firstIndex(where: ":=".utf8.contains) ?? word.endIndex
      let label = plain(word[..<mark])
      let value = mark + 1 < word.endIndex ? word[(mark + 1)...] : words.dropFirst(index + 1).first
      if nameThings([label], count: 0), let total = value.flatMap(number) { return (label, total) }
    }
    return nil
  }

  /// `pytest -q` tells its total only by the percent at the end of a row of dots.
  private static func total(ofDots dots: Int, in line: [UInt8]) -> Total? {
    guard dots > 0, line.prefix(while: { $0 != .space }).allSatisfy(Marks.dots.contains),
      let found = line.withUnsafeBytes({ PrintedFigure(in: $0, isRewritten: false) }),
      found.form == .trailingPercent, found.position >= leastTellingShare
    else { return nil }
    return (".", Int(Double(dots) / found.position))
  }

  private static func total(at index: Int, in words: [ArraySlice<UInt8>]) -> Total? {
    guard words[index].first?.isDigit == true, let total = number(words[index]) else {
      return Self.total(inPair: words[index])
    }
    let after = words[(index + 1)...].prefix(reachOfNoun).map(plain)
    guard nameThings(after, count: total) else {
      return after.first.map(isOfTime) == true ? nil : lead(ofLabel: words[..<index]).map { ($0, total) }
    }
    let before = words[..<index].suffix(reachOfLead).map(plain)
    let lead = before.last { leads.contains($0) || $0.hasSuffix("ing") && $0 != "warning" }
    // It may also follow, as in `12 files found` and `12 files to copy`.
    guard let lead = lead ?? after.first(where: { leads.contains($0) || $0 == "to" && index == 0 }) else { return nil }
    // pytest says `collected 80 items / 5 deselected / 75 selected`.
    let selected = words[index...].firstIndex { $0.elementsEqual("selected".utf8) }.flatMap { number(words[$0 - 1]) }
    return (lead, selected ?? total)
  }

  /// As a structured log has it: `pending=120`.
  private static func total(inPair word: ArraySlice<UInt8>) -> Total? {
    guard let sign = word.firstIndex(of: UInt8(ascii: "=")), let total = number(word[(sign + 1)...]), total >= 0 else {
      return nil
    }
    let lead = plain(word[..<sign])
    return leads.contains(lead) ? (lead, total) : nil
  }

  /// Of a label before a bare number, such as `Total`, `Files found:`, `Invoices to render:` or `The backlog is`.
  private static func lead(ofLabel label: ArraySlice<ArraySlice<UInt8>>) -> String? {
    let words = label.suffix(reachOfNoun + 1).map(plain)
    guard let last = words.last, let mark = label.last?.last,
      ":=".utf8.contains(mark) || ["is", "of"].contains(last) || leads.contains(last)
    else { return nil }
    guard !words.contains(where: isOfTime) else { return nil }
    let isTask = zip(words, words.dropFirst()).contains {
      $0.hasSuffix("s") && $1 == "to" || $0 == "number" && $1 == "of"
    }
    return words.first(where: leads.contains) ?? (isTask ? "to" : nil)
  }

  private static func isOfTime(_ word: String) -> Bool { unitsOfTime.contains { word == $0 || word == $0 + "s" } }

  private static func number(_ word: ArraySlice<UInt8>) -> Int? {
    Int(String(decoding: word.filter { !",;)".utf8.contains($0) }, as: UTF8.self))
  }

  /// In small letters, without the marks around it.
  private static func plain(_ word: ArraySlice<UInt8>) -> String {
    String(decoding: word, as: UTF8.self).lowercased().filter { $0.isLetter || $0.isNumber }
  }

  private static func nameThings(_ words: [String], count: Int) -> Bool {
    let phrase = words.prefix { !$0.isEmpty && !endsOfPhrase.contains($0) && $0.allSatisfy(\.isLetter) }
    guard let first = phrase.first, !isOfTime(first) else { return false }
    return count == 1 || phrase.contains { $0.hasSuffix("s") && !$0.hasSuffix("ss") && !$0.hasSuffix("us") }
  }
}
