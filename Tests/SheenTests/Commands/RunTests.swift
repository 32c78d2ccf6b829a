import Glibc
import Testing

struct RunTests {
  let sandbox = try! Sandbox()

  @Test(arguments: ["", "-f"])
  func theCommandsStatusIsKept(flags: String) throws {
    try sandbox.ok("echo 'exit 5' > plain; cp plain bare; chmod +x bare")
    for (command, status) in ["true": 0, "sh -c 'exit 42'": 42, "nowhere": 127, "./plain": 126, "./bare": 5] {
      #expect(try sandbox.run("sheen run \(flags) -- \(command)").status == status, "\(command)")
    }
    let ending =
      #"import subprocess; print(subprocess.run("sheen run \#(flags) -- sh -c".split() + ["kill -TERM $$"]).returncode)"#
    #expect(try sandbox.ok("/usr/bin/python3 -c '\(ending)'").lines == ["-15"])
  }

  @Test func itKeepsItsInputAndBothStreams() throws {
    let terminal = try Terminal(
      #"head -c 3M /dev/urandom > in; sheen run -- sh -c 'cat; [ -t 2 ] && printf "\033[31mred\033[0m\n" >&2' < in > out; cmp in out"#
    )
    #expect(
      try terminal.finish() == 0 && terminal.lines.count == 2 && terminal.lines[0] == "red"
        && terminal.stream.contains("\u{1B}[31mred"))
  }

  @Test func aFloodArrivesWholeAndInOrder() throws {
    let terminal = try Terminal(
      #"sheen run -- bash -c 'for i in {1..3000}; do echo $i >&$((i % 2 + 1)); ((i % 500)) || sleep 0.1; done; printf end; exit 3'"#
    )
    #expect(try terminal.finish() == 3)
    #expect(
      terminal.lines.dropLast() == (1...3000).map(String.init) + ["end"]
        && terminal.lines.last?.hasSuffix(": status 3") == true, "\(terminal.lines.filter { Int($0) == nil })")
  }

  @Test func aBuildsLinesStayAndGiveItsFigure() throws {
    let terminal = try Terminal(
      #"cp /bin/bash ninja; sheen run -- ./ninja -c 'while read -r line; do printf "$line"; done <&3'"#)
    try terminal.send(#"\e[2K\r[1/7] \e[32mCompiling A\e[0m"#)
    try terminal.wait { $0.texts.count == 2 && $0.texts[0] == "[1/7] Compiling A" && $0.texts[1].contains("14%") }
    try terminal.send(#"\e[2K\r[3/12] Compiling B"#)
    try terminal.wait { $0.texts.count == 2 && $0.texts[0] == "[3/12] Compiling B" && $0.texts[1].contains("25%") }
  }

  @Test func promptsStillWork() throws {
    let terminal = try Terminal(
      #"sheen run -- bash -c 'sleep 0.3; read -p "Name? " n; read -sp "Password: " p < /dev/tty 2> /dev/tty; echo; echo "$n $p"'"#
    )
    try terminal.wait(for: "Name?")
    try terminal.type("me\n")
    try terminal.wait(for: "Password:")
    terminal.watch(for: 0.3)
    try terminal.type("secret\n")
    try terminal.finish()
    #expect(terminal.lines.dropLast() == ["Name? me", "Password:", "me secret"])
  }

  @Test(arguments: ["keyboard", "group", "sheen alone"])
  func anInterruptReachesTheCommandOnce(way: String) throws {
    try sandbox.write(
      "job.py",
      """
      import signal, sys, time
      hits = []
      signal.signal(signal.SIGINT, lambda *_: hits.append(1))
      print("ready", flush=True)
      while not hits: time.sleep(0.01)
      time.sleep(0.5)
      print("cleaned up after", len(hits))
      sys.exit(4)
      """)
    let terminal = try Terminal("exec sheen run -- /usr/bin/python3 job.py", in: sandbox)
    try terminal.wait { $0.lines.count == 2 }
    if way == "keyboard" {
      try terminal.type("\u{03}")
    } else {
      kill(way == "group" ? -terminal.pid : terminal.pid, SIGINT)
    }
    #expect(
      try terminal.finish() == 4 && terminal.lines.contains { $0.hasSuffix("cleaned up after 1") }
        && terminal.isRestored)
    #expect(eventually { sandbox.processes.isEmpty })
  }

  @Test func itEndsWithTheCommandAndLosesNothingOfWhatThatLeftRunning() throws {
    let terminal = try Terminal(#"sheen run -- sh -c '(read -r go <&3; echo late) &'; echo returned; sleep 60"#)
    try terminal.wait(for: "returned")
    try terminal.send("go")
    try terminal.wait(for: "late")
  }

  @Test func theCommandSeesTheWindowAndMayCallUpdate() throws {
    let terminal = try Terminal(#"sheen run -- bash -c 'sheen update 3/4; while read -r <&3; do stty size <&2; done'"#)
    try terminal.wait(for: "75%")
    terminal.resize(columns: 60, rows: 9)
    try terminal.wait {
      try $0.send("ask")
      return $0.lines.contains("9 60")
    }
  }

  @Test(arguments: ["> log", ">> log", "1<> log"])
  func progressIsReadBackFromAFile(redirection: String) throws {
    let terminal = try Terminal(
      "yes '[99/100] of an earlier run' | head -50 > log; cp /bin/sh ninja; sheen run -- ./ninja -c 'echo \"[1/4] a\"; read -r go <&3' \(redirection)"
    )
    try terminal.wait(for: "25%")
    #expect(!terminal.stream.contains("99%"))
  }

  @Test func aPipeIsSearchedOnlyWhenAsked() throws {
    let job = "sh -c 'echo 3 of 4; exit 1' | cat"
    let outcome = try sandbox.run(#"sheen run -f --match '(\d+) of (\d+)' -- "# + job)
    #expect(outcome.output == "3 of 4\n" && outcome.errors.contains("75%"))
  }

  @Test(arguments: ["", #"--match '(\d+)%'"#])
  func itEndsAtASignalThoughItsReaderIsStalled(flags: String) throws {
    let script = """
      mkfifo stalled; exec 5<> stalled
      sheen run -f \(flags) -- sh -c 'touch begun; exec yes' > stalled &
      until [ -e begun ]; do sleep 0.02; done; sleep 0.3; kill $!; wait $!
      """
    #expect(try sandbox.run(script, seconds: 20).status == 143)
  }

  @Test(arguments: ["KILL", "ALRM", "USR2"])
  func noSignalToSheenLeavesTheCommandRunning(signal: String) throws {
    let script = "sheen run -f -- sh -c 'touch begun; exec sleep 60' & until [ -e begun ]; do sleep 0.02; done"
    #expect(try sandbox.run(script + "; kill -\(signal) $!; wait $!; kill -l $?").lines == [signal])
    #expect(eventually { sandbox.processes.isEmpty })
  }

  @Test func aReaderThatLeavesIsPassedOn() throws {
    #expect(try sandbox.run("sheen run -f -- yes | head -1").status == 141)
  }
}
