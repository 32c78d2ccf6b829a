/// Something a user wrote cannot be used: a name, an option, a file's contents.
public struct InputError: Error, Equatable, CustomStringConvertible {
  /// What is wrong.
  public let cause: String
  /// What to do about it.
  public let fix: String

  public init(_ cause: String, fix: String) {
    self.cause = cause
    self.fix = fix
  }

  public var description: String { "\(cause); \(fix)" }

  /// The same error, led by where it was found, such as a flag or a line.
  package func at(_ place: String) -> InputError { InputError("\(place): \(cause)", fix: fix) }

  /// An unknown name, answered with the nearest known one, or else with the list if it is short.
  package static func unknown(_ kind: String, _ name: String, among known: [String], otherwise: String? = nil)
    -> InputError
  {
    let typed: [UInt8] = Array(name.lowercased().utf8.prefix(64))
    let distances: [Int] = known.map { editDistance(typed, Array($0.lowercased().utf8)) }
    let cause: String = "unknown \(kind) '\(name)'"
    if let least = distances.min(), least <= min(3, typed.count / 2), let index = distances.firstIndex(of: least) {
      return InputError(cause, fix: "did you mean '\(known[index])'?")
    }
    let list: String = known.isEmpty ? "there are none" : "use one of: \(known.joined(separator: ", "))"
    return InputError(cause, fix: otherwise ?? list)
  }

  /// Insertions, deletions, replacements and swaps of neighbours count one each.
  private static func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var rows: [[Int]] = [Array(0...right.count)]
    for i in left.indices {
      var row: [Int] = [i + 1]
      for j in right.indices {
        var best: Int = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (left[i] == right[j] ? 0 : 1))
        if i > 0 && j > 0 && left[i] == right[j - 1] && left[i - 1] == right[j] {
          best = min(best, rows[i - 1][j - 1] + 1)
        }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[left.count][right.count]
  }
}

/// Runs `body`, and leads any `InputError` from it with `place`.
package func locatingErrors<Result>(at place: @autoclosure () -> String, _ body: () throws -> Result) throws -> Result {
  do { return try body() } catch let error as InputError { throw error.at(place()) }
}
