import SheenJobs
import SheenKit
import SheenSystem

/// One row of the command table. Parsing, help, completions and the manual all derive from it.
struct Command: Sendable {
  /// What a word can be completed to.
  enum Completion: Sendable {
    case nothing, file, style, styleOption, installedPlugin
    case oneOf([String])
  }

  let name: String
  /// As the usage line shows them.
  var operands: String = ""
  var operandCount: ClosedRange<Int> = 0...0
  var completion: Completion = .nothing
  var summary: String = ""
  /// Paragraphs. Those that start with two spaces are shown as they are.
  var details: [String] = []
  var ownFlags: [Flag] = []
  /// Whether it shows a live bar, and so takes the flags of all such commands.
  var isLive: Bool = false
  var examples: [String] = []
  var subcommands: [Command] = []
  /// Whether flags end at the first operand, as they must when the operands are another command.
  var stopsAtOperand: Bool = false
  /// Whether an operand may start with a hyphen, as a job's bad value can. Only help is then a flag.
  var takesAnyOperand: Bool = false
  /// Whether it is a part of an enclosing bar's work. It then throws only before it has a bar of its own.
  var nests: Bool = false
  var run: @Sendable (Arguments) throws -> Void = { _ in }

  var flags: [Flag] { ownFlags + (isLive ? Flag.live : []) }

  /// sheen's own plumbing starts with an underscore, and is neither listed nor suggested.
  var visibleSubcommands: [Command] { subcommands.filter { !$0.name.hasPrefix("_") } }

  func takesAsFlag(_ word: String) -> Bool {
    takesAnyOperand ? word == "--help" || word == "-h" : word.hasPrefix("-") && word != "-"
  }

  /// `path` is the words that led to this command.
  func dispatch(_ words: ArraySlice<SystemString>, path: String = "sheen") throws {
    guard !subcommands.isEmpty else { return try perform(words, path: path) }
    switch words.first?.text {
    case nil:
      throw UsageError(
        "no command was given",
        fix: "use one of \(visibleSubcommands.map(\.name).joined(separator: ", ")), or see '\(path) --help'")
    case "--version", "-V": try say("sheen \(Program.version)")
    case "help" where words.count > 1: try dispatch(words.dropFirst() + [SystemString("--help")], path: path)
    case "--help", "-h", "help": try say(helpText(path: path))
    case let name?:
      guard let command = subcommands.first(where: { $0.name == name }) else {
        if path == "sheen" && (name == "--" || name.programPath != nil) {
          let job = words.map(\.text).drop { $0 == "--" }
          throw UsageError(
            "'\(name)' is no command of sheen's",
            fix: "to run it under a bar, write: sheen run -- \(Array(job).asCommandLine)")
        }
        guard name.hasPrefix("-") else {
          throw UnknownNameError("command", name, among: visibleSubcommands.map(\.name))
        }
        throw UnknownNameError(
          "flag", name, among: ["--help", "--version"], otherwise: "put flags after the command")
      }
      try command.dispatch(words.dropFirst(), path: "\(path) \(name)")
    }
  }

  private func perform(_ words: ArraySlice<SystemString>, path: String) throws {
    do {
      let arguments = try Arguments(words, for: self, path: path)
      return arguments.has(.help) ? try say(helpText(path: path)) : try run(arguments)
    } catch  where nests {
      tellEnclosingBar(ofRefusalOf: path, try? Arguments(words, for: self, path: path))
      throw error
    }
  }
}

struct Flag: Sendable {
  let name: String
  let letter: Character?
  /// The value's name in help. Nil for a switch.
  let value: String?
  let alias: String?
  let completion: Command.Completion
  let summary: String

  static let help: Flag = .init("help", "h", "Show this help")

  init(
    _ name: String, _ letter: Character? = nil, value: String? = nil, alias: String? = nil,
    completion: Command.Completion = .nothing, _ summary: String
  ) {
    self.name = name
    self.letter = letter
    self.value = value
    self.alias = alias
    self.completion = completion
    self.summary = summary
  }

  init(_ name: String, _ summary: String) { self.init(name, nil, summary) }

  /// As in `-s, --total AMOUNT`.
  var synopsis: String { (letter.map { "-\($0), " } ?? "") + "--" + name + (value.map { " " + $0 } ?? "") }
}
