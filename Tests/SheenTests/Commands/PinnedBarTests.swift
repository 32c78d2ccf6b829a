import Glibc
import Testing

struct PinnedBarTests {
  let sandbox = try! Sandbox()
  private let obey = #"while read -r line <&3; do eval "$line"; done"#

  @Test func outputScrollsAboveOneBarUntilHide() throws {
    let terminal = try Terminal(
      "seq 20; for i in 1 2 3 4; do sheen show -N Setup --style rainbow --set waves=6 --pid $$ & done; wait; sheen show; "
        + obey, rows: 8,
      in: sandbox)
    try terminal.send("sheen update 40%", "seq 21 40", "sheen update '# Step two'", "sheen update not progress")
    try terminal.wait { $0.rows[7].contains("Step two") && $0.rows[7].contains("40%") && $0.rows[5] == "not progress" }
    #expect(sandbox.processes.count { $0.contains("_display") } == 1)
    try terminal.send("sheen hide; sheen hide; sheen update 5; seq 41 50")
    try terminal.wait { $0.rows[7].contains("100%") }
    #expect(try terminal.finish() == 0 && terminal.isRestored)
    #expect(terminal.rows == (44...50).map(String.init) + [""] && sandbox.listing(".run/sheen").isEmpty)
  }

  @Test func itGoesWhenItsScriptDies() throws {
    let terminal = try Terminal(
      "bash -c 'sheen show -N Doo\\med; read -r <&3; kill -KILL $$' 2> /dev/null | cat; echo over; sleep 60",
      in: sandbox)
    try terminal.wait(for: "Doomed")
    try terminal.send("go")
    try terminal.wait {
      $0.lines.contains("over") && !$0.lines.joined().contains("Doomed")
        && !sandbox.processes.joined().contains("_display")
    }
  }

  @Test func modalSwallowsTypingUntilHide() throws {
    let terminal = try Terminal(
      #"echo before; sheen show --modal -N Wait; seq 3; read -r <&3; sheen hide --fail; echo ready; read -r x; echo "got $x""#
    )
    try terminal.wait { $0.rows[5].contains("Wait") }
    try terminal.type("impatient\n")
    terminal.watch(for: 0.2)
    try terminal.send("go")
    try terminal.wait(for: "ready")
    try terminal.type("calm\n")
    try terminal.finish()
    #expect(
      terminal.lines.map { $0.contains("✗ Wait") ? "failure" : $0 } == [
        "before", "1", "2", "3", "failure", "ready", "calm", "got calm",
      ]
        && !terminal.stream.contains("impatient"), "\(terminal.lines)")
  }

  @Test func butNotControlC() throws {
    let terminal = try Terminal("trap : INT; bash -c 'sheen show --modal -N Wait; sleep 60; :'; sleep 60")
    try terminal.wait(for: "Wait")
    terminal.watch(for: 0.3)
    try terminal.type("\u{03}")
    try terminal.wait { $0.isRestored && $0.modes.c_lflag & tcflag_t(ECHO) != 0 && !$0.lines.joined().contains("Wait") }
  }

  @Test func echoComesBackEvenIfTheShellPromptedFirst() throws {
    let terminal = try Terminal("PS1='$ ' exec bash --norc -i", in: sandbox)
    // The display process is held still until the shell has the terminal.
    try terminal.type(
      "bash -c 'sheen show --modal; pgrep -f \"_displa[y] $XDG_RUNTIME_DIR\" > id; kill -STOP $(cat id); touch over'\n")
    try terminal.wait { sandbox.exists("over") && $0.modes.c_lflag & tcflag_t(ICANON) == 0 }
    try sandbox.ok("kill -CONT $(cat id)")
    try terminal.wait { _ in sandbox.listing(".run/sheen").isEmpty }
    try terminal.type("sleep 60\n")
    try terminal.wait { $0.modes.c_lflag & tcflag_t(ECHO) != 0 && !sandbox.processes.joined().contains("_display") }
  }

  @Test func onlyTheSameUserCanReachIt() throws {
    let terminal = try Terminal("sheen show; stat -c %a $XDG_RUNTIME_DIR/sheen; sheen hide")
    try terminal.finish()
    #expect(terminal.lines == ["700"])
  }

  @Test func withNoTerminalAllSucceedQuietly() throws {
    let outcome = try sandbox.ok("export CI=1; sheen show --modal; sheen update 50; sheen hide --fail")
    #expect(outcome.output + outcome.errors == "" && sandbox.processes.isEmpty)
  }

  @Test func withForceAScriptsStepsAreLogged() throws {
    let script = "sheen show -f -N One; sheen update 10 '# Two'; sheen update 20 '# Three'; sheen hide --fail"
    let lines = try sandbox.ok(script).errors.split(separator: "\n")
    #expect(
      lines.compactMap { $0.firstMatch(of: /One|Two|Three/)?.0 } == ["One", "Two", "Three"]
        && lines[1].contains("10%") && lines[2].contains("20%  failed"))
  }

  @Test(arguments: [
    ("60 'Copying files'", "Copying files\n", "60%"), ("60 n/a '# A b'", "n/a\n", "60%"),
    ("3 files failed", "3 files failed\n", "10%"),
  ])
  func aStrayArgumentIsPrintedAndTheRestCounts(words: String, printed: String, percent: String) throws {
    let outcome = try sandbox.ok("sheen show -f; sheen update 10; sheen update \(words); sheen hide --fail")
    #expect(outcome.output == printed && outcome.errors.contains("\(percent)  failed"), "\(outcome.errors)")
  }

  @Test(arguments: ["0.5", "-5", "''", "", "NaN", "1/0", "--", "1e99", "oops >&-", "oops > /dev/full"])
  func noValueFailsAScript(words: String) throws { #expect(try sandbox.ok("sheen update \(words)").errors == "") }

  @Test func aSecondShowBringsItsTotalAndEachWordCanBeALine() throws {
    let terminal = try Terminal("sheen show -s 4; sheen update 2; sheen show -s 10; " + obey)
    try terminal.wait(for: "2/10")
    try terminal.send("sheen update 5 '# Linking'")
    try terminal.wait { $0.lines.last?.contains("Linking") == true && $0.lines.last?.contains("5/10") == true }
    try terminal.send("sheen update '#' Step 2")
    try terminal.wait { $0.lines.last?.contains("Step 2") == true && $0.lines.last?.contains("5/10") == true }
  }
}
