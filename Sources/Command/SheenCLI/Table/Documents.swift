import SheenKit
import SheenPlugins
import SheenStyles

extension Command {
  /// Prints the documents that derive from the command table and the registry.
  static let document: Command = .init(
    name: "_document", operands: "man|commands|gallery", operandCount: 1...1,
    run: { arguments in
      let writers: [String: () throws -> [String]] = ["man": manPage, "commands": commandReference, "gallery": gallery]
      guard let write = writers[arguments.operands[0].text] else {
        throw UnknownNameError("document", arguments.operands[0].text, among: writers.keys.sorted())
      }
      try say(try write().joined(separator: "\n"))
    })
}

private let generatedNote: String = "<!-- Written by `make docs`. Change the source, not this file. -->"

private func manPage() -> [String] {
  func roff(_ text: String) -> String {
    "\\&"
      + text.replacing("\\", with: "\\e").replacing("-", with: "\\-").replacing("'", with: "\\(aq").replacing(
        "\n", with: "\n\\&")
  }
  func verbatim(_ lines: [String]) -> [String] { lines.isEmpty ? [] : [".PP", ".EX"] + lines.map(roff) + [".EE"] }
  func item(_ term: String, _ text: String) -> [String] { [".TP", "\\fB\(roff(term))\\fR", roff(text)] }
  var lines = [
    ".TH SHEEN 1 \"\" \"sheen \(Program.version)\"", ".SH NAME", "sheen \\- " + Command.root.summary.lowercased(),
  ]
  for (command, path) in Command.root.walk() {
    lines +=
      path == "sheen"
      ? [".SH SYNOPSIS", roff(command.usage(path: path)), ".SH DESCRIPTION"]
      : [".SS " + roff(command.usage(path: path))]
    lines +=
      [roff(command.summary + ".")]
      + command.details.flatMap { $0.hasPrefix("  ") ? verbatim([$0]) : [".PP", roff($0)] }
    lines +=
      command.ownFlags.flatMap { item($0.synopsis, $0.summary) }
      + (command.isLive ? [".PP", "It takes the \(Flag.liveTitle.lowercased()), below."] : [])
      + verbatim(command.examples)
      + (path == "sheen" ? [".SH COMMANDS"] : [])
  }
  lines += [".SH " + Flag.liveTitle.uppercased()] + Flag.live.flatMap { item($0.synopsis, $0.summary) }
  return lines + [".SH ENVIRONMENT"] + Command.environment.flatMap { item($0.key, $0.value) }
}

private func commandReference() -> [String] {
  func table(of flags: [Flag]) -> [String] {
    markdownTable(["Flag", "Meaning"], flags.map { ["`\($0.synopsis)`", $0.summary] })
  }
  let liveTitle = Flag.liveTitle.lowercased()
  var lines = [generatedNote]
  for (command, path) in Command.root.walk() {
    lines += path == "sheen" ? ["# Commands", ""] : ["## \(path)", "", "`\(command.usage(path: path))`", ""]
    lines +=
      [command.summary + ".", ""]
      + command.details.flatMap { $0.hasPrefix("  ") ? ["```text", $0, "```", ""] : [$0, ""] }
    lines += table(of: command.ownFlags)
    if command.isLive { lines += ["It takes the [\(liveTitle)](#\(liveTitle.replacing(" ", with: "-"))).", ""] }
    if !command.examples.isEmpty { lines += ["```sh"] + command.examples + ["```", ""] }
  }
  lines += ["## " + Flag.liveTitle, ""] + table(of: Flag.live)
  return
    (lines + ["## Environment", ""]
    + markdownTable(["Variable", "Meaning"], Command.environment.map { ["`\($0.key)`", $0.value] })).dropLast()
}

private func gallery() throws -> [String] {
  var lines = [
    generatedNote, "# Gallery", "",
    "Pick a style with `--style NAME` and set its options with `--set KEY=VALUE`. `sheen demo NAME` plays it, and",
    "`sheen info NAME` prints what is listed here. [Shapes](shapes.md) tells how to use your own artwork.",
    "Each is shown as it exports, and then as text in a terminal: done, failed, under way, and with no value.", "",
    "Beside its own options, every style takes these. Colours that you set stay through a success, unless you give one for",
    "that. A terminal of 256 or 16 colours gets the first of a gradient. In an SVG or a web element, a colour can be `currentColor`.",
    "",
  ]
  lines += markdownTable(
    ["Option", "Type", "Meaning"], StyleDefinition.commonOptions.map { ["`\($0.name)`", $0.typeInWords, $0.summary] })
  for definition in StyleRegistry.readingFiles.definitions {
    lines += [
      "## \(definition.name)", "", definition.summary + ".", "",
      "![\(definition.name), exported](images/\(definition.name).webp)", "",
      "![\(definition.name) in a terminal: done, failed, under way and unknown](images/text/\(definition.name).png)",
      "",
    ]
    lines += markdownTable(
      ["Option", "Type", "Default", "Meaning"],
      definition.ownOptions.map {
        ["`\($0.name)`", $0.typeInWords, $0.kind == .shape ? "as shown" : "`\($0.defaultInWords)`", $0.summary]
      })
  }
  return lines.dropLast()
}

private func markdownTable(_ header: [String], _ rows: [[String]]) -> [String] {
  rows.isEmpty
    ? []
    : ([header, header.map { _ in "---" }] + rows).map {
      "| " + $0.map { $0.replacing("|", with: "\\|") }.joined(separator: " | ") + " |"
    } + [""]
}
