extension Command {
  func usage(path: String) -> String {
    [path, subcommands.isEmpty ? "" : "COMMAND", flags.isEmpty && subcommands.isEmpty ? "" : "[FLAGS]", operands].filter
    { !$0.isEmpty }.joined(separator: " ")
  }

  func helpText(path: String) -> String {
    func lines(of flags: [Flag]) -> [String] {
      table(flags.map { (($0.letter == nil ? "    " : "") + $0.synopsis, $0.summary) })
    }
    let sections: [(title: String, lines: [String])] = [
      ("Commands:", table(visibleSubcommands.map { ($0.name, $0.summary) })),
      ("Flags:", lines(of: subcommands.isEmpty ? ownFlags + [.help] : [])),
      (Flag.liveTitle + ":", lines(of: isLive ? Flag.live : [])),
      ("Examples:", examples.map { "  " + $0 }),
    ]
    let paragraphs =
      ["Usage: " + usage(path: path), summary + "."]
      + details.map { $0.hasPrefix("  ") ? $0 : wrapped($0, to: 80).joined(separator: "\n") }
      + sections.filter { !$0.lines.isEmpty }.map { ([$0.title] + $0.lines).joined(separator: "\n") }
      + (subcommands.isEmpty ? [] : ["'\(path) COMMAND --help' tells more."])
    return paragraphs.joined(separator: "\n\n")
  }
}

/// Two indented columns within 80 characters, the second wrapped.
func table(_ rows: [(String, String)]) -> [String] {
  let width = min(40, rows.map(\.0.count).max() ?? 0)
  return rows.flatMap { row in
    wrapped(row.1, to: 76 - width).enumerated().map { "  " + ($0 == 0 ? row.0 : "").padded(to: width) + "  " + $1 }
  }
}

private func wrapped(_ text: String, to width: Int) -> [String] {
  text.split(separator: " ").reduce(into: [""]) { (lines: inout [String], word: Substring) in
    let last = lines[lines.count - 1]
    if !last.isEmpty && last.count + word.count >= width {
      lines.append(String(word))
    } else {
      lines[lines.count - 1] += (last.isEmpty ? "" : " ") + word
    }
  }
}

extension String {
  func padded(to width: Int) -> String { self + String(repeating: " ", count: max(0, width - count)) }
}
