import SheenGauge

/// curl and wget have a meter for each transfer, and only their arguments tell how many there are.
enum Downloads {
  /// With these, more addresses come from a file or from the pages.
  private static let listFlags: [String: (letters: String, words: [String])] = [
    "curl": ("K", ["--config"]), "wget": ("irmp", ["--input-file", "--recursive", "--mirror", "--page-requisites"]),
  ]
  /// The values of these may look like addresses.
  private static let valueFlags: Set<String> = [
    "--output", "--output-document", "-u", "--user", "-b", "-c", "--data-binary", "--data-raw", "--json", "-T",
    "--upload-file", "-H", "--header", "-e", "--referer", "-x", "--proxy", "-d", "--data", "-F",
    "-A", "--user-agent", "-P", "--output-dir", "--cacert", "--limit-rate",
  ]

  @Sendable static func refine(_ estimate: inout Estimate, _ run: ToolRule.Run) {
    let words = run.arguments ?? []
    let hasScheme = words.contains { $0.contains("://") }
    let addresses = zip(words, words.dropFirst()).filter { earlier, word in
      let isBundle = earlier.hasPrefix("-") && !earlier.hasPrefix("--")
      let isOutput = isBundle && (earlier.last == "o" || earlier.last == "O" && estimate.tool == "wget")
      let mayBeValue = hasScheme && earlier.hasPrefix("--")
      let isBareAddress = !mayBeValue && word.prefix { $0 != "/" }.dropFirst().dropLast().contains { ".:".contains($0) }
      return !valueFlags.contains(earlier) && !isOutput && !word.hasPrefix("-")
        && (word.contains("://") || isBareAddress)
    }.map(\.1)
    let patterns = addresses + zip(words, words.dropFirst()).filter { $0.0 == "-T" }.map(\.1)
    let hasPattern = estimate.tool == "curl" && patterns.contains(where: isPattern)
    estimate.coversTool = addresses.count <= 1 && !hasPattern && !takesList(estimate.tool, words)
  }

  /// As `{a,b}` and `[1-3]` are, but not an IPv6 address.
  private static func isPattern(_ word: String) -> Bool {
    word.contains("{") || word.split(separator: "[").dropFirst().contains { $0.prefix { $0 != "]" }.contains("-") }
  }

  private static func takesList(_ tool: String, _ words: [String]) -> Bool {
    guard let flags = listFlags[tool] else { return false }
    return words.hasOption(letters: flags.letters, words: flags.words)
  }
}

extension [String] {
  /// Whether one of these arguments starts with one of `words`, or is a bundle such as `-av` with one of `letters`.
  func hasOption(letters: String, words: [String] = []) -> Bool {
    contains { word in
      let isBundle = word.hasPrefix("-") && word.dropFirst().allSatisfy(\.isLetter)
      return isBundle && word.contains(where: letters.contains) || words.contains(where: word.hasPrefix)
    }
  }
}
