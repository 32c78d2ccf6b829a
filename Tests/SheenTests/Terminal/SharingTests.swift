import Glibc
import Testing

/// Bars beside real programs that use the terminal too.
struct SharingTests {
  let sandbox = try! Sandbox()
  private let classic = ["SHEEN_STYLE": "classic"]
  private let ffmpeg = "ffmpeg -hide_banner -y -re -f lavfi -i testsrc=s=64x64 -t 20"

  private func hasBar(_ terminal: Terminal) -> Bool {
    terminal.rows.contains { $0.hasPrefix("  ") && $0.contains("│") }
  }

  @Test(arguments: [
    "-progress pipe:1 -f null - | sheen gauge --input ffmpeg -s 20", "-f rawvideo - | sheen pipe > /dev/null", "run",
  ])
  func theBarMovesBesideFFmpegWhichStillHearsItsKey(way: String) throws {
    let terminal = try Terminal(
      way == "run" ? "sheen run -- \(ffmpeg) -f null -" : "\(ffmpeg) \(way)", environment: classic)
    var seen: Set<String> = []
    try terminal.wait {
      if hasBar($0) && $0.modes.c_lflag & tcflag_t(ICANON) == 0 { seen.insert($0.texts.last ?? "") }
      return seen.count > 5
    }
    try terminal.type("q")
    #expect(try terminal.finish() == 0 && terminal.isRestored)
  }

  @Test(.enabled(if: (try? Sandbox().run("sudo -n true").status) == 0))
  func theBarStaysBesideSudo() throws {
    let terminal = try Terminal("sheen run -- sudo sh -c 'echo begun; read line'", environment: classic)
    try terminal.wait { $0.texts.first == "begun" && hasBar($0) }
    try terminal.type("\n")
    #expect(try terminal.finish() == 0)
  }

  @Test func theBarStaysBelowAnUnfinishedLine() throws {
    let terminal = try Terminal("sheen run -- sh -c 'printf Migrating...; read go <&3; echo ok'", environment: classic)
    try terminal.wait { $0.rows[0] == "Migrating..." && hasBar($0) }
    try terminal.finish()
    #expect(terminal.lines.count == 2 && terminal.lines[0] == "Migrating...ok")
  }

  @Test(arguments: [
    ("less numbers", "G", "99", "q"), ("more numbers", " ", "15", "q"), ("vi numbers", "G", "99", ":q\n"),
    ("sh -c 'cat numbers | less'", "G", "99", "q"), ("sh -c 'fzf < numbers'", "77", "> 77", "\r"),
    ("/usr/bin/python3 keys.py", "x", "got x", "y"),
  ])
  func pagersEditorsAndCursesGetTheirKeys(command: String, keys: String, result: String, quit: String) throws {
    try sandbox.write(
      "keys.py",
      "import curses\ndef main(s):\n  s.addstr('1\\n')\n  s.addstr('got ' + s.getkey())\n  s.getkey()\ncurses.wrapper(main)"
    )
    let terminal = try Terminal("seq 99 > numbers; sheen run -- \(command)", environment: classic, in: sandbox)
    let usual = terminal.modes.c_lflag
    try terminal.wait { $0.rows.contains { $0.contains("1") } && !hasBar($0) && $0.modes.c_lflag != usual }
    try terminal.type(keys)
    try terminal.wait { $0.rows.contains { $0.hasPrefix(result) } && !hasBar($0) }
    try terminal.type(quit)
    #expect(try terminal.finish() == 0 && terminal.isRestored && terminal.modes.c_lflag == usual)
  }

  @Test func keysTypedAheadReachTheNextCommand() throws {
    let terminal = try Terminal(
      #"sheen run -- sh -c 'read go <&3'; read -r line; echo "got $line""#, environment: classic)
    try terminal.wait(until: hasBar)
    try terminal.type("ahead\n")
    terminal.watch(for: 0.2)
    try terminal.finish()
    #expect(terminal.texts.last == "got ahead" && terminal.texts.count { $0.contains("│") } == 1, "\(terminal.texts)")
  }

  @Test func aPagerStopsAndComesBack() throws {
    let terminal = try Terminal("seq 99 > numbers; PS1='$ ' exec bash --norc -i")
    try terminal.type("sheen run -- less numbers\n")
    try terminal.wait { $0.rows[0] == "1" }
    try terminal.type("\u{1A}")
    try terminal.wait { $0.texts.last == "$" && $0.texts.contains { $0.contains("Stopped") } && !$0.rows.contains("5") }
    try terminal.type("fg\n")
    try terminal.wait { $0.rows[0] == "1" }
    try terminal.type("q")
    try terminal.wait(for: "done in")
  }

  @Test func whatAnAppPrintsInAnyWayStandsWhole() throws {
    let terminal = try Terminal("exec Puppet", rows: 6)
    try terminal.send("new job 9 rainbow")
    for index in 0..<8 {
      terminal.watch(for: 0.05)
      try terminal.send("plain \(index)", "add job 1")
    }
    try terminal.finish()
    #expect(terminal.lines.dropLast() == (0..<8).flatMap { ["\($0) printed", "\($0) warned", "\($0) echoed"] })
  }

  @Test func aReadersLinesAreClean() throws {
    let statements = (1...6).map { String(repeating: " ", count: 9000) + "select \($0);\n" }
    try sandbox.write("dump.sql", statements.joined())
    let terminal = try Terminal("sheen pipe -L 50K dump.sql | sqlite3", in: sandbox)
    try terminal.finish()
    #expect(terminal.texts.count { Int($0) != nil } == 6, "\(terminal.texts)")
  }

  @Test(arguments: [
    "(read go <&3; echo one >&2; echo two >&2) | sheen pipe",
    "(read go <&3; echo one; echo two) & sheen run -- sleep 1",
    "exec 4> >(sheen gauge); read go <&3; echo one; echo two; exec 4>&-; wait $!",
  ])
  func evenTheFirstLineOfAnotherProgramIsClean(script: String) throws {
    let terminal = try Terminal(script, environment: classic)
    try terminal.wait(until: hasBar)
    try terminal.send("go")
    try terminal.finish()
    #expect(terminal.texts.prefix(2) == ["one", "two"], "\(terminal.texts)")
  }

  @Test func aBarThatIsAloneStandsBelowTheText() throws {
    let terminal = try Terminal("echo before; sheen run -- sh -c 'read go <&3'", environment: classic)
    try terminal.wait(until: hasBar)
    #expect(terminal.lines.count == 2)
  }

  @Test func unrelatedBarsEachGetARow() throws {
    let terminal = try Terminal("seq 3 | xargs -P3 -I{} sheen run -N job{} -- sh -c 'read go <&3 || true'")
    try terminal.wait { terminal in (1...3).allSatisfy { job in terminal.rows.count { $0.contains("job\(job)") } == 1 }
    }
    try terminal.finish()
    #expect(terminal.lines.count == 3 && terminal.lines.allSatisfy { $0.hasPrefix("✓ job") }, "\(terminal.lines)")
  }

  /// Bar `aa` always has an even percent and `bb` an odd one, so a row that mixes them shows.
  @Test(arguments: 1...8)
  func whateverHappensForeignLinesStandOnceAndNoRowMixesBars(seed: Int) throws {
    var random = Seeded(seed)
    let isPinned = seed.isMultiple(of: 2)
    let terminal = try Terminal("sheen gauge \(isPinned ? "--pin" : "") <&3", rows: 10, environment: classic)
    var percents = (aa: 10, bb: 51)
    func advance() throws {
      percents = (percents.aa + 2, percents.bb + 2)
      try terminal.send("@aa \(percents.aa)", "@bb \(percents.bb)")
      try terminal.wait {
        $0.rows.contains { $0.contains(" \(percents.aa)%") } && $0.rows.contains { $0.contains(" \(percents.bb)%") }
      }
    }
    var foreign: [String] = []
    for step in 0..<16 {
      try advance()
      let line = "line\(step)."
      switch Int.random(in: 0..<5, using: &random) {
      case 0:
        terminal.resize(columns: .random(in: 40...100, using: &random), rows: .random(in: 10...14, using: &random))
        terminal.watch(for: 0.15)
        continue
      case 1:
        // A write that comes before sheen is back from its own is taken for that one.
        terminal.watch(for: 0.1)
        try terminal.writeBeside(line + "\n")
      case 2:
        try terminal.type(line + "\n")
        // What is typed over bars that are not yet pinned goes with them.
        if !isPinned && !terminal.rows[terminal.size.rows - 1].contains("bb") { continue }
      case 3: try terminal.send(line)
      default:
        try terminal.type("\n")
        continue
      }
      foreign.append(line)
    }
    try advance()
    try terminal.finish()
    let rows = terminal.texts
    #expect(rows.flatMap { $0.matches(of: /line\d+\./).map { String($0.0) } } == foreign, "\(rows)")
    #expect(rows.count { $0.contains("line") && !foreign.contains($0) } <= (isPinned ? 0 : 1), "\(rows)")
    #expect(!rows.contains { $0.contains(/aa .*[13579]%|bb .*[02468]%/) } && terminal.isRestored, "\(rows)")
  }

  @Test func keysGoToAProgramThatSetsModesThroughItsOutputAndPollsItsInput() throws {
    try sandbox.write(
      "job.py",
      "import os, select, time, tty\ntty.setcbreak(2)\nprint('ready')\nselect.select([0], [], [])\ntime.sleep(0.3)\nprint('got', os.read(0, 1).decode())"
    )
    let terminal = try Terminal("sheen run -- /usr/bin/python3 job.py", in: sandbox)
    try terminal.wait(for: "ready")
    try terminal.type("x")
    try terminal.wait(for: "got x")
  }
}
