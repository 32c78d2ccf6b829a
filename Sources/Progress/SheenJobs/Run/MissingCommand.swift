import SheenSystem
import SheenText

/// Tells a user who gave something that only a shell can run how to give it.
enum MissingCommand {
  static func advice(for words: [String]) -> String {
    let name = words[0]
    if name.programPath != nil {
      return "the file is there, so check what its #! line names, and that the line does not end in CR"
    }
    let key = name.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    let hasSyntax = name.contains(where: " |&;<>$*(".contains)
    if !key.isEmpty && name.dropFirst(key.count).first == "=" && (words.count > 1 || !hasSyntax) {
      return "to set a variable, write: sheen run -- env \(words.asCommandLine)"
    }
    if hasSyntax && words.count == 1 { return "for a line of shell, write: sheen run -- sh -c \(words.asCommandLine)" }
    guard !name.contains("/") else { return "check its path" }
    let shell = environmentValue("SHELL")?.filePart ?? "bash"
    return "check its name and the PATH, or for an alias or a function, write: sheen run -- \(shell) -ic "
      + [words.asCommandLine].asCommandLine
  }
}

extension [String] {
  /// The words as a POSIX shell would have to be given them.
  package var asCommandLine: String {
    map { word in
      let isPlain = !word.isEmpty && word.allSatisfy { $0.isLetter || $0.isNumber || "-_./=:,+@%".contains($0) }
      return isPlain
        ? word : "'" + word.split(separator: "'", omittingEmptySubsequences: false).joined(separator: #"'\''"#) + "'"
    }.joined(separator: " ")
  }
}
