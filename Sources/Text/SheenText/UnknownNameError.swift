/// A name is none of those that were possible.
public struct UnknownNameError: InputError, Equatable {
  /// What the name should have named, such as `style`.
  public let kind: String
  /// As it was written.
  public let name: String
  /// The names that were possible.
  public let known: [String]
  /// What to tell the user in place of the list, when no name is near.
  private let advice: String?

  package init(_ kind: String, _ name: String, among known: [String], otherwise advice: String? = nil) {
    self.kind = kind
    self.name = name
    self.known = known
    self.advice = advice
  }

  /// The known name that this one is likely to be a slip for.
  public var suggestion: String? { nearest(within: 3) }

  /// The same, with at most so many slips, and no more than half its letters.
  package func nearest(within slips: Int) -> String? {
    let typed = Array(name.lowercased().utf8.prefix(64))
    let mostSlips = min(slips, typed.count / 2)
    let distances = known.map { Self.editDistance(typed, Array($0.lowercased().utf8)) }
    guard let least = distances.min(), least <= mostSlips else { return nil }
    return distances.firstIndex(of: least).map { known[$0] }
  }

  public var cause: String { "unknown \(kind) '\(name)'" }

  public var fix: String {
    if let suggestion { return "did you mean '\(suggestion)'?" }
    return advice ?? (known.isEmpty ? "there are none" : "use one of: \(known.joined(separator: ", "))")
  }

  /// Insertions, deletions, replacements and swaps of neighbours count one each.
  private static func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var rows = [Array(0...right.count)]
    for i in left.indices {
      var row = [i + 1]
      for j in right.indices {
        var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (left[i] == right[j] ? 0 : 1))
        let isSwap = i > 0 && j > 0 && left[i] == right[j - 1] && left[i - 1] == right[j]
        if isSwap { best = min(best, rows[i - 1][j - 1] + 1) }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[left.count][right.count]
  }
}
