import SheenSystem
import SheenText

/// What can be made of a script, a list or a file of settings without knowing its language.
package struct Script {
  private struct Line {
    let words: [SystemString]
    /// The name that it gives a value.
    let variable: String?
    let text: ArraySlice<UInt8>
  }

  /// A line with one of these may test its files for a change.
  private static let signsOfChange: Set<String> = [
    "cmp", "-nt", "-ot", "cksum", "md5sum", "shasum", "sha1sum", "sha256sum", "hashlib",
  ]
  /// And with one of these, whether they are there. The shell's count only after `[` or `test`.
  private static let signsOfPresence: (ofShell: Set<String>, others: Set<String>) = (
    ["-d", "-e", "-f", "-r", "-s", "-x"], ["exists", "exist?", "existsSync", "isdir", "isfile", "is_dir", "is_file"]
  )
  /// A test that leads straight to one of these only makes room for the job's output.
  private static let housekeeping: [String] = [
    "&& rm ", "|| mkdir ", ": os.remove(", ": os.makedirs(", ": shutil.rmtree(",
  ]
  /// A line with all the words of one of these removes a folder.
  private static let signsOfClearing: [Set<String>] = [
    ["rm", "-rf"], ["rm", "-fr"], ["rm", "-r"], ["shutil.rmtree"], ["rimraf"],
  ]
  /// Of each kind, and the words of each.
  private static let most: (lines: Int, words: Int) = (50, 40)

  private let lines: [Line]

  package init(_ text: [UInt8]) {
    lines = text.split(separator: .lineFeed).map { line in
      let name = line.firstIndex(of: UInt8(ascii: "=")).flatMap { line[..<$0].split(whereSeparator: \.isBlank).last }
      return Line(
        words: Mentions.words(in: Array(line)), variable: name.map { String(decoding: $0, as: UTF8.self) }, text: line)
    }
  }

  /// In order, with repeats.
  package var words: [SystemString] { lines.flatMap(\.words) }

  /// Those that may name a file which it tests for a change.
  package var watchedWords: [SystemString] { wordsOfTests { !Self.signsOfChange.isDisjoint(with: $0) } }

  /// Those that may name a file which it tests for.
  package var soughtWords: [SystemString] {
    wordsOfTests { texts in
      let hasBrackets = texts.contains { $0 == "test" || $0.contains("[ ") }
      return hasBrackets && !Self.signsOfPresence.ofShell.isDisjoint(with: texts)
        || texts.contains { Self.signsOfPresence.others.contains(String($0.split(separator: ".").last ?? "")) }
    }
  }

  /// Those that may name a folder which it removes.
  package var clearedWords: [SystemString] {
    words(of: lines.filter { line in Self.signsOfClearing.contains { $0.isSubset(of: line.words.map(\.text)) } })
  }

  private static func mayBePath(_ word: SystemString) -> Bool {
    !word.bytes.starts(with: "-".utf8) && !word.bytes.contains(where: "()[]=;".utf8.contains)
  }

  private func wordsOfTests(where isTest: ([String]) -> Bool) -> [SystemString] {
    let tests = lines.filter { line in
      isTest(line.words.map(\.text)) && !Self.housekeeping.contains { line.text.firstRange(of: $0.utf8) != nil }
    }
    return words(of: tests)
  }

  /// Each line's come with those of the lines that set its variables.
  private func words(of chosen: [Line]) -> [SystemString] {
    chosen.prefix(Self.most.lines).flatMap { line in
      // The variable of `DIR/flag` and of `path.exists` comes first.
      let names = Set(line.words.map { String($0.text.prefix { $0 != "/" && $0 != "." }) })
      let settings = lines.filter { $0.variable.map(names.contains) == true }
      return Array(([line] + settings).lazy.flatMap(\.words).filter(Self.mayBePath).prefix(Self.most.words))
    }
  }
}
