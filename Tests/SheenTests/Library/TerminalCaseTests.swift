import Glibc
import SheenKit
import SheenSystem
import Testing

/// What goes wrong with progress bars on terminals, tried on an app that uses the library.
struct TerminalCaseTests {
  private func app(columns: Int = 80, rows: Int = 12, manualClock: Bool = false, _ environment: [String: String] = [:])
    throws -> Terminal
  {
    try Terminal(
      "echo earlier; exec Puppet \(manualClock ? "--manual-clock" : "")", columns: columns, rows: rows,
      environment: environment)
  }

  @Test func resizingRefitsOneBar() throws {
    let terminal = try app()
    try terminal.send("new job 10", "add job 5")
    for columns in [80, 40, 100, 25, 70] {
      terminal.resize(columns: columns, rows: 12)
      try terminal.wait {
        $0.texts.count == 2 && $0.texts[1].contains("50%") && ((columns / 2)..<columns).contains($0.texts[1].count)
      }
    }
    try terminal.finish()
    #expect(terminal.texts.count == 2 && terminal.texts[0] == "earlier")
  }

  @Test func moreBarsThanRowsShowsTheActiveOnes() throws {
    let terminal = try app(rows: 6)
    for index in 0..<20 { try terminal.send("new b\(index) 10") }
    try terminal.wait(for: "... and 17 more")
    try terminal.send("add b17 3")
    try terminal.wait { $0.rows.contains { $0.contains("b17") && $0.contains("30%") } }
    for index in 0..<20 { try terminal.send("finish b\(index)") }
    try terminal.finish()
    #expect(terminal.texts.count == 21 && terminal.texts.dropFirst().allSatisfy { $0.contains("100%") })
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP])
  func signalsRestoreTheTerminal(signal: Int32) throws {
    let terminal = try app()
    try terminal.send("new job 10 rainbow", "add job 5")
    try terminal.wait { $0.texts.last?.contains("50%") == true }
    kill(terminal.pid, signal)
    #expect(try terminal.finish() == 128 + signal)
    #expect(terminal.isRestored && terminal.cursor == (2, 0))
  }

  @Test(arguments: [("exit", [7]), ("trap", [128 + SIGILL, 128 + SIGTRAP])] as [(String, [Int32])])
  func soDoExitsAndTraps(ending: String, statuses: [Int32]) throws {
    let terminal = try app()
    try terminal.send("new job 10 retro")
    try terminal.wait(for: "0%")
    try terminal.send(ending)
    #expect(try statuses.contains(terminal.finish()) && terminal.isRestored)
  }

  @Test func anAppsOwnHandlerStillRuns() throws {
    let terminal = try app()
    try terminal.send("handle", "new job 10")
    try terminal.wait(for: "0%")
    try terminal.type("\u{03}")
    #expect(try terminal.finish() == 9 && terminal.isRestored && terminal.texts.last?.hasSuffix("handled") == true)
  }

  @Test(arguments: [("", true), ("--no-hooks", false)])
  func anAppCanDeclineTheSignalHooks(flag: String, isHooked: Bool) throws {
    let terminal = try Terminal("exec Puppet \(flag)")
    try terminal.send("new job 10")
    try terminal.wait(for: "0%")
    let caught = try terminal.sandbox.ok("awk '/SigCgt/ { print $2 }' /proc/\(terminal.pid)/status").lines[0]
    #expect((try #require(UInt64(caught, radix: 16)) >> UInt64(SIGTERM - 1) & 1 == 1) == isHooked)
  }

  @Test func anIgnoredSignalStaysIgnored() throws {
    let terminal = try app()
    try terminal.send("ignore", "new job 10")
    try terminal.wait(for: "0%")
    kill(terminal.pid, SIGINT)
    try terminal.send("finish job")
    #expect(try terminal.finish() == 0)
  }

  @Test func aStoppedOrBackgroundJobDoesNotDraw() throws {
    let terminal = try Terminal("PS1='$ ' exec bash --norc -i")
    try terminal.type("Puppet\n")
    try terminal.send("new job 10 rainbow", "add job 5")
    try terminal.wait(for: "50%")
    try terminal.type("\u{1A}")
    try terminal.wait { $0.texts.last == "$" }
    #expect(terminal.isRestored && !terminal.texts.joined().contains("50%"))
    try terminal.type("bg\n")
    try terminal.send("add job 2", "touch counted")
    try terminal.wait { $0.sandbox.exists("counted") && $0.texts.last == "$" && $0.texts.joined().contains("&") }
    #expect(terminal.watch(for: 0.5) == 0)
    try terminal.type("fg\n")
    try terminal.wait(for: "70%")
  }

  @Test(arguments: [80, 31, 20, 10])
  func wideAndLongLabelsNeverWrap(columns: Int) throws {
    let terminal = try app(columns: columns)
    try terminal.send(
      "new job 100000 retro", "add job 5000", "label job " + String(repeating: "日本語🎉e\u{301}", count: 20))
    try terminal.wait { $0.texts.last?.contains("5%") == true }
    try terminal.send("add job 123456789012", "finish job")
    try terminal.finish()
    let lines = terminal.texts.dropFirst()
    #expect(lines.count == 1 && !terminal.stream.contains("\u{FFFD}") && terminal.cursor.column == 0)
    if columns >= 20 { #expect(lines.first?.contains("日") == true && lines.first?.contains("…") == true) }
  }

  @Test func logLinesAppearOnceInOrderAboveTheBar() throws {
    let terminal = try app(rows: 6)
    try terminal.send("new job 40 rainbow")
    try terminal.wait(for: "0%")
    for index in 0..<40 {
      try terminal.send("\(index % 2 == 0 ? "print" : "warn") job line \(index)", "add job 1")
      terminal.watch(for: 0.01)
    }
    try terminal.finish()
    #expect(terminal.texts.dropLast() == ["earlier"] + (0..<40).map { "line \($0)" })
  }

  @Test func theETACountsDownBetweenSlowStepsThenSaysStalled() throws {
    let terminal = try app(manualClock: true)
    try terminal.send("new job 10", "touch ready")
    try terminal.wait { $0.sandbox.exists("ready") }
    for step in 1...3 {
      try terminal.send("tick 29.8")
      terminal.watch(for: 0.15)
      try terminal.send("add job 1", "tick 0.2")
      try terminal.wait(for: "\(step)/10")
    }
    try terminal.send("tick 15")
    try terminal.wait { $0.texts.last?.contains(/3:1[456] left/) == true }
    try terminal.send("tick 200")
    try terminal.wait(for: "stalled")
  }

  @Test func theETAOfBurstsIsNearTheTruth() throws {
    let terminal = try app(manualClock: true)
    try terminal.send("new job 2000", "tick 0.2")
    for burst in 1...3 {
      try terminal.send("tick \(burst == 1 ? 9.6 : 9.8)")
      terminal.watch(for: 0.15)
      try terminal.send("add job 100", "tick 0.2")
      try terminal.wait(for: "\(burst)00/2000")
    }
    try terminal.send("tick 5")
    try terminal.wait { $0.texts.last?.contains(/2:[345]\d left/) == true }
  }

  @Test func percentsAreHonest() throws {
    let terminal = try app()
    try terminal.send("new nearly 1000", "add nearly 999", "new none 0", "new over 10", "add over 25")
    try terminal.wait { $0.texts.count == 4 && $0.texts[3].contains("25/10") }
    #expect(terminal.texts[1].contains(" 99%") && terminal.texts[2].contains("100%"))
    #expect(!terminal.texts[3].contains("%") && !terminal.texts[3].contains("left"))
  }

  @Test func dumbTerminalsAndLogsGetAFewPlainLines() throws {
    let terminal = try app(["TERM": "dumb"])
    try terminal.send("new job 4 retro", "add job 1", "finish job")
    try terminal.finish()
    #expect(terminal.texts.last?.contains("100%  4 done in") == true && terminal.count("\u{1B}") == 0)
    let script = #"Puppet 3< <(printf 'new job 4\nadd job 2\nfail job\n')"#
    #expect(
      try terminal.sandbox.ok("CI=true " + script).errors.wholeMatch(
        of: /✗? ?job \[#{10}-{10}\] 50%  failed after \S+ at 2\/4\n/)
        != nil)
    for setting in ["", "CI=0 ", "CI=false "] { #expect(try terminal.sandbox.ok(setting + script).errors == "") }
    #expect(try terminal.sandbox.ok("CI=1 \(script) 2>&1").output == "")
  }

  @Test(arguments: [(["NO_COLOR": "1"], "█"), (["NO_COLOR": "1", "LANG": "C"], "#")])
  func withoutColourTheBarStillShows(environment: [String: String], fill: String) throws {
    let terminal = try app(environment)
    try terminal.send("new job 2 retro", "add job 1")
    try terminal.wait { (16...19).contains($0.texts.last?.count { String($0) == fill } ?? 0) }
    #expect(!terminal.stream.contains(/\e\[[0-9;]*[1-9][0-9;]*m/))
  }

  @Test func onlyChangesAreSent() throws {
    let terminal = try app(manualClock: true)
    try terminal.send("new job 1000 retro", "add job 500", "tick 2")
    try terminal.wait(for: "50%")
    try terminal.send("tick 0.4")
    terminal.watch(for: 0.5)
    #expect(terminal.watch(for: 0.5) == 0)
    let (frames, bytes) = (terminal.count("\u{1B}[?2026h"), terminal.raw.count)
    try terminal.send("label job jab")
    try terminal.wait(for: "jab")
    #expect(terminal.count("\u{1B}[?2026h") == frames + 1 && terminal.raw.count - bytes < 48)
  }

  @Test func reducedMotionHoldsStill() throws {
    let terminal = try app(manualClock: true, ["SHEEN_MOTION": "off"])
    try terminal.send("new job ? rainbow", "tick 0.2")
    try terminal.wait(for: "0:00")
    try terminal.send("tick 0.4")
    #expect(terminal.watch(for: 0.5) == 0)
  }

  @Test func aPagerOrPasswordPromptIsLeftAlone() throws {
    let terminal = try app()
    let usual = terminal.modes
    try terminal.send("new job 10 rainbow")
    try terminal.wait(for: "0%")
    #expect(terminal.modes.c_lflag == usual.c_lflag)
    terminal.modes.c_lflag &= ~tcflag_t(ECHO)
    try terminal.wait { $0.texts == ["earlier"] }
    terminal.watch(for: 0.1)
    try terminal.send("add job 3")
    #expect(terminal.watch(for: 0.5) == 0)
    try terminal.type("secret\n")
    terminal.modes = usual
    try terminal.wait(for: "30%")
    try terminal.send("prompt job")
    try terminal.wait(for: "Hello, secret")
  }

  @Test func theTaskbarIsSetOnlyWhereKnownAndAlwaysCleared() throws {
    for (environment, isKnown) in [
      (["WT_SESSION": "1"], true), ([:], false), (["WT_SESSION": "1", "TMUX": "x"], false),
    ] {
      let terminal = try app(environment)
      try terminal.send("new job 10", "add job 4")
      try terminal.wait(for: "40%")
      kill(terminal.pid, SIGTERM)
      try terminal.finish()
      let states = terminal.stream.matches(of: /\]9;4;(\d;\d+)/).map { String($0.1) }
      #expect(states.suffix(2) == (isKnown ? ["1;40", "0;0"] : []))
    }
  }

  @Test func aStalledTerminalDoesNotHoldUpTheWork() throws {
    let terminal = try app()
    try terminal.send("new job 10 rainbow")
    try terminal.wait(for: "0%")
    try terminal.type("\u{13}")
    terminal.watch(for: 0.3)
    try terminal.send("add job 5", "finish job")
    #expect(try terminal.finish() == 0 && !terminal.texts.joined().contains("100%"))
  }

  @Test func norDoesOneThatCloses() throws {
    let terminal = try Terminal("trap '' HUP; exec Puppet")
    try terminal.send("new job 10 rainbow")
    try terminal.wait(for: "0%")
    terminal.hangUp()
    try terminal.send("print job hello", "finish job", "touch done")
    #expect(try terminal.finish() == 0 && terminal.sandbox.exists("done"))
  }

  @Test func coloursInALabelShowAsColours() throws {
    let terminal = try app()
    try terminal.send("new job 10", "label job \u{1B}[38;2;9;99;199mblue\u{1B}[0m plain")
    try terminal.wait(for: "blue plain")
    #expect(terminal.foreground(row: 11, column: 2) == [9, 99, 199] && terminal.foreground(row: 11, column: 7) == nil)
  }

  @Test func noOtherEscapeInALabelIsSent() throws {
    let terminal = try app()
    try terminal.send("new job 10", "label job a\u{1B}[2Jb\u{07}\\nc\u{9B}")
    try terminal.wait { $0.texts.last?.contains(/a.*b\? c\?/) == true }
    #expect(terminal.count("\u{1B}[2J") == 0 && terminal.count("\u{07}") == 0)
    #expect(terminal.texts.count == 2 && terminal.texts[0] == "earlier")
  }

  @Test(arguments: [
    "\u{1B}]8;;file:///a\u{1B}\\report\u{1B}]8;;\u{1B}\\", "\u{1B}]8;id=1;file:///a\u{7}rep\u{1B}(B\u{1B}[mort\u{1B}[K",
  ])
  func aHyperlinkShowsAsItsText(link: String) throws {
    let terminal = try Terminal(
      "sheen run --show tail -N '\(link)' -- sh -c 'printf \"%s\\n\" \"$0\"; read go <&3' '\(link)'")
    try terminal.wait { $0.texts.count == 2 && $0.texts[0].hasPrefix("  report ") && $0.texts[1] == "  report" }
  }

  @Test(arguments: ["हिन्दी", "தமிழ் மொழி", "বাংলা ভাষা", "ಕನ್ನಡ", "ภาษาไทยน้ำ", "\u{1112}\u{1161}\u{11AB}\u{1100}\u{1173}"])
  func aLabelInAnyScriptIsWholeAndTakesItsCells(label: String) throws {
    let terminal = try Terminal("echo 50 | sheen gauge --template '{label}|{percent}' -N '\(label)'")
    try terminal.finish()
    #expect(terminal.texts.map { $0.filter { $0 != " " } } == ["\(label)|50%".filter { $0 != " " }])
    let cells = try terminal.sandbox.ok("wc -L <<< '\(label)'").lines
    #expect(cells == [String(TextRun.columns(of: label))])
  }
}
