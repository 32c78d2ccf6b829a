import SheenKit

/// The cell at the top of a table's column.
struct Heading {
  /// What a bare number in the column of times counts.
  enum TimeUnit: Equatable {
    case seconds(Double)
    case frames
    case unknown(String)
  }

  /// What a column of times may be called, the surest first.
  static let timeNames: [String] =
    ["time", "seconds", "sec", "secs", "timestamp", "start", "t", "s", "ms"]
    + ["timecode", "tc", "elapsed", "msec", "millis", "milliseconds", "minutes", "hours", "frame", "frames"]
    + foreignUnits
  static let valueNames: [String] = [
    "value", "progress", "percent", "percentage", "pct", "%", "fraction", "count", "done",
  ]
  static let easingNames: [String] = ["ease", "easing", "curve"]

  /// Units whose length only the file's maker knows.
  private static let foreignUnits: [String] = ["tick", "ticks", "beat", "beats", "sample", "samples", "jiffies"]
  /// Words that can stand beside a time's name, or in its brackets, and say nothing of the unit.
  private static let fillers: Set<String> = [
    "time", "stamp", "timestamp", "code", "timecode", "tc", "smpte", "start", "point", "offset", "elapsed", "position",
    "t", "in", "at", "of", "value", "total", "video", "clip", "film", "approx", "relative", "rel", "number", "no",
    "begin", "from", "chapter",
  ]

  /// In lower case, with `%` as a word. `timeMs` is two.
  private let words: [String]
  /// Those of the words that stand in brackets.
  private let bracketed: [String]
  /// Whether a time with one colon is hours and minutes, as under `hh:mm`.
  let leadsWithHours: Bool

  init(_ cell: String) {
    words = Self.words(in: cell) + (cell.contains("%") && !cell.contains(where: \.isNumber) ? ["%"] : [])
    bracketed = Self.words(in: String(cell.drop { !"([".contains($0) }))
    leadsWithHours = cell.lowercased().contains("h:m") && cell.count { $0 == ":" } == 1
  }

  /// A long cell is a sentence, which may use a column's name by chance.
  func isNamed(_ name: String) -> Bool { words.count <= 4 && words.contains(name) }

  var isPercent: Bool { words.contains { ["%", "percent", "percentage", "pct"].contains($0) } }

  var namesUnit: Bool { words.contains { Self.unit(named: $0) != nil } }

  var timeUnit: TimeUnit {
    // Brackets hold a unit, and so does what follows the word "time". What comes before it only describes it.
    let afterName = words.drop { !["time", "timestamp", "t"].contains($0) }.dropFirst()
    let candidates = (bracketed.isEmpty ? Array(afterName) : bracketed).filter { !Self.fillers.contains($0) }
    let describing = words.filter { !words.contains("time") || Self.unit(named: $0) != .frames }
    if let unit = (candidates + describing).lazy.compactMap(Self.unit).first { return unit }
    // A phrase, such as "time since the start", names no unit.
    return candidates.count == 1 ? .unknown(candidates[0]) : .seconds(1)
  }

  private static func unit(named word: String) -> TimeUnit? {
    func starts(with stems: String...) -> Bool { stems.contains(where: word.hasPrefix) }
    if foreignUnits.contains(word) { return .unknown(word) }
    if word == "ms" || starts(with: "msec", "milli") { return .seconds(1e-3) }
    if ["us", "µs", "μs"].contains(word) || starts(with: "usec", "µsec", "μsec", "micro") { return .seconds(1e-6) }
    if word == "ns" || starts(with: "nsec", "nano") { return .seconds(1e-9) }
    if word == "cs" || starts(with: "centi") { return .seconds(1e-2) }
    if ["s", "ss", "sec", "secs", "sek", "seg"].contains(word) || starts(with: "second", "sekund", "segund") {
      return .seconds(1)
    }
    if ["m", "min", "mins"].contains(word) || starts(with: "minut") { return .seconds(60) }
    if ["h", "hr", "hrs", "hour", "hours"].contains(word) { return .seconds(3600) }
    if ["day", "days"].contains(word) { return .seconds(86_400) }
    return ["f", "fr", "frame", "frames"].contains(word) ? .frames : nil
  }

  /// A form such as `h:mm:ss` is no unit, and is left out.
  private static func words(in cell: String) -> [String] {
    var spaced = ""
    for character in cell {
      if character.isUppercase && spaced.suffix(2).count(where: \.isLowercase) == 2 { spaced.append(" ") }
      spaced.append(character)
    }
    let pieces = spaced.lowercased().split { !$0.isLetter && $0 != ":" }
    return pieces.map { $0.split(separator: ":") }.filter { $0.count == 1 }.map { String($0[0]) }
  }
}

extension [Heading] {
  /// The column with the first of the names that any has.
  func column(named names: [String], except taken: [Int?] = []) -> Int? {
    names.lazy.compactMap { name in indices.first { !taken.contains($0) && self[$0].isNamed(name) } }.first
  }
}
