import Testing

/// Where the rows of `run` stand, and what they and its messages say.
struct RunLookTests {
  let sandbox = try! Sandbox()

  private func terminal(_ script: String, environment: [String: String] = [:]) throws -> Terminal {
    try Terminal(
      script, columns: 100, rows: 24, environment: environment.merging(["SHEEN_STYLE": "classic"]) { $1 }, in: sandbox)
  }

  @Test(
    arguments: [
      (#"printf "one\ntwo"; read go <&3; echo s"#, ["one", "two"], ["one", "twos"]),
      (#"printf "one\n\rtwo"; sleep 0.3; printf "\rsix"; read go <&3; echo"#, ["one", "six"], ["one", "six"]),
      (#"printf "a\nb\n"; sleep 0.3; printf "\033[2Aone"; read go <&3; printf "\n\n""#, ["one", "b"], ["one", "b"]),
    ], ["", "TMUX=1", "ZELLIJ=0"])
  func theRowsStandRightUnderTheText(job: (script: String, during: [String], after: [String]), setting: String) throws {
    let terminal = try terminal("\(setting) sheen run -N OWN -- sh -c '\(job.script)'")
    try terminal.wait { $0.rows.prefix(2).map(\.trimmed) == job.during && $0.rows[2].contains("OWN") }
    try terminal.finish()
    #expect(
      terminal.texts.dropLast() == job.after && terminal.texts.last?.hasPrefix("✓ OWN done in") == true,
      "\(terminal.texts)")
    #expect(!terminal.stream.contains(/\e\[[\d;]*r/) && terminal.isRestored)
  }

  @Test(arguments: [
    (#"\rb"#, ["b" + String(repeating: "0", count: 99)]), ("b", [String(repeating: "0", count: 100), "b"]),
  ])
  func andUnderAMeterThatFillsItsRow(next: String, rows: [String]) throws {
    let terminal = try terminal(#"sheen run -N OWN -- sh -c 'printf "\r%0100d" 0; read go <&3; printf "\#(next)\n"'"#)
    try terminal.wait { $0.rows[1].contains("OWN") }
    try terminal.finish()
    #expect(terminal.texts.dropLast() == rows)
  }

  @Test(arguments: [true, false])
  func textAfterTheCursorOutlivesAnIntrusion(isTyped: Bool) throws {
    let terminal = try terminal(
      #"sheen run -N OWN -- sh -c 'printf "a\nb\nc\n\033[3A"; read go <&3; printf "\033[3B"'"#)
    try terminal.wait { $0.rows[3].contains("OWN") }
    if isTyped { try terminal.type("\n") } else { try Terminal("echo > /dev/tty").finish() }
    terminal.watch(for: 0.5)
    try terminal.finish()
    #expect(terminal.texts.dropLast() == ["a", "b", "c"])
  }

  @Test func aStepHasARowAndAnEventOfItsOwnAndThenGoes() throws {
    let job = #"while read percent <&3; do printf "\rCopying $percent%%"; done; echo"#
    let terminal = try terminal("sheen run --events e -- sh -c '\(job)'")
    // A figure is believed only once it has been seen to rise, however long a busy machine takes to look.
    var thousandths = 10_000
    try terminal.wait {
      thousandths += 1
      try $0.send("\(Double(thousandths) / 1000)")
      return $0.texts.last?.contains("└ Copying") == true
    }
    try terminal.send("40.000")
    let event = #""parent":1,"label":"Copying","state":"running","fraction":0.4,"#
    try terminal.wait {
      try $0.texts.count == 3 && $0.texts[0] == "Copying 40.000%" && $0.texts[1].contains(/^  sh [^%]*$/)
        && $0.texts[2].contains(/└ Copying .* 40%/) && sandbox.read("e").contains(event)
    }
    try terminal.finish()
    #expect(terminal.texts.count == 2 && terminal.texts[1].hasPrefix("✓ sh done in"), "\(terminal.texts)")
  }

  @Test func aScriptsBarStandsAboveItsSteps() throws {
    let terminal = try terminal("sheen show -N Whole; sheen run -N Part -- sh -c 'read go <&3; true'; sheen hide")
    try terminal.wait { $0.rows[22].contains("Whole") && $0.rows[23].contains("Part") }
    try terminal.finish()
    #expect(terminal.texts.count == 1 && terminal.texts[0].hasPrefix("✓ Part done in"), "\(terminal.texts)")
  }

  @Test(arguments: [("SCRIPT", true), ("(sh -c \"SCRIPT\"); true", false)])
  func aScriptsBarGivesItsFigureToTheRunThatItIs(job: String, isGiven: Bool) throws {
    let script = job.replacing("SCRIPT", with: "sheen show -N Inner -s 4; sheen update +1; read go <&3; sheen hide")
    let terminal = try terminal("sheen run -N Outer -- sh -c '\(script)'")
    try terminal.wait { $0.rows[1].contains(/Inner.* 25%/) && $0.rows[0].contains("25%") == isGiven }
    #expect(try terminal.finish() == 0)
  }

  @Test func columnsHoldStillAmongBarsThatLackSome() throws {
    let terminal = try terminal("sheen gauge -N All <&3")
    try terminal.send("@a 2/10", "@b 30%", "@c pulsate:true")
    try terminal.wait { terminal in
      let places = terminal.rows.prefix(4).map { row in
        row.firstRange(of: /\d:\d\d/).map { row[..<$0.lowerBound].count }
      }
      return Set(places).count == 1 && places[0] != nil
    }
  }

  @Test func aPlainLineWaitsForTheJobsLineInAFile() throws {
    try sandbox.ok(#"sheen run -f -N OWN -- sh -c 'printf "Dumping... "; sleep 2; printf "ok\nlast"' > log 2>&1"#)
    #expect(
      try sandbox.read("log").split(separator: "\n").filter { !$0.contains(/^(✓ )?OWN/) } == ["Dumping... ok", "last"])
  }

  @Test func workThatIsSeenOnlyAtItsEndHasNoMadeUpRate() throws {
    let job = "sheen update 999999999; sleep 0.6"
    let line = try #require(
      sandbox.ok("sheen run -f -s 1000000000B -- sh -c '\(job)'").errors.split(separator: "\n").last)
    #expect(line.contains("done in") && !line.contains(/\d B\/s/), "\(line)")
  }

  @Test func timeSpentStoppedIsNotExpected() throws {
    try sandbox.ok(
      """
      sheen run --events e --expect 60s -- sh -c 'until grep -q "running.,.fraction.:0" e; do sleep 0.1; done; kill -STOP $$; sleep 0.5' &
      until grep -q '^State:.T' /proc/$!/status; do sleep 0.1; done
      sleep 9; kill -CONT $!; wait $!
      """
    )
    let fractions = try sandbox.read("e").matches(of: /"running","fraction":([\d.]+)/).compactMap { Double($0.1) }
    #expect(!fractions.isEmpty && fractions.allSatisfy { $0 < 0.13 }, "\(fractions)")
  }

  @Test(arguments: [("while :; do :; done", false), ("sleep 60", true)])
  func onlyAnIdleJobStalls(work: String, stalls: Bool) throws {
    let terminal = try terminal("sheen run -- sh -c 'sheen update 10; sleep 0.3; sheen update 20; \(work)'")
    try terminal.wait { $0.rows[0].contains("stalled") || !stalls && $0.rows[0].contains(/0:(09|[1-5]\d)$/) }
    #expect(terminal.rows[0].contains("stalled") == stalls)
  }

  @Test(arguments: [
    ("run -- FOO=1 printenv FOO", "1\n"), ("run -- 'echo a | tr a b'", "b\n"), ("echo \"it's\"", "it's\n"),
    ("run -- greet you", "hello you\n"),
  ])
  func anErrorShowsTheFormThatWorks(words: String, output: String) throws {
    try sandbox.write(".home/.bashrc", "alias greet='echo hello'")
    let refusal = try sandbox.run("SHELL=/bin/bash sheen \(words)")
    let form = try #require(refusal.errors.firstMatch(of: /write: (.*)/)?.1)
    #expect(
      try refusal.status == (words.hasPrefix("run") ? 127 : 2) && sandbox.ok(String(form)).output.hasSuffix(output))
  }

  @Test(arguments: ["#!/bin/none\n", "#!/bin/sh\r\n"])
  func aScriptWhoseInterpreterIsMissingIsNotCalledMissing(script: String) throws {
    try sandbox.write("job", script)
    let outcome = try sandbox.run("chmod +x job; sheen run -- ./job")
    #expect(outcome.status == 127 && outcome.errors.contains("#! line"), "\(outcome.errors)")
  }

  @Test(arguments: [
    ("-- sleep 0.3", "the job had no percent: it was not seen"),
    ("-- sheen update 50", "the job's figure was its own"),
    ("-- sh -c 'sheen show -s 2; sheen update +1; sheen hide; true'", "the job's figure was its own"),
    ("--expect 5s -- sleep 1", "the job had a percent from the time that was expected"),
  ])
  func explainTellsWhereTheFigureCameFrom(words: String, sentence: String) throws {
    let outcome = try sandbox.ok("sheen run --explain --events /dev/null \(words)")
    #expect(outcome.errors.hasPrefix("sheen: " + sentence) && outcome.output.isEmpty, "\(outcome.errors)")
  }
}
