import Glibc
import SheenProgress
import Testing

struct TreeTests {
  @Test func finishedChildrenShrinkAndManyLeaveButFailuresStay() throws {
    let terminal = try Terminal("exec Puppet", rows: 20)
    try terminal.send("new Release ?", "child Release Fetch 8 1", "child Release Build 30 1", "child Release Test 5 1")
    try terminal.send("finish Fetch 128 files", "many Build 29")
    try terminal.wait { $0.texts.contains { $0.contains("28 done") } && $0.texts[0].contains("64%") }
    let rows = terminal.texts.joined(separator: "\n")
    #expect(rows.contains(/├ ✓ Fetch +128 files, done in/) && rows.contains(/└ Test +waiting/), "\(rows)")
    #expect(rows.contains("✗ part 7") && rows.contains("no luck") && terminal.texts.count <= 7, "\(rows)")
  }

  @Test func aRowThatStandsForUnfinishedChildrenHasNoTick() throws {
    let terminal = try Terminal("(printf '@%s 100\\n' a b; printf '@%s 30\\n' c d e f g) | sheen gauge -N all")
    try terminal.finish()
    #expect(terminal.texts.contains { $0.contains("• 2 done, 5 unfinished") }, "\(terminal.texts)")
  }

  @Test func neitherAMessageNorAPastLongLabelResizesTheBar() throws {
    let terminal = try Terminal("exec Puppet")
    func width() -> Int? { terminal.texts.last?.firstMatch(of: /│.*│/)?.0.count }
    try terminal.send("new job 10")
    try terminal.wait(for: "0%")
    let usual = width()
    try terminal.send("message job " + String(repeating: "long ", count: 30))
    try terminal.wait(for: "long long")
    #expect(width() == usual)
    try terminal.send("label job a label that takes much of the line")
    try terminal.wait { _ in width() ?? 0 < usual ?? 0 }
    try terminal.send("label job job")
    try terminal.wait { _ in width() == usual }
  }

  @Test func processesUnderRunAreItsChildrenAndOneThatIsKilledFails() throws {
    let script =
      "sheen run -s 3 -N all -- bash -c 'sheen run -N quick -- true; Puppet & echo $! > id; wait; sheen gauge -N last <&3'"
    let terminal = try Terminal(script, columns: 110, environment: ["SHEEN_STYLE": "classic"])
    try terminal.send("new app ?", "child app inner 2 1", "add inner 1")
    try terminal.wait { $0.texts.count == 4 && $0.texts[0].contains("50%") && $0.texts[3].contains(/└ inner .*50%/) }
    #expect(terminal.texts[1].contains("├ ✓ quick"))
    try terminal.sandbox.ok("kill -KILL $(cat id)")
    try terminal.wait {
      $0.texts.contains { $0.contains(/✗ app .*failed/) } && $0.texts.contains { $0.contains("last") }
    }
    try terminal.send("100")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
  }

  @Test(arguments: [
    "seq 12 | sheen run -s 12 -N all -- xargs -P4 -I{} sheen run -N job{} -- test {} != 5",
    "seq 12 | sheen run -s 12 -N all -- parallel -j4 sheen run -N job{} -- test {} != 5",
    #"printf 'job%%:\n\t@sheen run -N $@ -- test $* != 5\n' > Makefile; sheen run -s 12 -N all -- make -skj4 job{1..12}"#,
  ])
  func jobRunnersGiveOneTree(script: String) throws {
    let terminal = try Terminal(script, columns: 110)
    try terminal.finish()
    let rows = terminal.texts.filter { !$0.hasPrefix("make:") }.joined(separator: "\n")
    #expect(
      rows.contains(/^✗ all .* 91%\s+failed .* at 11\/12: .*1 of 12 failed\n.*11 done\n.*✗ job5 .*status 1$/), "\(rows)"
    )
  }

  @Test func aBarDrawsByItselfWhenNobodyListensOrTheVersionIsUnknown() throws {
    let listener =
      "import socket; s = socket.socket(socket.AF_UNIX); s.bind('other'); s.listen(); s.accept()[0].close()"
    let terminal = try Terminal(
      """
      echo 50 | SHEEN_SOCKET=gone sheen gauge -N first
      /usr/bin/python3 -c "\(listener)" & until [ -e other ]; do sleep 0.02; done
      (wait; sleep 0.5; echo 60) | SHEEN_SOCKET=other sheen gauge -N second
      """)
    try terminal.finish()
    #expect(
      terminal.texts.count == 2 && terminal.texts[0].contains("50%") && terminal.texts[1].contains("60%"),
      "\(terminal.texts)")
  }

  @Test func aLogNamesEveryStepAndFailureAlsoOnAPty() throws {
    let terminal = try Terminal(
      #"printf '# one\n# two\n@part fail no disk\n# three\n100\n' | sheen gauge"#, environment: ["CI": "true"])
    try terminal.finish()
    let text = terminal.texts.joined(separator: "\n")
    #expect(
      terminal.count("\u{1B}") == 0 && ["one", "two", "three", "part", "no disk"].allSatisfy(text.contains), "\(text)")
  }

  @Test func theIntervalPacesALog() throws {
    let sandbox = try Sandbox()
    let counts = try ["", "-i 0.1"].map {
      try sandbox.ok("sheen run -f \($0) -- sleep 0.9").errors.split(separator: "\n").count
    }
    #expect(counts[0] <= 2 && counts[1] >= 4)
  }

  @Test(arguments: [
    ("--unit files -s 40 --start 10", "+2", "12/40 files"), ("-k -s 2MB", "500000", "0.50/2.00 MB"),
    ("-s 2MB", "1048576", "1.00/2.00 MiB"),
  ])
  func amountsAreWrittenAsAsked(flags: String, line: String, amount: String) throws {
    #expect(try Sandbox().ok("echo \(line) | sheen gauge -f --template {amount} \(flags)").errors == amount + "\n")
  }

  @Test func aFloodOfNestedEndingsIsCountedWhole() throws {
    let outcome = try Sandbox().ok(
      "{ seq -f '@t%g done' 20000; echo @last fail; } | sheen run -f -- sheen gauge -N inner 2>&1 | tail -2")
    #expect(outcome.output.contains("1 of 20001 failed"), "\(outcome.output)")
  }

  @Test func labelsOverManyChildrenTakeLittleMemory() throws {
    let outcome = try Sandbox().ok(
      "{ seq -f '@t%g 5' 3000; seq -f '# step %g' 1000; } > in; /usr/bin/time -o peak -f %M sheen gauge -N all -f < in 2>&1 | grep -c '^step'; cat peak"
    )
    #expect(Int(outcome.lines[0]) ?? 0 >= 1000 && Int(outcome.lines[1]) ?? .max < 200_000, "\(outcome.lines)")
  }

  @Test func aStalledLogKeepsNoKilledRunAlive() throws {
    let outcome = try Sandbox().run(
      """
      seq -f '@t%g done' 8000 > parts; mkfifo stalled; exec 4<> stalled
      sheen run -f -- sh -c 'sheen gauge -N inner < parts; touch fed; exec sleep 600' 2> stalled &
      until [ -e fed ]; do sleep 0.05; done; kill $!; wait $!
      """, seconds: 100)
    #expect(outcome.status == 143)
  }

  @Test func stepsThatOutliveACtrlCAreNotShownAgain() throws {
    let step = #"sheen run -N step{} -- sh -c 'trap "sleep 0.5; touch left{}; exit 1" INT; touch in{}; sleep 600'"#
    let terminal = try Terminal(
      "trap : INT; seq 2 | sheen run -s 2 -N all -- xargs -P2 -I{} \(step); until [ -e left1 -a -e left2 ]; do sleep 0.1; done; sleep 0.5"
    )
    try terminal.wait { $0.texts.count == 3 && $0.sandbox.exists("in1") && $0.sandbox.exists("in2") }
    try terminal.type("\u{03}")
    _ = try terminal.finish()
    #expect(terminal.texts.count { $0.contains("step") } == 2, "\(terminal.texts)")
  }

  @Test func aNestedStepTellsOfFailuresFurtherDown() throws {
    let inner = "sheen run -s 2 -N inner -- sh -c 'sheen run -- false; true'"
    let lines = try Sandbox().ok("sheen run -f -N top -- sheen run -s 1 -N mid -- \(inner) 2>&1").lines
    #expect(lines.last { $0.contains("mid [") }?.contains("some parts failed") == true, "\(lines)")
  }
}
