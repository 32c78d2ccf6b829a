import Glibc
import SheenSystem
import Testing

struct PipeTests {
  let sandbox = try! Sandbox()

  @Test(arguments: ["file", "pipe", "socket", "terminal"], ["file", "append", "pipe", "socket", "terminal"])
  func outputEqualsInput(source: String, sink: String) throws {
    for mode in ["blocking", "non-blocking"] {
      #expect(
        try sandbox.ok("/usr/bin/python3 $FIXTURES/connect.py \(source) \(sink) \(mode)", seconds: 60).errors.contains(
          "100%"))
    }
  }

  @Test func bytesPassedOnDoNotChangeWithTheirFile() throws {
    let script =
      "head -c 50000 /dev/zero > f; { sheen pipe f; tr '\\0' x < f | dd of=f conv=notrunc status=none; touch rewritten; } | { until [ -e rewritten ]; do sleep 0.05; done; tr -d '\\0' | wc -c; }"
    #expect(try sandbox.ok(script).lines == ["0"])
  }

  @Test func faultsAreReportedAndTheRestIsCopied() throws {
    try sandbox.ok(#"echo one > a; echo two > $'b\xff'; mkdir folder"#)
    let missing = try sandbox.run(#"sheen pipe a $'no\e[2J' folder $'b\xff'"#)
    #expect(
      missing.status == 1 && missing.lines == ["one", "two"] && missing.errors.contains("no?[2J: No such file")
        && missing.errors.contains("Is a directory"))
    for (script, cause) in [
      "sheen pipe a > /dev/full": "No space", "cat a | sheen pipe > /dev/full": "No space",
      "sheen pipe a >> a": "also the output", "sheen pipe a >&-": "cannot write",
    ] {
      let outcome = try sandbox.run(script)
      #expect(outcome.status == 1 && outcome.errors.hasPrefix("sheen: ") && outcome.errors.contains(cause), "\(script)")
    }
    #expect(try sandbox.read("a") == "one\n")
    #expect(try sandbox.ok("sheen pipe -f a 2>&-").output == "one\n")
  }

  @Test(arguments: [
    ("sheen pipe -n f", "100"), ("sheen pipe -nb f f", "7786"), ("cat f | sheen pipe -nlb", "1000"),
    ("cat f | sheen pipe -n -l --size=4000", "25"),
    ("tr '\\n' '\\0' < f | sheen pipe -n0b", "1000"), ("sheen pipe -nbS -s1K f", "1024"),
    ("sheen pipe -f -N copy -b -cC -B 1M f", "copy 3.80 KiB"),
    ("{ read -r; sheen pipe -f --template '{total}'; } < <(:)", "0 B"),
    ("{ head -c 3793 > /dev/null; sheen pipe -f --template {total}; } < f", "100 B"),
    ("sheen pipe -f -s 7786 --template '{percent} {eta}' f", "50% stopped"), ("sheen pipe -f -D 60 f", ""),
    ("sheen pipe -fW < /dev/null", ""), ("sheen pipe -qn f", ""),
  ])
  func pvsFlagsKeepTheirMeaning(script: String, report: String) throws {
    let outcome = try sandbox.run("seq 1000 > f; " + script)
    #expect(outcome.status == 0 && outcome.errors.split(separator: "\n").last ?? "" == report, "\(outcome.errors)")
  }

  @Test(arguments: ["| cat > out", "> out"])
  func countingLinesChangesNoByte(sink: String) throws {
    #expect(try sandbox.ok("seq 900000 > in; cat in | sheen pipe -lnb -i 60 \(sink); cmp in out").errors == "900000\n")
  }

  @Test func stoppingAtALineLeavesTheRestForTheNextReader() throws {
    #expect(
      try sandbox.ok("seq 5 > f; { sheen pipe -lSs 2; echo -; cat; } < f").lines == ["1", "2", "-", "3", "4", "5"])
  }

  @Test func aRateLimitHoldsBack() throws {
    // Seconds come first, so the report itself shows that the copy cannot have been quicker.
    let report = try sandbox.ok("head -c 5120 /dev/zero | sheen pipe -L 10K -ntb -i 0.1").errors.split(separator: "\n")
    #expect(try #require(Double(report[report.count - 1].prefix { $0 != " " })) >= 0.45 && report.count >= 2)
  }

  @Test func aClosedReaderEndsItAsItEndsCat() throws {
    let terminal = try Terminal(#"sheen pipe < /dev/zero | head -c 1 > /dev/null; echo "${PIPESTATUS[@]}""#)
    try terminal.finish()
    #expect(terminal.lines.last == "141 0" && terminal.lines.count == 2 && terminal.isRestored)
  }

  @Test func aTrickleGoesStraightThroughWhileTheClockRuns() throws {
    let terminal = try Terminal("sheen pipe <&3 > out", in: sandbox)
    try terminal.send("x")
    try terminal.wait { _ in (try? sandbox.read("out")) == "x\n" }
    try terminal.wait(for: "0:01")
    #expect(terminal.watch(for: 0.5) > 0)
    #expect(try terminal.finish() == 0 && terminal.lines.count == 1 && terminal.lines[0].contains("100%"))
  }

  @Test func soDoesItWhileTheOutputIsBlocked() throws {
    let terminal = try Terminal("sheen pipe < /dev/zero | sleep 60", in: sandbox)
    try terminal.wait(for: "0:01")
    #expect(terminal.watch(for: 0.5) > 0)
  }

  @Test func dataForTheSameTerminalGoesAboveTheBar() throws {
    let terminal = try Terminal("sheen pipe -l <&3", rows: 5)
    for line in 1...9 {
      try terminal.send("line \(line)")
      try terminal.wait { $0.lines.count == line + 1 && $0.lines[line - 1] == "line \(line)" }
    }
    try terminal.finish()
    #expect(terminal.lines.dropLast() == (1...9).map { "line \($0)" })
  }

  @Test func twoInOnePipelineKeepTheirOwnRows() throws {
    let terminal = try Terminal(
      "seq 9; sheen pipe -N first <&3 | sheen pipe -N second > /dev/null; echo after", rows: 6, in: sandbox)
    try terminal.send("data")
    try terminal.wait { $0.lines.suffix(2).allSatisfy { $0.contains("5 B") } }
    try terminal.finish()
    #expect(terminal.lines.count == 12 && terminal.lines.last == "after" && terminal.isRestored)
    #expect(
      terminal.lines[9...10].map { $0.prefix(7) }.sorted() == ["✓ first", "✓ secon"]
        && sandbox.listing(".run/sheen").isEmpty)
  }

  @Test func controlCLeavesAPipelinesBarsWhole() throws {
    let terminal = try Terminal(
      #"trap : INT; sleep 60 | sheen pipe -N a | sheen pipe -N b > /dev/null; echo "${PIPESTATUS[@]}""#, in: sandbox)
    try terminal.wait { $0.texts.count == 2 && $0.texts.allSatisfy { $0.contains("0 B") } }
    try terminal.type("\u{03}")
    try terminal.finish()
    #expect(
      terminal.lines.last == "130 130 130" && terminal.lines.count { $0.contains("cancelled after") } == 2,
      "\(terminal.lines)")
    #expect(terminal.isRestored && sandbox.listing(".run/sheen").isEmpty)
  }

  @Test func theFinalLineComesBeforeTheReadersOutput() throws {
    let terminal = try Terminal(
      "head -c 3M /dev/zero > f; printf partial; sheen pipe --style zip f | wc -c; sheen pipe --clear f | wc -c")
    try terminal.finish()
    #expect(
      terminal.lines.count == 4 && terminal.lines[0] == "partial" && terminal.lines[1].contains("100%  3.00 MiB")
        && terminal.lines[2...] == ["3145728", "3145728"])
  }

  @Test func aStalledTerminalDoesNotHoldUpTheCopy() throws {
    let terminal = try Terminal(
      "{ read -r <&3; head -c 50M /dev/zero; } | sheen pipe --style rainbow | wc -c > count", in: sandbox)
    try terminal.wait(for: "0:00")
    try terminal.type("\u{13}")
    #expect(try terminal.finish() == 0 && sandbox.read("count") == "52428800\n")
  }

  @Test(arguments: ["read -r <&3 | sheen pipe -N OWN > /dev/null", "sheen run -N OWN -- sh -c 'read go <&3'"])
  func aTerminalThatIsStalledAtTheEndIsPutRightWhenItGoesOn(job: String) throws {
    let terminal = try Terminal(job + "; touch ended; read go <&3", in: sandbox)
    try terminal.wait(for: "OWN")
    try terminal.type("\u{13}")
    terminal.watch(for: 0.3)
    try terminal.send("go")
    #expect(eventually { sandbox.exists("ended") })
    try terminal.type("\u{11}")
    // On a busy machine the final line may have come before the stall.
    try terminal.wait { $0.isRestored && !$0.texts.contains { $0.contains("OWN") && !$0.contains("done") } }
  }

  @Test func norDoesOneThatStopsInTheMiddleOfAFrame() throws {
    let flags = "--style zip --graphics kitty --rows 8"
    let terminal = try Terminal(
      "{ sleep 1.5; head -c 50M /dev/zero; } | sheen pipe \(flags) | wc -c > count; touch over", cell: (20, 40),
      in: sandbox)
    // Nothing reads the terminal meanwhile.
    #expect(try eventually { sandbox.exists("over") } && sandbox.read("count") == "52428800\n")
    try terminal.finish()
  }

  @Test func aStyleFromTheEnvironmentIsNeverAReasonToLoseTheJob() throws {
    let outcome = try sandbox.run("echo data | SHEEN_STYLE=gone sheen pipe")
    #expect(outcome.status == 0 && outcome.output == "data\n" && outcome.errors.hasPrefix("sheen: warning"))
    #expect(try sandbox.run("echo data | sheen pipe --style gone").status == 2)
  }

  @Test func thePortablePathsWorkToo() throws {
    let child = try ChildProcess(["sleep", "60"])
    let exit = try child.id.watchForExit(usingKernel: false)
    #expect(!exit.wait(until: .readable, timeout: 0.1))
    child.id.send(.kill)
    #expect(exit.wait(until: .readable, timeout: 30) && child.wait() == .killed(by: .kill))
  }

  @Test func aWriterThatReusesItsPagesIsCopiedAsCatWould() throws {
    try sandbox.ok("cc $FIXTURES/vmsplice.c -o lend")
    let letters = try sandbox.ok("./lend | sheen pipe | { sleep 0.5; fold -w 4096 | cut -c 1 | tr -d '\\n'; }").output
    #expect(letters == "abcdefgh")
  }

  @Test func theCountFollowsASlowReader() throws {
    // The reader notes the last count that was reported before each of its steps.
    let script = """
      head -c 900K /dev/zero > f
      sheen pipe -nb -i 0.02 f 2> counts | for step in $(seq 9); do sleep 0.15; tail -1 counts >> seen; head -c 100K > /dev/null; done
      cat seen; tail -1 counts
      """
    let counts = try sandbox.ok(script).lines.compactMap { Int($0) }
    #expect(counts.last == 921_600 && counts.count >= 8 && counts[counts.count - 2] > 500_000, "\(counts)")
    #expect(zip(counts.dropLast().reversed(), (0..<9).reversed()).allSatisfy { $0 <= $1 * 102_400 }, "\(counts)")
  }

  @Test func aReaderThatRestsOrLeavesIsNotWaitedFor() throws {
    let resting = "{ echo data | sheen pipe -f; touch over; } | { until [ -e over ]; do sleep 0.05; done; cat; }"
    #expect(try sandbox.ok(resting, seconds: 20).output == "data\n")
    let leaving = try sandbox.run("seq 1000 | sheen pipe -nb | { read -r; sleep 0.1; }")
    #expect(leaving.status == 0 && leaving.errors == "2\n")
  }

  @Test(arguments: [(":", "none"), ("head -c 20K", "20.0 KiB")])
  func whatARestingReaderHasNotTakenIsToldAndHasNoRate(reader: String, taken: String) throws {
    let script = """
      head -c 60K /dev/zero > f
      { until [ -e ready ]; do sleep 0.02; done; sheen pipe -f f; touch over; } |
        { touch ready; \(reader); until [ -e over ]; do sleep 0.05; done; }
      """
    let last = try #require(sandbox.ok(script).errors.split(separator: "\n").last)
    // On a busy machine, the reader may not have had its turn.
    #expect(last.contains("60.0 KiB written, \(taken) read so far") || last.contains("none read so far"), "\(last)")
    #expect(!last.contains("/s"), "\(last)")
  }

  @Test func aFileThatOverstatesItsSizeIsStillDone() throws {
    let outcome = try sandbox.ok("sheen pipe -f /sys/devices/system/cpu/online > copy")
    #expect(outcome.errors.contains("100%  \(try sandbox.read("copy").utf8.count) B done"), "\(outcome.errors)")
  }

  @Test func toPassTheTotalIsToBeDone() throws {
    let backup = try sandbox.ok(
      "mkdir dir; seq 9000 > dir/a; tar -c dir | sheen pipe -f -s $(du -sb dir | cut -f1) --template '{percent} {count} {eta}' > out"
    )
    #expect(backup.errors == "100% 50.0 KiB done\n")
  }

  @Test(arguments: 1...10)
  func vectorCountingMatchesPlainCounting(seed: Int) {
    var random = Seeded(seed)
    let bytes = (0..<Int.random(in: 0...20_000, using: &random)).map { _ in
      UInt8.random(in: 10...UInt8(9 + seed), using: &random)
    }
    #expect(
      bytes.dropFirst(seed).withUnsafeBytes { $0.occurrences(of: 10) } == bytes.dropFirst(seed).count { $0 == 10 })
  }
}
