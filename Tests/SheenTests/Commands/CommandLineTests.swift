import SheenKit
import Testing

struct CommandLineTests {
  let sandbox = try! Sandbox()

  @Test(arguments: [
    "", "list", "info", "demo", "export", "pipe", "gauge", "run", "show", "update", "hide", "doctor", "plugin",
    "plugin new",
  ])
  func helpHasExamples(command: String) throws {
    let help = try sandbox.ok("sheen \(command) --help").output
    #expect(help.hasPrefix("Usage: sheen \(command)") && help.contains("Examples:"))
  }

  @Test(arguments: [
    ("exprot", "did you mean 'export'"), ("pipe --stlye zip", "did you mean '--style'"), ("pipe -s", "needs a value"),
    ("pipe --quiet=1", "takes no value"),
    ("info", "missing STYLE"), ("list extra", "unexpected argument"), ("pipe --graphics sixle", "did you mean 'sixel'"),
    ("", "no command"),
    ("demo retro --set color", "KEY=VALUE"), ("pipe --template '{bar'", "close it"),
    ("plugin biuld x", "did you mean 'build'"),
  ])
  func mistakesGetTheFix(arguments: String, fix: String) throws {
    let outcome = try sandbox.run("sheen " + arguments)
    #expect(
      outcome.status == 2 && outcome.output == "" && outcome.errors.hasPrefix("sheen: ")
        && outcome.errors.contains(fix), "\(outcome.errors)")
  }

  @Test func listAndInfoReportJSON() throws {
    let list = try #require(sandbox.ok("sheen list --json").json as? [[String: String]])
    #expect(
      list.map { $0["name"] } == styleNames && list.allSatisfy { $0["origin"] == "built-in" && $0["summary"] != "" })
    let info = try #require(
      sandbox.ok("sheen info Rainbow --json --set colors=red,blue --set WAVES=5").json as? [String: Any])
    #expect(info["intro"] as? Double == 1.5 && info["period"] as? Double == 0.6)
    #expect(
      (info["options"] as? [[String: String]])?.contains {
        $0["name"] == "waves" && $0["type"] == "integer" && $0["default"] == "0"
      } == true)
  }

  @Test func demoPlaysEveryStyleAndListDrawsThem() throws {
    for command in ["demo --duration 0.5", "list", "doctor"] {
      let terminal = try Terminal("sheen " + command, rows: 24)
      #expect(try terminal.finish() == 0 && terminal.isRestored && terminal.stream.contains("▄"))
      for name in command == "doctor" ? ["  graphics", "> cells, true colour"] : styleNames {
        #expect(terminal.lines.count { $0.hasPrefix(name + " ") } == 1, "\(name)")
      }
    }
  }

  @Test func theManPageRendersWithoutWarnings() throws {
    let outcome = try sandbox.ok("sheen _document man > sheen.1; MANWIDTH=120 man --warnings -l sheen.1")
    #expect(outcome.errors == "" && outcome.output.contains("--rate-limit") && outcome.output.contains("SHEEN_STYLE"))
  }

  @Test(arguments: [
    ("PS1='> ' bash --norc -i", "source <(sheen completions bash)"),
    ("PS1='> ' zsh -f", "autoload compinit; compinit -uD; source <(sheen completions zsh)"),
    ("fish -N", "sheen completions fish | source"),
  ])
  func shellsCompleteStylesAndOptions(shell: String, setup: String) throws {
    try sandbox.ok("sheen plugin new quasar -l c; sheen plugin install $(sheen plugin build quasar)")
    let terminal = try Terminal(shell, columns: 120, in: sandbox)
    try terminal.type(setup + "; echo re''ady\n")
    try terminal.wait(for: "ready")
    var line = ""
    for (typed, rest) in [("sheen exp", "ort "), ("quas", "ar "), ("--set pu", "lse="), ("1 --ease=ease-in-", "out")] {
      try terminal.type(typed + "\t")
      line += typed + rest
      try terminal.wait(for: line.trimmed)
    }
  }
}
