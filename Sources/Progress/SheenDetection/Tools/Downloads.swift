import SheenGauge

/// curl and wget have a meter for each transfer, and only their arguments tell how many there are.
enum Downloads {
  /// What one tool's flags mean. The same letter means different things to each.
  private struct Flags {
    /// With these, more addresses come from a file or from the pages.
    let listing: (letters: String, words: [String])
    /// These take a value, which may look like an address. A letter does so at the end of a bundle.
    let valued: (letters: String, words: Set<String>)

    func takesValue(_ word: String) -> Bool {
      word.isBundleOfFlags && word.first { valued.letters.contains($0) } == word.last || valued.words.contains(word)
    }
  }

  /// A body of fewer bytes comes in one piece, and may be only a redirection's or a request for a password.
  private static let leastWithPercent: Int = 16 << 10
  private static let sharedWords: Set<String> = ["--user", "--header", "--referer", "--user-agent", "--limit-rate"]
  private static let curl: Flags = .init(
    listing: ("K", ["--config"]),
    valued: (
      "oubcTHexdFADmErw",
      sharedWords.union([
        "--output", "--data", "--data-binary", "--data-raw", "--json", "--upload-file", "--proxy", "--output-dir",
        "--cacert",
      ])
    ))
  private static let wget: Flags = .init(
    listing: ("irmp", ["--input-file", "--recursive", "--mirror", "--page-requisites"]),
    valued: ("OoaPUeBTw", sharedWords.union(["--output-document", "--output-file", "--directory-prefix"])))

  @Sendable static func refine(_ estimate: inout Estimate, _ run: ToolRule.Run) {
    let words = run.arguments ?? []
    let flags = estimate.tool == "curl" ? curl : wget
    let hasScheme = words.contains { $0.contains("://") }
    let addresses = zip(words, words.dropFirst()).filter { earlier, word in
      let mayBeValue = hasScheme && earlier.hasPrefix("--")
      let isBareAddress = !mayBeValue && word.prefix { $0 != "/" }.dropFirst().dropLast().contains { ".:".contains($0) }
      return !flags.takesValue(earlier) && !word.hasPrefix("-") && (word.contains("://") || isBareAddress)
    }.map(\.1)
    let hasPattern = estimate.tool == "curl" && (addresses + words.values(of: "-T")).contains(where: isPattern)
    let takesList = words.hasOption(letters: flags.listing.letters, words: flags.listing.words)
    estimate.coversTool = addresses.count <= 1 && !hasPattern && !takesList
    if estimate.figure.total ?? .max < leastWithPercent { estimate.figure.total = nil }
    // wget's meter leaves out what it sends.
    if words.hasOption(letters: "", words: ["--post-file", "--body-file"]) { estimate.lifetime = 0 }
  }

  /// For a line of curl's that may know nothing of the reply's size. The reply to a file that is posted can be most of
  /// the work, as a converted document is. One that is put gets only a receipt.
  @Sendable static func refineWithoutReply(_ estimate: inout Estimate, _ run: ToolRule.Run) {
    refine(&estimate, run)
    let words = run.arguments ?? []
    let hasBody = words.hasOption(letters: "Fd", words: ["-F", "-d", "--form", "--data", "--json"])
    let namesFile = words.contains { !$0.contains("://") && ($0.contains("@") || $0.contains("=<")) }
    let postsUpload = words.hasOption(letters: "T", words: ["--upload-file"]) && words.contains { $0.hasSuffix("POST") }
    if estimate.share != nil, hasBody && namesFile || postsUpload { estimate.coversTool = false }
  }

  /// curl sends a body or a form from its standard input only once it has read all of that.
  static func postsItsInput(_ words: ArraySlice<String>) -> Bool {
    words.contains { word in ["@-", "<-", "@/dev/stdin"].contains { word.contains($0) } }
  }

  /// As `{a,b}` and `[1-3]` are, but not an IPv6 address.
  private static func isPattern(_ word: String) -> Bool {
    word.contains("{") || word.split(separator: "[").dropFirst().contains { $0.prefix { $0 != "]" }.contains("-") }
  }
}
