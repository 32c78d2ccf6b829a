import Glibc
import SheenKit
import Testing

struct QuietStepTests {
  let sandbox = try! Sandbox()

  private func terminal(_ script: String) throws -> Terminal {
    try Terminal(script, environment: ["TMPDIR": sandbox.folder], in: sandbox)
  }

  @Test func theTailShowsUnderTheBarAndGoesAtSuccess() throws {
    let terminal = try terminal("sheen run --show tail --log log -- sh -c 'seq 50; read go <&3 || true'")
    try terminal.wait { $0.texts.dropFirst() == ["  47", "  48", "  49", "  50"] }
    try terminal.finish()
    #expect(
      try terminal.texts.count == 1 && sandbox.read("log") == (1...50).map { "\($0)\n" }.joined()
        && sandbox.listing() == ["log"])
  }

  @Test(arguments: [("exit 3", "status 3"), ("kill -TERM $$", "signal 15")])
  func aFailureOrASignalPrintsAll(ending: String, words: String) throws {
    let terminal = try terminal("sheen run --show errors -- sh -c 'seq 9000; sleep 0.2; \(ending)' ; exit")
    try terminal.finish()
    #expect(
      terminal.texts.prefix(9000) == ArraySlice((1...9000).map(String.init))
        && terminal.texts[9000...].joined().contains(words))
    #expect(sandbox.listing() == [])
  }

  /// If the terminal is slow to take it, the output goes on arriving after sheen has ended.
  @Test func soDoesASignalToSheen() throws {
    let terminal = try terminal(
      "sheen run --show errors -- sh -c 'seq 9000; sleep 0.2; kill -TERM $PPID; exec sleep 9'; cat <&3")
    try terminal.wait { $0.rows.contains { $0.trimmed == "9000" } }
    try terminal.finish()
    #expect(terminal.texts.filter { Int($0) != nil } == (1...9000).map(String.init))
  }

  @Test func evenAKillLeavesTheOutputOnDisk() throws {
    try terminal("sheen run --show errors -- sh -c 'echo kept; sleep 0.3; kill -KILL $PPID'").finish()
    #expect(try sandbox.ok("cat sheen-output-*").output == "kept\n")
  }

  @Test func theTailIsAsHighAsIsAsked() throws {
    let terminal = try terminal("sheen run --show tail=2 -- sh -c 'seq 50; read go <&3 || true'")
    try terminal.wait { $0.texts.dropFirst() == ["  49", "  50"] }
    #expect(try sandbox.run("sheen run --show tail=0 -- true").status == 2)
  }

  @Test(arguments: ["CI=1 sheen run --show errors", "sheen run -f --show tail"], ["> log 2>&1", "2>&1 | cat > log"])
  func inCIWhatGoesWithTheErrorsIsHeld(launcher: String, redirection: String) throws {
    let job = "sh -c 'echo out; echo error >&2; sleep 2; exit $0'"
    let logs = try [0, 3].map { status in
      #expect(try sandbox.run("\(launcher) -N OWN -- \(job) \(status) \(redirection)").status == status)
      return try sandbox.read("log").split(separator: "\n")
    }
    #expect(logs.map { $0.filter { !$0.contains("OWN") } } == [[], ["out", "error"]])
    #expect(logs[0].count >= 2 && logs[0].last?.contains("done in") == true, "\(logs)")
  }

  @Test func dataIsNeverHeld() throws {
    let outcome = try sandbox.ok("CI=1 sheen run -q --show errors -- sh -c 'echo data; echo noise >&2' | cat")
    #expect(outcome.output == "data\n" && outcome.errors.isEmpty)
  }

  @Test func otherStreamsAreNotHeldButAreLogged() throws {
    let outcome = try sandbox.ok(
      "sheen run --show errors --log log -- sh -c 'echo out; sleep 0.3; echo error >&2' | cat")
    #expect(try outcome.output == "out\n" && outcome.errors == "error\n" && sandbox.read("log") == "out\nerror\n")
  }

  @Test func aLogNeverCostsTheJobItsInputOrItsStatus() throws {
    #expect(
      try sandbox.run("echo data > in; sheen run --log in -- cat in").status == 2 && sandbox.read("in") == "data\n")
    let outcome = try sandbox.ok("sheen run --log /dev/full -- echo out | cat")
    #expect(outcome.output == "out\n" && outcome.errors.contains("the log stops here"))
  }
}
