import SheenGauge
import SheenSystem

/// Which programs a command is made of, as far as its words tell.
struct JobShape {
  /// These only start another command.
  private static let wrappers: Set<String> = [
    "env", "nice", "ionice", "nohup", "time", "timeout", "stdbuf", "sudo", "doas", "taskset", "chrt", "exec", "command",
  ]
  /// The flags of theirs that take a word, as in `sudo -u bob`.
  private static let valueFlags: Set<String> = ["-u", "-g", "-s", "-o", "-f", "-C"]
  /// Besides the known copiers, these work as their input comes, and so end with the rest of a pipeline.
  private static let filters: Set<String> = [
    "curl", "wget", "tee", "tr", "cut", "grep", "sed", "pv", "split", "gpg", "age",
  ]

  /// One program, or those of one pipeline. Empty for a shell's script of several commands.
  let tools: [String]
  /// Whether one of them ends once it has found what it looks for, and the rest of the input is never read.
  private let isSearch: Bool
  /// Whether each works as its input comes, so that all end together.
  private let flows: Bool

  init(_ command: [String]) {
    let stages = Self.stages(of: Self.unwrapped(command[...]))
    tools = stages.map(Self.tool)
    isSearch = stages.contains(where: Self.stopsAtFind)
    flows = stages.allSatisfy(Self.worksAsInputComes)
  }

  /// The program that is the job. Empty if no one is.
  var onlyTool: String { tools.count == 1 ? tools[0] : "" }

  /// Whether an estimate that covers its tool's work covers the job's.
  func isCovered(by estimate: Estimate) -> Bool {
    guard estimate.source != .written else {
      return flows && !tools.isEmpty || tools.count == 1 && onlyTool.hasPrefix(estimate.tool)
    }
    // tar leaves its reading to gzip, and gunzip becomes gzip.
    let isMember =
      tools.contains(estimate.tool) || streamsItsInput(estimate.tool) && tools.contains(where: streamsItsInput)
    return isMember && (tools.count == 1 || flows) && !(isSearch && estimate.source == .offsets)
  }

  private static func stages(of words: ArraySlice<String>) -> [ArraySlice<String>] {
    guard let name = words.first?.filePart, isShell(name) else { return words.isEmpty ? [] : [words] }
    let isInline = words.dropFirst().first.map { $0.hasPrefix("-") && $0.hasSuffix("c") } == true
    return isInline ? pipeline(in: words.dropFirst(2).first ?? "") : []
  }

  private static func worksAsInputComes(_ words: ArraySlice<String>) -> Bool {
    let name = tool(of: words)
    let collects = name == "curl" && Downloads.postsItsInput(words)
    return (streamsItsInput(name) || filters.contains(name)) && !collects
  }

  private static func stopsAtFind(_ words: ArraySlice<String>) -> Bool {
    let arguments = Array(words.dropFirst())
    return switch tool(of: words) {
    case "tar": arguments.hasOption(letters: "", words: ["--occur"])
    case "bsdtar": arguments.hasOption(letters: "q", words: ["--fast-read"])
    case "grep":
      arguments.hasOption(letters: "lLmq", words: ["-m", "--max-count", "--quiet", "--silent", "--files-with"])
    case "sed": arguments.contains(where: endsInQuit)
    default: false
    }
  }

  /// As `10q` and `'/end/q'` do, and `reads.fq` does not.
  private static func endsInQuit(_ word: String) -> Bool {
    let script = word.filter { !"'\";}".contains($0) }
    return script.last?.lowercased() == "q" && script.dropLast().last?.isLetter != true
  }

  private static func unwrapped(_ words: ArraySlice<String>) -> ArraySlice<String> {
    var rest = words
    while let word = rest.first {
      let isValue = word.contains("=") || word.first?.isNumber == true && word.allSatisfy("0123456789.,-smhd".contains)
      guard wrappers.contains(word.filePart) || word.hasPrefix("-") || isValue else { break }
      rest = rest.dropFirst(valueFlags.contains(word) ? 2 : 1)
    }
    return rest
  }

  private static func tool(of words: ArraySlice<String>) -> String {
    let name = words.first?.filePart ?? ""
    return name.hasPrefix("python") && words.dropFirst().first == "-m" ? words.dropFirst(2).first ?? name : name
  }

  /// Quotes are not read: a script that may be several commands is taken to be.
  private static func pipeline(in script: String) -> [ArraySlice<String>] {
    var words = script.split(separator: " ").map(String.init).filter { !["2>&1", ">&2", "1>&2"].contains($0) }[...]
    if words.first == "cd" && words.dropFirst(2).first == "&&" { words = words.dropFirst(3) }
    let text = words.joined(separator: " ")
    guard !text.contains(where: ";&\n(`".contains), !text.contains("||") else { return [] }
    return text.split(separator: "|").map { unwrapped($0.split(separator: " ").map(String.init)[...]) }
  }
}

package func isShell(_ name: String) -> Bool {
  ["sh", "bash", "dash", "ksh", "zsh", "fish", "csh", "tcsh"].contains(name)
}
