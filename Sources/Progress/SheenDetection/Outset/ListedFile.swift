import SheenKit

/// A regular file, as a listing found it.
package struct ListedFile: Sendable {
  package typealias Part = ArraySlice<UInt8>

  private static let dot: UInt8 = .init(ascii: ".")

  package let path: [UInt8]
  let size: Int
  /// In seconds, by the calendar. A file that is moved, or copied with its date, changes too.
  let changed: Double
  /// The date that it bears, which a job may go by.
  let date: Double

  package init(path: [UInt8], size: Int, changed: Double, date: Double? = nil) {
    self.path = path
    self.size = size
    self.changed = changed
    self.date = date ?? changed
  }

  package var name: Part { path[(path.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0)...] }

  /// Its name from the last dot on. Empty if there is none.
  var ending: Part { name.lastIndex(of: Self.dot).map { path[$0...] } ?? [] }

  /// Its name up to the first dot, which `main.c` shares with `main.o` and `main.c.o`.
  var stem: Part { name.prefix { $0 != Self.dot } }

  /// A shell empties a job's output before the job starts, and a job may empty its queue. Neither is a result.
  func wasWritten(after time: Double) -> Bool { changed > time && size > 0 }
}

extension [ListedFile] {
  var countsByEnding: [ListedFile.Part: Int] { reduce(into: [:]) { $0[$1.ending, default: 0] += 1 } }

  /// The commonest first.
  package var endings: [(ending: ListedFile.Part, count: Int)] {
    countsByEnding.filter { !$0.key.isEmpty }.map { ($0.key, $0.value) }.sorted {
      $0.count != $1.count ? $0.count > $1.count : $0.ending.lexicographicallyPrecedes($1.ending)
    }
  }
}

extension Sequence<UInt8> {
  /// Enough of a fingerprint to tell a job's few steps or inputs apart, and too little to tell their names.
  var tag: String { String(fingerprint.suffix(3)) }
  var tagNumber: Int { Int(tag, radix: 36) ?? 0 }
}
